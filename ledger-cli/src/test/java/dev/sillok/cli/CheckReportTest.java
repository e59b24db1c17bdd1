package dev.sillok.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Reports through the command line, with a real model. */
class CheckReportTest {
    private static final String FIXTURE = "../fixtures/report/";

    private final Shell shell;

    CheckReportTest(@TempDir Path root) {
        this.shell = new Shell(root);
    }

    private JsonNode check(String report, String... sources) throws IOException {
        var arguments = new ArrayList<>(List.of("check", "-", "--model", "fast", "--format", "json", "--offline"));
        for (String source : sources) {
            arguments.addAll(List.of("--sources", shell.write(arguments.size() + ".txt", source)));
        }
        return shell.pipe(report, arguments.toArray(String[]::new)).json();
    }

    private static List<String> all(JsonNode list, String key) {
        return list.valueStream().map(item -> item.get(key).asText()).toList();
    }

    @Test
    void theFixtureComesOutAsItsPageSays() throws IOException {
        JsonNode report = shell.run(
                        "check",
                        FIXTURE + "report.md",
                        "--sources",
                        FIXTURE + "sources",
                        "--model",
                        "fast",
                        "--format",
                        "json")
                .json();

        assertThat(all(report.get("claims"), "verdict"))
                .containsExactly(
                        "supported",
                        "contradicted",
                        "partial",
                        "unresolved",
                        "contradicted",
                        "unresolved",
                        "supported",
                        "supported");
        assertThat(all(report.get("findings"), "rule")).contains("dangling_citation", "uncited");
        assertThat(report.at("/claims/1/written").asText()).isEqualTo("It has 21 stops.");
        assertThat(report.at("/claims/1/column").asInt()).isEqualTo(40);
        assertThat(shell.ok("replay", "latest", "--execute")).contains("report.md:3:40");
    }

    @Test
    void aReportInChineseHasTwoClaims() throws IOException {
        assertThat(all(check("青岚岛图书馆于2018年开馆。馆内共有三间阅览室。", "青岚岛图书馆于2021年开馆。").get("claims"), "verdict"))
                .containsExactly("contradicted", "unresolved");
    }

    @Test
    void anUnclearSubjectIsUnresolvedAndAClearOneIsChecked() throws IOException {
        JsonNode report = check(
                "It hired 40 people in 2023.\n\nBrindlemoor Dairy opened in 1998. It hired 40 people in 2023.",
                "Brindlemoor Dairy hired 40 people in 2023.",
                "Kestwick Creamery hired nobody in 2023.");

        assertThat(all(report.get("claims"), "verdict")).containsExactly("unresolved", "unresolved", "supported");
    }

    @Test
    void aValueInTheWrongColumnIsContradicted() throws IOException {
        String table = "Passengers\n\n| Port | 2022 | 2023 |\n|---|---|---|\n| Quillhaven | 5,300 | %s |\n";

        assertThat(all(check(table.formatted("5,300"), table.formatted("6,800")).get("claims"), "verdict"))
                .containsExactly("supported", "contradicted");
    }

    @Test
    void aSourceThatCannotBeSearchedTakesNoClaimWithIt() throws IOException {
        JsonNode report = check(
                "The mill grinds barley.",
                "The mill grinds barley.",
                "Go on. ".repeat(500_001),
                "---\ftitle: no\f---\fThe pier is long.");

        assertThat(all(report.get("claims"), "verdict")).containsExactly("supported");
        assertThat(all(report.get("sources"), "state")).containsExactly("null", "oversized", "null");
    }

    @Test
    void theEndOfALongSourceIsRead() throws IOException {
        String fact = "The Ostrabeck footbridge is 86 metres long.";
        JsonNode report = check(
                "The Ostrabeck footbridge is 140 metres long.",
                "The choir asked for more chairs in the east hall. ".repeat(500) + fact);

        assertThat(all(report.get("claims"), "verdict")).containsExactly("contradicted");
        assertThat(report.at("/claims/0/evidence/0/quote").asText()).isEqualTo(fact);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            The Nimbrel kettle boils a litre in 70 seconds. | The Nimbrel kettle holds 1.5 litres and costs 70 dollars. | unresolved
            The library opened in 2019 and has a roof garden. | The library opened in 2019. | partial
            The Kestwick dam cost 35 million crowns. | The Kestwick dam cost 135 million crowns. | contradicted
            The Kestwick dam cost 2.4 million crowns. | The Kestwick dam cost 2,400,000 crowns. | supported
            El paro en Valdeluno fue del 4 % en 2023. | El paro en Valdeluno fue del 16,4 % en 2023. | contradicted
            The fund returned 3.2% in 2023. | The fund returned −3.2% in 2023. | contradicted
            The sample held 105 spores. | The sample held 10⁵ spores. | contradicted
            """)
    void onlyWhatTheCitedPageStatesPassesTheGate(String claim, String page, String verdict) throws IOException {
        String saved = shell.write("page.md", "---\nurl: https://a.example/p\n---\n" + page);
        String report = shell.write("report.md", claim + " ([Page](https://a.example/p))");

        Shell.Result result = shell.run(
                "check", report, "--sources", saved, "--model", "fast", "--format", "json", "--fail-on", "any");

        assertThat(all(result.json().get("claims"), "verdict")).containsExactly(verdict);
        assertThat(result.exit()).isEqualTo(verdict.equals("supported") ? 0 : 1);
    }
}
