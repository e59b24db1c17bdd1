package dev.sillok.ledger.postgres;

import static java.util.Objects.requireNonNullElse;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import com.zaxxer.hikari.pool.HikariPool;
import dev.sillok.ledger.Damage;
import dev.sillok.ledger.Refusal;
import dev.sillok.ledger.Unavailable;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.SQLWarning;
import java.sql.Statement;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.concurrent.CancellationException;

/** A pool of connections, on which work that can be repeated outlives a lost connection or a restart. */
final class ConnectionPool implements AutoCloseable {
    /** Work on one connection. */
    interface Work<T> {
        T on(Connection connection) throws SQLException;
    }

    interface Mapper<T> {
        T read(ResultSet row) throws SQLException;
    }

    /** A commit is durable, on any synchronous standby too, when acknowledged, and a writer that hangs or vanishes is cut off, which frees the lock. */
    private static final String SESSION = """
            select set_config('synchronous_commit', 'on', false) where current_setting('synchronous_commit') <> 'remote_apply';
            set idle_session_timeout = '2min'; set idle_in_transaction_session_timeout = '2min';
            set tcp_keepalives_idle = 10; set tcp_keepalives_interval = 5; set tcp_keepalives_count = 3""";

    /** Writes to the log and to no table, and so waits until the standbys have all that came before. */
    private static final String BARRIER = """
            select pg_logical_emit_message(true, 'sillok', '')
            where current_setting('synchronous_standby_names') <> '' and not pg_is_in_recovery()""";

    private final DatabaseAddress address;
    private final Duration patience;
    private final HikariDataSource pool;

    /** @throws Refusal at once if the first connection fails, as that is more often a mistake than an outage */
    ConnectionPool(DatabaseAddress address, Duration patience) {
        this.address = address;
        this.patience = patience;
        var properties = new Properties();
        properties.putAll(Map.of("ApplicationName", "sillok", "prepareThreshold", "1", "socketTimeout", "300"));
        if (address.url().contains(",")) {
            properties.put("targetServerType", "primary");
        }
        properties.putAll(address.properties());
        properties.put("logServerErrorDetail", "false"); // The detail of an error can quote a row.
        var config = new HikariConfig();
        config.setJdbcUrl(address.url());
        config.setDataSourceProperties(properties);
        config.setPoolName("sillok");
        config.setMinimumIdle(1);
        config.setMaximumPoolSize(8);
        config.setKeepaliveTime(30_000);
        config.setConnectionTimeout(patience.toMillis());
        config.setTransactionIsolation("TRANSACTION_READ_COMMITTED");
        config.setConnectionInitSql(SESSION);
        try {
            pool = new HikariDataSource(config);
        } catch (HikariPool.PoolInitializationException e) {
            throw new Refusal("cannot connect to " + address + ": " + firstLine(requireNonNullElse(e.getCause(), e)));
        }
    }

    /** Does the work, and again on another connection for as long as connections are lost and patience lasts. */
    <T> T repeat(Work<T> work) {
        return repeatKeeping(connection -> {
            T result = work.on(connection);
            connection.close();
            return result;
        });
    }

    /** The same, but work that succeeds keeps its connection. */
    <T> T repeatKeeping(Work<T> work) {
        for (Long firstLoss = null; ; ) {
            Connection connection = connect();
            try {
                return work.on(connection);
            } catch (SQLException e) {
                discard(connection);
                firstLoss = requireNonNullElse(firstLoss, System.nanoTime());
                if (!isLoss(e) || System.nanoTime() - firstLoss > patience.toNanos()) {
                    throw failure(e);
                }
            } catch (RuntimeException | Error e) {
                discard(connection);
                throw e;
            }
        }
    }

    /** After a restart, the server shows what it had committed though it was still waiting for a standby. */
    void awaitStandbys() {
        repeat(connection -> run(connection, BARRIER));
    }

    /** Waits for a server that is down to come back. */
    Connection connect() {
        if (pool.isClosed()) {
            throw new IllegalStateException("the ledger is closed");
        }
        try {
            return pool.getConnection();
        } catch (SQLException e) {
            if (Thread.currentThread().isInterrupted()) {
                throw new CancellationException("interrupted while waiting for the database");
            }
            throw new Unavailable(
                    "%s has been out of reach for %s s: %s"
                            .formatted(address, patience.toSeconds(), firstLine(requireNonNullElse(e.getCause(), e))),
                    e);
        }
    }

    /** Ends the session, and with it whatever lock or transaction it holds. */
    void discard(Connection connection) {
        pool.evictConnection(connection);
    }

    <T> List<T> list(Mapper<T> mapper, String sql, Object... values) {
        return repeat(connection -> list(connection, mapper, sql, values));
    }

    <T> Optional<T> find(Mapper<T> mapper, String sql, Object... values) {
        return list(mapper, sql, values).stream().findFirst();
    }

    /** The rows of the last of these statements, which go to the server together. */
    static <T> List<T> list(Connection connection, Mapper<T> mapper, String sql, Object... values) throws SQLException {
        try (PreparedStatement statement = prepare(connection, sql, values)) {
            execute(statement);
            ResultSet rows = statement.getResultSet();
            while (statement.getMoreResults(Statement.KEEP_CURRENT_RESULT)) {
                rows = statement.getResultSet();
            }
            var found = new ArrayList<T>();
            while (rows.next()) {
                found.add(mapper.read(rows));
            }
            return found;
        }
    }

    static boolean run(Connection connection, String sql, Object... values) throws SQLException {
        try (PreparedStatement statement = prepare(connection, sql, values)) {
            return execute(statement);
        }
    }

    /** If the wait for a standby is cancelled, the server only warns. That commit is as unsure as one whose reply was lost. */
    private static boolean execute(PreparedStatement statement) throws SQLException {
        boolean rows = statement.execute();
        SQLWarning warning = statement.getWarnings();
        if (warning != null && "01000".equals(warning.getSQLState())) {
            throw new SQLException(warning.getMessage(), "08007", warning);
        }
        return rows;
    }

    /** In one transaction, which may be the one that is open. After a failure the connection must be discarded. */
    static <T> T atomically(Connection connection, Work<T> work) throws SQLException {
        boolean outermost = connection.getAutoCommit();
        connection.setAutoCommit(false);
        T result = work.on(connection);
        connection.setAutoCommit(outermost); // Turning it on commits.
        return result;
    }

    private static PreparedStatement prepare(Connection connection, String sql, Object... values) throws SQLException {
        PreparedStatement statement = connection.prepareStatement(sql);
        for (int i = 0; i < values.length; i++) {
            statement.setObject(i + 1, values[i]);
        }
        return statement;
    }

    /** A broken connection, or a server that is stopping, starting or has ended the session. */
    static boolean isLoss(SQLException e) {
        String state = String.valueOf(e.getSQLState());
        return state.startsWith("08") || state.startsWith("57P") || state.equals("25P03");
    }

    RuntimeException failure(SQLException e) {
        String message = address + ": " + firstLine(e);
        return switch (String.valueOf(e.getSQLState())) {
            case "42501", "25006", "3F000" -> new Refusal(message, e); // Not allowed, read-only, or no such schema.
            case "54000" -> new Refusal(message, e); // Too large.
            case "42P01", "42703", "XX001", "XX002" -> new Damage(message, e); // No such table or column, or corrupt.
            default -> new Unavailable(message, e);
        };
    }

    private static String firstLine(Throwable e) {
        return String.valueOf(e.getMessage()).lines().findFirst().orElse("");
    }

    @Override
    public void close() {
        pool.close();
    }
}
