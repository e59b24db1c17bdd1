package dev.sillok.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.sillok.Settings;
import dev.sillok.Sillok;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A report as it is read, with no source, ledger or judge. */
class ClaimsCommandTest {
    private static final String FIXTURE = "../fixtures/report/";
    private static final String TRAM = """
            # Trams

            The tram opened in 2014 [1]. It has 18 stops [2].

            [1]: https://varnow.example/tram
            """;

    private final Shell shell;

    ClaimsCommandTest(@TempDir Path root) {
        this.shell = new Shell(root);
    }

    private static List<JsonNode> only(JsonNode list, String... keys) {
        return list.valueStream()
                .<JsonNode>map(item -> ((ObjectNode) item).deepCopy().retain(keys))
                .toList();
    }

    @Test
    void itShowsEachPassageInTheReportsOrderAndTouchesNoFile() {
        Shell.Result result = shell.pipe(TRAM, "claims", "-");

        assertThat(result.exit()).isZero();
        assertThat(result.out().replaceAll("\\p{XDigit}{12}]", "id]")).isEqualTo("""
                1:1      skipped, heading: # Trams
                3:1      c1: The tram opened in 2014.
                           cites [1] → https://varnow.example/tram
                3:30     c2: The tram has 18 stops.
                           written “It has 18 stops [2].”
                           cites [2], which is linked to no source
                5:1      skipped, references: [1]: https://varnow.example/tram

                Findings
                  - -:3:46 (c2): Missing reference. [2] points to a reference that is not there. A reference needs a URL, or a source's file name or title. [dangling_citation id]

                2 claims, 2 with a citation. 1 finding, 2 skipped passages. Nothing was checked or recorded.
                """);
        assertThat(shell.root).isEmptyDirectory();
    }

    @Test
    void itsClaimsFindingsAndSkipsAreThoseOfACheck() throws IOException {
        String report = FIXTURE + "report.md";
        String sources = FIXTURE + "sources";
        JsonNode read = shell.run("claims", report, "--sources", sources, "--format", "json")
                .json();
        JsonNode checked = shell.run("check", report, "--sources", sources, "--model", "fast", "--format", "json")
                .json();

        String[] keys = {"id", "text", "written", "start", "end", "line", "column", "citations"};
        assertThat(only(read.get("claims"), keys)).isNotEmpty().isEqualTo(only(checked.get("claims"), keys));
        assertThat(read.get("findings")).isNotEmpty().isSubsetOf(checked.get("findings"));
        assertThat(only(read.get("skipped"), "reason", "start", "end"))
                .isEqualTo(only(checked.at("/manuscript/skipped"), "reason", "start", "end"));
    }

    @Test
    void aReportCannotSteerTheTerminal() {
        assertThat(shell.pipe("# A \u202Eheading\n\nThe mill \u202Egrinds barley.", "claims", "-")
                        .out())
                .contains("\\u202e")
                .doesNotContain("\u202E");
    }

    @Test
    void aListOfClaimsIsRefused() throws IOException {
        Shell.Result result = shell.run("claims", shell.write("claims.csv", "id,text\na,The mill grinds barley.\n"));

        assertThat(result.exit()).isEqualTo(2);
        assertThat(result.err()).contains("a list of claims, and not a report");
    }

    @Test
    void theFacadeNeedsNoLedger() throws IOException {
        try (Sillok sillok = new Settings(shell.environment).open()) {
            assertThat(sillok.claims(Path.of(shell.write("tram.md", TRAM))).findings())
                    .singleElement()
                    .satisfies(flag -> assertThat(flag.rule()).isEqualTo("dangling_citation"));
        }
        assertThat(shell.root.resolve("ledger")).doesNotExist();
    }
}
