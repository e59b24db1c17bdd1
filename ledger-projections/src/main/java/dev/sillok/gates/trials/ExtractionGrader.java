package dev.sillok.gates.trials;

import static dev.sillok.gates.trials.Grader.unless;
import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toCollection;

import dev.sillok.coherence.Corpus;
import dev.sillok.coherence.scan.Finding;
import dev.sillok.coherence.scan.Index;
import dev.sillok.coherence.scan.Quotes;
import dev.sillok.coherence.scan.Scan;
import dev.sillok.gates.thresholds.Gate;
import dev.sillok.gates.thresholds.GatePlan;
import dev.sillok.record.coherence.Labels;
import dev.sillok.record.coherence.StructuredClaim;
import dev.sillok.text.Values;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Measures an extraction against the claims that its sources are known to make. */
public final class ExtractionGrader {
    private final List<StructuredClaim> gold;
    private final List<StructuredClaim> claims;
    private final List<Finding> findings;

    /** By the id of each extracted claim that is right. No gold claim is matched twice. */
    private final Map<String, StructuredClaim> matches = new HashMap<>();

    /** For each gold claim, its side in each finding that the gold itself gives. */
    private final Map<String, Map<String, Integer>> goldSides = new HashMap<>();

    private ExtractionGrader(Corpus gold, List<StructuredClaim> claims, List<Finding> findings) {
        this.gold = gold.claims();
        this.claims = claims;
        this.findings = findings;
        var unmatched =
                gold.claims().stream().collect(groupingBy(ExtractionGrader::substance, toCollection(ArrayList::new)));
        claims.forEach(claim -> match(claim, unmatched.getOrDefault(substance(claim), new ArrayList<>())));
        Scan.of(new Index(gold.claims(), gold.relations(), Values::of), List.of(), null)
                .findings(Quotes.NONE)
                .everyFinding()
                .forEach(this::place);
    }

    public static GateReport.Graded grade(
            GatePlan.Extraction trial,
            Map<Gate, Double> thresholds,
            String run,
            @Nullable String incomplete,
            List<StructuredClaim> claims,
            List<Finding> findings) {
        var grader = new ExtractionGrader(trial.gold().corpus(), claims, findings);
        List<GateResult> results = GateResult.all(Gate.OF_EXTRACTIONS, thresholds, trial.without(), grader.faults());
        String name = trial.name()
                + (trial.scripted()
                        ? " (scripted replies, which measure no model)"
                        : " (replies of " + trial.model() + ")");
        return new GateReport.Graded(
                name,
                run,
                results,
                findings.stream().filter(finding -> !grader.isKnown(finding)).toList(),
                List.of(),
                incomplete);
    }

    /** All but the relation's label and the scope's keys, which a model is free to coin. */
    private static List<Object> substance(StructuredClaim claim) {
        List<String> scope = claim.scope().qualifiers().stream()
                .map(qualifier -> qualifier.substring(qualifier.indexOf('=') + 1))
                .sorted()
                .toList();
        return List.of(
                claim.source(),
                Labels.key(claim.subject()),
                Labels.key(claim.object()),
                claim.period(),
                claim.polarity(),
                claim.modality(),
                claim.role(),
                scope);
    }

    private void match(StructuredClaim claim, List<StructuredClaim> alike) {
        alike.stream()
                .filter(known -> overlap(known.span(), claim.span()))
                .min(comparing(known -> !known.relation().equals(claim.relation())))
                .ifPresent(known -> {
                    alike.remove(known);
                    matches.put(claim.id(), known);
                });
    }

    private static boolean overlap(StructuredClaim.@Nullable Extent one, StructuredClaim.@Nullable Extent other) {
        return one == null || other == null || (one.start() < other.end() && other.start() < one.end());
    }

    private void place(Finding finding) {
        for (int side = 0; side < finding.sides().size(); side++) {
            for (String claim : finding.sides().get(side)) {
                goldSides.computeIfAbsent(claim, unused -> new HashMap<>()).put(finding.id(), side);
            }
        }
    }

    private Map<Gate, Stream<Optional<String>>> faults() {
        Set<StructuredClaim> found = new HashSet<>(matches.values());
        return Map.of(
                Gate.EXTRACTION_PRECISION,
                claims.stream()
                        .map(claim -> unless(matches.containsKey(claim.id()), shown(claim) + " is not in the gold")),
                Gate.EXTRACTION_RECALL,
                gold.stream().map(claim -> unless(found.contains(claim), shown(claim) + " was not extracted")),
                Gate.FRAGMENTATION,
                labels(),
                Gate.MANUFACTURED_FINDINGS,
                findings.stream()
                        .map(finding -> unless(isKnown(finding), finding.id() + " is no finding of the gold")));
    }

    /** Each label of each gold relation. All after its first are faults. */
    private Stream<Optional<String>> labels() {
        var byRelation = new TreeMap<String, Set<String>>();
        claims.forEach(claim -> Optional.ofNullable(matches.get(claim.id()))
                .ifPresent(known -> byRelation
                        .computeIfAbsent(Labels.key(known.relation()), unused -> new LinkedHashSet<>())
                        .add(claim.relation())));
        return byRelation.values().stream().flatMap(labels -> {
            String first = labels.iterator().next();
            return labels.stream().map(label -> unless(label.equals(first), label + " is another label for " + first));
        });
    }

    /** Whether every pair across its sides is of two right claims that conflict in the gold too. */
    private boolean isKnown(Finding finding) {
        List<List<String>> sides = finding.sides();
        return IntStream.range(0, sides.size())
                .allMatch(side -> sides.subList(0, side).stream()
                        .flatMap(List::stream)
                        .allMatch(one -> sides.get(side).stream().allMatch(other -> conflict(one, other))));
    }

    private boolean conflict(String one, String other) {
        Map<String, Integer> others = sidesOf(other);
        return sidesOf(one).entrySet().stream()
                .anyMatch(place ->
                        !others.getOrDefault(place.getKey(), place.getValue()).equals(place.getValue()));
    }

    private Map<String, Integer> sidesOf(String extracted) {
        return Optional.ofNullable(matches.get(extracted))
                .map(known -> goldSides.get(known.id()))
                .orElse(Map.of());
    }

    private static String shown(StructuredClaim claim) {
        return "%s (%s, %s, %s, %s)"
                .formatted(claim.id(), claim.subject(), claim.relation(), claim.object(), claim.period());
    }
}
