package dev.sillok.gates;

import static java.util.stream.Collectors.groupingBy;

import dev.sillok.circuit.Verdict;
import dev.sillok.gates.Concern.Nature;
import dev.sillok.gates.thresholds.CheckGates;
import dev.sillok.gates.thresholds.Gate;
import dev.sillok.ledger.Words;
import dev.sillok.report.CoherenceReport;
import dev.sillok.report.Waiver;
import dev.sillok.report.output.Escapes;
import dev.sillok.report.output.Show;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Holds a report to a policy. */
public final class GateCheck {
    /**
     * @param gate the threshold that was not met, if it was one
     * @param concerns those that made it fail
     */
    public record Failure(@Nullable Gate gate, String summary, List<Concern> concerns) {}

    /**
     * @param waived the waivers that kept something from counting
     * @param skipped says that a model's reasoning was not held to the gate, if there is a gate and it was not
     * @param incomplete why the run cannot count as whole, if it cannot
     */
    public record Outcome(
            List<Failure> failures,
            List<Waiver> waived,
            @Nullable String skipped,
            @Nullable String incomplete) {
        public boolean passed() {
            return failures.isEmpty() && incomplete == null;
        }
    }

    /** A corpus can have more findings than could ever be counted. */
    private static final int MOST_COUNTED = 100_000;

    private final Concerns concerns;
    private final List<Concern> claims;
    private final List<Failure> failures = new ArrayList<>();
    private final Set<Waiver> waived = new LinkedHashSet<>();

    private GateCheck(Concerns concerns) {
        this.concerns = concerns;
        this.claims = concerns.claims().toList();
    }

    public static Outcome of(Concerns concerns, Policy policy) {
        var holding = new GateCheck(concerns);
        if (!policy.failOn().isEmpty()) {
            String option = "--fail-on " + String.join(", ", policy.failOn());
            holding.failClaims(option, holding.unwaived(holding.claims.stream().filter(policy::names)));
            holding.failFindings(option, policy::names);
            holding.failAnswers(option);
        }
        if (!policy.failOnWorld().isEmpty()) {
            holding.failWorld(policy.failOnWorld());
        }
        if (policy.failOnFindings()) {
            holding.failFindings("--fail-on-findings", finding -> true);
        }
        Optional.ofNullable(policy.gates()).ifPresent(holding::thresholds);
        if (policy.isSet() && holding.failures.isEmpty() && concerns.report() instanceof CoherenceReport scan) {
            scan.blindSpot().ifPresent(why -> holding.failures.add(new Failure(null, why, List.of())));
        }
        return new Outcome(
                List.copyOf(holding.failures),
                List.copyOf(holding.waived),
                concerns.report()
                        .skippedReasoning()
                        .filter(unused -> policy.isSet())
                        .orElse(null),
                concerns.report().shortfall().orElse(null));
    }

    /** An answer with no claim has no verdict to fail by. */
    private void failAnswers(String option) {
        List<String> empty = concerns.emptyAnswers();
        if (!empty.isEmpty()) {
            failures.add(new Failure(
                    null,
                    "%s with no claim: %s (%s)"
                            .formatted(
                                    Words.count(empty.size(), "answer"), Escapes.terminal(Show.some(empty, 5)), option),
                    List.of()));
        }
    }

    private void failClaims(String option, List<Concern> failing) {
        if (!failing.isEmpty()) {
            failures.add(new Failure(
                    null,
                    "%s of %s (%s)".formatted(failing.size(), Words.count(claims.size(), "claim"), option),
                    failing));
        }
    }

    private void failFindings(String option, Predicate<Concern> named) {
        List<Concern> failing = findings()
                .filter(named)
                .filter(this::counts)
                .limit(MOST_COUNTED)
                .toList();
        if (!failing.isEmpty()) {
            String count = (failing.size() == MOST_COUNTED ? "at least " : "") + Words.count(failing.size(), "finding");
            failures.add(new Failure(null, count + " (" + option + ")", failing));
        }
    }

    private void failWorld(Set<Verdict> verdicts) {
        List<Concern> failing = claims.stream()
                .filter(claim -> claim.nature() == Nature.UNCHECKED || verdicts.contains(claim.world()))
                .map(Concern::byWorld)
                .filter(this::counts)
                .toList();
        failClaims("--fail-on-world " + Words.join(new TreeSet<>(verdicts)), failing);
    }

    private void thresholds(CheckGates gates) {
        atLeast(gates, Gate.SUPPORTED, unwaived(claims.stream().filter(claim -> !claim.is(Verdict.SUPPORTED))));
        atLeast(gates, Gate.CHECKED, unwaived(claims.stream().filter(claim -> claim.nature() == Nature.UNCHECKED)));
        atMost(gates, Gate.CONTRADICTED, unwaived(claims.stream().filter(claim -> claim.is(Verdict.CONTRADICTED))));
        Map<Gate, List<Concern>> found =
                unwaived(findings()).stream().collect(groupingBy(finding -> Gate.ofRule(finding.rule())));
        Gate.ALL.stream()
                .filter(found::containsKey)
                .forEach(gate -> atMost(gates, gate, found.getOrDefault(gate, List.of())));
    }

    /** In decimals, as 0.28 of 25 claims is more than 7 in binary. */
    private void atLeast(CheckGates gates, Gate gate, List<Concern> lacking) {
        int good = claims.size() - lacking.size();
        var share = BigDecimal.valueOf(gates.threshold(gate));
        if (claims.isEmpty()
                || share.multiply(BigDecimal.valueOf(claims.size())).compareTo(BigDecimal.valueOf(good)) > 0) {
            failures.add(new Failure(
                    gate,
                    "the threshold \"%s\": %s of %s, and at least %s%% must be"
                            .formatted(
                                    gate.word(),
                                    good,
                                    Words.count(claims.size(), "claim"),
                                    share.movePointRight(2).stripTrailingZeros().toPlainString()),
                    lacking));
        }
    }

    private void atMost(CheckGates gates, Gate gate, List<Concern> found) {
        if (found.size() > gates.threshold(gate)) {
            failures.add(new Failure(
                    gate,
                    "the threshold \"%s\": %s, and at most %s may be"
                            .formatted(gate.word(), found.size(), Math.round(gates.threshold(gate))),
                    found));
        }
    }

    private Stream<Concern> findings() {
        return concerns.findings(true).filter(finding -> finding.nature() == Nature.FINDING);
    }

    private List<Concern> unwaived(Stream<Concern> named) {
        return named.filter(this::counts).toList();
    }

    /** Notes the waiver, if it has one. */
    private boolean counts(Concern concern) {
        Optional.ofNullable(concern.waiver()).ifPresent(waived::add);
        return concern.waiver() == null;
    }
}
