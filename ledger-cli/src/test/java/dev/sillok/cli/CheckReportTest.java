package dev.sillok.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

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
}
