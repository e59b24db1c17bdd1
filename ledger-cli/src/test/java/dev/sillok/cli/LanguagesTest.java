package dev.sillok.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.sillok.check.judge.DownloadProgress;
import dev.sillok.check.judge.LocalJudge;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The claims of {@code fixtures/languages}, before the real models. */
class LanguagesTest {
    private static final String CASES = "../fixtures/languages/";

    @TempDir
    Path root;

    @Test
    void theMultilingualModelGivesEachVerdictInEachLanguage() throws IOException {
        JsonNode report = check("multilingual");

        assertThat(report.get("claims"))
                .hasSize(15)
                .allSatisfy(claim -> assertThat(claim.get("id").asText())
                        .endsWith(claim.get("verdict").asText()));
    }

    @Test
    void aModelThatKnowsOnlyEnglishSupportsNoneOfThem() throws IOException {
        JsonNode report = check("fast");

        assertThat(report.at("/judge/language").asText()).isEqualTo("en");
        assertThat(report.get("claims"))
                .hasSize(15)
                .noneMatch(claim -> claim.get("verdict").asText().equals("supported"));
    }

    private JsonNode check(String model) throws IOException {
        try (var judge = LocalJudge.open(model, LocalJudge.defaultFolder(), DownloadProgress.SILENT)) {
            var shell = new Shell(root);
            shell.setup = settings -> settings.judge(judge);
            return shell.run("check", CASES + "claims.jsonl", "--sources", CASES + "sources.jsonl", "--format", "json")
                    .json();
        }
    }
}
