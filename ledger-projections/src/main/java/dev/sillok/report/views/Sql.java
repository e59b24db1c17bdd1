package dev.sillok.report.views;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The few lines of JDBC that the read models need. */
final class Sql implements AutoCloseable {
    interface Row<T> {
        T read(ResultSet row) throws SQLException;
    }

    static final class Failure extends RuntimeException {
        Failure(SQLException cause) {
            super("the read models failed: " + cause.getMessage(), cause);
        }
    }

    private final Connection connection;

    private Sql(Connection connection) {
        this.connection = connection;
    }

    static Sql open(String url) {
        try {
            return new Sql(DriverManager.getConnection(url));
        } catch (SQLException e) {
            throw new Failure(e);
        }
    }

    void run(String sql, @Nullable Object... values) {
        try (PreparedStatement statement = prepare(sql, values)) {
            statement.execute();
        } catch (SQLException e) {
            throw new Failure(e);
        }
    }

    <T> List<T> list(Row<T> reader, String sql, @Nullable Object... values) {
        try (PreparedStatement statement = prepare(sql, values);
                ResultSet row = statement.executeQuery()) {
            var rows = new ArrayList<T>();
            while (row.next()) {
                rows.add(reader.read(row));
            }
            return rows;
        } catch (SQLException e) {
            throw new Failure(e);
        }
    }

    private PreparedStatement prepare(String sql, @Nullable Object... values) throws SQLException {
        PreparedStatement statement = connection.prepareStatement(sql);
        for (int i = 0; i < values.length; i++) {
            statement.setObject(i + 1, values[i]);
        }
        return statement;
    }

    @Override
    public void close() {
        try {
            connection.close();
        } catch (SQLException e) {
            throw new Failure(e);
        }
    }
}
