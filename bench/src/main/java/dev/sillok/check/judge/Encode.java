package dev.sillok.check.judge;

import ai.onnxruntime.OrtException;
import com.fasterxml.jackson.databind.MappingIterator;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.sillok.circuit.Judge;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.regex.MatchResult;

/**
 * Puts each pair of a JSON Lines file through a model's graph, and prints it again with its {@link Rows} and the file that has
 * their states. One that needs several windows is left out. A run that was stopped goes on from what it has kept.
 */
public final class Encode {
    private static final ObjectMapper JSON = new ObjectMapper();

    private Encode() {}

    /** {@code MODEL STATES_FOLDER PAIRS} */
    public static void main(String[] arguments) throws IOException, OrtException {
        ModelStore store = KeptJudge.store();
        Model model = store.find(arguments[0]);
        Path built = store.built(model);
        var threads = Executors.newFixedThreadPool(Runtime.getRuntime().availableProcessors());
        try (var tokenizer = Tokenizer.load(built);
                var kept = KeptJudge.kept(store, model, Path.of(arguments[1]));
                MappingIterator<ObjectNode> pairs = JSON.readerFor(ObjectNode.class)
                        .readValues(Path.of(arguments[2]).toFile())) {
            var windows = new Windows(model.config().window(), tokenizer.start(), tokenizer.separator());
            pairs.readAll().stream()
                    .map(pair -> CompletableFuture.runAsync(() -> encode(pair, tokenizer, windows, kept), threads))
                    .toList()
                    .forEach(CompletableFuture::join);
        } finally {
            threads.shutdown();
        }
    }

    private static void encode(ObjectNode pair, Tokenizer tokenizer, Windows windows, KeptStates kept) {
        Rows rows = Rows.of(new Judge.Question(
                pair.path("passage").asText(), pair.path("statement").asText()));
        List<Input> inputs = Input.of(rows, tokenizer, windows);
        if (inputs.size() == 1) {
            kept.encode(inputs.get(0));
            pair.put("states", kept.file(inputs.get(0)).toString())
                    .put("tokens", inputs.get(0).ids().length)
                    .putPOJO(
                            "words",
                            rows.words().stream().map(MatchResult::group).toList())
                    .putPOJO(
                            "lines",
                            rows.sentences().stream().map(MatchResult::group).toList())
                    .putPOJO("signs", rows.signs());
            System.out.println(pair);
        }
    }
}
