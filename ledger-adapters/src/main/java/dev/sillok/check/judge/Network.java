package dev.sillok.check.judge;

import ai.onnxruntime.OnnxTensor;
import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtException;
import ai.onnxruntime.OrtSession;
import java.io.IOException;
import java.nio.FloatBuffer;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.IntStream;

/** A built graph, loaded. Any number of threads may run it at once. */
final class Network implements Encoder {
    private final ModelConfig config;
    private final OrtEnvironment onnx;
    private final OrtSession session;
    private final Safetensors weights;

    Network(Model model, Path built) throws IOException, OrtException {
        this.config = model.config();
        this.onnx = NativeLibraries.onnx();
        this.weights = Safetensors.open(model.weights());
        try (var options = NativeLibraries.sessionOptions()) {
            this.session = onnx.createSession(built.resolve(Graph.FILE).toString(), options);
        } catch (OrtException e) {
            weights.close();
            throw e;
        }
    }

    @Override
    public Encoded encode(Input input) {
        int[] ids = input.ids();
        int n = ids.length;
        int[] falling = IntStream.range(0, 2 * n).map(c -> config.bucket(n - c)).toArray();
        int[] rising = IntStream.range(0, 2 * n).map(c -> config.bucket(c - n)).toArray();
        try (var words = OnnxTensor.createTensor(onnx, embed(ids), new long[] {n, config.width()});
                var fallingBuckets = OnnxTensor.createTensor(onnx, falling);
                var risingBuckets = OnnxTensor.createTensor(onnx, rising);
                var pooling = OnnxTensor.createTensor(onnx, input.pooling());
                var result = session.run(Map.of(
                        DebertaGraph.WORDS, words,
                        DebertaGraph.FALLING, fallingBuckets,
                        DebertaGraph.RISING, risingBuckets,
                        DebertaGraph.POOLING, pooling))) {
            float[] logits = ((float[][]) result.get(0).getValue())[0];
            return new Encoded(
                    new float[] {logits[config.entailment()], logits[config.contradiction()], logits[config.neutral()]},
                    (float[][][]) result.get(1).getValue());
        } catch (IOException | OrtException e) {
            throw new IllegalStateException("the model failed: " + e.getMessage(), e);
        }
    }

    /** The table of words is a third of the model or more, and a pair needs few of its rows: it stays on disk. */
    private FloatBuffer embed(int[] ids) throws IOException {
        FloatBuffer rows = FloatBuffer.allocate(ids.length * config.width());
        for (int id : ids) {
            rows.put(weights.row(DebertaGraph.WORD_TABLE, id));
        }
        return rows.flip();
    }

    @Override
    public void close() {
        try (weights) {
            session.close();
        } catch (IOException | OrtException e) {
            throw new IllegalStateException("cannot free the model: " + e.getMessage(), e);
        }
    }
}
