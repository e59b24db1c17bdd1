package dev.sillok.bench.ledger;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.sillok.ledger.files.PrivateFiles;
import dev.sillok.ledger.postgres.DatabaseAddress;
import dev.sillok.ledger.postgres.Postgres;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Durable appends and replays by the ledger and its peers, which take turns in one warmed JVM. */
public final class Throughput {
    private static final int ROUNDS = Integer.getInteger("rounds", 3);
    private static final int REPLAYS = 4;
    private static final Path TESSERA = Path.of("bench/target/tessera");

    /** A payload with a plain envelope, for the peers that take only bytes. */
    private static final int ENTRY_BYTES = 506;

    private static final List<Load> LOADS = List.of(
            new Load("1", 3_000, 1, 1, false),
            new Load("20", 10_000, 20, 1, false),
            new Load("1000", 200, 1_000, 1, false),
            new Load("1x16", 5_000, 1, 16, false),
            new Load("text-1", 2_000, 1, 1, true),
            new Load("text-20", 500, 20, 1, true),
            new Load("text-1x16", 3_000, 1, 16, true));

    /** The database in which to measure, in place of files. */
    private static final @Nullable String DATABASE = System.getProperty("database");

    private final Path scratch;
    private final Map<String, Samples> appends = new LinkedHashMap<>();
    private final Map<String, Samples> replays = new LinkedHashMap<>();

    private Throughput(Path scratch) {
        this.scratch = scratch;
    }

    /** {@code FOLDER [LOAD...]}: a folder on the disk to be measured, and the names of loads if not all. */
    public static void main(String[] arguments) throws IOException, InterruptedException {
        List<String> wanted = List.of(arguments).subList(1, arguments.length);
        Path scratch = Files.createTempDirectory(Path.of(arguments[0]), "throughput");
        try {
            for (Load load : LOADS) {
                if (wanted.isEmpty() || wanted.contains(load.name())) {
                    new Throughput(scratch).round(load); // To warm up.
                    new Throughput(scratch).measure(load);
                }
            }
        } finally {
            PrivateFiles.deleteTree(scratch);
        }
    }

    private void measure(Load load) throws IOException, InterruptedException {
        for (int round = 0; round < ROUNDS; round++) {
            round(load);
        }
        System.err.println();
        print("append " + load.name(), appends);
        print("replay " + load.name(), replays);
    }

    private void round(Load load) throws IOException, InterruptedException {
        if (DATABASE == null) {
            onFiles(load);
        } else {
            onPostgres(DATABASE, load);
        }
    }

    private void onPostgres(String url, Load load) throws IOException {
        inSchema(
                url,
                "Sillok",
                load,
                (schema, folder) -> new LedgerSide(
                        new Postgres(new DatabaseAddress(schema, null), folder, Postgres.PATIENCE),
                        folder,
                        load.commits()));
        inSchema(url, "JDBC", load, (schema, folder) -> new JdbcSide(schema));
        inSchema(
                url, "JDBC, rewritten", load, (schema, folder) -> new JdbcSide(schema + "&reWriteBatchedInserts=true"));
        if (load.threads() == 1) {
            note(appends, "an empty INSERT", emptyInserts(url, load));
        }
    }

    /** What a commit costs that is durable and holds nothing, and so the most that any store could reach. */
    private static double emptyInserts(String url, Load load) {
        try (var schema = new ScratchSchema(url);
                var connection = DriverManager.getConnection(schema.url());
                var create = connection.prepareStatement("create table nothing ()");
                var insert = connection.prepareStatement("insert into nothing default values")) {
            create.execute();
            long start = System.nanoTime();
            for (int n = 0; n < load.commits(); n++) {
                insert.execute();
            }
            return load.events() * 1e9 / (System.nanoTime() - start);
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
    }

    private void inSchema(String url, String name, Load load, BiFunction<String, Path, Side> open) throws IOException {
        try (var schema = new ScratchSchema(url)) {
            note(appends, name, load.append(folder -> open.apply(schema.url(), folder), emptyFolder()));
        }
    }

    private void onFiles(Load load) throws IOException, InterruptedException {
        engine("Sillok", folder -> new LedgerSide(folder, load.commits()), load);
        engine("JDBC on H2", JdbcSide::new, load);
        if (load.threads() == 1 && !load.withText()) {
            note(appends, "Tessera", tessera(load));
            note(appends, "write and fsync", bare(load));
        }
    }

    private void engine(String name, Function<Path, Side> open, Load load) throws IOException, InterruptedException {
        Path folder = emptyFolder();
        note(appends, name, load.append(open, folder));
        for (int n = 0; n < REPLAYS && load.size() > 1 && !load.withText(); n++) {
            note(replays, name, load.replay(open, folder));
        }
    }

    private double tessera(Load load) throws IOException, InterruptedException {
        Process process = new ProcessBuilder(
                        TESSERA.toString(),
                        "-folder=" + emptyFolder(),
                        "-batch=" + load.size(),
                        "-batches=" + Math.min(load.commits(), 300),
                        "-size=" + ENTRY_BYTES)
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        String rate = new String(process.getInputStream().readAllBytes(), US_ASCII);
        if (process.waitFor() != 0) {
            throw new IOException(TESSERA + " failed");
        }
        return Double.parseDouble(rate);
    }

    private double bare(Load load) throws IOException {
        byte[] commit = "x".repeat(ENTRY_BYTES * load.size()).getBytes(US_ASCII);
        try (var file = new FileOutputStream(emptyFolder().resolve("bare").toFile())) {
            long start = System.nanoTime();
            for (int n = 0; n < load.commits(); n++) {
                file.write(commit);
                file.getChannel().force(true);
            }
            return load.events() * 1e9 / (System.nanoTime() - start);
        }
    }

    /** Also clears away the last contender's files and garbage, so that the next does not pay for them. */
    private Path emptyFolder() throws IOException {
        Path folder = scratch.resolve("data");
        PrivateFiles.deleteTree(folder);
        PrivateFiles.createFolder(folder);
        System.gc();
        return folder;
    }

    private static void note(Map<String, Samples> rates, String name, double rate) {
        System.err.printf(Locale.ROOT, "%s %,.0f; ", name, rate);
        rates.computeIfAbsent(name, unused -> new Samples()).add(rate);
    }

    private static void print(String title, Map<String, Samples> rates) {
        rates.forEach((name, samples) -> System.out.printf(
                Locale.ROOT,
                "%-17s %-16s %-38s events/s; Sillok is %.2fx%n",
                title,
                name,
                samples.describe(0),
                rates.values().iterator().next().median() / samples.median()));
    }
}
