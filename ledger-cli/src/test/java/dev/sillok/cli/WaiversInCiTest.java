package dev.sillok.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.sillok.circuit.Judge;
import dev.sillok.circuit.Probabilities;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A fictional report's waivers, in its reviewer's ledger and in a file that jobs with no history take in. */
class WaiversInCiTest {
    private static final String REPORT = "The tram has 19 stops. There were no accidents in 2023.";

    @TempDir
    Path root;

    private Shell desk;
    private String file;
    private int jobs;

    @BeforeEach
    void checkAtTheReviewersDesk() throws IOException {
        desk = machine(root);
        file = desk.path("waivers.jsonl");
        desk.write("tram.md", REPORT);
        desk.write("line.txt", "The tram has 18 stops.");
        assertThat(check(desk, "tram.md").exit()).isEqualTo(1);
    }

    private static Shell machine(Path folder) {
        var shell = new Shell(folder);
        shell.setup = shell.setup.andThen(
                settings -> settings.judge(Judge.of("silent", (passage, claim) -> new Probabilities(0, 0, 1))));
        return shell;
    }

    private Shell.Result check(Shell shell, String report, String... more) {
        return shell.run(Stream.concat(
                        Stream.of("check", desk.path(report), "--sources", desk.path("line.txt")),
                        Stream.concat(Stream.of("--fail-on", "contradicted,unresolved"), Stream.of(more)))
                .toArray(String[]::new));
    }

    /** Gives the entry for {@code SILLOK_REVIEWERS}. */
    private String sign(Shell shell, String reviewer, String... more) {
        String printed = shell.ok(Stream.concat(
                        Stream.of("waive", "latest", "--reason", "The depot says so.", "--waivers", file),
                        Stream.concat(Stream.of("--reviewer", reviewer), Stream.of(more)))
                .toArray(String[]::new));
        return printed.lines().toList().get(1);
    }

    private Shell job(String reviewers) {
        Shell job = machine(root.resolve("job-" + jobs++));
        job.environment.put("SILLOK_REVIEWERS", reviewers);
        return job;
    }

