package dev.sillok.views;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sillok.axon.Handlers;
import dev.sillok.corpus.CorpusPart;
import dev.sillok.files.Io;
import dev.sillok.files.PrivateFiles;
import dev.sillok.files.Turn;
import dev.sillok.ledger.Fact;
import dev.sillok.ledger.Ledger;
import dev.sillok.redaction.Redactions;
import dev.sillok.transparency.Hash;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Gives a query an H2 database that is up to date with the ledger. H2 can lose commits and need not notice damage, so
 * its file is trusted only while it is just as a clean close left it.
 */
final class Database {
    private static final String NAME = "views";
    private static final String SETTINGS = ";TRACE_LEVEL_FILE=0;DB_CLOSE_ON_EXIT=FALSE;MAX_COMPACT_TIME=0";

    private final Ledger ledger;
    private final @Nullable Path folder;

    Database(Ledger ledger, @Nullable Path folder) {
        this.ledger = ledger;
        // H2 would read what follows a semicolon in the path as settings.
        this.folder =
                folder == null || folder.toAbsolutePath().toString().contains(";") ? null : folder.toAbsolutePath();
    }

    <T> T query(Function<Sql, T> query) {
        if (folder != null) {
            try {
                return inTurn(folder, () -> onFile(folder, query));
            } catch (Sql.Failure | UncheckedIOException ignored) {
                // Another program holds the file, or the disk is full. The ledger alone can still answer.
            }
        }
        return connect(
                "jdbc:h2:mem:",
                sql -> query.apply(catchUp(sql, 0, ledger.store().head().size())));
    }

    void discard() {
        if (folder != null) {
            inTurn(folder, () -> clear(folder));
        }
    }

    private <T> T onFile(Path folder, Function<Sql, T> query) {
        Path stamp = folder.resolve("stamp");
        long size = ledger.store().head().size();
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
            boolean redacted = ledger.store()
                    .end(Redactions.STREAM)
                    .filter(end -> end.position() >= covered)
                    .isPresent();
            return covered > 0 && covered <= size && !redacted && stamp.equals(stamp(folder, covered)) ? covered : 0;
        } catch (IOException | NumberFormatException | IndexOutOfBoundsException e) {
            return 0;
        }
    }

    private String stamp(Path folder, long size) throws IOException {
        Path file = file(folder);
        return size + " "
                + Hash.of(Tables.SCHEMA + ledger.root(size) + Files.size(file) + Files.getLastModifiedTime(file));
    }

    private Sql catchUp(Sql sql, long from, long to) {
        if (from == 0) {
            sql.run(Tables.SCHEMA);
        }
        Stream<Fact> facts = ledger.store()
                .commitsFrom(from)
                .takeWhile(commit -> commit.position() < to)
                .filter(commit ->
                        !CorpusPart.KIND.owns(commit.entries().get(0).stream())) // No table holds a corpus's rows.
                .flatMap(commit -> ledger.facts(commit).stream());
        Handlers.project(facts, new Tables(sql));
        return sql;
    }

    private static <T> T connect(String url, Function<Sql, T> work) {
        try (Connection connection = DriverManager.getConnection(url)) {
            return work.apply(new Sql(connection));
        } catch (SQLException e) {
            throw new Sql.Failure(e);
        }
    }

    private static boolean clear(Path folder) {
        return Io.get("clear", folder, () -> {
            Files.deleteIfExists(folder.resolve("stamp"));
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
