package dev.sillok.ledger.postgres;

import dev.sillok.ledger.Commit;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import org.axonframework.common.jdbc.ConnectionWrapperFactory;

/** What the workers of one ledger keep beside it. None of it is part of the record, and all of it can be lost. */
public final class WorkerRegistry {
    public static final String TOKENS = "sillok_tokens";

    private final ConnectionPool database;

    WorkerRegistry(ConnectionPool database) {
        this.database = database;
    }

    /** The next few commits to queues, from the one that holds this position or else comes after it. */
    public List<Commit> queued(long position) {
        return database.list(CommitPages::commit, """
                select position, entries from sillok_commits
                where stream like 'queue/%' and position + size - 1 > ? and position >=
                    (select coalesce(max(position), 0) from sillok_commits where stream like 'queue/%' and position <= ?)
                order by position limit 64""", position, position);
    }

    /** A transaction that commits when it is closed. Axon's token store reads a claim, and then takes it, in one. */
    public Connection transaction() throws SQLException {
        Connection connection = database.connect();
        connection.setAutoCommit(false);
        return ConnectionWrapperFactory.wrap(connection, new ConnectionWrapperFactory.NoOpCloseHandler() {
            @Override
            public void close(Connection wrapped) {
                try {
                    if (!wrapped.isClosed()) { // Axon closes it twice.
                        wrapped.commit();
                        wrapped.close();
                    }
                } catch (SQLException e) {
                    database.discard(wrapped);
                    throw database.failure(e);
                }
            }
        });
    }

    /** Says that a worker is alive, and may be taken to be for this long. */
    public void report(String worker, String team, Duration lease) {
        change("""
                with gone as (delete from sillok_workers where until < now() - interval '1 day' and worker <> ?)
                insert into sillok_workers values (?, ?, now() + ? * interval '1 ms')
                on conflict (worker) do update set until = excluded.until""", worker, worker, team, lease.toMillis());
    }

    public void leave(String worker) {
        change("delete from sillok_workers where worker = ?", worker);
    }

    public int alive(String team) {
        return database.find(
                        row -> row.getInt(1),
                        "select count(*) from sillok_workers where team = ? and until > now()",
                        team)
                .orElseThrow();
    }

    /** How often the share at this position has been begun, and has failed or taken its worker with it. */
    public int attempts(long position) {
        return database.find(row -> row.getInt(1), "select count from sillok_attempts where position = ?", position)
                .orElse(0);
    }

    public void setAttempts(long position, int count) {
        if (count == 0) {
            change("delete from sillok_attempts where position = ?", position);
        } else {
            change(
                    "insert into sillok_attempts values (?, ?) on conflict (position) do update set count = excluded.count",
                    position,
                    count);
        }
    }

    private void change(String sql, Object... values) {
        database.repeat(connection -> ConnectionPool.run(connection, sql, values));
    }
}
