package dev.sillok.bench.accuracy;

import dev.sillok.circuit.Verdict;
import dev.sillok.report.ClaimResult;
import java.util.List;
import java.util.Map;

/** Verdicts against labels, with {@code supported} on one side and all else on the other. */
record Score(int supported, int found, int disputed, int others, int wronglySupported) {
    /** @param labels by claim id; every claim must have one */
    static Score of(List<ClaimResult> claims, Map<String, String> labels) {
        int supported = 0;
        int found = 0;
        int disputed = 0;
        int wronglySupported = 0;
        for (ClaimResult claim : claims) {
            String label = labels.get(claim.id());
            if (label == null) {
                throw new IllegalArgumentException("claim " + claim.id() + " has no label");
            }
            Verdict verdict = claim.verdict();
            if (label.equals("supported")) {
                supported++;
                found += verdict == Verdict.SUPPORTED ? 1 : 0;
                disputed += verdict == Verdict.CONTRADICTED || verdict == Verdict.CONFLICTING ? 1 : 0;
            } else if (verdict == Verdict.SUPPORTED) {
                wronglySupported++;
            }
        }
        return new Score(supported, found, disputed, claims.size() - supported, wronglySupported);
    }

    double balancedAccuracy() {
        return (recall() + 100 - wronglySupportedShare()) / 2;
    }

    double recall() {
        return 100.0 * found / supported;
    }

    double wronglySupportedShare() {
        return 100.0 * wronglySupported / others;
    }

    double disputedShare() {
        return 100.0 * disputed / supported;
    }
}
