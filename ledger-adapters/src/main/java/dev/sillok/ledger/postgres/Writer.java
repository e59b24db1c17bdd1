package dev.sillok.ledger.postgres;

import dev.sillok.ledger.Commit;
import dev.sillok.ledger.Head;
import dev.sillok.ledger.StreamEnd;
import dev.sillok.ledger.Unavailable;
import dev.sillok.ledger.transparency.Hash;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Holds the lock on the head, and writes under it. The lock is the session's and not a transaction's, so each commit is
 * durable as soon as it is made, and a process that dies lets go at once.
 *
 * <p>A lost connection loses the lock too. Taking it again waits for the old session to end, so what the table then
 * holds settles whether the last commit arrived.
 */
final class Writer {
    static final String KEY = "x'53494c4b'::int, 'sillok_commits'::regclass::oid::int";
    private static final String UNLOCK = "select pg_advisory_unlock(" + KEY + ")";
    private static final String LOCK = "select pg_advisory_lock(" + KEY + "); " + Tip.QUERY;
    static final String LOCK_FOR_TRANSACTION = "select pg_advisory_xact_lock(" + KEY + "); " + Tip.QUERY;
    private static final int ENDS_KEPT = 4096;
    private static final int MOST_TRIES = 10;

    private enum Outcome {
        WRITTEN,
        WRONG_GUESS,
        UNKNOWN
    }

    private final ConnectionPool database;

    /** So that this process's writers queue here, and not each on a connection. It guards all that follows. */
    private final ReentrantLock turn = new ReentrantLock(true);

    /** Where streams end, for as long as nobody else moves the head. */
    private final Map<String, Optional<StreamEnd>> ends = new HashMap<>();

    private @Nullable Connection connection;
    private Tip tip = Tip.EMPTY;
    private boolean wrote;

    /** Whether the head was where this writer had left it, when it last took the lock. */
    private boolean alone;

    /** Whether the work goes by {@link #tip} and {@link #ends} with no lock, so that its append must check them. */
    private boolean guessing;

    /** Whether another writer got in while the connection was lost, so that what the work has read may be stale. */
    private boolean overtaken;

    /** How many entries this writer's last commit showed to be on the standbys. */
    private volatile long replicated;

    Writer(ConnectionPool database) {
        this.database = database;
    }

    boolean isMine() {
        return turn.isHeldByCurrentThread();
    }

    <T> T exclusively(Supplier<T> work) {
        return inTurn(work, this::lock);
    }

    /** A writer that has had the ledger to itself takes the lock only as it writes: one round trip, and not four. */
    <T> T appending(String stream, long sequence, Supplier<T> work) {
        return inTurn(work, () -> {
            guessing = alone && ends.size() < ENDS_KEPT;
            if (!guessing) {
                lock();
            } else if (sequence == 0) {
                ends.putIfAbsent(stream, Optional.empty());
            }
        });
    }

    private <T> T inTurn(Supplier<T> work, Runnable begin) {
        if (isMine()) {
            return work.get();
        }
        turn.lock();
        try {
            begin.run();
            return untilNotOvertaken(work);
        } finally {
            guessing = false;
            unlock();
            turn.unlock();
        }
    }

    private <T> T untilNotOvertaken(Supplier<T> work) {
        wrote = false;
        for (int tries = 1; ; tries++) {
            overtaken = false;
            try {
                return work.get();
            } catch (RuntimeException e) {
                if (guessing && !(e instanceof Unavailable)) {
                    lock();
                } else if (!overtaken || wrote || tries == MOST_TRIES) {
                    ends.clear();
                    throw e;
                }
            }
        }
    }

    /** @return whether the head has moved since this writer last saw it */
    private boolean lock() {
        Head known = tip.head();
        connection = database.repeatKeeping(taken -> {
            tip = Tip.read(taken, LOCK);
            return taken;
        });
        alone = tip.head().equals(known);
        if (!alone || guessing || ends.size() >= ENDS_KEPT) {
            ends.clear();
        }
        guessing = false;
        return !alone;
    }

    private void unlock() {
        if (connection != null) {
            try {
                ConnectionPool.run(connection, UNLOCK);
                connection.close();
            } catch (SQLException e) {
                database.discard(connection);
            }
            connection = null;
        }
    }

    long replicated() {
        return replicated;
    }

    Head head() {
        return tip.head();
    }

    Optional<StreamEnd> end(String stream, Function<String, Optional<StreamEnd>> read) {
        return ends.computeIfAbsent(stream, read);
    }

    void append(Commit.Sealed commit, Map<Hash, byte[]> content) {
        if (commit.commit().position() != tip.head().size()) {
            throw new IllegalArgumentException("a commit must start at the head");
        }
        Row row = Row.after(tip, commit);
        for (int tries = 1; ; tries++) {
            Outcome outcome = insert(row, content, tries == MOST_TRIES);
            if (outcome == Outcome.WRITTEN) {
                wrote = true;
                tip = row.tip();
                replicated = tip.head().size();
                ends.put(
                        commit.stream(),
                        Optional.of(new StreamEnd(commit.sequence(), tip.head().size() - 2)));
                return;
            }
            boolean guessed = guessing;
            boolean moved = lock();
            if (outcome == Outcome.UNKNOWN && moved && holds(row)) {
                database.awaitStandbys();
                wrote = true;
                overtaken = !tip.head().equals(row.tip().head());
                return;
            }
            overtaken = moved || guessed;
        }
    }

    private Outcome insert(Row row, Map<Hash, byte[]> content, boolean lastTry) {
        if (overtaken || (connection == null && !guessing)) {
            throw new Unavailable("the connection to the database was lost between two commits; try again");
        }
        Connection used = connection == null ? database.connect() : connection;
        try {
            if (!guessing) {
                row.insert(used, content);
                return Outcome.WRITTEN;
            }
            boolean next = row.insertAfter(used, tip.head(), content);
            used.close();
            return next ? Outcome.WRITTEN : Outcome.WRONG_GUESS;
        } catch (SQLException e) {
            database.discard(used);
            connection = null;
            if (!ConnectionPool.isLoss(e) || lastTry) {
                throw database.failure(e);
            }
            return Outcome.UNKNOWN;
        }
    }

    private boolean holds(Row row) {
        return database.find(
                        found -> true,
                        "select from sillok_commits where position = ? and last = ?",
                        row.position(),
                        row.tip().head().last().bytes())
                .isPresent();
    }
}
