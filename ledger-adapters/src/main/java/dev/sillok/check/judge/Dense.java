package dev.sillok.check.judge;

import java.io.IOException;
import java.nio.FloatBuffer;
import java.util.Comparator;
import java.util.stream.IntStream;

/**
 * A dense layer as published.
 *
 * @param weights outputs by inputs
 */
record Dense(float[] weights, float[] bias) {
    static Dense read(Safetensors file, String name, int outputs, int inputs) throws IOException {
        return new Dense(file.tensor(name + ".weight", outputs, inputs), file.tensor(name + ".bias", outputs));
    }

    /** One layer that gives the outputs of all these, side by side. */
    static Dense join(Dense... parts) {
        var weights = FloatBuffer.allocate(parts.length * parts[0].weights.length);
        var bias = FloatBuffer.allocate(parts.length * parts[0].outputs());
        for (Dense part : parts) {
            weights.put(part.weights);
            bias.put(part.bias);
        }
        return new Dense(weights.array(), bias.array());
    }

    int outputs() {
        return bias.length;
    }

    int inputs() {
        return weights.length / bias.length;
    }

    /** The inputs that have the largest single weights. */
    int[] loudestInputs(int count) {
        float[] largest = new float[inputs()];
        for (int row = 0; row < weights.length; row += largest.length) {
            for (int input = 0; input < largest.length; input++) {
                largest[input] = Math.max(largest[input], Math.abs(weights[row + input]));
            }
        }
        return IntStream.range(0, largest.length)
                .boxed()
                .sorted(Comparator.comparingDouble(input -> -largest[input]))
                .limit(count)
                .mapToInt(Integer::intValue)
                .toArray();
    }

    Dense times(float factor) {
        return new Dense(times(weights, factor), times(bias, factor));
    }

    private static float[] times(float[] values, float factor) {
        float[] scaled = new float[values.length];
        for (int i = 0; i < values.length; i++) {
            scaled[i] = values[i] * factor;
        }
        return scaled;
    }
}
