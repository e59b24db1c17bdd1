package dev.sillok.ledger.postgres;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.common.io.Resources;
import dev.sillok.ledger.Archive;
import dev.sillok.ledger.Head;
import dev.sillok.ledger.Refusal;
import dev.sillok.ledger.Store;
import dev.sillok.ledger.bundle.Bundle;
import dev.sillok.ledger.bundle.Import;
import dev.sillok.ledger.files.Io;
import dev.sillok.ledger.site.Site;
import dev.sillok.ledger.transparency.Hash;
import dev.sillok.ledger.transparency.SignedCheckpoint;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A ledger in the tables of one schema. It connects when it is first needed. */
public final class Postgres implements Site {
    /** How long a server that has answered before may be away. */
    public static final Duration PATIENCE = Duration.ofSeconds(60);

    private static final String FORMAT = "1";
    private static final String EXISTS = "select to_regclass('sillok_notes') is not null";

    private final DatabaseAddress address;
    private final Path cache;
    private final Duration patience;
    private @Nullable ConnectionPool database;

    /** @param cache a folder for the read models of all such ledgers */
    public Postgres(DatabaseAddress address, Path cache, Duration patience) {
        this.address = address;
        this.cache = cache;
        this.patience = patience;
    }

    synchronized ConnectionPool database() {
        if (database == null) {
            database = new ConnectionPool(address, patience);
        }
        return database;
    }

    private boolean is(String query) {
        return database().find(row -> row.getBoolean(1), query).orElseThrow();
    }

    @Override
    public String location() {
        return address.toString();
    }

    @Override
    public boolean holdsLedger() {
        return is(EXISTS);
    }

    @Override
    public boolean isWritable() {
        return is("""
                select has_table_privilege(to_regclass('sillok_commits'), 'insert')
                and current_setting('transaction_read_only') = 'off'""");
    }

    @Override
    public void checkFree() {
        if (!holdsLedger() && !is("select has_schema_privilege(current_schema, 'create')")) {
            throw new Refusal("cannot keep a ledger at " + address
                    + ": its schema does not exist, or this role may not create tables in it");
        }
    }

    @Override
    public void create() {
        checkFree();
        database().repeat(connection -> ConnectionPool.atomically(connection, Postgres::createTables));
    }

    private static boolean createTables(Connection connection) throws SQLException {
        ConnectionPool.run(connection, "select pg_advisory_xact_lock(x'53494c4b'::int, 0)");
        // Not by to_regclass, whose cache may not know yet what the last holder of the lock has made.
        String made =
                "select from pg_tables where schemaname = any(current_schemas(false)) and tablename = 'sillok_notes'";
        if (!ConnectionPool.list(connection, row -> true, made).isEmpty()) {
            return false;
        }
        try (Statement statement = connection.createStatement()) {
            return statement.execute(Io.get(
                    "read",
                    Path.of("schema.sql"),
                    () -> Resources.toString(Resources.getResource(Postgres.class, "schema.sql"), UTF_8)));
        }
    }

    @Override
    public void fill(Bundle bundle) {
        checkFree();
        var sent = new AtomicBoolean();
        database()
                .repeat(connection -> ConnectionPool.atomically(connection, open -> {
                    createTables(open);
                    Head head = Tip.read(open, Writer.LOCK_FOR_TRANSACTION).head();
                    if (head.size() == 0) {
                        copy(bundle, open);
                        sent.set(true);
                    } else if (!sent.get()
                            || !imported().equals(Optional.of(bundle.checkpoint()))) { // Or the reply was lost.
                        throw new Refusal(address + " already holds a ledger; name an empty database or schema");
                    }
                    return head;
                }));
        database().awaitStandbys();
    }

    private void copy(Bundle bundle, Connection connection) throws SQLException {
        var tip = new AtomicReference<>(Tip.EMPTY);
        SignedCheckpoint signed = Import.copy(bundle, (commit, content) -> {
            Row row = Row.after(requireNonNull(tip.get()), commit);
            tip.set(row.tip());
            try {
                row.insert(connection, content);
            } catch (SQLException e) {
                throw database().failure(e);
            }
        });
        ConnectionPool.run(
                connection,
                "insert into sillok_notes values ('checkpoint', ?), ('withheld', ?)",
                signed.bytes(),
                Tip.join(bundle.withheld().stream().sorted().toList()));
    }

    @Override
    public Optional<SignedCheckpoint> imported() {
        return note("checkpoint").map(SignedCheckpoint::parse);
    }

    private Optional<byte[]> note(String name) {
        return holdsLedger()
                ? database().find(row -> row.getBytes(1), "select value from sillok_notes where name = ?", name)
                : Optional.empty();
    }

    private ConnectionPool checked() {
        if (!holdsLedger()) {
            throw new Refusal(
                    "there is no ledger at " + address + "; `sillok check` starts one, and --ledger names another");
        }
        if (!note("format").map(bytes -> new String(bytes, UTF_8)).equals(Optional.of(FORMAT))) {
            throw new Refusal("the ledger at %s is not of format %s: it is damaged, or from a newer Sillok"
                    .formatted(address, FORMAT));
        }
        return database();
    }

    @Override
    public Store open() {
        return new PostgresStore(checked(), isWritable() ? null : "the ledger at " + address + " is read-only");
    }

    @Override
    public Archive archive() {
        byte[] withheld = note("withheld").orElse(new byte[0]);
        return new PostgresArchive(
                checked(),
                IntStream.range(0, withheld.length / Hash.BYTES)
                        .mapToObj(index -> Tip.hash(withheld, index))
                        .collect(Collectors.toSet()));
    }

    @Override
    public Optional<Path> views() {
        return Optional.of(cache.resolve(Hash.nameFor(location())));
    }

    public WorkerRegistry workerRegistry() {
        return new WorkerRegistry(database());
    }

    @Override
    public String toString() {
        return location();
    }

    @Override
    public synchronized void close() {
        if (database != null) {
            database.close();
        }
    }
}
