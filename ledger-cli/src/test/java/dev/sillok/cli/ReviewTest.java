package dev.sillok.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sillok.Settings;
import dev.sillok.Sillok;
import dev.sillok.gates.Review;
import dev.sillok.record.Schema;
import dev.sillok.report.At;
import dev.sillok.report.Report;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the terminal and Markdown lead with, and how they list what is amiss. */
class ReviewTest {
    @TempDir
    Path root;

    private Shell shell;

    @BeforeEach
    void open() {
        shell = new Shell(root);
    }

    private Shell.Result check(String report) {
        return shell.run(
                "check",
                report,
                "--sources",
                "../fixtures/report/sources",
                "--model",
                "fast",
                "--offline",
                "--fail-on",
                "any");
    }

    @Test
    void theOutcomeIsFirstAndLastAndTheSentencesComeWorstFirstEachWithItsMarksAndAdvice() {
        String out = check("../fixtures/report/report.md").out();

        List<String> lines = out.lines().toList();
        assertThat(lines.get(0))
                .startsWith("FAIL  6 of 8 sentences need attention")
                .isEqualTo(lines.get(lines.size() - 1));
        assertThat(out)
                .containsSubsequence(
                        "CONTRADICTED  c2",
                        "⟦21 stops⟧",
                        "has 18 stops",
                        "To do: Correct it",
                        "UNRESOLVED  c4",
                        "Wrong source cited",
                        "PARTIAL  c3",
                        "⟦and has a dining car⟧",
                        "NOT CHECKED  c6",
                        "NO CITATION  c7")
                .doesNotContain("SUPPORTED", "World verdict", "Consensus", "Risk", "⟦tram");
        assertThat(shell.ok("report", "latest", "--all")).contains("SUPPORTED  c1");
        assertThat(shell.ok("report", "latest", "--format", "md"))
                .startsWith("# Fail: ")
                .contains("### No citation: c7");
    }

    @Test
    void sentencesThatOneSourceLeftUncheckedAreNamedAfterAFewHaveShownTheCause() throws IOException {
        var text = new StringBuilder();
        for (int pier = 1; pier <= 6; pier++) {
            text.append("Pier %s is open [(harbour)](https://harbour.example/piers).\n\n".formatted(pier));
        }
        text.append("The ferry sails at noon [(ferry)](https://ferry.example/times).\n");

        String out = check(shell.write("piers.md", text.toString())).out();

        assertThat(out)
                .containsSubsequence("Pier 3 is", "ferry.example/times", "3 more, for the same reasons", "c4, c5, c6")
                .doesNotContain("Pier 4 is");
        assertThat(shell.run("report", "latest", "--all").out())
                .contains("Pier 4 is", "Pier 6 is")
                .doesNotContain("for the same reasons");
    }

    @Test
    void anUncitedSentenceFailsInEveryFormatUntilOneWaiverSettlesIt() throws IOException {
        String report =
                shell.write("r.md", "The Quillhaven tram opened in 2014 [about.md]. The depot stands in Ostrabeck.");
        assertThat(check(report).exit()).isEqualTo(1);
        assertThat(firstLines()).allMatch(line -> line.matches("(?s)(FAIL  |# Fail|<title>Fail).*"));

        Shell.Result waived = shell.run("waive", "latest", "c2", "--reason", "Known to all.", "--until", "2099-06-30");

        assertThat(waived.err()).contains("Now: PASS", "1 is waived. A waiver ends on 2099-06-30.");
        assertThat(check(report).exit()).isZero();
        assertThat(firstLines()).allMatch(line -> line.matches("(?s)(PASS  |# Pass|<title>Pass).*"));
        assertThat(shell.run("waive", "latest", "c2", "--withdraw", "--reason", "Not so.")
                        .err())
                .contains("Now: FAIL");
    }

    private List<String> firstLines() {
        return Stream.of("text", "md", "html")
                .map(format ->
                        shell.ok("report", "latest", "--format", format).replaceFirst("(?s)^<!DOC.*?(?=<title>)", ""))
                .toList();
    }

    @Test
    void aWaiverThatHasLapsedNoLongerCounts() throws IOException {
        check(shell.write("r.md", "The depot has a clock tower."));
        shell.ok("waive", "latest", "c1", "--reason", "Seen.", "--until", "2099-06-30");

        try (Sillok sillok = new Settings(shell.environment).open()) {
            Report report = sillok.report("latest", At.LATEST);

            assertThat(Review.of(report, Instant.parse("2099-06-30T12:00:00Z")).standing())
                    .isEqualTo(Review.Standing.PASS);
            assertThat(Review.of(report, Instant.parse("2099-07-01T12:00:00Z")).standing())
                    .isEqualTo(Review.Standing.FAIL);
        }
    }

    @Test
    void everyTypeOfEntryReadsAsASentence() {
        var told = new HashSet<String>();
        for (String ledger : List.of("format-1/bundle", "format-2/bundle")) {
            for (String line :
                    shell.ok("log", "--ledger", "../fixtures/" + ledger).lines().toList()) {
                assertThat(line)
                        .matches(" *\\d+  \\S+  [\\w-]+,? .*[.!?…]”? \\[\\w+]")
                        .doesNotContain("(none)");
                told.add(line.substring(line.lastIndexOf('[') + 1, line.length() - 1));
            }
        }

        assertThat(told)
                .containsAll(Schema.TYPES.names().stream()
                        .filter(type -> !type.equals("seal"))
                        .toList());
    }
}
