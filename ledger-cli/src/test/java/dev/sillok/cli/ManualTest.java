package dev.sillok.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sillok.Settings;
import dev.sillok.Sillok;
import dev.sillok.circuit.Verdict;
import dev.sillok.ledger.Kind;
import dev.sillok.ledger.Recorded;
import dev.sillok.replay.Replay;
import dev.sillok.report.Report;
import dev.sillok.rules.Schema;
import dev.sillok.run.Claim;
import dev.sillok.run.Source;
import dev.sillok.run.Submission;
import dev.sillok.verify.Trust;
import dev.sillok.verify.Verification;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The manual's commands, code and tables are run against the product. */
class ManualTest {
    private static final Path DOCS = Path.of("../docs");
    private static final Pattern SHELL_BLOCK = Pattern.compile("```sh\n(.*?)```", Pattern.DOTALL);
    private static final Pattern WORD = Pattern.compile("\"([^\"]*)\"|(\\S+)");

    @ParameterizedTest
    @ValueSource(
            strings = {
                "checking.md",
                "tracing.md",
                "reference/reports.md",
                "reference/ci.md",
                "auditing.md",
                "coherence.md",
                "reference/gates.md",
                "reference/evaluating.md",
                "reference/lineage.md",
                "reference/sources.md",
                "server.md"
            })
    void everyCommandOnThePageSucceeds(String page, @TempDir Path root) throws IOException {
        runCommands(page, new Shell(root));
    }

    static void runCommands(String page, Shell shell) throws IOException {
        shell.ok("check", Shell.DEMO + "/claims.jsonl", "--sources", Shell.DEMO + "/sources", "--model", "fast");
        String key = shell.run("verify", "--format", "json").json().get("key").asText();
        List<String> commands = SHELL_BLOCK
                .matcher(Files.readString(DOCS.resolve(page)))
                .results()
                .flatMap(block -> block.group(1).lines())
                .filter(line -> line.startsWith("./sillok "))
                .map(line -> line.replaceFirst(" +#.*", "").replace("$KEY", key))
                .toList();

        assertThat(commands).isNotEmpty();
        for (String command : commands) {
            shell.ok(WORD.matcher(command)
                    .results()
                    .skip(1)
                    .map(word -> word.group(1) == null ? placed(word.group(2), shell) : word.group(1))
                    .toArray(String[]::new));
        }
    }

    /** The commands run in this process, whose working folder is not the user's. */
    private static String placed(String word, Shell shell) {
        if (word.startsWith("fixtures/") || word.equals("gates.json")) {
            return "../" + word;
        }
        return word.matches("bundle|copy|\\w+\\.(md|html|checkpoint|consistency|tlog-proof)") ? shell.path(word) : word;
    }

    @Test
    void theLibrarysExampleChecksAClaim(@TempDir Path root) throws IOException {
        Path ledger = root.resolve("ledger");
        Path home = root.resolve("home");

        var claims = List.of(new Claim("c1", "The mill grinds barley."));
        var sources = List.of(new Source("notice", "The Orrin mill opened in May. It grinds barley."));
        try (Sillok sillok =
                new Settings().ledger(ledger).home(home).model("fast").open()) {
            Report report = sillok.check(new Submission(claims, sources));
            Verdict verdict = report.claims().get(0).verdict();
            Replay replay = sillok.execute(report.run());
            Verification verification = sillok.audit().verify(Trust.NONE);

            assertThat(verdict).isEqualTo(Verdict.SUPPORTED);
            assertThat(replay.outcome()).isEqualTo(Replay.Outcome.IDENTICAL);
            assertThat(verification.ok()).isTrue();
        }
        String example = Files.readString(DOCS.resolve("library.md")).split("```java|\n}\n```")[1];
        assertThat(Files.readString(Path.of("src/test/java/dev/sillok/cli/ManualTest.java")))
                .containsIgnoringWhitespaces(example);
    }

    @Test
    void theEventsPageHasEveryFieldOfEveryEvent() throws IOException {
        List<String> page = Files.readAllLines(DOCS.resolve("reference/events.md"));

        for (Kind<?, ?, ?> kind : Schema.KINDS) {
            for (Class<?> event : kind.events().getPermittedSubclasses()) {
                String type = event.getAnnotation(Recorded.class).type();
                String row = page.stream()
                        .filter(line -> line.startsWith("| `" + type + "` |"))
                        .collect(Collectors.joining());
                assertThat(row).as(type).isNotEmpty();
                for (var field : event.getRecordComponents()) {
                    String name = field.getName().replaceAll("[A-Z]", "_$0").toLowerCase(Locale.ROOT);
                    assertThat(row)
                            .contains("`" + name
                                    + (field.getAnnotatedType().isAnnotationPresent(Nullable.class) ? "?`" : "`"));
                }
            }
        }
    }
}
