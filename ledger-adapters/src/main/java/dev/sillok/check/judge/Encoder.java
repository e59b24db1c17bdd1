package dev.sillok.check.judge;

import dev.sillok.circuit.Probabilities;

/** The pretrained model. Training keeps its answers on disk, and puts that store in its place. */
interface Encoder extends AutoCloseable {
    /**
     * @param logits for support, contradiction and neither
     * @param states layers by {@link Rows} by the model's width, for the upper half of the layers less the last
     */
    record Encoded(float[] logits, float[][][] states) {
        /** The model's own answer. */
        Probabilities probabilities() {
            double highest = Math.max(logits[0], Math.max(logits[1], logits[2]));
            double supports = StrictMath.exp(logits[0] - highest);
            double contradicts = StrictMath.exp(logits[1] - highest);
            double neutral = StrictMath.exp(logits[2] - highest);
            double sum = supports + contradicts + neutral;
            if (Double.isNaN(sum)) {
                throw new IllegalStateException("the model's answer is not a number; its weights may be damaged");
            }
            return new Probabilities(supports / sum, contradicts / sum, neutral / sum);
        }
    }

    Encoded encode(Input input);

    @Override
    void close();
}
