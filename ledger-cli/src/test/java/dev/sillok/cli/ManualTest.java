package dev.sillok.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sillok.Settings;
import dev.sillok.Sillok;
import dev.sillok.circuit.Verdict;
import dev.sillok.ledger.Family;
import dev.sillok.ledger.Recorded;
import dev.sillok.ledger.Refusal;
import dev.sillok.record.Streams;
import dev.sillok.replay.Replay;
import dev.sillok.report.Report;
import dev.sillok.run.Claim;
import dev.sillok.run.Source;
import dev.sillok.run.Submission;
import dev.sillok.verify.Trust;
import dev.sillok.verify.Verification;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The manual's commands, output, links, code and tables are held to the product. */
class ManualTest {
    private static final Path DOCS = ManualPage.PROJECT.resolve("docs");

    /** Group 1 is the arguments of a command that stands inside a script or a recipe. */
    private static final Pattern EMBEDDED = Pattern.compile("(?:^|[\\s(/])sillok +([-a-z][^;)|>]*)");

    static Stream<ManualPage> pagesWithCommands() throws IOException {
        return ManualPage.all().stream().filter(page -> page.blocks.stream().anyMatch(Walkthrough::runs));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("pagesWithCommands")
    @Timeout(value = 5, unit = TimeUnit.MINUTES)
    void everyCommandExitsAndPrintsAsItsPageSays(ManualPage page, @TempDir Path root) throws Exception {
        Walkthrough.follow(page, new Shell(root));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "./sillok runs\n```",
                "./sillok demo # exit 1\n```",
                "./sillok demo\n```\n```text\nSUPPORTED … boats\n```"
            })
    void aPageThatIsWrongFails(String ending, @TempDir Path root) throws IOException {
        ManualPage page = ManualPage.read(Files.writeString(root.resolve("page.md"), "```sh\n" + ending));

        assertThatThrownBy(() -> Walkthrough.follow(page, new Shell(root))).isInstanceOf(AssertionError.class);
    }

    /** These are in recipes for CI services, or need a benchmark's data. */
    @Test
    void theFewCommandsThatAreNotRunAreParsed(@TempDir Path root) throws Exception {
        var shell = new Shell(root);
        shell.setup = settings -> {
            throw new Refusal("parsed");
        };
        List<String> lines = ManualPage.all().stream()
                .flatMap(page -> page.blocks.stream())
                .filter(block -> !Walkthrough.runs(block))
                .flatMap(block -> block.lines().stream())
                .filter(EMBEDDED.asPredicate())
                .toList();

        assertThat(lines).hasSizeBetween(1, 12);
        for (String line : lines) {
            String typed =
                    EMBEDDED.matcher(line).results().findFirst().orElseThrow().group(1);
            // A benchmark adds the name of its own input to the command that it is given.
            Shell.Result result =
                    shell.run(Walkthrough.arguments(line.contains("bench ") ? typed + " input" : typed, shell));
            assertThat(result.exit() == 0 || result.err().equals("sillok: parsed\n"))
                    .as("%s%n%s", line, result.err())
                    .isTrue();
        }
    }

    @Test
    void everyRelativeLinkLeadsToAFileAndAHeading() throws IOException {
        var broken = new ArrayList<String>();
        for (ManualPage page : ManualPage.all()) {
            for (String link : page.links) {
                if (!resolves(URI.create(link), page)) {
                    broken.add(page + ": " + link);
                }
            }
        }

        assertThat(broken).isEmpty();
    }

    private static boolean resolves(URI link, ManualPage page) throws IOException {
        if (link.isAbsolute()) {
            return true;
        }
        Path target = link.getPath().isEmpty() ? page.file : page.file.resolveSibling(link.getPath());
        return Files.exists(target)
                && (link.getFragment() == null
                        || ManualPage.read(target).anchors.contains(link.getFragment()));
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

        for (Family<?> kind : Streams.ALL) {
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
