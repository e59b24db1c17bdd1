package dev.sillok.diff;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toCollection;

import dev.sillok.report.ClaimResult;
import dev.sillok.report.output.Escapes;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** The claims that only one of two runs has, and those of both that came out differently. */
public record ClaimChanges(List<ClaimResult> added, List<ClaimResult> removed, List<Changed> changed) {
    /** Named as the later run names it. A quote that has only moved within its source is the same quote. */
    public record Changed(
            String id,
            String text,
            List<Change> changes,
            List<ClaimResult.Quote> quotesAdded,
            List<ClaimResult.Quote> quotesRemoved) {}

    private static final List<String> FIELDS =
            List.of("text", "as_of", "verdict", "checked", "world", "consensus", "independent_sources", "origins");

    /** Ids are often just line numbers, so wording counts for more. The first key only settles repeated wordings. */
    private static final List<Function<ClaimResult, Object>> KEYS = List.of(
            claim -> Arrays.asList(claim.text(), claim.asOf(), claim.id()),
            claim -> Arrays.asList(claim.text(), claim.asOf()),
            ClaimResult::id);

    static ClaimChanges between(List<ClaimResult> before, List<ClaimResult> after) {
        var unmatched = new LinkedHashSet<>(before);
        var earlier = new HashMap<ClaimResult, ClaimResult>();
        for (Function<ClaimResult, Object> key : KEYS) {
            Map<Object, ArrayDeque<ClaimResult>> waiting =
                    unmatched.stream().collect(groupingBy(key, toCollection(ArrayDeque::new)));
            for (ClaimResult claim : after) {
                ArrayDeque<ClaimResult> alike = waiting.get(key.apply(claim));
                if (alike != null && !alike.isEmpty() && earlier.putIfAbsent(claim, alike.element()) == null) {
                    unmatched.remove(alike.remove());
                }
            }
        }
        return new ClaimChanges(
                after.stream().filter(claim -> !earlier.containsKey(claim)).toList(),
                List.copyOf(unmatched),
                after.stream()
                        .flatMap(claim ->
                                Optional.ofNullable(earlier.get(claim)).flatMap(was -> compare(was, claim)).stream())
                        .toList());
    }

    private static Optional<Changed> compare(ClaimResult was, ClaimResult now) {
        var changed = new Changed(
                now.id(), now.text(), Change.between(was, now, FIELDS), quotesOnlyIn(now, was), quotesOnlyIn(was, now));
        return Stream.of(changed.changes(), changed.quotesAdded(), changed.quotesRemoved())
                        .allMatch(List::isEmpty)
                ? Optional.empty()
                : Optional.of(changed);
    }

    private static List<ClaimResult.Quote> quotesOnlyIn(ClaimResult one, ClaimResult other) {
        return Diff.onlyIn(
                one.quotes(),
                other.quotes(),
                quote -> List.of(quote.source(), Escapes.terminal(quote.quote()), quote.stance()));
    }
}
