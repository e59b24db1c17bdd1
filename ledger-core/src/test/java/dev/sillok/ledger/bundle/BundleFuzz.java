package dev.sillok.ledger.bundle;

import com.code_intelligence.jazzer.junit.FuzzTest;

/**
 * Fuzzes the reading of a bundle's entries, from the inputs in {@code BundleFuzzInputs}, where findings are also put:
 *
 * <pre>JAZZER_FUZZ=1 mvn -pl ledger-core test -Dtest=BundleFuzz</pre>
 */
class BundleFuzz {
    @FuzzTest(maxDuration = "90s")
    void entries(byte[] input) {
        HostileEntriesTest.problems(input);
    }
}
