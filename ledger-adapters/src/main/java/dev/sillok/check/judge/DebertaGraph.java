package dev.sillok.check.judge;

import static dev.sillok.check.judge.Graph.RUNTIME;
import static dev.sillok.check.judge.Graph.attribute;

import ai.onnx.proto.OnnxMl.TensorProto.DataType;
import ai.onnxruntime.OrtException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Writes DeBERTa-v3 as an ONNX graph that takes one pair of n tokens, with no padding or mask, and gives its logits and the
 * states that the heads read.
 */
final class DebertaGraph {
    static final String WORD_TABLE = "deberta.embeddings.word_embeddings.weight";

    /** Input: each token's row of the word table. */
    static final String WORDS = "words";

    /** Input: the buckets of the 2n distances from n downwards. */
    static final String FALLING = "falling";

    /** Input: the buckets of the 2n distances from -n upwards. */
    static final String RISING = "rising";

    /** Input: rows of n weights, each of which averages some tokens' states. */
    static final String POOLING = "pooling";

    private static final int LOUD_NEURONS = 64;

    private final ModelConfig config;
    private final Safetensors weights;
    private final PositionTables positions;
    private final Graph graph;
    private final GraphData data;
    private final String rotation;
    private final String length;
    private final String shearedShape;

    private DebertaGraph(ModelConfig config, Safetensors weights, PositionTables positions, Graph graph, GraphData data)
            throws IOException {
        this.config = config;
        this.weights = weights;
        this.positions = positions;
        this.graph = graph;
        this.data = data;
        graph.input(WORDS, DataType.FLOAT);
        graph.input(FALLING, DataType.INT32);
        graph.input(RISING, DataType.INT32);
        graph.input(POOLING, DataType.FLOAT);
        this.rotation = data.floats(IntegerWeights.rotation(), IntegerWeights.BLOCK, IntegerWeights.BLOCK);
        this.length = graph.op("Shape", attribute("end", 1), WORDS);
        this.shearedShape = graph.op("Concat", attribute("axis", 0), graph.longs(0), length, graph.longs(-1));
    }

    static void build(Model model, Path folder, DownloadProgress progress) throws IOException, OrtException {
        ModelConfig config = model.config();
        var graph = new Graph();
        try (var weights = Safetensors.open(model.weights());
                var positions = new PositionTables(config, weights);
                var data = new GraphData(graph, folder)) {
            weights.require(WORD_TABLE, config.vocabulary(), config.width());
            var deberta = new DebertaGraph(config, weights, positions, graph, data);
            String tokens = deberta.embeddings();
            List<String> states = new ArrayList<>();
            for (int layer = 0; layer < config.layers(); layer++) {
                if (layer >= config.layers() / 2) {
                    states.add(graph.op("Unsqueeze", graph.op("MatMul", POOLING, tokens), graph.longs(0)));
                }
                progress.report("Preparing the model", weights.size() * layer / config.layers(), weights.size());
                tokens = deberta.layer(tokens, layer);
                // A layer leaves only garbage, but so fast that G1 would grow the heap by a gigabyte, and keep it.
                System.gc();
            }
            String stacked = graph.op("Concat", attribute("axis", 0), states.toArray(String[]::new));
            Files.write(folder.resolve(Graph.FILE), graph.finish(deberta.classifier(tokens), stacked));
            progress.report("Preparing the model", weights.size(), weights.size());
        }
    }

    private String embeddings() throws IOException {
        return graph.op(
                "LayerNormalization",
                attribute("epsilon", config.epsilon()),
                WORDS,
                vector("deberta.embeddings.LayerNorm.weight"),
                vector("deberta.embeddings.LayerNorm.bias"));
    }

    private String layer(String input, int index) throws IOException, OrtException {
        String name = "deberta.encoder.layer." + index;
        String tokens = input;
        String context = attention(tokens, name + ".attention.self");
        if (index == config.layers() - 1) {
            // The classifier reads only the first token.
            tokens = part(tokens, 0, 1);
            context = part(context, 0, 1);
        }
        Dense mix = square(name + ".attention.output.dense");
        tokens = addAndNorm(tokens, product(context, mix), mix.bias(), name + ".attention.output");
        Dense widen = Dense.read(weights, name + ".intermediate.dense", config.innerWidth(), config.width());
        String inner = graph.op(RUNTIME + "BiasGelu", product(tokens, widen), data.vector(widen.bias()));
        Dense narrow = Dense.read(weights, name + ".output.dense", config.width(), config.innerWidth());
        return addAndNorm(tokens, carefulProduct(inner, narrow), narrow.bias(), name + ".output");
    }

