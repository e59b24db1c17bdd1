package dev.sillok.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.sillok.check.llm.LoopbackModel;
import dev.sillok.input.RecordingFile;
import dev.sillok.ledger.transparency.Hash;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RecordedDemoTest {
    private static final Path DEMO = Path.of("../fixtures/demo");
    private static final Pattern SANK = Pattern.compile("storm[^.]* sank (\\d+) boats at Pellmarsh");

    @TempDir
    Path root;

    @Test
    void theStoryIsTracedThroughAReprintAndACorrection() throws IOException {
        var shell = new Shell(root);

        JsonNode report = shell.run("demo", "--format", "json").json();

        JsonNode claim = report.at("/claims/0");
        assertThat(claim.get("world").asText()).isEqualTo("contradicted");
        assertThat(claim.at("/origins/0").asText()).isEqualTo("harbour-log-corrected");
        assertThat(claim.at("/provenance/trail").findValuesAsText("kind")).contains("reprints", "cites", "revises");
        assertThat(report.at("/usage/calls").asInt()).isZero();
        assertThat(shell.ok("log", "--type", "world_assessed", "--format", "json"))
                .contains("\"supported\"");
        assertThat(shell.ok("why", "latest", "boats", "--tree"))
                .contains("verdict_reopened", "lineage_found", "origin_found");
        assertThat(shell.ok("replay", "latest", "--execute")).contains("14 boats, changed");
    }

    @Test
    void theRecordingIsWhatItsScriptGives() throws IOException {
        var shell = new Shell(root);
        var replies = new ArrayList<String>();
        try (var model = new LoopbackModel()) {
            model.always(request -> {
                replies.add(script(request.input()));
                return LoopbackModel.says(replies.get(replies.size() - 1));
            });
            shell.ok("trace", DEMO.resolve("case.json").toString(), "--base-url", model.url(), "--model", "scripted");
        }
        var recorded = new LinkedHashMap<Hash, String>();
        Pattern.compile("\"key\":\"(\\w{64})\"")
                .matcher(shell.ok("log", "--type", "model_called", "--format", "json"))
                .results()
                .forEach(key -> recorded.put(Hash.fromHex(key.group(1)), replies.get(recorded.size())));
        String how = "a rule compares the number of boats in each passage with the claim's";

        Path fresh = Files.writeString(
                Path.of("target/recording.jsonl"), new RecordingFile("scripted", true, how, recorded).lines());

        assertThat(DEMO.resolve("recording.jsonl")).hasSameTextualContentAs(fresh);
    }

    private static String script(JsonNode input) {
        ObjectNode reply = JsonNodeFactory.instance.objectNode();
        var answers = reply.putArray("answers");
        for (JsonNode question : input.get("questions")) {
            Matcher sank = SANK.matcher(question.get("passage").asText());
            String stance = !sank.find() ? "neutral" : sank.group(1).equals("41") ? "supports" : "contradicts";
            var quotes = answers.addObject()
                    .put("question", question.get("question").asInt())
                    .put("stance", stance)
                    .putArray("quotes");
            sank.reset().results().limit(1).forEach(found -> quotes.add(found.group()));
        }
        return reply.toString();
    }
}
