package dev.sillok.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.sillok.check.judge.DownloadProgress;
import dev.sillok.check.judge.LocalJudge;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The cases of {@code fixtures/sources}, each checked as a user would check it, by a real model. */
class SourceCasesTest {
    private static final Path CASES = Path.of(System.getProperty("sillok.cases", "../fixtures/sources"));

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

    static List<String> cases() throws IOException {
        try (Stream<Path> folders = Files.list(CASES)) {
            return folders.filter(Files::isDirectory)
                    .map(folder -> folder.getFileName().toString())
                    .sorted()
                    .toList();
        }
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("cases")
    void aCaseHolds(String name, @TempDir Path root) throws IOException {
        Path folder = CASES.resolve(name);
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
            List<String> verdicts = result.json()
                    .get("claims")
                    .valueStream()
                    .filter(claim ->
                            (claim.get("text").asText() + claim.get("written").asText()).contains(words))
                    .map(claim -> claim.get("verdict").asText())
                    .toList();
            if (!MODEL.equals("fast")) {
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