    private String attention(String tokens, String name) throws IOException, OrtException {
        int heads = config.heads();
        // Each of the three scores has the query projection as one factor, so scaling that scales them all.
        Dense query = square(name + ".query_proj").times((float) (1 / Math.sqrt(3.0 * config.headWidth())));
        Dense key = square(name + ".key_proj");
        String keyPositions = positionTable(key, FALLING);
        String queryPositions = positionTable(query, RISING);

        Dense all = Dense.join(query, key, square(name + ".value_proj"));
        String projected = graph.op("Add", product(tokens, all), data.vector(all.bias()));
        String byHead = graph.transpose(graph.reshape(projected, 0, 3L * heads, -1), 1, 0, 2);
        String queries = part(byHead, 0, heads);
        String keys = part(byHead, heads, 2 * heads);
        String values = part(byHead, 2 * heads, 3 * heads);

        String scores = graph.op("Add", dots(queries, keys), shear(dots(queries, keyPositions)));
        scores = graph.op("Add", scores, graph.transpose(shear(dots(keys, queryPositions)), 0, 2, 1));
        String context = graph.op("MatMul", graph.op("Softmax", scores), values);
        return graph.reshape(graph.transpose(context, 1, 0, 2), 0, -1);
    }

    private String positionTable(Dense projection, String buckets) throws IOException, OrtException {
        String table =
                data.floats(positions.through(projection), config.heads(), 2 * config.buckets(), config.headWidth());
        return graph.op("Gather", attribute("axis", 1), table, buckets);
    }

    /**
     * From scores by token and distance to scores by token and token: out[i][j] = in[i][n - i + j]. Reading rows of 2n
     * as rows of 2n - 1 shifts each by one more than the last.
     */
    private String shear(String scores) {
        String flat = graph.slice(graph.reshape(scores, 0, -1), 1, length, graph.longs(Long.MAX_VALUE));
        return graph.slice(graph.op("Reshape", flat, shearedShape), 2, graph.longs(0), length);
    }

    private String addAndNorm(String tokens, String change, float[] bias, String name) throws IOException {
        return graph.op(
                RUNTIME + "SkipLayerNormalization",
                attribute("epsilon", config.epsilon()),
                change,
                tokens,
                vector(name + ".LayerNorm.weight"),
                vector(name + ".LayerNorm.bias"),
                data.vector(bias));
    }

    /**
     * A handful of a feed-forward block's neurons carry much of its signal, and their large weights give them away.
     * They stay in floating point.
     */
    private String carefulProduct(String input, Dense dense) throws IOException {
        int[] loud = dense.loudestInputs(LOUD_NEURONS);
        float[] keep = new float[dense.inputs()];
        Arrays.fill(keep, 1);
        float[] loudWeights = new float[loud.length * dense.outputs()];
        for (int i = 0; i < loud.length; i++) {
            keep[loud[i]] = 0;
            for (int output = 0; output < dense.outputs(); output++) {
                int at = output * dense.inputs() + loud[i];
                loudWeights[i * dense.outputs() + output] = dense.weights()[at];
                dense.weights()[at] = 0;
            }
        }
        String places = graph.longs(Arrays.stream(loud).asLongStream().toArray());
        String loudInput = graph.op("Gather", attribute("axis", 1), input, places);
        return graph.op(
                "Add",
                product(graph.op("Mul", input, data.vector(keep)), dense),
                graph.op("MatMul", loudInput, data.floats(loudWeights, loud.length, dense.outputs())));
    }

    /** The layer without its bias, in integers: the input is turned as the weights are, then scaled token by token. */
    private String product(String input, Dense dense) throws IOException {
        String blocks = graph.op("MatMul", graph.reshape(input, -1, IntegerWeights.BLOCK), rotation);
        String turned = graph.reshape(blocks, -1, dense.inputs());
        String largest = graph.op("ReduceMax", attribute("axes", new long[] {1}), graph.op("Abs", turned));
        String scales = graph.op("Max", largest, graph.scalar(1e-20f));
        String step = graph.scalar(1f / IntegerWeights.INPUT_LIMIT);
        String zero = graph.constant(Graph.tensor(DataType.UINT8).addInt32Data(IntegerWeights.INPUT_LIMIT));
        IntegerWeights integers = IntegerWeights.of(dense.weights(), dense.outputs());
        String product = graph.op(
                RUNTIME + "MatMulIntegerToFloat",
                graph.op("QuantizeLinear", graph.op("Div", turned, scales), step, zero),
                data.bytes(integers.values(), dense.inputs(), dense.outputs()),
                step,
                data.vector(integers.scales()),
                zero);
        return graph.op("Mul", product, scales);
    }

    private String classifier(String firstToken) throws IOException {
        String pooled = graph.op(RUNTIME + "Gelu", exact(firstToken, square("pooler.dense")));
        return exact(pooled, Dense.read(weights, "classifier", 3, config.width()));
    }

    private String exact(String input, Dense dense) throws IOException {
        String matrix = data.floats(dense.weights(), dense.outputs(), dense.inputs());
        return graph.op("Gemm", attribute("transB", 1), input, matrix, data.vector(dense.bias()));
    }

    private String dots(String rows, String columns) {
        return graph.op(RUNTIME + "FusedMatMul", attribute("transB", 1), rows, columns);
    }

    private String part(String value, int from, int to) {
        return graph.slice(value, 0, graph.longs(from), graph.longs(to));
    }

    private Dense square(String name) throws IOException {
        return Dense.read(weights, name, config.width(), config.width());
    }

    private String vector(String name) throws IOException {
        return data.vector(weights.tensor(name, config.width()));
    }
}
