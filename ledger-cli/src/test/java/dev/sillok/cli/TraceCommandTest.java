package dev.sillok.cli;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The fictional cases, with the real model and no scripted judgement. */
class TraceCommandTest {
    private static final Path CASES = Path.of("../fixtures/traces");

    @TempDir
    Path root;

    @Test
    void everyCaseGetsItsWorldVerdictAndOrigins() throws IOException {
        var shell = new Shell(root);
        JsonNode gold =
                new ObjectMapper().readTree(CASES.resolve("gold.json").toFile()).get("labels");

        JsonNode claims = shell.run("trace", CASES + "/cases.json", "--model", "fast", "--format", "json")
                .json()
                .get("claims");

        assertThat(claims).hasSameSizeAs(gold).allSatisfy(claim -> {
            JsonNode label = gold.get(claim.get("id").asText());
            JsonNode origins = label.get("original_version_ids");
            assertThat(claim.get("world")).as(claim.get("text").asText()).isEqualTo(label.get("truth"));
            assertThat(origins.path(0).isArray() ? origins.valueStream() : Stream.of(origins))
                    .map(TraceCommandTest::ids)
                    .contains(ids(claim.get("origins")));
            assertThat(label.path("consensus").asText(""))
                    .isIn("", claim.get("consensus").asText());
        });
        shell.ok("replay", "latest", "--execute");
        assertThat(shell.run("report", "latest", "--fail-on-world", "contradicted")
                        .exit())
                .isEqualTo(1);
        assertThat(shell.run("report", "latest", "--fail-on-world", "partial").exit())
                .isZero();
    }

    @Test
    void riskFollowsFromWhatTheSourcesShow() throws IOException {
        var shell = new Shell(root);
        String claim = "The Orrin mill ground 40 tonnes of barley in May.";

        assertThat(risk(shell, claim, "Mill ledger for May. " + claim)).isEqualTo("{\"level\":\"low\",\"signals\":[]}");
        assertThat(risk(shell, claim, claim + " Source: https://orrin.example/ledger"))
                .contains("high", "missing_upstream", "no_origin");
    }

    private static String risk(Shell shell, String claim, String content) throws IOException {
        String file = """
                {"target": {"text": "%s", "as_of": "2026-06-02T00:00:00Z", "source_version_id": "v1"},
                 "materials": [{"version_id": "v1", "url": "https://post.example/mill", "content": "%s",
                                "available_at": "2026-06-01T00:00:00Z", "availability_basis": "fictional"}]}""";
        return shell.pipe(file.formatted(claim, content), "risk", "-", "--model", "fast", "--format", "json")
                .json()
                .at("/claims/0/risk")
                .toString();
    }

    private static Set<String> ids(JsonNode list) {
        return list.valueStream().map(JsonNode::asText).collect(toSet());
    }
}
