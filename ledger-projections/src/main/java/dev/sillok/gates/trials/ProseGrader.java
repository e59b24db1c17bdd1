package dev.sillok.gates.trials;

import static java.util.stream.Collectors.toMap;

import dev.sillok.coherence.scan.Finding;
import dev.sillok.gates.thresholds.Gate;
import dev.sillok.gates.thresholds.GatePlan;
import dev.sillok.gates.thresholds.Gold;
import dev.sillok.record.coherence.StructuredClaim;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Holds what was found in some corpora's texts alone to their gold. A sentence stands for each row whose span it overlaps. */
public final class ProseGrader {
    private ProseGrader() {}

    public static GateReport.Graded grade(
            GatePlan plan, String run, @Nullable String incomplete, List<Finding> findings) {
        List<Optional<String>> planted = new ArrayList<>();
        List<Optional<String>> nearMisses = new ArrayList<>();
        List<Finding> wrong = new ArrayList<>();
        List<Finding> uncovered = new ArrayList<>(findings);
        for (GatePlan.Trial trial : plan.prose()) {
            Map<String, StructuredClaim> rows = trial.submission().corpus().claims().stream()
                    .collect(toMap(StructuredClaim::id, Function.identity()));
            for (Gold pair : trial.gold()) {
                List<Finding> found = findings.stream()
                        .filter(finding -> joins(finding, trial, rows.get(pair.a()), rows.get(pair.b())))
                        .toList();
                String names = pair.a() + " and " + pair.b();
                uncovered.removeAll(found);
                if (pair.kind() == Gold.Kind.PLANTED) {
                    boolean ruled = found.stream()
                            .anyMatch(finding -> finding.rule().label().equals(pair.rule()));
                    planted.add(Grader.unless(ruled, names + " were not found under " + pair.rule()));
                } else {
                    nearMisses.add(Grader.unless(found.isEmpty(), names + " fired"));
                    wrong.addAll(found);
                }
            }
        }
        List<GateResult> results = GateResult.all(
                Gate.OF_PROSE,
                plan.thresholds(),
                Set.of(),
                Map.of(Gate.PROSE_RECALL, planted.stream(), Gate.PROSE_NEAR_MISS_FIRINGS, nearMisses.stream()));
        return new GateReport.Graded("prose", run, results, wrong, uncovered, incomplete);
    }

    private static boolean joins(
            Finding finding, GatePlan.Trial trial, @Nullable StructuredClaim one, @Nullable StructuredClaim other) {
        Finding.Statement first = finding.statements().get(0);
        Finding.Statement second = finding.statements().get(1);
        return (has(first, trial, one) && has(second, trial, other))
                || (has(first, trial, other) && has(second, trial, one));
    }

    private static boolean has(Finding.Statement side, GatePlan.Trial trial, @Nullable StructuredClaim row) {
        if (row == null || row.span() == null) {
            return false;
        }
        StructuredClaim.Extent span = row.span();
        String source = trial.inProse(row.source());
        return side.claims().stream()
                .anyMatch(quote -> quote.source().equals(source)
                        && quote.start() != null
                        && quote.end() != null
                        && quote.start() < span.end()
                        && span.start() < quote.end());
    }
}
