package dev.sillok.ledger.postgres;

import static java.util.Objects.requireNonNullElse;

import dev.sillok.ledger.Archive;
import dev.sillok.ledger.Commit;
import dev.sillok.ledger.Damage;
import dev.sillok.ledger.transparency.Hash;
import java.io.Reader;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads a ledger's tables from end to end, with no lock, and holds the columns that index the entries to them. */
final class PostgresArchive implements Archive {
    private static final int COLUMNS = 8;

    /** So that no page of content is larger than a document may be. */
    private static final String CONTENT = """
            select hash, bytes from (
                select *, sum(coalesce(length(bytes), 0)) over (order by hash) - coalesce(length(bytes), 0) as before
                from (select * from sillok_content where hash > ? order by hash limit 512) page) sized
            where before < 4000000 order by hash""";

    private record Stored(Commit commit, Object[] columns) {}

    /** @param bytes null if it has been erased */
    private record Piece(byte[] hash, byte @Nullable [] bytes) {}

    private final ConnectionPool database;
    private final Set<Hash> withheld;

    PostgresArchive(ConnectionPool database, Set<Hash> withheld) {
        this.database = database;
        this.withheld = withheld;
    }

    @Override
    public void read(Reader reader) {
        new Pass(database, reader).read();
    }

    @Override
    public Set<Hash> withheld() {
        return withheld;
    }

    private static final class Pass {
        private final ConnectionPool database;
        private final Reader reader;
        private long next = Long.MIN_VALUE;

        /** Null once a commit is not as it should be, after which the tree would differ in every row. */
        private @Nullable Tip tip = Tip.EMPTY;

        Pass(ConnectionPool database, Reader reader) {
            this.database = database;
            this.reader = reader;
        }

        /** Content comes in the order of its hashes, so commits that are read late may name some that was passed. */
        void read() {
            readCommits(commit -> {});
            for (List<Piece> page = content(new byte[0]);
                    !page.isEmpty();
                    page = content(page.get(page.size() - 1).hash())) {
                if (page.stream().anyMatch(piece -> piece.bytes() == null)) {
                    readCommits(this::readContentOf); // It may have been redacted since they were read.
                }
                page.forEach(this::give);
            }
        }

        /** Stops at the head as it is now, so that a busy writer cannot keep it going. */
        private void readCommits(Consumer<Commit> then) {
            long end = database.find(row -> row.getLong(1), "select max(position) + 1 from sillok_commits")
                    .orElseThrow();
            database.find(
                            Pass::stored,
                            "select * from sillok_commits where position >= ? and position < ? order by position limit 1",
                            next,
                            end)
                    .map(first -> CommitPages.from(
                            database,
                            first,
                            end,
                            "*",
                            Pass::stored,
                            row -> row.commit().position()))
                    .orElseGet(Stream::empty)
                    .forEachOrdered(row -> {
                        reader.commit(row.commit());
                        checkIndex(row);
                        then.accept(row.commit());
                    });
            next = end;
        }

        private static Stored stored(ResultSet row) throws SQLException {
            var columns = new Object[COLUMNS];
            for (int i = 0; i < COLUMNS; i++) {
                columns[i] = row.getObject(i + 1);
            }
            return new Stored(CommitPages.commit(row), columns);
        }

        private void checkIndex(Stored stored) {
            try {
                Row due = tip == null ? null : Row.after(tip, stored.commit().sealed());
                tip = due == null ? null : due.tip();
                if (due != null && !Arrays.deepEquals(due.columns().toArray(), stored.columns())) {
                    reader.problem("the row at position %s of sillok_commits does not follow from the entries"
                            .formatted(stored.commit().position()));
                    tip = null;
                }
            } catch (Damage e) {
                tip = null; // The reader has the same bytes, and says what is wrong with them.
            }
        }

        private List<Piece> content(byte[] after) {
            return database.list(Pass::piece, CONTENT, (Object) after);
        }

        private void readContentOf(Commit commit) {
            commit.entries().stream()
                    .flatMap(entry -> entry.content().stream())
                    .distinct()
                    .forEach(hash -> database.find(
                                    Pass::piece,
                                    "select hash, bytes from sillok_content where hash = ? and bytes is not null",
                                    (Object) hash.bytes())
                            .ifPresent(this::give));
        }

        private static Piece piece(ResultSet row) throws SQLException {
            return new Piece(row.getBytes(1), row.getBytes(2));
        }

        private void give(Piece piece) {
            reader.content(
                    Tip.hash(piece.hash(), 0),
                    requireNonNullElse(piece.bytes(), new byte[Hash.BYTES]),
                    "sillok_content");
        }
    }
}
