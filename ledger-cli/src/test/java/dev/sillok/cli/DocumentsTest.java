package dev.sillok.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Saved documents from end to end, with the real judge. All of them are fictional. */
class DocumentsTest {
    private static final String LANDINGS = """
            <html><link rel=canonical href="https://port.example/landings"><title>Landings</title>
            <meta property="article:published_time" content="2024-01-05"><meta property="article:modified_time" content="2024-06-01">
            <table><tr><th>Port<th>2022<th>2023<tr><td>Quillhaven<td>5,300<td>6,800</table>
            """;

    private Shell shell;

    @BeforeEach
    void open(@TempDir Path root) throws IOException {
        shell = new Shell(root);
        Files.createDirectory(root.resolve("in"));
    }

    /** Two pages, with a ligature on the second. */
    private String pdf() throws IOException {
        return pdf("The Varnow of#ce con#rmed #ve floods in 2022.");
    }

    private String pdf(String secondPage) throws IOException {
        String page =
                "<</Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]/Contents %s 0 R/Resources<</Font<</F 7 0 R>>>>>>";
        String words = "<</Length 0>>stream\nBT /F 10 Tf 72 600 Td (%s) Tj ET\nendstream";
        List<String> objects = List.of(
                "<</Type/Catalog/Pages 2 0 R>>",
                "<</Type/Pages/Count 2/Kids[3 0 R 4 0 R]>>",
                page.formatted(5),
                page.formatted(6),
                words.formatted("The mill grinds barley."),
                words.formatted(secondPage),
                "<</Type/Font/Subtype/Type1/BaseFont/Helvetica/Encoding<</Differences[35/fi]>>>>");
        String body = IntStream.range(0, objects.size())
                .mapToObj(i -> (i + 1) + " 0 obj\n" + objects.get(i) + "\nendobj\n")
                .collect(Collectors.joining());
        return shell.write("in/floods.pdf", "%PDF-1.4\n" + body + "trailer\n<</Root 1 0 R>>\n%%EOF\n");
    }

    private JsonNode check(String claim, String... more) throws IOException {
        return shell.run(Stream.concat(
                                Stream.of("check", "--claim", claim, "--sources", shell.path("in"), "--format", "json"),
                                Stream.of(more))
                        .toArray(String[]::new))
                .json();
    }

    @Test
    void readShowsADocumentAndLeavesNoLedger() throws IOException {
        JsonNode page = shell.run("read", shell.write("in/a.html", LANDINGS), "--format", "json")
                .json();
        assertThat(page.get("title").asText()).isEqualTo("Landings");
        assertThat(page.get("published_at").asText()).startsWith("2024-01-05");
        assertThat(page.get("text").asText()).endsWith("| Quillhaven | 5,300 | 6,800 |");

        assertThat(shell.run("read", shell.write("in/b.docx", "Words.")))
                .isEqualTo(new Shell.Result(3, "not read: corrupt: it is not a Word document\n", ""));
        assertThat(shell.ok("read", shell.write("in/c.txt", "Red\u001b[31m."))).doesNotContain("\u001b");
        assertThat(shell.run("read", shell.path("gone.pdf")).exit()).isEqualTo(2);
        assertThat(shell.run("read", shell.path("in")).exit()).isEqualTo(2);
        assertThat(Path.of(shell.path("ledger"))).doesNotExist();
    }

    @Test
    void aPdfIsReadInSilenceAndLeavesNothingInTheHome() throws Exception {
        Path home = Files.createDirectory(shell.root.resolve("user"));
        Shell.Result result = shell.finish(shell.process(List.of("-Duser.home=" + home), "read", pdf()));
        assertThat(result.out()).contains("pages: 2", "office confirmed five floods");
        assertThat(result.err()).isEmpty();
        assertThat(home).isEmptyDirectory();
    }

    @Test
    void aQuoteFromAPdfHasPlainLettersAndItsPage() throws IOException {
        pdf();
        JsonNode claim =
                check("The Varnow office confirmed five floods in 2022.").at("/claims/0");
        assertThat(claim.get("verdict").asText()).isEqualTo("supported");
        assertThat(claim.at("/evidence/0/page").asInt()).isEqualTo(2);
        for (String format : List.of("text", "md", "html")) {
            assertThat(shell.ok("report", "latest", "--format", format)).contains("page 2");
        }
    }

    @Test
    void aFigureFromAnotherColumnOfAPagesTableIsContradicted() throws IOException {
        shell.write("in/a.html", LANDINGS);
        JsonNode claim = check("Quillhaven had 5,300 landings in 2023.").at("/claims/0");
        assertThat(claim.get("verdict").asText()).isEqualTo("contradicted");
        assertThat(claim.get("evidence").toString()).contains("| Quillhaven | 5,300 | 6,800 |");
    }

