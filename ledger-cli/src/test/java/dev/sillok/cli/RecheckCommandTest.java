package dev.sillok.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sillok.Settings;
import dev.sillok.Sillok;
import dev.sillok.circuit.Judge;
import dev.sillok.run.Claim;
import dev.sillok.run.Submission;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RecheckCommandTest {
    @TempDir
    Path root;

    @Test
    void aCorrectedFileFailsTheGateFromAnyWorkingFolder() throws IOException, InterruptedException {
        var shell = new Shell(root);
        String notice = shell.write("notice.txt", "The ferry carries 240 passengers.");
        shell.finish(shell.process(
                List.of(),
                "check",
                "--claim",
                "The ferry carries 240 passengers.",
                "--sources",
                "notice.txt",
                "--model",
                "fast"));
        String first = shell.run("report", "latest", "--format", "json")
                .json()
                .get("run")
                .asText();
        assertThat(shell.ok("recheck", "latest", "--fail-on", "contradicted")).contains("No source has changed");
        assertThat(shell.ok("recheck", "latest", "--sources", notice)).contains("No source has changed");
        assertThat(shell.run("recheck", "latest", "--output", notice).err()).contains("one of the inputs");
        shell.write("notice.txt", "The ferry carries 180 passengers.");

        Shell.Result changed = shell.run("recheck", "latest", "--fail-on", "contradicted");

        assertThat(changed.exit()).isEqualTo(1);
        assertThat(changed.out())
                .contains("changed notice.txt", "the words are gone", "verdict: supported → contradicted")
                .doesNotContain("Judge");
        assertThat(shell.run("recheck", "latest", "--fail-on", "contradicted").exit())
                .isEqualTo(1);
        assertThat(shell.run("diff", first, "latest", "--format", "json")
                        .json()
                        .at("/claims/changed/0/changes/0")
                        .toString())
                .isEqualTo("{\"field\":\"verdict\",\"before\":\"supported\",\"after\":\"contradicted\"}");
    }

    @Test
    void aModelThatSomeoneElseChoseIsNotLoadedUnasked() throws IOException {
        var shell = new Shell(root);
        Judge elsewhere = new Judge() {
            @Override
            public Identity identity() {
                return new Identity("local", shell.path("model"), null);
            }

            @Override
            public Opinion weigh(List<Question> questions) {
                throw new AssertionError("there are no sources to weigh");
            }
        };
        shell.ok(
                "check", "--claim", "It rained.", "--sources", shell.write("log.txt", "It rained."), "--model", "fast");
        try (Sillok sillok = new Settings(shell.environment)
                .actor("subject")
                .judge(elsewhere)
                .open()) {
            sillok.check(new Submission(List.of(new Claim("c1", "It rained.")), List.of()));
        }

        Shell.Result refused = shell.run("recheck", "latest", "--sources", shell.path("log.txt"));

        assertThat(refused.exit()).isEqualTo(2);
        assertThat(refused.err()).contains("name it with --model");
    }

    @Test
    void twoCoherenceRunsDifferByWhatTheirFindingsSay() throws IOException {
        var shell = new Shell(root);
        String relations = shell.write("relations.csv", "relation,cardinality\nborn in,functional\n");
        String rows =
                "id,subject,relation,object,source,valid_from,valid_to\n%s,Ada,born in,Orrin,s1,,\n%s,Ada,born in,%s,s2,,\n";
        var runs = new ArrayList<String>();
        for (String claims : List.of(
                rows.formatted("a", "b", "Selwick"),
                rows.formatted("x", "y", "Selwick"),
                rows.formatted("a", "b", "Velden"))) {
            runs.add(shell.run(
                            "coherence",
                            shell.write("claims.csv", claims),
                            "--relations",
                            relations,
                            "--format",
                            "json")
                    .json()
                    .get("run")
                    .asText());
        }

        assertThat(shell.ok("diff", runs.get(0), runs.get(1))).contains("Nothing differs.");
        assertThat(shell.ok("diff", runs.get(0), runs.get(2), "--format", "md"))
                .containsSubsequence("## Findings that came", "Velden", "## Findings that went", "Selwick");
        assertThat(shell.run("recheck", "latest").err()).contains("coherence run");
        shell.run("check", "--claim", "It rained.", "--model", "fast");
        assertThat(shell.run("diff", runs.get(0), "latest").err()).contains("cannot be compared");
    }
}
