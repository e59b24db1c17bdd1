package dev.sillok.coherence.proposals;

import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.toSet;

import dev.sillok.coherence.Merges;
import dev.sillok.coherence.scan.Index;
import dev.sillok.coherence.scan.Vocabulary;
import dev.sillok.record.coherence.Merge;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Proposes merges from spelling and shared use. It decides none. */
public final class Proposer {
    /** More than a person would go through. A further call gives the next ones. */
    public static final int MAX_PROPOSALS = 1_000;

    /** With nothing alike in their spelling, two names must share this many places, and this much of their use. */
    private static final int PLACES_ALONE = 3;

    private static final double SHARE_ALONE = 0.75;
    private static final double SHARE_WITH_WORDS = 0.5;

    private record Pair(int name, int other) {
        static Pair of(int one, int other) {
            return new Pair(Math.min(one, other), Math.max(one, other));
        }
    }

    private Proposer() {}

    /** The likeliest first, with no ids yet. None repeats a known merge, or joins names that are already one. */
    public static List<Merge> propose(Index index, List<Merge> known) {
        Set<List<String>> asked = known.stream().map(Merge::pair).collect(toSet());
        return Stream.concat(
                        relations(index, index.sameUnder(known, Merge.Kind.RELATION)),
                        entities(index, index.sameUnder(known, Merge.Kind.ENTITY)))
                .filter(merge -> !asked.contains(merge.pair()))
                .sorted(Comparator.<Merge>comparingInt(merge -> -merge.reasons().size())
                        .thenComparing(merge -> merge.reasons().get(0)))
                .limit(Math.max(0, Math.min(MAX_PROPOSALS, Merges.MAX_MERGES - known.size())))
                .toList();
    }

    private static Stream<Merge> relations(Index index, IntUnaryOperator same) {
        Vocabulary names = index.names(Merge.Kind.RELATION);
        var spelling = new Spelling(names, IntStream.range(0, names.size()), true);
        Stream<SharedUse.Use> uses =
                index.items().map(item -> new SharedUse.Use(item.relation(), 0, item.subject(), item.object(), 0, 0));
        return candidates(Merge.Kind.RELATION, names, same, spelling, uses);
    }

    private static Stream<Merge> entities(Index index, IntUnaryOperator same) {
        Vocabulary names = index.names(Merge.Kind.ENTITY);
        var spelling =
                new Spelling(names, IntStream.range(0, names.size()).filter(name -> !index.isValue(name)), false);
        Stream<SharedUse.Use> uses = index.items()
                .flatMap(item -> Stream.of(
                        new SharedUse.Use(item.subject(), 0, item.relation(), item.object(), item.start(), item.end()),
                        new SharedUse.Use(item.object(), 1, item.relation(), item.subject(), item.start(), item.end())))
                .filter(use -> !index.isValue(use.name()));
        return candidates(Merge.Kind.ENTITY, names, same, spelling, uses);
    }

    private static Stream<Merge> candidates(
            Merge.Kind kind, Vocabulary names, IntUnaryOperator same, Spelling spelling, Stream<SharedUse.Use> uses) {
        var reasons =
                new TreeMap<Pair, Set<Merge.Reason>>(comparingInt(Pair::name).thenComparingInt(Pair::other));
        Spelling.Candidates found = (one, other, reason) -> reasons.computeIfAbsent(
                        Pair.of(one, other), unused -> EnumSet.noneOf(Merge.Reason.class))
                .add(reason);
        spelling.search(found);
        for (SharedUse.Overlap overlap : SharedUse.of(uses, names.size())) {
            boolean speltAlike = reasons.containsKey(Pair.of(overlap.name(), overlap.other()));
            boolean word = !speltAlike
                    && overlap.ofLessUsed() >= SHARE_WITH_WORDS
                    && spelling.shareWords(overlap.name(), overlap.other());
            if (word) {
                found.add(overlap.name(), overlap.other(), Merge.Reason.SHARED_WORDS);
            }
            // A rare label may be a synonym of a common one, but a rare name beside a common one is just a colleague.
            double share = kind == Merge.Kind.RELATION ? overlap.ofLessUsed() : overlap.ofMoreUsed();
            if (speltAlike || word || (overlap.places() >= PLACES_ALONE && share >= SHARE_ALONE)) {
                found.add(overlap.name(), overlap.other(), Merge.Reason.SHARED_USE);
            }
        }
        return reasons.entrySet().stream()
                .filter(pair -> same.applyAsInt(pair.getKey().name())
                        != same.applyAsInt(pair.getKey().other()))
                .map(pair -> new Merge(
                        "",
                        kind,
                        names.spelling(pair.getKey().name()),
                        names.spelling(pair.getKey().other()),
                        Merge.Status.PROPOSED,
                        List.copyOf(pair.getValue())));
    }
}
