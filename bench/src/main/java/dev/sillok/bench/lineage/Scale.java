package dev.sillok.bench.lineage;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * Times a command, from start to exit, on made-up archives of each size.
 *
 * <p>Usage: {@code Scale FOLDER SIZE,SIZE... COMMAND...}. Each archive is kept in the folder, and put after the command.
 */
public final class Scale {
    private Scale() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        Path folder = Files.createDirectories(Path.of(args[0]));
        Path result = folder.resolve("result.json");
        for (Archive archive : Archive.values()) {
            for (String size : args[1].split(",", -1)) {
                int sources = Integer.parseInt(size);
                Path file = folder.resolve(archive + "-" + sources + ".jsonl");
                if (!Files.exists(file)) {
                    archive.write(file, sources);
                }
                List<String> command = new ArrayList<>(List.of(args).subList(2, args.length));
                command.add(file.toString());
                double seconds = time(command, result);
                System.out.printf(
                        Locale.ROOT,
                        "%-13s %,7d sources %4d MB %6.1f s  %d origins, of %d planted%n",
                        archive,
                        sources,
                        Files.size(file) / 1_000_000,
                        seconds,
                        origins(result),
                        archive.origins(sources));
            }
        }
    }

    private static double time(List<String> command, Path result) throws IOException, InterruptedException {
        long start = System.nanoTime();
        Process process = new ProcessBuilder(command)
                .inheritIO()
                .redirectOutput(result.toFile())
                .start();
        if (process.waitFor() != 0) {
            throw new IOException(command + " failed");
        }
        return (System.nanoTime() - start) / 1e9;
    }

    /** They come first, so the edges need not be read. */
    private static int origins(Path result) throws IOException {
        try (JsonParser parser = new ObjectMapper().createParser(result.toFile())) {
            parser.nextToken();
            parser.nextValue();
            return parser.<JsonNode>readValueAsTree().size();
        }
    }
}