    @Test
    void aPageChangedAfterTheCutoffDoesNotPassOnItsFirstDate() throws IOException {
        shell.write("in/a.html", LANDINGS);
        assertThat(check("It rained.", "--as-of", "2024-03")
                        .at("/sources/0/excluded/0/reason")
                        .asText())
                .isEqualTo("modified_after_as_of");
        assertThat(check("It rained.", "--as-of", "2024-07")
                        .at("/sources/0/admitted/0")
                        .asText())
                .isEqualTo("own_date");
    }

    @Test
    void wallsAndErrorPagesAreRecordedAndAreNeverEvidence() throws IOException {
        shell.write(
                "in/a.html",
                "<link rel=canonical href=https://a.example/p><p>Sorry, we found no page called \"The Orrin dam cracked\".");
        shell.write(
                "in/b.jsonl",
                "{\"id\": \"b\", \"text\": \"The Orrin dam cracked. We need to confirm that you are a person.\"}");
        shell.write("in/c.pdf", "%PDF-1.7");
        shell.write("in/d.txt", "The mill's old wheel was not found.");
        JsonNode report = check("The Orrin dam cracked.");

        assertThat(report.at("/claims/0/verdict").asText()).isEqualTo("unresolved");
        assertThat(report.get("sources").findValuesAsText("state"))
                .containsExactly("missing", "blocked", "corrupt", "null");
        assertThat(report.at("/sources/0/url").asText()).isEqualTo("https://a.example/p");
        assertThat(shell.ok("report", "latest")).contains("b: not read: blocked");
    }

    @Test
    void aHyperlinkLeadsUpstreamAsAWrittenUrlDoes() throws IOException {
        shell.write("in/a.html", LANDINGS);
        shell.write(
                "in/b.html",
                "<p>🌊 Landings rose, as <a href='https://tides.example/log'>the log</a> shows in full.<p>Source: <a href='https://port.example/landings'>the port</a>");
        JsonNode lineage =
                shell.run("lineage", shell.path("in"), "--format", "json").json();

        assertThat(lineage.get("origins")).hasToString("[[\"a.html\",\"b.html\"]]");
        assertThat(lineage.get("edges").findValuesAsText("locator"))
                .containsExactly("https://tides.example/log", "https://port.example/landings");
        assertThat(check("Landings rose.").at("/claims/0/provenance").toString())
                .contains("https://tides.example/log");
    }

    @Test
    void redactingAPageRemovesItsBytesItsTextAndItsLinks() throws IOException {
        shell.write(
                "in/a.html",
                "<p data-note=rawonly>The keeper is Tamsin Quill, as <a href='https://quill.example/diary'>her page</a> says.");
        check("The mill has a keeper.");
        assertThat(stored()).contains("rawonly", "html-2", "Tamsin");

        shell.ok("redact", "--source", "a.html", "--reason", "asked");

        assertThat(stored()).doesNotContain("rawonly", "Tamsin", "quill.example");
        shell.ok("verify");
        shell.ok("report", "latest");
        assertThat(check("The mill has a keeper.").at("/sources/0/state").asText())
                .isEqualTo("redacted");
    }

    private String stored() throws IOException {
        var all = new StringBuilder();
        try (Stream<Path> files = Files.walk(Path.of(shell.path("ledger")))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                all.append(Files.readString(file, ISO_8859_1));
            }
        }
        return all.toString();
    }

    @Test
    void aReportsPictureOfAPageFailsAnyGateUntilItIsWaived() throws IOException {
        String report = pdf(") Tj ET 600 0 0 780 0 0 cm BI /W 1 /H 1 /BPC 8 /CS /G ID x EI BT (");
        String source = shell.write("mill.txt", "The mill grinds barley.");

        Shell.Result result = shell.run(
                "check",
                report,
                "--sources",
                source,
                "--model",
                "fast",
                "--fail-on",
                "contradicted",
                "--format",
                "json");

        assertThat(result.exit()).as(result.err()).isEqualTo(1);
        assertThat(result.json().at("/claims/0/verdict").asText()).isEqualTo("supported");
        assertThat(result.json().get("findings").findValuesAsText("rule")).containsExactly("unread_page");
        shell.ok("waive", "latest", result.json().at("/findings/0/id").asText(), "--reason", "It is a map.");
        for (String format : List.of("text", "html", "sarif", "junit")) {
            assertThat(shell.ok("report", "latest", "--fail-on", "any", "--format", format))
                    .contains("no usable text");
        }
    }
}
