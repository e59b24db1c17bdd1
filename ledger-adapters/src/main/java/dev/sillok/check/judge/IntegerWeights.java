package dev.sillok.check.judge;

/**
 * A dense layer's weights, made ready for products in 8-bit integers.
 *
 * <p>A few of DeBERTa's activations are hundreds of times the rest, which one scale for a token would round to nothing.
 * So inputs and weights are both turned, block by block, by the same orthogonal (Hadamard) matrix. Their product stays
 * the same, but each outlier is spread over its block.
 *
 * @param values inputs by outputs
 * @param scales what one step of the values is worth, for each output
 */
record IntegerWeights(byte[] values, float[] scales) {
    static final int BLOCK = 64;

    /**
     * Without VNNI, x86 adds two products of an unsigned input and a weight in 16 bits, and clips the sum. These limits
     * keep it under 32,768, so every processor computes the same integers. Weights get the larger share, because the
     * model feels their rounding more.
     */
    static final int LIMIT = 105;

    static final int INPUT_LIMIT = 78;

    /** Arbitrary signs, so that a block of like values is not gathered into one outlier. */
    private static final long SIGNS = 0x9E3779B97F4A7C15L;

    private static final float NORM = (float) (1 / Math.sqrt(BLOCK));

    /** Takes the weights as outputs by inputs, and overwrites them. */
    static IntegerWeights of(float[] weights, int outputs) {
        int inputs = weights.length / outputs;
        rotate(weights);
        byte[] values = new byte[weights.length];
        float[] scales = new float[outputs];
        for (int output = 0; output < outputs; output++) {
            int row = output * inputs;
            int largest = Float.floatToRawIntBits(Float.MIN_NORMAL * LIMIT);
            for (int input = 0; input < inputs; input++) {
                // Magnitudes sort as their bits do, and integers are much quicker to compare.
                largest = Math.max(largest, Float.floatToRawIntBits(weights[row + input]) & Integer.MAX_VALUE);
            }
            scales[output] = Float.intBitsToFloat(largest) / LIMIT;
            for (int input = 0; input < inputs; input++) {
                values[input * outputs + output] = (byte) Math.rint(weights[row + input] / scales[output]);
            }
        }
        return new IntegerWeights(values, scales);
    }

    /** The matrix that turns a block of inputs as the weights were turned. */
    static float[] rotation() {
        float[] matrix = new float[BLOCK * BLOCK];
        for (int i = 0; i < BLOCK; i++) {
            matrix[i * BLOCK + i] = 1;
        }
        rotate(matrix);
        return matrix;
    }

    /** The fast Walsh-Hadamard transform of each block, in place. */
    private static void rotate(float[] values) {
        for (int block = 0; block < values.length; block += BLOCK) {
            for (int i = 0; i < BLOCK; i++) {
                values[block + i] *= NORM * (1 - 2 * (int) ((SIGNS >>> i) & 1));
            }
            for (int gap = 1; gap < BLOCK; gap *= 2) {
                for (int pair = 0; pair < BLOCK / 2; pair++) {
                    int low = block + pair + (pair & -gap);
                    float a = values[low];
                    float b = values[low + gap];
                    values[low] = a + b;
                    values[low + gap] = a - b;
                }
            }
        }
    }
}
