package dev.sillok.check.judge;

import ai.onnxruntime.OnnxTensor;
import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtException;
import ai.onnxruntime.OrtSession;
import com.google.common.io.Resources;
import dev.sillok.check.judge.Encoder.Encoded;
import java.io.IOException;
import java.util.Map;
import java.util.stream.IntStream;

/** Small networks that were trained to read grounding off one model's states. The README beside their weights says how. */
final class Heads implements AutoCloseable {
    /**
     * @param rows for each of the {@link Rows}, above zero if the statement or the word is unbacked, or the sentence is evidence
     * @param doubt in log-odds
     * @param clear whether a larger model would hardly ever answer otherwise
     */
    record Scores(double[] rows, double doubt, boolean clear) {
        /** Two models err on different pairs, so their mean is better than either. */
        Scores with(Scores other) {
            double[] mean = IntStream.range(0, rows.length)
                    .mapToDouble(row -> (rows[row] + other.rows[row]) / 2)
                    .toArray();
            return new Scores(mean, (doubt + other.doubt) / 2, other.clear);
        }
    }

    private final OrtEnvironment onnx;
    private final OrtSession session;

    Heads(String name) throws IOException, OrtException {
        this.onnx = NativeLibraries.onnx();
        try (var options = NativeLibraries.sessionOptions()) {
            this.session = onnx.createSession(weights(name), options);
        }
    }

    static byte[] weights(String name) throws IOException {
        return Resources.toByteArray(Resources.getResource(Heads.class, "heads/" + name + ".onnx"));
    }

    Scores score(Encoded encoded, float[][] signs) {
        try (var states = OnnxTensor.createTensor(onnx, encoded.states());
                var logits = OnnxTensor.createTensor(onnx, encoded.logits());
                var given = OnnxTensor.createTensor(onnx, signs);
                var result = session.run(Map.of("states", states, "logits", logits, "signs", given))) {
            float[] rows = (float[]) result.get(0).getValue();
            return new Scores(
                    IntStream.range(0, rows.length)
                            .mapToDouble(row -> rows[row])
                            .toArray(),
                    (float) result.get(1).getValue(),
                    (boolean) result.get(2).getValue());
        } catch (OrtException e) {
            throw new IllegalStateException("the model's heads failed: " + e.getMessage(), e);
        }
    }

    @Override
    public void close() {
        try {
            session.close();
        } catch (OrtException e) {
            throw new IllegalStateException("cannot free the model's heads: " + e.getMessage(), e);
        }
    }
}
