package dev.sillok.coherence.scan;

import static java.util.stream.Collectors.toSet;

import dev.sillok.findings.FindingRule;
import dev.sillok.record.coherence.Merge;
import dev.sillok.record.coherence.Period;
import dev.sillok.record.coherence.StructuredClaim;
import java.time.LocalDate;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The rules as they are written, tried on every pair of claims under every subset of the undecided merges. */
final class Oracle {
    /** What is known of a pair of claims that conflicts under some subset. */
    record Verdict(
            FindingRule rule,
            boolean exception,
            boolean certain,
            Set<Set<String>> requires,
            Set<Set<String>> dissolvedBy) {}

    /** The values that the properties use, and which of them agree. */
    static final List<String> VALUES =
            List.of("1599", "1599-06", "1599-06-06", "1599-07", "2.4 million", "2,400,000", "2,430,000");

    private static final Set<Set<String>> AGREEING = Set.of(
            Set.of("1599", "1599-06"),
            Set.of("1599", "1599-06-06"),
            Set.of("1599", "1599-07"),
            Set.of("1599-06", "1599-06-06"),
            Set.of("2.4 million", "2,400,000"),
            Set.of("2.4 million", "2,430,000"));

    private final Set<String> functional;
    private final LocalDate on;
    private final Map<Set<String>, Map<String, String>> worlds = new HashMap<>();

    Oracle(Set<String> functional, List<Merge> merges, LocalDate on) {
        this.functional = functional;
        this.on = on;
        List<Merge> open = merges.stream()
                .filter(merge -> merge.status() == Merge.Status.PROPOSED)
                .toList();
        for (int bits = 0; bits < 1 << open.size(); bits++) {
            int subset = bits;
            Set<String> chosen = IntStream.range(0, open.size())
                    .filter(i -> (subset >> i & 1) == 1)
                    .mapToObj(i -> open.get(i).id())
                    .collect(toSet());
            var labels = new HashMap<String, String>();
            merges.stream()
                    .filter(merge -> merge.status() == Merge.Status.CONFIRMED || chosen.contains(merge.id()))
                    .forEach(merge -> {
                        String from = labels.computeIfAbsent(merge.a(), Function.identity());
                        String to = labels.computeIfAbsent(merge.b(), Function.identity());
                        labels.replaceAll((name, label) -> label.equals(from) ? to : label);
                    });
            worlds.put(chosen, labels);
        }
    }

    Map<Set<String>, Verdict> pairs(List<StructuredClaim> claims) {
        var found = new HashMap<Set<String>, Verdict>();
        for (int i = 0; i < claims.size(); i++) {
            for (StructuredClaim other : claims.subList(0, i)) {
                StructuredClaim one = claims.get(i);
                judge(one, other).ifPresent(verdict -> found.put(Set.of(one.id(), other.id()), verdict));
            }
        }
        return found;
    }

    private Optional<Verdict> judge(StructuredClaim a, StructuredClaim b) {
        boolean nested = a.scope().qualifiers().containsAll(b.scope().qualifiers())
                || b.scope().qualifiers().containsAll(a.scope().qualifiers());
        boolean stated =
                a.modality() == StructuredClaim.Modality.STATED && b.modality() == StructuredClaim.Modality.STATED;
        if (!nested || !stated || a.role() != b.role() || !overlap(a, b, false)) {
            return Optional.empty();
        }
        Set<Set<String>> requires = minimal(world -> fires(a, b, world));
        if (requires.isEmpty()) {
            return Optional.empty();
        }
        boolean uniqueness = a.polarity() == b.polarity();
        FindingRule own = uniqueness ? FindingRule.UNIQUENESS : FindingRule.POLARITY;
        return Optional.of(new Verdict(
                a.role() == StructuredClaim.Voice.UTTERER ? own : FindingRule.RECEPTION,
                !a.scope().equals(b.scope()),
                Stream.of(a, b).noneMatch(claim -> claim.period().equals(Period.UNDATED) || isSometime(claim))
                        && overlap(a, b, true),
                requires.contains(Set.of()) ? Set.of() : requires,
                uniqueness ? minimal(world -> same(a.object(), b.object(), world)) : Set.of()));
    }

    private boolean fires(StructuredClaim a, StructuredClaim b, Map<String, String> world) {
        if (!same(a.subject(), b.subject(), world) || !same(a.relation(), b.relation(), world)) {
            return false;
        }
        boolean agree = same(a.object(), b.object(), world) || AGREEING.contains(Set.of(a.object(), b.object()));
        if (a.polarity() != b.polarity()) {
            return agree;
        }
        return a.polarity() == StructuredClaim.Polarity.AFFIRM
                && !agree
                && functional.stream().anyMatch(label -> same(label, a.relation(), world));
    }

    private Set<Set<String>> minimal(Predicate<Map<String, String>> test) {
        List<Set<String>> passing = worlds.keySet().stream()
                .filter(subset -> test.test(worlds.get(subset)))
                .toList();
        return passing.stream()
                .filter(subset ->
                        passing.stream().noneMatch(other -> other.size() < subset.size() && subset.containsAll(other)))
                .collect(toSet());
    }

    private static boolean same(String one, String other, Map<String, String> world) {
        return world.getOrDefault(one, one).equals(world.getOrDefault(other, other));
    }

    /** Dates compare as text, so a year is padded out to its first or its last day. */
    private boolean overlap(StructuredClaim a, StructuredClaim b, boolean late) {
        String start = Collections.max(List.of(start(a, late), start(b, late)));
        String end = Collections.min(List.of(end(a), end(b)));
        return on == null
                ? start.compareTo(end) < 0
                : start.compareTo(on.toString()) <= 0 && on.toString().compareTo(end) < 0;
    }

    private static String start(StructuredClaim claim, boolean late) {
        return claim.period().from().isEmpty() ? "" : padded(claim.period().from(), late ? "-12-31" : "-01-01");
    }

    private static String end(StructuredClaim claim) {
        return claim.period().to().isEmpty()
                ? "9999"
                : padded(claim.period().to(), isSometime(claim) ? "-12-32" : "-01-01");
    }

    /** The properties use only months of 31 days. */
    private static String padded(String date, String rest) {
        return date + rest.substring(date.length() - 4);
    }

    private static boolean isSometime(StructuredClaim claim) {
        return claim.period().from().equals(claim.period().to())
                && claim.period().from().length() < 10;
    }
}