    private Shell.Result gate(String reviewers) {
        return check(job(reviewers), "tram.md", "--waivers", file);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            tram.md  | The tram has 18 stops.                      | 0
            tram.md  | It rained in May. The tram has 18 stops.    | 0
            tram.md  | The tram has 4 stops.                       | 1
            plant.md | The tram has 18 stops.                      | 1
            """)
    void aWaiverHoldsForItsOwnReportAndEvidence(String report, String source, int exit) throws IOException {
        String dana = sign(desk, "dana", "c1", "c2");
        desk.ok("waive", "latest", "c1", "c2", "--reason", "The depot says so.");
        desk.write(report, "# Notes\n\n" + REPORT);
        desk.write("line.txt", source);

        assertThat(check(desk, report).exit()).isEqualTo(exit);
        assertThat(check(job(dana), report, "--waivers", file).exit()).isEqualTo(exit);
    }

    @Test
    void aReportOfTheSameNameElsewhereOrOfNoNameIsAnother() throws IOException {
        desk.ok("waive", "latest", "c1", "c2", "--reason", "The depot says so.");
        Files.createDirectory(root.resolve("plant"));
        desk.write("plant/tram.md", REPORT);
        assertThat(check(desk, "plant/tram.md").exit()).isEqualTo(1);

        String[] piped = {"check", "-", "--sources", desk.path("line.txt"), "--fail-on", "unresolved"};
        desk.pipe(REPORT, piped);
        desk.ok("waive", "latest", "c1", "c2", "--reason", "The depot says so.");
        assertThat(desk.pipe(REPORT, piped).exit()).isZero();
        desk.write("line.txt", "The plant makes chlorine.");
        assertThat(desk.pipe(REPORT, piped).exit()).isEqualTo(1);
    }

    @Test
    void aWaivedMisquotationFailsAgainWhenTheSourceSaysSomethingElse() throws IOException {
        desk.write("tram.md", "Voss said \"the tram is perfectly safe\".");
        desk.write("line.txt", "Voss said the tram is fairly safe.");
        JsonNode findings = check(desk, "tram.md", "--format", "json").json().get("findings");
        JsonNode altered = findings.valueStream()
                .filter(finding -> finding.get("rule").asText().equals("altered_quotation"))
                .findFirst()
                .orElseThrow();
        desk.ok("waive", "latest", altered.get("id").asText(), "--reason", "Near enough.");
        assertThat(check(desk, "tram.md").out()).contains("Near enough.");

        desk.write("line.txt", "Voss said the tram is hardly safe.");
        assertThat(check(desk, "tram.md").out()).contains("hardly").doesNotContain("Near enough.");
    }

    @Test
    void aWithdrawalLeavesAnotherReportsWaiver() throws IOException {
        desk.ok("waive", "latest", "c1", "c2", "--reason", "The depot says so.");
        desk.write("plant.md", REPORT);
        check(desk, "plant.md");
        desk.ok("waive", "latest", "c1", "c2", "--reason", "The plant says so.");
        desk.ok("waive", "latest", "c2", "--withdraw", "--reason", "It does not.");

        assertThat(check(desk, "plant.md").exit()).isEqualTo(1);
        assertThat(check(desk, "tram.md").exit()).isZero();
    }

    @Test
    void aJobShowsWhoWaivedAndItsBundleReplays() {
        Shell job = job(sign(desk, "dana", "c1", "c2"));

        assertThat(check(job, "tram.md", "--waivers", file).out()).contains("Waived by dana", "in a file of waivers");
        job.ok("export", job.path("bundle"));
        desk.ok("replay", "latest", "--execute", "--ledger", job.path("bundle"));
        assertThat(check(job, "tram.md").exit()).isEqualTo(1);
        assertThat(Path.of(file)).content().contains("The tram has 19 stops.", "The depot says so.");
    }

    @Test
    void aReviewerCanSignFromAFailedJobsBundle() {
        Shell job = job("");
        check(job, "tram.md", "--waivers", file);
        job.ok("export", job.path("bundle"));

        assertThat(gate(sign(desk, "dana", "c1", "c2", "--ledger", job.path("bundle")))
                        .exit())
                .isZero();
    }

    @Test
    void aLineCountsOnlyAsItWasSignedByAKeyThatTheJobWasGiven() throws IOException {
        String dana = sign(desk, "dana", "c1", "c2", "--until", "2099-01-01");
        String signed = Files.readString(Path.of(file));
        assertThat(gate("").err()).contains("left out 2 waivers", "SILLOK_REVIEWERS", "Gate failed");
        assertThat(gate(dana.replace("dana:", "omar:")).exit()).isEqualTo(1);
        assertThat(gate("dana").err()).contains("expected NAME:KEY");

        Files.writeString(Path.of(file), signed.replace("2099", "2199"));
        assertThat(gate(dana).exit()).isEqualTo(1);

        Shell author = job("");
        check(author, "tram.md");
        sign(author, "dana", "c1", "c2");
        assertThat(gate(dana).exit()).isEqualTo(1);
        assertThat(gate(sign(author, "subject", "c1", "c2")).exit()).isEqualTo(1);
    }

    @Test
    void aLineLapsesOrIsWithdrawn() throws IOException {
        String dana = sign(desk, "dana", "c1", "c2", "--until", "2099-01-01");
        Shell late = job(dana);
        late.setup = late.setup.andThen(
                settings -> settings.clock(InstantSource.fixed(Instant.parse("2099-01-02T00:00:01Z"))));
        assertThat(check(late, "tram.md", "--waivers", file).err()).contains("lapsed", "Gate failed");

        String before = Files.readString(Path.of(file));
        desk.ok("waive", "latest", "c1", "--withdraw", "--reason", "No.", "--waivers", file, "--reviewer", "dana");
        Files.writeString(Path.of(file), Files.readString(Path.of(file)) + before); // As a merge may.
        assertThat(gate(dana).err()).contains("1 of 2 claims").doesNotContain("left out");
    }

    @Test
    void twoBranchesFilesMergeByLineHoweverTheyWereSaved() throws IOException {
        String dana = sign(desk, "dana", "c1");
        String ours = Files.readString(Path.of(file));
        Files.delete(Path.of(file));
        String omar = sign(desk, "omar", "c2");
        String theirs = Files.readString(Path.of(file));

        Files.writeString(Path.of(file), "\uFEFF" + (theirs + "\n" + ours + ours).replace("\n", "\r\n"));
        assertThat(gate(dana + ",\n" + omar).exit()).isZero();

        for (String broken : List.of("<<<<<<< HEAD\n", "{}\n", "null\n", ours.replace("\"key\":\"", "\"key\":\"A"))) {
            Files.writeString(Path.of(file), ours + broken);
            Shell.Result refused = gate(dana);
            assertThat(refused.exit()).isEqualTo(2);
            assertThat(refused.err()).contains("waivers.jsonl, line 2");
        }
    }

    @Test
    void aTableInWhichNoValuesCouldConflictPassesNoGate() throws IOException {
        String table = desk.write("table.csv", """
                id,subject,relation,object,valid_from,valid_to,source
                a,Heron,captain,Ilse Marrow,2020,2021,log
                b,Heron,captain,Tom Quill,2022,2023,log
                """);
        String misspelt = desk.write("misspelt.csv", "relation,cardinality\ncaptian,functional\n");
        String declared = desk.write("relations.csv", "relation,cardinality\nCaptain,functional\n");
        String merge = "id,kind,a,b,status\nm1,relation,captain,captian,";
        String undecided = desk.write("undecided.csv", merge + "proposed");
        String confirmed = desk.write("confirmed.csv", merge + "confirmed");

        desk.ok("coherence", table, "--fail-on-findings", "--relations", misspelt, "--merges", confirmed);
        desk.ok("coherence", table);
        desk.ok("coherence", table, "--fail-on-findings", "--relations", declared);
        assertThat(List.of(
                        desk.run("coherence", table, "--fail-on-findings"),
                        desk.run("coherence", table, "--fail-on", "any", "--relations", misspelt),
                        desk.run(
                                "coherence",
                                table,
                                "--fail-on",
                                "any",
                                "--relations",
                                misspelt,
                                "--merges",
                                undecided)))
                .allSatisfy(result -> {
                    assertThat(result.exit()).isEqualTo(1);
                    assertThat(result.err()).contains("no relation is functional", "a file of relations");
                });
    }
}
