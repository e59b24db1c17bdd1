package dev.sillok.bench.ledger;

import dev.sillok.Sillok;
import dev.sillok.format.Format;
import dev.sillok.ledger.files.Io;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** Times the same commands on a small ledger and a large one, by turns. Each opens the ledger and closes it. */
public final class Growth {
    private static final int CLAIMS = 10;
    private static final String ENTRY = "500";

    /** A ledger, and its latest run. */
    private record Subject(Path folder, String run) {
        static Subject of(String folder) {
            try (Sillok sillok = Fill.open(Path.of(folder))) {
                return new Subject(
                        Path.of(folder), Fill.check(sillok, CLAIMS, 3).run());
            }
        }
    }

    private final Subject small;
    private final Subject large;

    private Growth(Subject small, Subject large) {
        this.small = small;
        this.large = large;
    }

    /** {@code SMALL LARGE}: two folders from {@link Fill}. Run it in the checkout, where {@code ./sillok} is. */
    public static void main(String[] arguments) {
        new Growth(Subject.of(arguments[0]), Subject.of(arguments[1])).run();
    }

    private void run() {
        System.out.println("| Milliseconds | Small | Large | Ratio |\n|---|---|---|---|");
        facade("report", 100, (sillok, run) -> Format.renderAll(sillok.report(run)));
        facade("report of `latest`", 100, (sillok, run) -> Format.renderAll(sillok.report("latest")));
        facade(
                "proof",
                100,
                (sillok, run) -> sillok.audit()
                        .prove(Long.parseLong(ENTRY), sillok.audit().checkpoint()));
        compare("`sillok report RUN`", 7, subject -> command(subject, "report", subject.run()));
        compare("`sillok report latest`", 7, subject -> command(subject, "report", "latest"));
        compare("`sillok prove`", 7, subject -> command(subject, "prove", ENTRY));
        compare("`sillok respond`", 7, subject -> command(subject, "respond", subject.run(), "Noted."));
        facade("response", 30, (sillok, run) -> sillok.respond(run, null, "Noted."));
        facade("check of one claim", 15, (sillok, run) -> Fill.check(sillok, 1, 3));
    }

    private void facade(String name, int rounds, BiConsumer<Sillok, String> work) {
        compare("Facade, " + name, rounds, subject -> {
            try (Sillok sillok = Fill.open(subject.folder())) {
                work.accept(sillok, subject.run());
            }
        });
    }

    private static void command(Subject subject, String... arguments) {
        var command = new ArrayList<>(List.of("./sillok"));
        command.addAll(List.of(arguments));
        command.addAll(List.of("--ledger", subject.folder().resolve("ledger").toString()));
        var builder =
                new ProcessBuilder(command).redirectOutput(Redirect.DISCARD).redirectError(Redirect.DISCARD);
        builder.environment()
                .put("SILLOK_HOME", subject.folder().resolve("home").toString());
        if (Io.get("run sillok on", subject.folder(), builder::start)
                        .onExit()
                        .join()
                        .exitValue()
                != 0) {
            throw new IllegalStateException(command + " failed");
        }
    }

    /** A third as many rounds again come first, to warm up. */
    private void compare(String name, int rounds, Consumer<Subject> work) {
        var onSmall = new Samples();
        var onLarge = new Samples();
        for (int round = -rounds / 3; round < rounds; round++) {
            double smallSeconds = Samples.seconds(() -> work.accept(small));
            double largeSeconds = Samples.seconds(() -> work.accept(large));
            if (round >= 0) {
                onSmall.add(smallSeconds * 1000);
                onLarge.add(largeSeconds * 1000);
            }
        }
        System.out.printf(
                Locale.ROOT,
                "| %s | %.1f | %.1f | %.2f |%n",
                name,
                onSmall.median(),
                onLarge.median(),
                onLarge.median() / onSmall.median());
    }
}
