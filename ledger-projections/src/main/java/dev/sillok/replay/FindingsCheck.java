package dev.sillok.replay;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import dev.sillok.coherence.scan.Finding;
import dev.sillok.coherence.scan.Findings;
import dev.sillok.findings.FindingRule;
import dev.sillok.record.CaseEvent.VerdictReached;
import dev.sillok.record.Evidence;
import dev.sillok.record.coherence.Labels;
import dev.sillok.record.coherence.StructuredClaim;
import dev.sillok.report.IssuedReport;
import dev.sillok.report.Projection;
import dev.sillok.report.graph.EvidenceGraph;
import dev.sillok.report.output.Escapes;
import dev.sillok.report.output.Show;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Compares the contradictions in an issued report with those that its run's events give. A run of 0.1.0 did not record how it read
 * figures, so there a difference that another reading of figures could explain is only a doubt.
 */
final class FindingsCheck {
    private static final Pattern DIGIT = Pattern.compile("\\d");

    /** A number that is not round, and then no other figure. No reader gives it the slack to meet another of its shape. */
    private static final Pattern EXACT = Pattern.compile("[\\d,.]*[1-9]\\D*");

    private static final Pattern DATE = Pattern.compile("\\d{4}(?:-(?:0\\d|1[0-2])(?:-\\d\\d)?)?");

    /** A finding, less its id and its wording. */
    private record Gist(FindingRule rule, List<List<Object>> sides, List<List<String>> requires) {
        static Gist of(Finding finding) {
            return new Gist(
                    finding.rule(),
                    finding.statements().stream()
                            .map(side -> List.<Object>of(
                                    side.subject(), side.relation(), side.object(), side.polarity(), side.claims()))
                            .toList(),
                    finding.requires());
        }
    }

    /** One side of an issued finding. */
    private record Side(int finding, int side) {}

    private final Projection projection;
    private final boolean ofACheck;
    private final boolean exact;
    private final List<String> mismatches = new ArrayList<>();
    private final List<String> doubts = new ArrayList<>();

    FindingsCheck(Projection projection, boolean ofACheck, boolean exact) {
        this.projection = projection;
        this.ofACheck = ofACheck;
        this.exact = exact;
    }

    void compare(IssuedReport issued, Findings projected) {
        Findings told = issued.findings(List.of());
        compare(told.findings(), projected.findings(), issued.isAbridged());
        compare(told.exceptions(), projected.exceptions(), issued.isAbridged());
    }

    private void compare(List<Finding> told, List<Finding> shown, boolean abridged) {
        List<Finding> added = notAmong(shown, told);
        if (!added.isEmpty()) {
            Predicate<Finding.Statement> onRecord = ofACheck ? quotesEvidence() : repeatsARow();
            added.forEach(finding -> note(
                    turnsOnFigures(finding) && finding.statements().stream().allMatch(onRecord),
                    invented(name(finding))));
        }
        Map<String, Set<Side>> sides = sides(told);
        for (Finding finding : notAmong(told, shown)) {
            note(turnsOnFigures(finding) && (abridged || isToldWhereItIsPlain(finding, sides)), omitted(name(finding)));
        }
    }

    private static List<Finding> notAmong(List<Finding> known, List<Finding> others) {
        Set<Gist> gists = known.stream().map(Gist::of).collect(toSet());
        return others.stream()
                .filter(finding -> !gists.contains(Gist.of(finding)))
                .toList();
    }

    private void note(boolean excused, String difference) {
        if (excused) {
            doubts.add("as today's rules read figures, " + difference);
        } else {
            mismatches.add(difference);
        }
    }

    /** In a check, the rules also chose whether to compare by value at all. */
    private boolean turnsOnFigures(Finding finding) {
        return !exact
                && (ofACheck
                        || finding.statements().stream()
                                .anyMatch(side -> DIGIT.matcher(side.object()).find()));
    }

