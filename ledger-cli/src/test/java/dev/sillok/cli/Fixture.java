package dev.sillok.cli;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.sillok.ledger.transparency.Hash;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** A folder of files that a release wrote. Its README and dot files are no part of it. */
final class Fixture {
    private Fixture() {}

    static void copy(Path from, Path to) throws IOException {
        for (Path file : files(from)) {
            Files.createDirectories(to.resolve(file).getParent());
            Files.write(to.resolve(file), Files.readAllBytes(from.resolve(file)));
        }
    }

    /** Of each file's hash and name, as {@code sha256sum} lists them. */
    static String digest(Path folder) throws IOException {
        var lines = new StringBuilder();
        for (Path file : files(folder)) {
            lines.append(Hash.of(Files.readAllBytes(folder.resolve(file))) + "  " + name(file) + "\n");
        }
        return Hash.of(lines.toString()).toString();
    }

    static List<JsonNode> lines(Path file) throws IOException {
        return new ObjectMapper()
                .readerFor(JsonNode.class)
                .<JsonNode>readValues(Files.readString(file))
                .readAll();
    }

    private static List<Path> files(Path folder) throws IOException {
        try (Stream<Path> all = Files.walk(folder)) {
            return all.filter(Files::isRegularFile)
                    .filter(file -> !file.getFileName().toString().matches("README.md|\\..*"))
                    .map(folder::relativize)
                    .sorted(Comparator.comparing(Fixture::name))
                    .toList();
        }
    }

    private static String name(Path file) {
        return file.toString().replace('\\', '/');
    }
}
