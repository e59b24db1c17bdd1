package dev.sillok.check.judge;

import static dev.sillok.check.judge.DownloadProgress.SILENT;
import static org.assertj.core.api.Assertions.assertThat;

import ai.onnxruntime.OrtException;
import dev.sillok.circuit.Judge.Question;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The real models. The texts are fictional. */
class CascadeTest {
    private static final String BRIDGE = "The Harrow Bridge opened in 1932 and carries four lanes.";

    private final ModelStore store =
            new ModelStore(LocalJudge.defaultFolder(), new Hub(System.getenv(), SILENT), SILENT);

    @Test
    void theLargeModelReadsOnlyWhatTheSmallOneDoesNotFindClear() throws IOException, OrtException {
        Lineup lineup = store.lineup("default");
        List<String> asked = new CopyOnWriteArrayList<>();
        try (var judge = new LocalJudge(lineup, store.built(lineup.main()), model -> watched(model, asked))) {
            var backed = judge.weigh(List.of(new Question(BRIDGE, "The Harrow Bridge opened in 1932.")));
            assertThat(backed.probabilities().get(0).supports()).isGreaterThan(0.8);
            assertThat(asked).containsExactly("fast");

            asked.clear();
            var wrong = judge.weigh(List.of(new Question(BRIDGE, "The Harrow Bridge opened in 1951.")));
            assertThat(wrong.probabilities().get(0).contradicts()).isGreaterThan(0.8);
            assertThat(asked).containsExactly("fast", "default");
        }
    }

    @Test
    void bothModelsCutATextIntoTheSameTokens() throws IOException {
        String text = "Zoë's 🚋 costs $4.50 — 港の灯台, re-signed\t(1998).";
        try (var small = Tokenizer.load(store.built(store.find("fast")));
                var large = Tokenizer.load(store.built(store.find("default")))) {
            assertThat(small.tokens(text)).usingRecursiveComparison().isEqualTo(large.tokens(text));
        }
    }

    @Test
    void aCopyInAFolderHasItsHeadsAndNeedsNoOtherModel(@TempDir Path folder) throws IOException {
        for (String file : Model.FILES) {
            Files.createSymbolicLink(
                    folder.resolve(file), store.find("default").folder().resolve(file));
        }

        Lineup lineup = store.lineup(folder.toString());

        assertThat(lineup.models()).map(Model::heads).containsExactly("default");
        assertThat(lineup.weights()).isNotEqualTo(store.lineup("default").weights());
    }

    private Encoder watched(Model model, List<String> asked) throws IOException, OrtException {
        var network = new Network(model, store.built(model));
        return new Encoder() {
            @Override
            public Encoded encode(Input input) {
                asked.add(model.heads());
                return network.encode(input);
            }

            @Override
            public void close() {
                network.close();
            }
        };
    }
}
