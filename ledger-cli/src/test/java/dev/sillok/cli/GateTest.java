package dev.sillok.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GateTest {
    private static final String LENIENT =
            "\"supported\": 0, \"checked\": 0, \"contradicted\": 9, \"other_findings\": 9";

    @TempDir
    Path root;

    private Shell shell;

    @BeforeEach
    void open() {
        shell = new Shell(root);
    }

    private Shell.Result check(String... more) {
        return shell.run(ferry(more));
    }

    private static String[] ferry(String... more) {
        return Stream.concat(
                        Stream.of(
                                "check",
                                Shell.DEMO + "/claims.jsonl",
                                "--sources",
                                Shell.DEMO + "/sources",
                                "--model",
                                "fast"),
                        Stream.of(more))
                .toArray(String[]::new);
    }

    /** A lenient file, but for this threshold. */
    private String gates(String name, String value) throws IOException {
        var thresholds = (ObjectNode) new ObjectMapper().readTree("{" + LENIENT + "}");
        thresholds.set(name, new ObjectMapper().readTree(value));
        return shell.write("gates.json", "{\"thresholds\": " + thresholds + "}");
    }

    @Test
    void theGateNamesWhatFailedInAnySpelling() throws IOException {
        JsonNode report = check("--format", "json").json();
        String finding = report.at("/findings/0/id").asText();

        Shell.Result byRule = shell.run("report", "latest", "--fail-on", "r3-RECEPTION");
        Shell.Result any = shell.run("report", "latest", "--fail-on", "Any");

        assertThat(byRule.exit()).isEqualTo(1);
        assertThat(byRule.err()).contains("R3_reception " + finding).doesNotContain("claims (");
        for (JsonNode claim : report.get("claims")) {
            String verdict = claim.get("verdict").asText();
            String line = claim.get("id").asText() + ": " + verdict + " "
                    + claim.get("finding_id").asText();
            assertThat(any.err().contains(line)).as(line).isEqualTo(!verdict.equals("supported"));
        }
        assertThat(shell.run("report", "latest", "--fail-on", "dangling-citation")
                        .exit())
                .isZero();
    }

    @Test
    void aClaimThatWasNotCheckedFailsWhateverIsNamedAndCountsAgainstItsThreshold() throws IOException {
        String claims = shell.write("claims.jsonl", """
                {"id": "now", "text": "The mill grinds barley."}
                {"id": "then", "text": "The mill grinds barley.", "as_of": "1990"}
                """);
        String mill = shell.write("mill.txt", "The mill grinds barley.");

        Shell.Result result = shell.run(
                "check",
                claims,
                "--sources",
                mill,
                "--model",
                "fast",
                "--fail-on",
                "uncited",
                "--gates",
                gates("checked", "0.51"));

        assertThat(result.exit()).isEqualTo(1);
        assertThat(result.err())
                .contains(
                        "1 of 2 claims (--fail-on uncited)",
                        "then: not_checked",
                        "\"checked\": 1 of 2 claims, and at least 51%");
    }

    @ParameterizedTest
    @CsvSource({"supported, 0.9", "contradicted, 0", "R3-reception, 0", "other_findings, 0"})
    void eachThresholdCanFail(String name, String value) throws IOException {
        String gate = name.matches("supported|contradicted") ? name : "r3_reception";

        Shell.Result result = check("--gates", gates(name, value));

        assertThat(result.exit()).isEqualTo(1);
        assertThat(result.err()).containsOnlyOnce("Gate failed").contains("the threshold \"" + gate + "\"");
        assertThat(shell.ok("log", "--type", "gates_judged")).contains("it failed " + gate);
    }

    @Test
    void thresholdsAreOnRecordBeforeTheirRunAndAMovedOneShows() throws IOException {
        assertThat(check("--gates", gates("contradicted", "0")).exit()).isEqualTo(1);
        String moved = gates("contradicted", "1");

        Shell.Result afterwards = shell.run("report", "latest", "--gates", moved);
        assertThat(afterwards.exit()).isEqualTo(2);
        assertThat(afterwards.err()).contains("did not stand when run");
        assertThat(check("--gates", moved, "--actor", "subject").err()).contains("may not set its thresholds");
        assertThat(check("--gates", moved).exit()).isZero();
        assertThat(check("--gates", moved, "--actor", "subject").exit()).isZero();
        assertThat(shell.ok("log", "--type", "gates_registered", "--type", "threshold_changed", "--type", "run_opened"))
                .containsSubsequence(
                        "gates_registered",
                        "run_opened",
                        "the threshold contradicted from 0 to 1",
                        "gates_registered",
                        "run_opened");
    }

    @ParameterizedTest
    @ValueSource(strings = {"supported", "checked", "contradicted", "other_findings"})
    void aMissingThresholdIsAnErrorAndNothingIsRecorded(String name) throws IOException {
        String file = shell.write("gates.json", "{\"thresholds\": {" + LENIENT.replace(name, "uncited") + "}}");

        Shell.Result result = check("--gates", file);

        assertThat(result.exit()).isEqualTo(2);
        assertThat(result.err()).contains("gates.json", "\"" + name + "\" is missing");
        assertThat(root.resolve("ledger")).doesNotExist();
    }

    @Test
    void aWaiverLetsTheReportAndTheNextCheckPassUntilItIsWithdrawn() throws IOException {
        String file = gates("contradicted", "0");
        String id = check("--gates", file, "--format", "json")
                .json()
                .get("claims")
                .valueStream()
                .filter(claim -> claim.get("verdict").asText().equals("contradicted"))
                .findFirst()
                .orElseThrow()
                .get("finding_id")
                .asText();

        assertThat(shell.ok("waive", "latest", id, "--reason", "The timetable is \u001b[1mout of date."))
                .contains(id)
                .doesNotContain("\u001b");

        shell.ok("report", "latest", "--fail-on", "contradicted", "--gates", file);
        assertThat(shell.ok("report", "latest", "--at", "latest", "--format", "md"))
                .contains("### Waived: ", "Waived by operator");
        Shell.Result next = check("--gates", file, "--fail-on", "contradicted");
        assertThat(next.exit()).as(next.err()).isZero();
        assertThat(next.out()).contains("WAIVED  c2 (contradicted)", "in an earlier run", "Reused");
        shell.ok("waive", "latest", id, "--withdraw", "--reason", "It is current.");
        assertThat(shell.run("report", "latest", "--gates", file).exit()).isEqualTo(1);
    }

    @Test
    void aWaiverOfAFindingFollowsWhatIsSaidAndNotItsRows() throws IOException {
        String head = "id,subject,relation,object,valid_from,valid_to,source\n";
        String relations = shell.write("relations.csv", "relation,cardinality\nmayor,functional\n");
        Function<String, Shell.Result> scan = rows -> shell.pipe(
                head + rows, "coherence", "-", "--relations", relations, "--fail-on", "any", "--format", "json");
        Shell.Result first = scan.apply("1,Varnow,mayor,Oda,2020,2022,a\n2,Varnow,mayor,Tomas,2020,2022,b\n");
        assertThat(first.exit()).isEqualTo(1);

        shell.ok("waive", "latest", first.json().at("/findings/0/id").asText(), "--reason", "They shared the office.");

        assertThat(scan.apply("7,Varnow,mayor,Tomas,2020,2022,b\n8,Varnow,mayor,Oda,2020,2022,a\n")
                        .exit())
                .isZero();
        assertThat(scan.apply("1,Varnow,mayor,Oda,2020,2022,a\n2,Varnow,mayor,Imre,2020,2022,b\n")
                        .exit())
                .isEqualTo(1);
        assertThat(shell.run("report", "latest", "--fail-on", "uncited").exit()).isEqualTo(2);
    }

    @Test
    void aSecondRunLoadsNeitherTheModelNorItsTokenizer() throws Exception {
        check();

        assertThat(classesLoaded()).contains("LuceneRetriever").doesNotContain("OrtSession ", "HuggingFaceTokenizer ");
        assertThat(classesLoaded("--fresh")).contains("OrtSession ", "HuggingFaceTokenizer ");
    }

    private String classesLoaded(String... more) throws IOException, InterruptedException {
        assertThat(shell.finish(shell.process(List.of("-Xlog:class+load:file=classes"), ferry(more)))
                        .exit())
                .isZero();
        return Files.readString(root.resolve("classes"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"dangling_citation", "citation_without_url", "uncited", "unreadable_citation"})
    void eachFaultOfCitingFailsItsOwnThresholdAndNoOther(String rule) throws IOException {
        String mill =
                shell.write("mill.md", "---\nurl: https://orrin.example/mill\n---\nThe Orrin mill grinds barley.");
        String report = shell.write("report.md", """
                The Orrin mill grinds barley.[1] The pond is deep.[9] The wheel is red.[2] The roof is new【3†source】.

                The keeper is Tamsin Quill.

                ## References

                1. https://orrin.example/mill
                2. https://orrin.example/wheel
                """);

        Shell.Result result = shell.run(
                "check", report, "--sources", mill, "--offline", "--model", "fast", "--gates", gates(rule, "0"));

        assertThat(result.exit()).as(result.err()).isEqualTo(1);
        assertThat(result.err())
                .containsOnlyOnce("Gate failed")
                .containsPattern("report.md:\\d+:\\d+: " + rule + " [0-9a-f]{12}");
    }
}
