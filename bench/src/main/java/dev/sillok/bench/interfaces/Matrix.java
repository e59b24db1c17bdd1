package dev.sillok.bench.interfaces;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** Prints the table. Run it in the checkout, where {@code ./sillok} is. */
public final class Matrix {
    /** A first pass of this size loads the model, and lets a process that stays up compile its code. */
    private static final int WARM_UP = 24;

    private Matrix() {}

    /** {@code NEW_FOLDER WAY,... CLAIMS...}, where a way is {@code cli}, {@code library}, {@code http} or {@code mcp}. */
    public static void main(String[] arguments) throws Exception {
        Path folder = Files.createDirectory(Path.of(arguments[0]).toAbsolutePath());
        List<String> ways = List.of(arguments[1].split(","));
        var sizes = new ArrayList<Workload>();
        for (String claims : List.of(arguments).subList(2, arguments.length)) {
            sizes.add(Workload.write(folder.resolve(claims), Integer.parseInt(claims)));
        }
        Workload warmUp = Workload.write(folder.resolve("warm-up"), WARM_UP);
        var rows = new EnumMap<Feature, String>(Feature.class);
        try (var reader = new StandInModel()) {
            for (String way : ways) {
                try (Door door = open(way, Files.createDirectory(folder.resolve(way)), reader)) {
                    var cells = new EnumMap<Feature, String>(Feature.class);
                    time(door, warmUp);
                    for (Workload work : sizes) {
                        time(door, work)
                                .forEach((feature, time) -> cells.merge(feature, time, (a, b) -> a + " / " + b));
                    }
                    for (Feature feature : Feature.values()) {
                        rows.merge(feature, " " + cells.getOrDefault(feature, "") + " |", String::concat);
                    }
                }
            }
        }
        System.out.println("| Seconds | " + String.join(" | ", ways) + " |\n|---|" + "---|".repeat(ways.size()));
        rows.forEach((feature, row) -> System.out.println("| " + feature.label + " |" + row));
    }

    private static Door open(String way, Path folder, StandInModel reader) throws IOException {
        return switch (way) {
            case "cli" -> new CommandDoor(folder, reader.url());
            case "library" -> new LibraryDoor(folder, reader.url());
            case "http" -> new HttpDoor(folder);
            case "mcp" -> new McpDoor(folder);
            default -> throw new IllegalArgumentException("no such way: " + way);
        };
    }

    private static Map<Feature, String> time(Door door, Workload work) throws Exception {
        var times = new EnumMap<Feature, String>(Feature.class);
        for (Feature feature : Feature.values()) {
            Optional<Door.Action> action = door.action(feature, work);
            if (action.isPresent()) {
                long start = System.nanoTime();
                action.get().run();
                double seconds = (System.nanoTime() - start) / 1e9;
                times.put(
                        feature,
                        String.format(
                                Locale.ROOT, seconds < 0.0995 ? "%.3f" : seconds < 0.995 ? "%.2f" : "%.1f", seconds));
                System.err.println(work.claims() + " claims, " + feature.label + ": " + times.get(feature));
            }
        }
        return times;
    }
}
