package dev.sillok.gates.trials;

import static java.util.stream.Collectors.joining;

import dev.sillok.coherence.scan.Finding;
import dev.sillok.ledger.Canonical;
import dev.sillok.ledger.transparency.Hash;
import dev.sillok.record.GateEvent.ThresholdChanged;
import dev.sillok.report.output.Escapes;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the gates made of every corpus.
 *
 * @param file the hash of the gates file
 * @param registeredAt the position of the event that records it, which comes before every run here
 * @param changed the thresholds that differ from those that the ledger last registered
 */
public record GateReport(
        boolean passed, Hash file, long registeredAt, List<ThresholdChanged> changed, List<Graded> corpora) {
    /**
     * @param falsePositives findings on a near-miss, or on a claim that is not stated
     * @param uncovered findings of which the gold says nothing
     * @param incomplete why the run is not whole, if it is not
     */
    public record Graded(
            String name,
            String run,
            List<GateResult> gates,
            List<Finding> falsePositives,
            List<Finding> uncovered,
            @Nullable String incomplete) {
        public boolean passed() {
            return incomplete == null && gates.stream().noneMatch(GateResult::blocks);
        }

        private String text() {
            return Escapes.terminal(name) + ", run " + run + "\n"
                    + gates.stream().map(GateResult::text).collect(joining())
                    + list("False positives", falsePositives)
                    + list("Not covered by the gold", uncovered)
                    + (incomplete == null ? "" : "  Incomplete: " + incomplete + "\n");
        }

        private static String list(String title, List<Finding> findings) {
            return "  " + title + ": " + findings.size() + "\n"
                    + findings.stream()
                            .map(finding -> "    - " + finding.id() + ": " + Escapes.terminal(finding.detail()) + "\n")
                            .collect(joining());
        }
    }

    public GateReport(Hash file, long registeredAt, List<ThresholdChanged> changed, List<Graded> corpora) {
        this(corpora.stream().allMatch(Graded::passed), file, registeredAt, changed, corpora);
    }

    public String text() {
        return "Gates " + file + ", registered at position " + registeredAt + "\n"
                + changed.stream()
                        .map(change -> "The threshold %s changed from %s to %s.\n"
                                .formatted(
                                        change.gate(), Canonical.number(change.from()), Canonical.number(change.to())))
                        .collect(joining())
                + corpora.stream().map(corpus -> "\n" + corpus.text()).collect(joining())
                + (passed ? "\nEvery gate that was run passed.\n" : "\nThe gates did not pass.\n");
    }
}
