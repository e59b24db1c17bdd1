package dev.sillok.check.judge;

import static ai.onnx.proto.OnnxMl.TensorProto.DataType.FLOAT;
import static dev.sillok.check.judge.Graph.attribute;

import ai.onnxruntime.OnnxTensor;
import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtException;
import ai.onnxruntime.OrtSession;
import java.io.IOException;
import java.nio.FloatBuffer;
import java.util.Map;

/**
 * Projects the embeddings of distance through a layer's keys or queries. The result does not depend on the input, so it
 * is computed once, when the graph is built, by a small graph of its own.
 */
final class PositionTables implements AutoCloseable {
    private final OrtEnvironment onnx = NativeLibraries.onnx();
    private final OrtSession session;

    PositionTables(ModelConfig config, Safetensors weights) throws IOException, OrtException {
        var graph = new Graph();
        int rows = 2 * config.buckets();
        String distances = graph.op(
                "LayerNormalization",
                attribute("epsilon", config.epsilon()),
                constant(graph, weights, "rel_embeddings.weight", rows, config.width()),
                constant(graph, weights, "LayerNorm.weight", config.width()),
                constant(graph, weights, "LayerNorm.bias", config.width()));
        String projected = graph.op(
                "Gemm", attribute("transB", 1), distances, graph.input("weights", FLOAT), graph.input("bias", FLOAT));
        String byHead = graph.transpose(graph.reshape(projected, rows, config.heads(), -1), 1, 0, 2);
        try (var options = NativeLibraries.sessionOptions()) {
            this.session = onnx.createSession(graph.finish(byHead), options);
        }
    }

    /** Heads by buckets by a head's width. */
    float[] through(Dense layer) throws OrtException {
        long[] shape = {layer.outputs(), layer.inputs()};
        try (var weights = OnnxTensor.createTensor(onnx, FloatBuffer.wrap(layer.weights()), shape);
                var bias = OnnxTensor.createTensor(onnx, layer.bias());
                var result = session.run(Map.of("weights", weights, "bias", bias))) {
            return ((OnnxTensor) result.get(0)).getFloatBuffer().array();
        }
    }

    private static String constant(Graph graph, Safetensors weights, String name, int... shape) throws IOException {
        var tensor = Graph.tensor(FLOAT, shape);
        for (float value : weights.tensor("deberta.encoder." + name, shape)) {
            tensor.addFloatData(value);
        }
        return graph.constant(tensor);
    }

    @Override
    public void close() throws OrtException {
        session.close();
    }
}
