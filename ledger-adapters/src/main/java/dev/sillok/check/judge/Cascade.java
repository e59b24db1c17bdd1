package dev.sillok.check.judge;

import ai.onnxruntime.OrtException;
import dev.sillok.check.judge.Encoder.Encoded;
import dev.sillok.check.judge.Heads.Scores;
import dev.sillok.circuit.Probabilities;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A judge's models, loaded, smallest first. An input goes no further than the first that finds it clear. */
final class Cascade implements AutoCloseable {
    interface Loader {
        Encoder load(Model model) throws IOException, OrtException;
    }

    /**
     * @param own the last model's answer, with no heads
     * @param scores null if it has none
     */
    record Reading(Input input, Probabilities own, @Nullable Scores scores) {}

    private final List<Encoder> encoders = new ArrayList<>();
    private final List<Heads> heads = new ArrayList<>();

    Cascade(List<Model> models, Loader loader) throws IOException, OrtException {
        try {
            for (Model model : models) {
                encoders.add(loader.load(model));
                if (model.heads() != null) {
                    heads.add(new Heads(model.heads()));
                }
            }
        } catch (IOException | OrtException | RuntimeException | LinkageError e) {
            close();
            throw e;
        }
    }

    Reading read(Input input, Rows rows) {
        Encoded encoded = encoders.get(0).encode(input);
        if (heads.isEmpty()) {
            return new Reading(input, encoded.probabilities(), null);
        }
        float[][] signs = rows.signs();
        Scores scores = heads.get(0).score(encoded, signs);
        for (int stage = 1; stage < encoders.size() && !scores.clear(); stage++) {
            encoded = encoders.get(stage).encode(input);
            scores = scores.with(heads.get(stage).score(encoded, signs));
        }
        return new Reading(input, encoded.probabilities(), scores);
    }

    @Override
    public void close() {
        heads.forEach(Heads::close);
        encoders.forEach(Encoder::close);
    }
}
