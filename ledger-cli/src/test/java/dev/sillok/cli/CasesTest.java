package dev.sillok.cli;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.sillok.check.judge.DownloadProgress;
import dev.sillok.check.judge.LocalJudge;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The cases of {@code fixtures/sources} and {@code fixtures/reports}, each checked as a user would check it, by a real model. */
class CasesTest {
    private static final String CASES = System.getProperty("sillok.cases", "../fixtures/sources,../fixtures/reports");

    /** The fast model need only pass no wrong claim. The default one must give every verdict that a case expects. */
    private static final String MODEL = System.getProperty("sillok.model", "fast");

    private static LocalJudge judge;

    @BeforeAll
    static void load() {
        judge = LocalJudge.open(MODEL, LocalJudge.defaultFolder(), DownloadProgress.SILENT);
    }

    @AfterAll
    static void unload() {
        judge.close();
    }

    static List<Path> cases() {
        return Stream.of(CASES.split(","))
                .flatMap(all -> Stream.of(new File(all).listFiles(File::isDirectory)))
                .map(File::toPath)
                .sorted()
                .toList();
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("cases")
    void aCaseHolds(Path folder, @TempDir Path root) throws IOException {
        JsonNode expected =
                new ObjectMapper().readTree(folder.resolve("expect.json").toFile());
        var shell = new Shell(root);
        shell.setup = settings -> settings.judge(judge);

        Shell.Result result = shell.run(
                "check",
                folder.resolve(expected.get("report").asText()).toString(),
                "--sources",
                folder.resolve("sources").toString(),
                "--offline",
                "--format",
                "json",
                "--fail-on",
                "any");

        assertThat(result.out()).as(result.err()).isNotEmpty();
        var softly = new SoftAssertions();
        for (JsonNode one : expected.get("expect")) {
            String words = one.get("contains").asText();
            List<String> right =
                    one.get("verdict_in").valueStream().map(JsonNode::asText).toList();
            List<JsonNode> claims = result.json()
                    .get("claims")
                    .valueStream()
                    .filter(claim -> (claim.get("text").asText()
                                    + claim.get("written").asText())
                            .contains(one.get("contains").asText()))
                    .toList();
            List<String> verdicts =
                    claims.stream().map(claim -> claim.get("verdict").asText()).toList();
            words += " in " + claims.stream().map(claim -> claim.get("text")).toList();
            for (JsonNode claim : one.has("cites") ? claims : List.<JsonNode>of()) {
                softly.assertThat(claim.get("citations")
                                .valueStream()
                                .map(cited -> cited.get("source"))
                                .collect(toSet()))
                        .as(words)
                        .containsExactlyInAnyOrderElementsOf(one.get("cites"));
            }
            if (right.isEmpty()) {
                softly.assertThat(verdicts).as(words).isEmpty();
            } else if (!MODEL.equals("fast")) {
                softly.assertThat(verdicts).as(words).isNotEmpty().isSubsetOf(right);
            } else if (!right.contains("supported")) {
                softly.assertThat(verdicts).as(words).isNotEmpty().doesNotContain("supported");
            }
        }
        if (expected.has("passes")
                && !(MODEL.equals("fast") && expected.get("passes").asBoolean())) {
            softly.assertThat(result.exit() == 0)
                    .as("whether it passes")
                    .isEqualTo(expected.get("passes").asBoolean());
        }
        softly.assertAll();
    }
}
