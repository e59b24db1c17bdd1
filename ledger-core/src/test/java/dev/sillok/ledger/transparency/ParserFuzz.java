package dev.sillok.ledger.transparency;

import com.code_intelligence.jazzer.junit.FuzzTest;

/**
 * Fuzzes one parser a run, starting from its folder in {@code ParserFuzzInputs}, where findings are also put:
 *
 * <pre>JAZZER_FUZZ=1 mvn -pl ledger-core test -Dtest='ParserFuzz#note'</pre>
 *
 * <p>The name keeps this class out of a plain build, because Jazzer instruments the whole JVM even to replay inputs.
 * {@link KeptInputsTest} replays them without it.
 */
class ParserFuzz {
    private static final String DURATION = "30s";

    @FuzzTest(maxDuration = DURATION)
    void note(byte[] input) {
        Parser.NOTE.accepts(input);
    }

    @FuzzTest(maxDuration = DURATION)
    void checkpoint(byte[] input) {
        Parser.CHECKPOINT.accepts(input);
    }

    @FuzzTest(maxDuration = DURATION)
    void key(byte[] input) {
        Parser.KEY.accepts(input);
    }

    @FuzzTest(maxDuration = DURATION)
    void inclusion(byte[] input) {
        Parser.INCLUSION.accepts(input);
    }

    @FuzzTest(maxDuration = DURATION)
    void consistency(byte[] input) {
        Parser.CONSISTENCY.accepts(input);
    }
}
