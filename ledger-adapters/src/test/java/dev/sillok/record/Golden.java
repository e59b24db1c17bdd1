package dev.sillok.record;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** What the present rules give for some fixed input, under their number. */
public final class Golden {
    public static final boolean REWRITE = Boolean.getBoolean("sillok.rewrite");

    private Golden() {}

    public static void check(String name, List<String> lines) throws IOException {
        check(Path.of("../fixtures/rules", name), Rules.CURRENT, lines, REWRITE);
    }

    public static void check(Path file, int rules, List<String> lines, boolean rewrite) throws IOException {
        String heading = "rules " + rules;
        List<String> given = Stream.concat(Stream.of(heading), lines.stream()).toList();
        if (rewrite && !(Files.exists(file) && Files.readAllLines(file).get(0).equals(heading))) {
            Files.writeString(file, String.join("\n", given) + "\n");
        }
        assertThat(given)
                .as("The rules have changed. Raise Rules.CURRENT, and then see fixtures/rules/README.md")
                .containsExactlyElementsOf(Files.readAllLines(file));
    }
}
