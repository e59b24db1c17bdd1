package dev.sillok.gates.trials;

import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import dev.sillok.coherence.scan.Finding;
import dev.sillok.findings.FindingRule;
import dev.sillok.gates.thresholds.Gate;
import dev.sillok.gates.thresholds.GatePlan;
import dev.sillok.gates.thresholds.Gold;
import dev.sillok.record.coherence.StructuredClaim;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Measures every gate for one corpus. */
public final class Grader {
    private record Place(Finding finding, int side) {}

    private final GatePlan.Trial trial;
    private final List<Finding> findings;
    private final Map<String, List<Place>> places = new HashMap<>();

    private Grader(GatePlan.Trial trial, List<Finding> findings) {
        this.trial = trial;
        this.findings = findings;
        for (Finding finding : findings) {
            for (int side = 0; side < finding.sides().size(); side++) {
                var place = new Place(finding, side);
                finding.sides()
                        .get(side)
                        .forEach(claim -> places.computeIfAbsent(claim, unused -> new ArrayList<>())
                                .add(place));
            }
        }
    }

    /** @param findings all of the run's, listed or not */
    public static GateReport.Graded grade(
            GatePlan.Trial trial,
            Map<Gate, Double> thresholds,
            String run,
            @Nullable String incomplete,
            List<Finding> findings) {
        var grader = new Grader(trial, findings);
        List<GateResult> results = GateResult.all(Gate.OF_CORPORA, thresholds, trial.without(), grader.faults());
        return new GateReport.Graded(
                trial.name(), run, results, grader.falsePositives(), grader.uncovered(), incomplete);
    }

    /** For each gate and each thing that it is tried on, what is wrong with it, if anything. */
    private Map<Gate, Stream<Optional<String>>> faults() {
        return Map.of(
                Gate.RECALL,
                gold(Gold.Kind.PLANTED)
                        .map(pair -> unless(
                                found(pair)
                                        .anyMatch(finding ->
                                                finding.rule().label().equals(pair.rule())),
                                names(pair) + " were not found under " + pair.rule())),
                Gate.NEAR_MISS_FIRINGS,
                gold(Gold.Kind.NEAR_MISS)
                        .map(pair -> found(pair)
                                .findFirst()
                                .map(finding ->
                                        names(pair) + " fired " + finding.rule().label())),
                Gate.UNSTATED_FIRINGS,
                unstated()
                        .map(claim ->
                                unless(!places.containsKey(claim), claim + " is not stated, and is in a finding")),
                Gate.CONDITIONALITY,
                gold(Gold.Kind.PLANTED)
                        .filter(pair -> !pair.requires().isEmpty()
                                || !pair.dissolvedBy().isEmpty()
                                || found(pair).anyMatch(Finding::isConditional))
                        .map(pair -> unless(
                                found(pair).anyMatch(finding -> hasMergesOf(finding, pair)),
                                names(pair) + " were not reported with the merges that the gold gives")),
                Gate.RECEPTION,
                reception()
                        .map(finding ->
                                unless(isLaidOnTheRecord(finding), finding.id() + " is not laid on the record")));
    }

    private static boolean hasMergesOf(Finding finding, Gold pair) {
        return sets(finding.requires()).equals(pair.requires())
                && sets(finding.dissolvedBy()).equals(pair.dissolvedBy());
    }

    private static Set<Set<String>> sets(List<List<String>> sets) {
        return sets.stream().map(Set::copyOf).collect(toSet());
    }

    /** The findings that have a claim made about their subject, or that the gold says have. */
    private Stream<Finding> reception() {
        Stream<Finding> byRole = trial.submission().corpus().claims().stream()
                .filter(claim -> claim.role() == StructuredClaim.Voice.ADDRESSEE)
                .flatMap(claim -> holding(claim.id()));
        Stream<Finding> byGold = gold(Gold.Kind.PLANTED)
                .filter(pair -> pair.rule().equals(FindingRule.RECEPTION.label()))
                .flatMap(this::found);
        return among(Stream.concat(byRole, byGold), true);
    }

    private static boolean isLaidOnTheRecord(Finding finding) {
        return finding.rule() == FindingRule.RECEPTION
                && finding.detail().startsWith(Finding.ON_THE_RECORD)
                && finding.detail().endsWith(Finding.NOT_THE_SUBJECT);
    }

    private List<Finding> falsePositives() {
        return among(
                        Stream.concat(
                                gold(Gold.Kind.NEAR_MISS).flatMap(this::found),
                                unstated().flatMap(this::holding)),
                        true)
                .toList();
    }

    /** Gold is seldom complete, so a finding of which it says nothing is not counted wrong. */
    private List<Finding> uncovered() {
        return among(
                        Stream.concat(
                                trial.gold().stream().flatMap(this::found),
                                unstated().flatMap(this::holding)),
                        false)
                .toList();
    }

    /** In their own order, the findings that are, or are not, among these. */
    private Stream<Finding> among(Stream<Finding> some, boolean wanted) {
        Set<String> ids = some.map(Finding::id).collect(toSet());
        return findings.stream().filter(finding -> ids.contains(finding.id()) == wanted);
    }

    private Stream<Finding> found(Gold pair) {
        Map<String, Integer> sidesOfB =
                places(pair.b()).collect(toMap(place -> place.finding().id(), Place::side, (first, again) -> first));
        return places(pair.a())
                .filter(place -> sidesOfB.getOrDefault(place.finding().id(), place.side()) != place.side())
                .map(Place::finding);
    }

    private Stream<Finding> holding(String claim) {
        return places(claim).map(Place::finding);
    }

    private Stream<Place> places(String claim) {
        return places.getOrDefault(claim, List.of()).stream();
    }

    private Stream<Gold> gold(Gold.Kind kind) {
        return trial.gold().stream().filter(pair -> pair.kind() == kind);
    }

    private Stream<String> unstated() {
        return trial.submission().corpus().claims().stream()
                .filter(claim -> claim.modality() != StructuredClaim.Modality.STATED)
                .map(StructuredClaim::id);
    }

    private static String names(Gold pair) {
        return pair.a() + " and " + pair.b();
    }

    static Optional<String> unless(boolean right, String fault) {
        return right ? Optional.empty() : Optional.of(fault);
    }
}
