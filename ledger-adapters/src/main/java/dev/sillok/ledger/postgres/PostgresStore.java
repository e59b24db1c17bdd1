package dev.sillok.ledger.postgres;

import dev.sillok.ledger.Commit;
import dev.sillok.ledger.Content;
import dev.sillok.ledger.Damage;
import dev.sillok.ledger.Head;
import dev.sillok.ledger.Refusal;
import dev.sillok.ledger.Store;
import dev.sillok.ledger.StreamEnd;
import dev.sillok.ledger.transparency.Hash;
import dev.sillok.ledger.transparency.Tree;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The store in PostgreSQL. Writers take turns under one lock, and a reader takes none. */
final class PostgresStore implements Store {
    private final ConnectionPool database;
    private final Writer writer;
    private final @Nullable String readOnly;
    private volatile boolean closed;

    /** @param readOnly what to tell a writer, if there can be none */
    PostgresStore(ConnectionPool database, @Nullable String readOnly) {
        this.database = database;
        this.writer = new Writer(database);
        this.readOnly = readOnly;
    }

    @Override
    public Head head() {
        return writer.isMine()
                ? writer.head()
                : database()
                        .repeat(connection -> Tip.read(connection, Tip.QUERY))
                        .head();
    }

    @Override
    public Optional<StreamEnd> end(String stream) {
        return writer.isMine() ? writer.end(stream, this::readEnd) : readEnd(stream);
    }

    private Optional<StreamEnd> readEnd(String stream) {
        return database()
                .find(
                        row -> new StreamEnd(row.getLong(1), row.getLong(2)),
                        "select sequence, position + size - 2 from sillok_commits where stream = ? order by sequence desc limit 1",
                        plain(stream));
    }

    @Override
    public List<Commit> commits(String stream) {
        return database()
                .list(
                        CommitPages::commit,
                        "select position, entries from sillok_commits where stream = ? order by sequence",
                        plain(stream));
    }

    /** A name may come from a user, and the server takes no NUL in text. No stream has a space either. */
    private static String plain(String stream) {
        return stream.replace('\0', ' ');
    }

    @Override
    public Stream<Commit> commitsFrom(long position) {
        long size = head().size();
        if (position < 0 || position >= size) {
            return Stream.empty();
        }
        Commit first = database()
                .find(
                        CommitPages::commit,
                        "select position, entries from sillok_commits where position <= ? order by position desc limit 1",
                        position)
                .orElseThrow(() -> new Damage("the first commit is missing from sillok_commits"));
        return CommitPages.from(database, first, size, "position, entries", CommitPages::commit, Commit::position);
    }

    @Override
    public Hash node(long index) {
        long leaf = index / 2;
        while (Tree.storedCount(leaf + 1) <= index) {
            leaf++;
        }
        // A commit's hashes begin at Tree.storedCount of its position.
        return database()
                .find(row -> Tip.hash(row.getBytes(1), 0), """
                select substr(nodes, (1 + 32 * (? - 2 * position + bit_count(position::bit(64))))::int, 32)
                from sillok_commits where position <= ? order by position desc limit 1""", index, leaf)
                .orElseThrow(() -> new Damage("the first commit is missing from sillok_commits"));
    }

    @Override
    public Optional<byte[]> content(Hash hash) {
        return database()
                .find(
                        row -> row.getBytes(1),
                        "select bytes from sillok_content where hash = ? and bytes is not null",
                        (Object) hash.bytes())
                .flatMap(bytes -> Content.checked(hash, bytes, "sillok_content"));
    }

    @Override
    public Map<Hash, byte[]> contents(Set<Hash> hashes) {
        var found = new HashMap<Hash, byte[]>();
        database()
                .list(
                        row -> Map.entry(Hash.fromBytes(row.getBytes(1)), row.getBytes(2)),
                        "select hash, bytes from sillok_content where hash = any(?) and bytes is not null",
                        (Object) hashes.stream().map(Hash::bytes).toArray(byte[][]::new))
                .forEach(row -> Content.checked(row.getKey(), row.getValue(), "sillok_content")
                        .ifPresent(bytes -> found.put(row.getKey(), bytes)));
        return found;
    }

    @Override
    public <T> T exclusively(Supplier<T> work) {
        return writer().exclusively(work);
    }

    @Override
    public <T> T appending(String stream, long sequence, Supplier<T> work) {
        return writer().appending(stream, sequence, work);
    }

    private Writer writer() {
        if (readOnly != null) {
            throw new Refusal(readOnly);
        }
        return writer;
    }

    @Override
    public void append(Commit.Sealed commit, Map<Hash, byte[]> content) {
        requireTurn();

        writer.append(commit, content);
    }

    @Override
    public void erase(Set<Hash> content) {
        requireTurn();
        Object hashes = content.stream().map(Hash::bytes).toArray(byte[][]::new);
        database()
                .repeat(connection -> ConnectionPool.run(
                        connection,
                        "update sillok_content set bytes = null where hash = any(?) and bytes is not null",
                        hashes));
        database().awaitStandbys(); // An update that was repeated may have found nothing left to write.
    }

    private void requireTurn() {
        if (!writer.isMine()) {
            throw new IllegalStateException("the ledger is changed only within Store.exclusively");
        }
    }

    @Override
    public void flush() {
        if (head().size() > writer.replicated()) {
            database().awaitStandbys();
        }
    }

    private ConnectionPool database() {
        if (closed) {
            throw new IllegalStateException("the ledger is closed");
        }
        return database;
    }

    /** The connections are the site's to close. */
    @Override
    public void close() {
        closed = true;
    }
}
