package dev.sillok.check.judge;

import static dev.sillok.check.judge.TinyModel.BUCKETS;
import static dev.sillok.check.judge.TinyModel.HEADS;
import static dev.sillok.check.judge.TinyModel.WIDTH;
import static dev.sillok.check.judge.TinyModel.WINDOW;

import java.util.Arrays;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** The oracle: DeBERTa-v3 straight from its definition, in doubles, sharing no code with the graph. */
record NaiveDeberta(TinyModel model) {
    /** In the order of the classifier's rows. */
    double[] probabilities(int[] ids) {
        double[][] tokens = norm(rows(DebertaGraph.WORD_TABLE, ids), "deberta.embeddings");
        int[] buckets = IntStream.range(0, 2 * BUCKETS).toArray();
        double[][] distances = norm(rows("deberta.encoder.rel_embeddings.weight", buckets), "deberta.encoder");
        for (int index = 0; index < TinyModel.LAYERS; index++) {
            String layer = "deberta.encoder.layer." + index;
            double[][] context = attend(tokens, distances, layer + ".attention.self");
            tokens = addAndNorm(tokens, context, layer + ".attention.output");
            tokens = addAndNorm(tokens, gelu(dense(tokens, layer + ".intermediate.dense")), layer + ".output");
        }
        return softmax(dense(gelu(dense(tokens, "pooler.dense")), "classifier")[0]);
    }

    private double[][] attend(double[][] tokens, double[][] distances, String name) {
        double[][] q = dense(tokens, name + ".query_proj");
        double[][] k = dense(tokens, name + ".key_proj");
        double[][] v = dense(tokens, name + ".value_proj");
        double[][] pq = dense(distances, name + ".query_proj");
        double[][] pk = dense(distances, name + ".key_proj");
        int size = WIDTH / HEADS;
        double[][] context = new double[tokens.length][WIDTH];
        for (int head = 0; head < WIDTH; head += size) {
            for (int i = 0; i < tokens.length; i++) {
                double[] scores = new double[tokens.length];
                for (int j = 0; j < tokens.length; j++) {
                    int b = bucket(i - j);
                    for (int c = head; c < head + size; c++) {
                        scores[j] +=
                                (q[i][c] * k[j][c] + q[i][c] * pk[b][c] + k[j][c] * pq[b][c]) / Math.sqrt(3 * size);
                    }
                }
                double[] shares = softmax(scores);
                for (int j = 0; j < tokens.length; j++) {
                    for (int c = head; c < head + size; c++) {
                        context[i][c] += shares[j] * v[j][c];
                    }
                }
            }
        }
        return context;
    }

    private static int bucket(int distance) {
        double mid = BUCKETS / 2.0;
        double far = mid + Math.ceil((mid - 1) * Math.log(Math.abs(distance) / mid) / Math.log((WINDOW - 1) / mid));
        int bucket = Math.abs(distance) <= mid ? distance : (int) Math.copySign(far, distance);
        return Math.min(2 * BUCKETS - 1, Math.max(0, BUCKETS + bucket));
    }

    private double[][] addAndNorm(double[][] tokens, double[][] input, String name) {
        double[][] change = dense(input, name + ".dense");
        Arrays.setAll(change, i -> vector(WIDTH, c -> tokens[i][c] + change[i][c]));
        return norm(change, name);
    }

    private double[][] dense(double[][] rows, String name) {
        float[] weights = values(name + ".weight");
        float[] bias = values(name + ".bias");
        return Arrays.stream(rows)
                .map(x -> vector(bias.length, o -> bias[o] + sum(x.length, c -> x[c] * weights[o * x.length + c])))
                .toArray(double[][]::new);
    }

    private double[][] norm(double[][] rows, String name) {
        float[] gain = values(name + ".LayerNorm.weight");
        float[] bias = values(name + ".LayerNorm.bias");
        return Arrays.stream(rows)
                .map(x -> {
                    double mean = sum(WIDTH, c -> x[c]) / WIDTH;
                    double spread = Math.sqrt(sum(WIDTH, c -> Math.pow(x[c] - mean, 2)) / WIDTH + 1e-7);
                    return vector(WIDTH, c -> (x[c] - mean) / spread * gain[c] + bias[c]);
                })
                .toArray(double[][]::new);
    }

    /** By the tanh form, which is within 0.001 of the exact one. */
    private static double[][] gelu(double[][] rows) {
        return Arrays.stream(rows)
                .map(row -> Arrays.stream(row)
                        .map(x -> x / 2 * (1 + Math.tanh(Math.sqrt(2 / Math.PI) * (x + 0.044715 * x * x * x))))
                        .toArray())
                .toArray(double[][]::new);
    }

    private static double[] softmax(double[] scores) {
        double total = sum(scores.length, i -> Math.exp(scores[i]));
        return vector(scores.length, i -> Math.exp(scores[i]) / total);
    }

    private double[][] rows(String table, int[] ids) {
        return Arrays.stream(ids)
                .mapToObj(id -> vector(WIDTH, c -> values(table)[id * WIDTH + c]))
                .toArray(double[][]::new);
    }

    private float[] values(String name) {
        return model.tensors.get(name).values();
    }

    private static double[] vector(int length, IntToDoubleFunction element) {
        return IntStream.range(0, length).mapToDouble(element).toArray();
    }

    private static double sum(int length, IntToDoubleFunction term) {
        return Arrays.stream(vector(length, term)).sum();
    }
}
