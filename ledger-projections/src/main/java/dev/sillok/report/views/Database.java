package dev.sillok.report.views;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sillok.ledger.Commit;
import dev.sillok.ledger.Fact;
import dev.sillok.ledger.Ledger;
import dev.sillok.ledger.axon.Handlers;
import dev.sillok.ledger.files.Io;
import dev.sillok.ledger.files.PrivateFiles;
import dev.sillok.ledger.files.Turn;
import dev.sillok.ledger.transparency.Hash;
import dev.sillok.record.Streams;
import dev.sillok.record.redaction.Redactions;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Gives a query an H2 database that is up to date with the ledger. H2 can lose commits and need not notice damage, so
 * its file is trusted only while it is just as a clean close left it.
 */
final class Database implements Queries {
    private static final String NAME = "views";
    private static final String COPY = "held-";
    private static final String SETTINGS = ";TRACE_LEVEL_FILE=0;DB_CLOSE_ON_EXIT=FALSE;MAX_COMPACT_TIME=0";

    /** @param covered how many entries it holds */
    record Copy(Sql sql, Consumer<Fact> tables, long covered) {
        Copy(Sql sql, long covered) {
            this(sql, Handlers.of(new Tables(sql)), covered);
        }
    }

    private final Ledger ledger;
    private final @Nullable Path folder;

    Database(Ledger ledger, @Nullable Path folder) {
        this.ledger = ledger;
        // H2 would read what follows a semicolon in the path as settings.
        this.folder =
                folder == null || folder.toAbsolutePath().toString().contains(";") ? null : folder.toAbsolutePath();
    }

    @Override
    public <T> T query(Function<Sql, T> query) {
        if (folder != null) {
            try {
                return inTurn(folder, () -> onFile(folder, ledger.store().head().size(), query));
            } catch (Sql.Failure | UncheckedIOException ignored) {
                // Another program holds the file, or the disk is full. The ledger alone can still answer.
            }
        }
        return connect(
                "jdbc:h2:mem:",
                sql -> query.apply(catchUp(sql, 0, ledger.store().head().size())));
    }

    /** An open database for the caller alone, which starts from this one if it can. */
    Copy copy() {
        if (folder != null) {
            try {
                return inTurn(folder, () -> Io.get("copy", file(folder), () -> copyOfFile(folder)));
            } catch (Sql.Failure | UncheckedIOException ignored) {
                // As for a query.
            }
        }
        return new Copy(Sql.open("jdbc:h2:mem:;DB_CLOSE_ON_EXIT=FALSE"), 0);
    }

    private Copy copyOfFile(Path folder) throws IOException {
        long size = ledger.store().head().size();
        onFile(folder, size, Function.identity());
        String name = COPY + UUID.randomUUID();
        Path copy = folder.resolve(name + ".mv.db");
        try {
            Files.copy(file(folder), copy);
            return new Copy(Sql.open("jdbc:h2:file:" + folder.resolve(name) + SETTINGS), size);
        } finally {
            Files.deleteIfExists(copy);
        }
    }

    @Override
    public void discard() {
        if (folder != null) {
            inTurn(folder, () -> clear(folder));
        }
    }

    private <T> T onFile(Path folder, long size, Function<Sql, T> query) {
        Path stamp = folder.resolve("stamp");
        long covered = covered(folder, size);
        String url = "jdbc:h2:file:" + folder.resolve(NAME) + SETTINGS;
        if (covered == size && size > 0) {
            return connect(url + ";ACCESS_MODE_DATA=r", query);
        }
        if (covered == 0) {
            clear(folder);
        }
        Io.run("update", folder, () -> {
            Files.deleteIfExists(stamp);
            PrivateFiles.createIfMissing(file(folder));
        });
        T result = connect(url, sql -> query.apply(catchUp(sql, covered, size)));
        Io.run(
                "write",
                stamp,
                () -> PrivateFiles.replace(stamp, stamp(folder, size).getBytes(UTF_8)));
        return result;
    }

    /** How many entries the file can be trusted to cover. None, if it may hold words that were redacted since. */
    private long covered(Path folder, long size) {
        try {
            String stamp = Files.readString(folder.resolve("stamp"));
            long covered = Long.parseLong(stamp.substring(0, stamp.indexOf(' ')));

            return covered > 0 && covered <= size && !isRedactedSince(covered) && stamp.equals(stamp(folder, covered))
                    ? covered
                    : 0;
        } catch (IOException | NumberFormatException | IndexOutOfBoundsException e) {
            return 0;
        }
    }

    boolean isRedactedSince(long size) {
        return ledger.store()
                .end(Redactions.STREAM)
                .filter(end -> end.position() >= size)
                .isPresent();
    }

    private String stamp(Path folder, long size) throws IOException {
        Path file = file(folder);
        return size + " "
                + Hash.of(Tables.SCHEMA + ledger.root(size) + Files.size(file) + Files.getLastModifiedTime(file));
    }

    private Sql catchUp(Sql sql, long from, long to) {
        return catchUp(new Copy(sql, from), to).sql();
    }

    Copy catchUp(Copy copy, long to) {
        long from = copy.covered();
        if (from == 0) {
            copy.sql().run(Tables.SCHEMA);
        }
        Stream<Fact> facts = ledger.store()
                .commitsFrom(from)
                .takeWhile(commit -> commit.position() < to)
                .filter(Database::feedsATable)
                .flatMap(commit -> ledger.facts(commit).stream());
        facts.forEachOrdered(copy.tables());
        return new Copy(copy.sql(), copy.tables(), to);
    }

    private static boolean feedsATable(Commit commit) {
        String stream = commit.entries().get(0).stream();
        return !Streams.CORPUS.owns(stream) && !Streams.ATOMS.owns(stream) && !Streams.LINEAGE.owns(stream);
    }

    private static <T> T connect(String url, Function<Sql, T> work) {
        try (Sql sql = Sql.open(url)) {
            return work.apply(sql);
        }
    }

    private static boolean clear(Path folder) {
        return Io.get("clear", folder, () -> {
            Files.deleteIfExists(folder.resolve("stamp"));
            for (String name : PrivateFiles.names(folder)) {
                if (name.startsWith(COPY)) { // Its maker was killed before it could open it.
                    Files.delete(folder.resolve(name));
                }
            }
            return Files.deleteIfExists(file(folder));
        });
    }

    private static <T> T inTurn(Path folder, Supplier<T> work) {
        Io.run("create", folder, () -> PrivateFiles.createFolder(folder));
        return new Turn(folder.resolve("lock")).take(work);
    }

    private static Path file(Path folder) {
        return folder.resolve(NAME + ".mv.db");
    }
}
