package dev.sillok.bench.ledger;

import dev.sillok.record.custody.Keyring;
import java.sql.DriverManager;
import java.sql.SQLException;

/** A new schema in a PostgreSQL database, which is dropped afterwards. */
public final class ScratchSchema implements AutoCloseable {
    private final String database;
    private final String name = "bench_" + Keyring.randomHex(4);

    public ScratchSchema(String database) {
        this.database = database;
        run("create schema " + name);
    }

    public String url() {
        return database + (database.contains("?") ? "&" : "?") + "currentSchema=" + name;
    }

    private void run(String sql) {
        try (var connection = DriverManager.getConnection(database);
                var statement = connection.createStatement()) {
            statement.execute(sql);
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
    }

    @Override
    public void close() {
        run("drop schema " + name + " cascade");
    }
}