    private Predicate<Finding.Statement> quotesEvidence() {
        EvidenceGraph graph = projection.graph();
        Set<List<Object>> evidence = graph.cases().stream()
                .flatMap(claim -> claim.last(VerdictReached.class).stream())
                .flatMap(verdict -> verdict.event().evidence().stream().map(Evidence::span))
                .map(span ->
                        List.<Object>of(graph.sourceId(span.snapshot()), span.start(), span.end(), graph.quote(span)))
                .collect(toSet());
        return side -> side.claims().stream()
                .allMatch(cited -> evidence.contains(
                        Arrays.<@Nullable Object>asList(cited.source(), cited.start(), cited.end(), cited.quote())));
    }

    private Predicate<Finding.Statement> repeatsARow() {
        Map<String, StructuredClaim> rows = projection.corpus().claims().stream()
                .collect(toMap(StructuredClaim::id, Function.identity(), (first, again) -> first));
        return side -> side.claims().stream()
                        .allMatch(cited -> rows.containsKey(cited.id())
                                && cited.equals(projection.cite(requireNonNull(rows.get(cited.id())))))
                && side.claims().stream()
                        .limit(1)
                        .flatMap(cited -> Stream.ofNullable(rows.get(cited.id())))
                        .anyMatch(row -> row.object().equals(side.object()) && row.polarity() == side.polarity());
    }

    /** Where each claim stands in the issued findings that hold. */
    private Map<String, Set<Side>> sides(List<Finding> told) {
        var sides = new HashMap<String, Set<Side>>();
        for (int finding = 0; finding < told.size(); finding++) {
            List<Finding.Statement> statements =
                    told.get(finding).holds() ? told.get(finding).statements() : List.of();
            for (int side = 0; side < statements.size(); side++) {
                for (Finding.Citation cited : statements.get(side).claims()) {
                    sides.computeIfAbsent(key(cited), unused -> new HashSet<>()).add(new Side(finding, side));
                }
            }
        }
        return sides;
    }

    /** Several claims of a check may rest on one quote, and any of them may lend it its id. */
    private String key(Finding.Citation cited) {
        return ofACheck ? cited.source() + ":" + cited.start() + "-" + cited.end() : cited.id();
    }

    /** Sides may be grouped otherwise, but two that conflict under any reading must be set against each other somewhere. */
    private boolean isToldWhereItIsPlain(Finding finding, Map<String, Set<Side>> told) {
        List<Finding.Statement> sides = finding.statements();
        Function<Integer, Set<Side>> places =
                side -> told.getOrDefault(key(sides.get(side).claims().get(0)), Set.of());
        return !finding.holds()
                || IntStream.range(1, sides.size())
                        .filter(side -> plainlyConflict(sides.get(side - 1), sides.get(side)))
                        .allMatch(side -> places.apply(side).stream()
                                .anyMatch(one -> places.apply(side - 1).stream()
                                        .anyMatch(other ->
                                                one.finding() == other.finding() && one.side() != other.side())));
    }

    private static boolean plainlyConflict(Finding.Statement one, Finding.Statement other) {
        String first = Labels.key(one.object());
        String second = Labels.key(other.object());
        if (one.polarity() != other.polarity()) {
            return first.equals(second);
        }
        if (DATE.matcher(first).matches() && DATE.matcher(second).matches()) {
            return !first.startsWith(second) && !second.startsWith(first);
        }
        return EXACT.matcher(first).matches()
                && EXACT.matcher(second).matches()
                && DIGIT.matcher(first)
                        .replaceAll("0")
                        .equals(DIGIT.matcher(second).replaceAll("0"));
    }

    private static String name(Finding finding) {
        return finding.rule().label() + " between " + Show.cut(finding.sides().toString(), 200);
    }

    static String invented(String finding) {
        return Escapes.terminal("the issued report has a finding that the events do not give: " + finding);
    }

    static String omitted(String finding) {
        return Escapes.terminal("the issued report lacks a finding that the events give: " + finding);
    }

    List<String> mismatches() {
        return mismatches;
    }

    List<String> doubts() {
        return doubts;
    }
}
