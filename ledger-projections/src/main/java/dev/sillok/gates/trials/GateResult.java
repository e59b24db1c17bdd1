package dev.sillok.gates.trials;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.sillok.gates.thresholds.Gate;
import dev.sillok.report.output.Escapes;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One gate on one corpus.
 *
 * @param value a share or a count; null if there was nothing to test
 * @param tested how many pairs, claims or findings it was tried on
 * @param faults those that went wrong
 */
public record GateResult(
        Gate gate, Outcome outcome, @Nullable Double value, double threshold, int tested, List<String> faults) {
    public enum Outcome {
        PASSED,
        FAILED,
        /** The corpus has nothing to test it on, which is no pass. */
        UNTESTED,
        /** The gates file leaves it out for this corpus. */
        SKIPPED
    }

    /** @param tries for each gate and each thing that it was tried on, what is wrong with it, if anything */
    static List<GateResult> all(
            List<Gate> gates,
            Map<Gate, Double> thresholds,
            Set<Gate> without,
            Map<Gate, Stream<Optional<String>>> tries) {
        return gates.stream()
                .map(gate -> {
                    List<Optional<String>> tried =
                            requireNonNull(tries.get(gate)).toList();
                    return of(
                            gate,
                            requireNonNull(thresholds.get(gate)),
                            without.contains(gate),
                            tried.size(),
                            tried.stream().flatMap(Optional::stream).toList());
                })
                .toList();
    }

    static GateResult of(Gate gate, double threshold, boolean skipped, int tested, List<String> faults) {
        if (skipped || tested == 0) {
            return new GateResult(gate, skipped ? Outcome.SKIPPED : Outcome.UNTESTED, null, threshold, 0, List.of());
        }
        double value = gate.isShare() ? (double) (tested - faults.size()) / tested : faults.size();
        boolean passed = gate.isShare() ? value >= threshold : value <= threshold;
        return new GateResult(gate, passed ? Outcome.PASSED : Outcome.FAILED, value, threshold, tested, faults);
    }

    public boolean blocks() {
        return outcome == Outcome.FAILED || outcome == Outcome.UNTESTED;
    }

    String text() {
        BigDecimal limit = BigDecimal.valueOf(threshold);
        String measured = switch (outcome) {
            case SKIPPED -> "left out by the gates file";
            case UNTESTED -> "nothing to test it on; add gold, or list it under \"without\"";
            case PASSED, FAILED ->
                gate.isShare()
                        ? (tested - faults.size()) + " of " + tested + ", at least " + plain(limit.movePointRight(2))
                                + "%"
                        : faults.size() + " of " + tested + ", at most " + plain(limit);
        };
        return String.format(Locale.ROOT, "  %-8s  %-21s  %s\n", outcome, gate.word(), measured)
                + faults.stream()
                        .map(fault -> "            - " + Escapes.terminal(fault) + "\n")
                        .collect(joining());
    }

    private static String plain(BigDecimal number) {
        return number.stripTrailingZeros().toPlainString();
    }
}
