package dev.sillok.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sillok.Settings;
import dev.sillok.Sillok;
import dev.sillok.record.manuscript.Skip;
import dev.sillok.run.Source;
import dev.sillok.run.Submission;
import dev.sillok.text.reading.Reading;
import dev.sillok.text.reading.SetAside;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a check did not look at, or looked at in other words, shows in every format. */
class SkippedTextTest {
    private static final String SOURCE = "The tram opened in 2014.";
    private static final String REASONING = "reasoning was skipped, and not checked: 17 characters, from line 1.";

    private final Shell shell;

    SkippedTextTest(@TempDir Path root) {
        this.shell = new Shell(root);
    }

    private Shell.Result check(String text, String stopReason, String... options) throws IOException {
        String reply = """
                {"stop_reason": "%s", "content": [{"type": "thinking", "thinking": "Perhaps in 2019?!"}, {"type": "text", "text": "%s"}]}
                """.formatted(stopReason, text);
        var arguments = new ArrayList<>(List.of(
                "check",
                shell.write("reply.json", reply),
                "--sources",
                shell.write("tram.txt", SOURCE),
                "--model",
                "fast"));
        arguments.addAll(List.of(options));
        return shell.run(arguments.toArray(String[]::new));
    }

    private String report(String format) {
        return shell.run("report", "latest", "--format", format).out();
    }

    @Test
    void aGatePassesSkippedReasoningAndSaysSo() throws IOException {
        Shell.Result result = check(SOURCE, "end_turn", "--fail-on", "any");

        assertThat(result.exit()).as(result.err()).isZero();
        assertThat(result.err()).contains(REASONING);
        assertThat(List.of(report("sarif"), report("junit"))).allMatch(shown -> shown.contains(REASONING));
        assertThat(report("html")).contains("Perhaps in 2019", "not checked: reasoning");
        assertThat(shell.run("report", "latest").err()).doesNotContain("reasoning");
        shell.ok("replay", "latest", "--execute");
    }

    @Test
    void aReplyThatWasCutOffIsIncompleteThoughAllOfItHolds() throws IOException {
        Shell.Result result = check(SOURCE, "max_tokens");

        assertThat(result.exit()).isEqualTo(3);
        assertThat(result.out()).contains("1 supported", "cut off (1)");
        assertThat(result.err()).contains("max_tokens", "Incomplete: the model did not finish its reply");
    }

    @Test
    void bothWordingsAreShownWhereverAClaimIs() throws IOException {
        Shell.Result result = check(SOURCE + " It has 18 stops.", "end_turn", "--fail-on", "any");

        assertThat(List.of(
                        result.err(),
                        report("text"),
                        report("md"),
                        report("json"),
                        report("html"),
                        report("sarif"),
                        report("junit")))
                .allSatisfy(shown -> assertThat(shown.replaceAll("[⟦⟧]|</?mark[^>]*>", ""))
                        .contains("The tram has 18 stops.", "It has 18 stops."));
        assertThat(report("sarif"))
                .as("a place that is not in the file")
                .contains("\"startLine\": 1")
                .doesNotContain("startColumn");
    }

    @Test
    void whatStatesNoFactIsListedEvenIfThereIsNothingElse() {
        String text = "Sure <b>thing</b>!\n\nNobody told me.";
        Reading read = SetAside.read(
                "reply.md",
                text,
                List.of(new SetAside(0, 18, Skip.Reason.NO_CLAIM), new SetAside(20, 35, Skip.Reason.ABSTENTION)),
                List.of(new Source("tram", SOURCE)));
        try (Sillok sillok = new Settings(shell.environment).model("fast").open()) {
            sillok.check(new Submission(read.claims(), read.sources()).takenFrom(read.manuscript()));
        }

        assertThat(report("text")).contains("""
                Skipped as stating no fact
                  - reply.md:1:1, no claim: Sure <b>thing</b>!
                  - reply.md:3:1, abstention: Nobody told me.
                """);
        assertThat(report("md")).contains("no claim: Sure \\<b\\>thing");
        assertThat(report("html")).contains("no claim: Sure &lt;b&gt;thing");
        assertThat(report("json")).contains("\"text\": \"Nobody told me.\"");
        assertThat(report("junit")).doesNotContain("reasoning");
    }
}
