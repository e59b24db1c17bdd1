package dev.sillok.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.sillok.format.Format;
import dev.sillok.snapshot.CodePoints;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.xml.xpath.XPathExpressionException;
import javax.xml.xpath.XPathFactory;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.xml.sax.InputSource;

class CiFormatsTest {
    private static final String HOSTILE =
            "The mill [grinds](https://evil.example) {0} \\[oats](1) </failure>]]> & \u001b[2J\uFFFF 🌾 daily.";

    @TempDir
    Path root;

    private Shell shell;

    @BeforeEach
    void open() {
        shell = new Shell(root);
    }

    /** The one run of a log that the official schema accepts. */
    private static JsonNode sarif(Shell.Result result) throws IOException {
        try (InputStream schema = CiFormatsTest.class.getResourceAsStream("/schema/sarif-schema-2.1.0.json")) {
            var registry = SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_7);
            assertThat(registry.getSchema(schema).validate(result.json())).isEmpty();
        }
        return result.json().at("/runs/0");
    }

    private static String xpath(String xml, String path) throws XPathExpressionException {
        return XPathFactory.newDefaultInstance()
                .newXPath()
                .evaluate(path, new InputSource(new ByteArrayInputStream(xml.getBytes(UTF_8))));
    }

    @ParameterizedTest
    @ValueSource(strings = {"sarif", "junit"})
    void checkReportAndReplayPrintTheSameBytes(String format) {
        String checked = shell.run(Shell.checkingTheDemo(format)).out();

        assertThat(shell.ok("report", "latest", "--format", format))
                .isEqualTo(checked)
                .contains("contradicted");
        assertThat(shell.ok("report", "latest", "--all", "--format", format)).isEqualTo(checked);
        assertThat(shell.ok("replay", "latest", "--format", format)).isEqualTo(checked);
        assertThat(shell.run("diff", "latest", "latest", "--format", format).exit())
                .isEqualTo(2);
    }

    @Test
    void everyFormatShowsTheSameIdAndAWaiverIsANotificationOrASkip() throws Exception {
        String demo = "../fixtures/ferry/";
        String id = shell.run(
                        "check",
                        demo + "claims.jsonl",
                        "--sources",
                        demo + "sources",
                        "--model",
                        "fast",
                        "--format",
                        "json")
                .json()
                .get("claims")
                .valueStream()
                .filter(claim -> claim.get("verdict").asText().equals("contradicted"))
                .findFirst()
                .orElseThrow()
                .get("finding_id")
                .asText();
        shell.ok("waive", "latest", id, "--reason", "Known <stale>.");

        for (Format format : Format.values()) {
            assertThat(shell.ok("report", "latest", "--format", format.name()))
                    .as(format.name())
                    .contains(id)
                    .doesNotContain("Known ");
            assertThat(shell.ok("report", "latest", "--at", "latest", "--format", format.name()))
                    .as(format.name())
                    .contains("Known ");
        }
        JsonNode run = sarif(shell.run("report", "latest", "--at", "latest", "--format", "sarif"));
        assertThat(run.get("results")).hasSizeGreaterThan(1).allSatisfy(result -> {
            String own = result.at("/partialFingerprints/sillokFinding~1v1").asText();
            assertThat(own).isNotEqualTo(id);
            assertThat(result.at("/partialFingerprints/primaryLocationLineHash").asText())
                    .isEqualTo(own + ":1");
            assertThat(result.at("/locations/0/physicalLocation").toString())
                    .contains("fixtures/ferry/claims.jsonl", "\"startLine\":1");
            assertThat(run.at("/tool/driver/rules/" + result.get("ruleIndex") + "/id"))
                    .isEqualTo(result.get("ruleId"));
        });
        assertThat(run.at("/invocations/0/toolExecutionNotifications").toString())
                .contains(id, "Known");
        String junit = shell.ok("report", "latest", "--at", "latest", "--format", "junit");
        assertThat(xpath(junit, "//testcase[skipped]/@name")).startsWith(id);
        assertThat(xpath(junit, "count(//testsuite[@name='sillok.claims']/testcase)"))
                .isEqualTo("5");
        assertThat(xpath(junit, "concat(/*/@skipped, ' ', /*/@errors, ' ', /*/@failures)"))
                .isEqualTo("1 0 " + run.get("results").size());
    }

    @Test
    void aRunThatCheckedNothingIsUnsuccessfulAndHostileTextStaysText() throws Exception {
        Shell.Result result = shell.run("check", "--claim", HOSTILE, "--model", "fast", "--format", "sarif");
        String junit = shell.run("report", "latest", "--format", "junit").out();

        assertThat(result.exit()).isEqualTo(3);
        assertThat(sarif(result).at("/invocations/0/executionSuccessful").toString())
                .isEqualTo("false");
        assertThat(sarif(result).at("/results/0/message/text").asText())
                .contains("\\[grinds\\](https://evil.example) {{0}} \\\\\\[oats\\](1)")
                .doesNotContain("\u001b");
        assertThat(xpath(junit, "/*/@errors")).isEqualTo("2");
        assertThat(xpath(junit, "//error[@type='not_checked']"))
                .endsWith(HOSTILE.replace("\u001b", "\\u001b").replace("\uFFFF", "\\uffff"));
    }

    @Test
    void aCoherenceRunHasAResultAndACaseForEachFinding() throws Exception {
        Path corpus = Shell.DEMO.resolveSibling("governor");
        JsonNode findings = shell.run(
                        "coherence",
                        corpus + "/claims.csv",
                        "--relations",
                        corpus + "/relations.csv",
                        "--merges",
                        corpus + "/merges.csv",
                        "--format",
                        "json")
                .json()
                .get("findings");
        long holding = findings.valueStream()
                .filter(finding -> finding.get("requires").isEmpty())
                .count();

        JsonNode results =
                sarif(shell.run("report", "latest", "--format", "sarif")).get("results");
        String junit = shell.ok("report", "latest", "--format", "junit");

        assertThat(holding).isBetween(1L, findings.size() - 1L);
        assertThat(results).hasSameSizeAs(findings);
        assertThat(results)
                .filteredOn(result -> result.get("level").asText().equals("error"))
                .hasSize((int) holding);
        assertThat(xpath(junit, "concat(/*/@tests, ' ', /*/@failures)"))
                .isEqualTo((findings.size() + 1) + " " + holding);
    }

    @Test
    void aResultPointsAtItsWordsAndKeepsItsIdWhenTheyMove() throws Exception {
        shell.write(
                "mill.md", "---\nurl: https://orrin.example/mill\n---\nThe Orrin mill grinds barley. It has 2 wheels.");
        String claims =
                "🌾 The Orrin mill has 5 wheels.[%s] The pond is deep.[9]\n\n## References\n\n%<s. https://orrin.example/mill\n";
        var fingerprints = new ArrayList<List<String>>();
        for (String report :
                List.of(claims.formatted(1), "# Mills\n\nSome new heading\n---\n\n" + claims.formatted(2))) {
            shell.write("my report#1.md", report);
            Shell.Result result = shell.finish(shell.process(
                    List.of(),
                    "check",
                    "./my report#1.md",
                    "--sources",
                    "mill.md",
                    "--offline",
                    "--model",
                    "fast",
                    "--format",
                    "sarif",
                    "--fail-on",
                    "dangling-citation"));
            JsonNode results = sarif(result).get("results");
            JsonNode dangling = results.valueStream()
                    .filter(one -> one.get("ruleId").asText().equals("dangling_citation"))
                    .findFirst()
                    .orElseThrow()
                    .at("/locations/0/physicalLocation");
            JsonNode region = dangling.get("region");
            var line = new CodePoints(
                    report.lines().toList().get(region.get("startLine").asInt() - 1));

            assertThat(result.exit()).isEqualTo(1);
            assertThat(result.err())
                    .contains("my report#1.md:" + region.get("startLine") + ":" + region.get("startColumn")
                            + ": dangling_citation");
            assertThat(dangling.at("/artifactLocation/uri").asText()).isEqualTo("my%20report%231.md");
            assertThat(line.slice(
                            region.get("startColumn").asInt() - 1,
                            region.get("endColumn").asInt() - 1))
                    .isEqualTo("[9]");
            fingerprints.add(results.findValuesAsText("sillokFinding/v1"));
        }
        assertThat(fingerprints.get(0)).hasSizeGreaterThan(2).isEqualTo(fingerprints.get(1));
    }
}
