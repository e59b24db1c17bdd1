package dev.sillok.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** `coherence` on fictional prose, with the real model. */
class ProseCommandTest {
    private Shell shell;

    @BeforeEach
    void open(@TempDir Path root) throws IOException {
        shell = new Shell(root);
        Files.createDirectory(root.resolve("texts"));
    }

    private Shell.Result scan(String... more) {
        return shell.run(Stream.concat(
                        Stream.of("coherence", "--model", "fast", "--sources", shell.path("texts")), Stream.of(more))
                .toArray(String[]::new));
    }

    @Test
    void aFindingQuotesBothSidesAndMarksTheWordsThatDiffer() throws IOException {
        shell.write("texts/a.txt", "The Orlow bridge opened in 1998.");
        String more = shell.write("b.txt", "The Orlow bridge opened in 2001.");

        Shell.Result result = scan(more, "--fail-on-findings");

        assertThat(result.exit()).isEqualTo(1);
        assertThat(result.out()).contains("R3_reception", "opened in ⟦1998⟧.” (a.txt)", "opened in ⟦2001⟧.”");
        assertThat(shell.ok("report", "latest", "--format", "html"))
                .contains("opened in <mark class=\"doubted\">1998</mark>");
        assertThat(shell.run("report", "latest", "--format", "json").json().at("/findings/0/sources"))
                .hasSize(2);
        shell.ok("replay", "latest", "--execute");
        assertThat(shell.run("report", "latest", "--on", "2020-01-01").exit()).isEqualTo(2);
    }

    @Test
    void aFindingThatNeedsTwoNamesToBeOneHangsOnThatMerge() throws IOException {
        shell.write("texts/a.txt", "Oda Fenwright was born in 1968.");
        shell.write("texts/b.txt", "The governor was born in 1971.");

        Shell.Result result = scan("--fail-on-findings", "--format", "json");

        assertThat(result.exit()).isZero();
        assertThat(result.json().at("/findings/0/requires/0/0").asText()).isEqualTo("m1");
        assertThat(result.json().at("/merges/0/reasons/0").asText()).isEqualTo("description");
        assertThat(shell.ok("report", "latest", "--confirm", "m1")).contains("1 finding added");
        assertThat(shell.ok("report", "latest", "--reject", "m1")).contains("No findings");
        shell.ok("merge", "confirm", "m1");
        assertThat(scan("--merges-from", "latest", "--fail-on-findings").exit()).isEqualTo(1);
    }

    @Test
    void successiveStatementsGiveATimelineAndNoFinding() throws IOException {
        String statement = """
                Bank of Varnow policy statement

                %s 2023

                Growth has been slow since the Committee met in %s. The Committee set the policy rate at %s percent.
                """;
        shell.write("texts/b.txt", statement.formatted("22 March", "January", "4.75"));
        shell.write("texts/a.txt", statement.formatted("3 May", "March", "5.25"));

        JsonNode report = scan("--format", "json").json();

        assertThat(report.get("findings")).isEmpty();
        assertThat(report.at("/changes/0/steps").findValuesAsText("period"))
                .containsExactly("2023-03-22", "2023-05-03");
        assertThat(report.at("/changes/0/steps").findValuesAsText("object"))
                .containsExactly("4.75 percent", "5.25 percent");
    }

    @Test
    void noGatePassesOverAFileThatWasNotRead() throws IOException {
        shell.write("texts/broken.pdf", "%PDF-1.7 and no more");
        assertThat(scan().exit()).isEqualTo(3);

        shell.write("texts/a.txt", "The Orlow bridge opened in 1998.");
        assertThat(scan().exit()).isZero();
        Shell.Result gated = scan("--fail-on-findings");

        assertThat(gated.exit()).isEqualTo(1);
        assertThat(gated.out()).contains("broken.pdf: not read", "Not compared: 1 of the sources");
    }

    @Test
    void whatOnlyATableHasIsRefused() {
        assertThat(shell.run("coherence").err()).contains("give texts with --sources");
        assertThat(scan("--on", "2020-01-01").exit()).isEqualTo(2);
        assertThat(scan("--max-pairs", "0").exit()).isEqualTo(2);
    }

    @Test
    void aCheckReportsWhereTheReportContradictsItself() throws IOException {
        String text = """
                The ferries carried 41,000 passengers in 2023.

                | Route | Passengers in 2023 |
                |---|---|
                | Total | 45,000 |
                """;
        shell.write("texts/a.txt", "The ferries carried 41,000 passengers in 2023.");

        Shell.Result result =
                shell.run("check", shell.write("report.md", text), "--sources", shell.path("texts"), "--model", "fast");

        assertThat(result.out()).contains("The report’s own words give two accounts", "⟦41,000⟧", "⟦45,000⟧");
        shell.ok("replay", "latest", "--execute");
    }
}
