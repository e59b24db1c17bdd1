package dev.sillok.bench.scoring;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/**
 * Times {@code ./sillok compare} as a whole command, in a 512 MB heap, on {@link RandomTargets}. Exits with 1 if the median misses the target.
 */
public final class Speed {
    /** A hundredth of FactCircuit's time, which leaves out its start and its parsing. */
    private static final double TARGET_SECONDS = 2.39;

    private static final int TARGETS = Integer.getInteger("targets", 10_000);
    private static final int RUNS = 5;

    private Speed() {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        if (arguments.length != 1) {
            System.err.println("usage, from the project's root: [-Dtargets=N] Speed OUTPUT_FOLDER");
            System.exit(2);
        }
        Path folder = Files.createDirectories(Path.of(arguments[0]));
        var command = new ArrayList<>(List.of("./sillok", "compare", "--bootstrap-samples", "100"));
        RandomTargets.write(folder, TARGETS).forEach(file -> command.add(file.toString()));
        var compare = new ProcessBuilder(command)
                .inheritIO()
                .redirectOutput(folder.resolve("compared.json").toFile());
        compare.environment().put("JAVA_OPTS", "-Xmx512m");
        seconds(compare); // The launcher may have to build.
        var times = new double[RUNS];
        for (int run = 0; run < RUNS; run++) {
            times[run] = seconds(compare);
        }
        Arrays.sort(times);
        System.out.printf(
                Locale.ROOT,
                "%,d targets, 100 samples: median %.2f s, from %.2f to %.2f; the target is %.2f%n",
                TARGETS,
                times[RUNS / 2],
                times[0],
                times[RUNS - 1],
                TARGET_SECONDS);
        System.exit(times[RUNS / 2] <= TARGET_SECONDS ? 0 : 1);
    }

    private static double seconds(ProcessBuilder command) throws IOException, InterruptedException {
        long start = System.nanoTime();
        if (command.start().waitFor() != 0) {
            throw new IllegalStateException("compare failed");
        }
        return (System.nanoTime() - start) / 1e9;
    }
}
