package dev.sillok.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CoherenceCommandTest {
    private static final String RECORD = Path.of("../fixtures/governor").toAbsolutePath() + "/";
    private static final Path PUBLIC = Path.of(System.getProperty("sillok.data", ""), "coherence");
    private static final String HEADER = "id,subject,relation,object,valid_from,valid_to,source\n";

    private Shell shell;

    @BeforeEach
    void open(@TempDir Path root) {
        shell = new Shell(root);
    }

    private String[] governor(String... more) {
        return Stream.concat(
                        Stream.of(
                                "coherence",
                                RECORD + "claims.csv",
                                "--relations",
                                RECORD + "relations.csv",
                                "--merges",
                                RECORD + "merges.csv",
                                "--sources",
                                RECORD + "sources"),
                        Stream.of(more))
                .toArray(String[]::new);
    }

    private Shell.Result offices(String rows, String... more) throws IOException {
        String relations = shell.write("relations.csv", "relation,cardinality\noffice,functional\n");
        return shell.pipe(
                HEADER + rows,
                Stream.concat(Stream.of("coherence", "-", "--relations", relations), Stream.of(more))
                        .toArray(String[]::new));
    }

    @ParameterizedTest
    @ValueSource(strings = {"text", "json", "md", "html"})
    void theRunItsReportAndItsReplayPrintTheSameBytes(String format) {
        String issued = shell.ok(governor("--format", format));
        shell.ok("merge", "confirm", "m1");

        assertThat(shell.ok("report", "latest", "--format", format)).isEqualTo(issued);
        assertThat(shell.ok("report", "latest", "--all", "--format", format)).isEqualTo(issued);
        assertThat(shell.ok("replay", "latest", "--execute", "--format", format))
                .isEqualTo(issued);
    }

    @Test
    void aReplayIsIdenticalUnderAnotherLocaleAndZone() throws IOException, InterruptedException {
        String issued = shell.ok(governor("--propose"));

        Shell.Result replay = shell.finish(shell.process(
                List.of(
                        "-Duser.language=tr",
                        "-Duser.language.format=ar",
                        "-Duser.country.format=EG",
                        "-Duser.timezone=Asia/Seoul",
                        "-Dfile.encoding=ISO-8859-9"),
                "replay",
                "latest",
                "--execute"));

        assertThat(replay.exit()).as(replay.err()).isZero();
        assertThat(replay.out()).isEqualTo(issued);
    }

    @Test
    void theJsonHasTheKeysThatScriptsRead() throws IOException {
        JsonNode report = shell.run(governor("--format", "json")).json();

        assertThat(report.fieldNames()).toIterable().contains("run", "findings", "exceptions", "merges", "rejected");
        assertThat(report.at("/findings/0").fieldNames())
                .toIterable()
                .contains(
                        "id",
                        "rule",
                        "subject",
                        "relation",
                        "sides",
                        "requires",
                        "dissolved_by",
                        "contested_cardinality",
                        "timing",
                        "detail");
        assertThat(report.at("/silent_sources/0/id").asText()).isEqualTo("tide-table.txt");
        assertThat(shell.run("merge", "list", "--format", "json").json().findValuesAsText("id"))
                .containsExactly("m2", "m3", "m1", "m4", "m5", "m6");
        assertThat(shell.ok("log", "--run", "latest")).contains("claim_structured", "merge_rejected", "report_issued");
    }

    @Test
    void whoeverConfirmsAMergeSeesItTakeEffect() {
        shell.ok(governor());

        assertThat(shell.ok("report", "latest", "--confirm", "m3", "--confirm", "m4", "--reject", "m5"))
                .contains("2 findings added, 0 removed");
        assertThat(shell.ok("merge", "confirm", "latest", "m1"))
                .contains("0 findings added, 1 removed", "Varnow governorship");
        assertThat(shell.run("report", "latest").err())
                .contains("later merge decisions change this report", "--at latest");
        assertThat(shell.ok("coherence", RECORD + "claims.csv", "--merges-from", "latest"))
                .contains("m1, confirmed");
        assertThat(shell.run("report", "latest", "--confirm", "m9").exit()).isEqualTo(2);
        assertThat(shell.run("report", "latest", "--confirm", "m2", "--reject", "m2")
                        .exit())
                .isEqualTo(2);
        assertThat(shell.run("merge", "confirm", "m2", "--actor", "subject").exit())
                .isEqualTo(2);
    }

    @Test
    void aBadRowIsOnRecordAndTheExitIsThree() throws IOException {
        Shell.Result result = offices(
                "c1,Oda,office,mayor,2022,2020,a\nc2,Oda,office,clerk,,,a\nc3,Oda,office,envoy,,,a\n",
                "--fail-on-findings");

        assertThat(result.exit()).isEqualTo(3);
        assertThat(result.out()).contains("1 finding", "1 rejected", "line 2: the interval ends");
        assertThat(shell.ok("log", "--type", "row_rejected")).contains("line 2, which was rejected");
        shell.ok("replay", "latest", "--execute");
        assertThat(offices("").exit()).isEqualTo(3);
    }

    @Test
    void aMissingColumnOrAnAmbiguousDateRecordsNothing() throws IOException {
        assertThat(shell.pipe("id,subject\n", "coherence", "-").exit()).isEqualTo(2);
        assertThat(offices("c1,Oda,office,mayor,01/02/2020,,a\n").exit()).isEqualTo(2);
        assertThat(shell.root.resolve("ledger")).doesNotExist();
    }

    @Test
    void oneDayIsAskedApartFromAScan() throws IOException {
        String rows = "c1,Oda,office,mayor,2018-01-01,2021-01-01,a\nc2,Oda,office,clerk,2020-01-01,2023-01-01,a\n";

        assertThat(offices(rows, "--on", "2021-01-01", "--fail-on-findings").exit())
                .isZero();
        assertThat(shell.run("report", "latest", "--on", "2020-12-31", "--fail-on-findings")
                        .exit())
                .isEqualTo(1);
        assertThat(offices(rows, "--fail-on-findings").exit()).isEqualTo(1);
        assertThat(shell.run("report", "latest", "--fail-on", "contradicted").exit())
                .isEqualTo(2);
    }

    @Test
    void pastAThousandFindingsTheRestAreCountedAndAllStreamsThem() throws IOException {
        String rows = IntStream.range(0, 80)
                .mapToObj(i -> "c%s,Oda,office,🌾%s,%s,,a\n".formatted(i, i % 2, 1900 + i))
                .collect(joining());

        JsonNode capped = offices(rows, "--format", "json").json();
        JsonNode all =
                shell.run("report", "latest", "--all", "--format", "json").json();

        assertThat(capped.get("findings")).hasSize(1000);
        assertThat(capped.at("/unlisted/0/count").asInt()).isEqualTo(600);
        assertThat(all.get("findings"))
                .hasSize(1600)
                .allMatch(finding -> finding.get("detail").asText().contains("🌾0"));
        assertThat(shell.ok("report", "latest", "--all").lines().filter(line -> line.contains("R3_reception")))
                .hasSize(1600);
        assertThat(shell.ok("report", "latest", "--all", "--format", "html")
                        .lines()
                        .filter(line -> line.contains("R3_reception")))
                .hasSize(1600);
    }

    @Test
    void usersWordsStayText() throws IOException {
        String rows = "c1,<b>Oda\u001b[2J,office,[a](http://a.example),,,a\nc2,<b>Oda\u001b[2J,office,\"x\n# y\",,,a\n";

        assertThat(offices(rows).out()).doesNotContain("\u001b");
        assertThat(shell.ok("report", "latest", "--format", "md")).doesNotContain("<b>", "[a]", "\n# y");
    }

    private JsonNode scanPublic(String set) throws IOException {
        return shell.run(
                        "coherence",
                        PUBLIC + "/" + set + "/claims.csv",
                        "--relations",
                        PUBLIC + "/" + set + "/relations.csv",
                        "--format",
                        "json")
                .json();
    }

    @Test
    @EnabledIfSystemProperty(
            named = "sillok.data",
            matches = ".+",
            disabledReason = "-Dsillok.data names no folder of public data")
    void congressHasNoFinding() throws IOException {
        JsonNode report = scanPublic("congress");

        assertThat(report.at("/coverage/compared").asInt()).isEqualTo(5863);
        assertThat(report.get("findings")).isEmpty();
    }

    @Test
    @EnabledIfSystemProperty(
            named = "sillok.data",
            matches = ".+",
            disabledReason = "-Dsillok.data names no folder of public data")
    void wd50kHasItsDisagreementsOnBirthsAndDeaths() throws IOException {
        JsonNode report = scanPublic("wd50k");
        var pairs = new HashMap<String, Integer>();
        for (JsonNode finding : report.get("findings")) {
            int before = 0;
            for (JsonNode side : finding.get("sides")) {
                pairs.merge(finding.get("relation").asText(), before * side.size(), Integer::sum);
                before += side.size();
            }
        }

        assertThat(pairs).containsEntry("date_of_birth", 120).containsEntry("date_of_death", 99);
        assertThat(report.get("rejected")).hasSize(594);
    }

    @Test
    void aRejectionSaysWhatItWasAboutAndWhatItRulesOut() throws IOException {
        shell.ok(governor());
        List<JsonNode> hanging =
                shell
                        .run("report", "latest", "--format", "json")
                        .json()
                        .get("findings")
                        .findParents("requires")
                        .stream()
                        .filter(finding -> finding.get("requires").toString().contains("m3"))
                        .toList();

        Shell.Result rejected = shell.run("merge", "reject", "m3", "--format", "json");

        assertThat(rejected.err()).contains("m3 is “Oda Fenwright” = “O. Fenwright”");
        assertThat(rejected.json().get("ruled_out")).isNotEmpty().containsExactlyInAnyOrderElementsOf(hanging);
        assertThat(shell.ok("report", "latest", "--at", "latest"))
                .doesNotContain(hanging.get(0).get("id").asText());
    }

    @Test
    void aDecisionInALargeRunIsRecordedWithoutItsRowsUnlessTheChangesAreAskedFor() throws IOException {
        String merges = shell.write("merges.csv", "id,kind,a,b,status\nm1,entity,Clerk 0,Clerk 1,\n");
        offices(
                IntStream.rangeClosed(0, 10_000)
                        .mapToObj(i -> "c%s,Clerk %1$s,office,post %1$s,2020,,a\n".formatted(i))
                        .collect(joining()),
                "--merges",
                merges);

        assertThat(shell.ok("merge", "confirm", "m1")).startsWith("Recorded m1 confirmed. The run is large");
        assertThat(shell.ok("merge", "confirm", "m1")).contains("nothing was recorded");
        assertThat(shell.run("merge", "confirm", "m2").exit()).isEqualTo(2);
        assertThat(shell.ok("merge", "reject", "m1", "--changes")).contains("- Removed");
        assertThat(shell.run("merge", "confirm", "m1", "--format", "json")
                        .json()
                        .get("added"))
                .hasSize(1);
    }

    @ParameterizedTest
    @CsvSource({"sarif, ruleId", "junit, <failure"})
    void allIsWrittenForACiServerInAHeapThatCouldNotHoldIt(String format, String mark)
            throws IOException, InterruptedException {
        offices(IntStream.range(0, 700)
                .mapToObj(i -> "c%s,Oda,office,post %s,%s,,a\n".formatted(i, i % 2, 1200 + i))
                .collect(joining()));
        Path file = Path.of(shell.write("all." + format, ""));

        Shell.Result all = shell.finish(shell.process(
                List.of("-Xmx64m"), "report", "latest", "--all", "--format", format, "--output", file.toString()));

        assertThat(all.exit()).as(all.err()).isZero();
        try (Stream<String> lines = Files.lines(file)) {
            assertThat(lines.filter(line -> line.contains(mark)).count()).isEqualTo(350 * 350);
        }
    }

    @Test
    void claimsWithNoPeriodAreNotCalledUndated() throws IOException {
        String relations = shell.write("relations.csv", "relation,cardinality\nborn,functional\n");
        String claims = shell.write("claims.csv", """
                id,subject,relation,object,valid_from,valid_to,source
                a,Marta Quill,born,1971,,,profile
                b,Marta Quill,born,1972,,,obituary
                """);

        assertThat(shell.ok("coherence", claims, "--relations", relations))
                .contains("with no period of validity", "“1971”, no period: a")
                .doesNotContain("undated");
    }
}
