package dev.sillok.check.prose;

import static java.util.Comparator.comparing;
import static java.util.Comparator.comparingDouble;

import dev.sillok.run.Progress;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiFunction;

/** Proposes the few pairs that could conflict. Each sentence meets a fixed number of others, so the work grows with the text. */
final class PairIndex {
    /** A sentence is looked up by this many of its rarest words, and under each meets so many on either side of it. */
    private static final int KEYS = 8;

    private static final int REACH = 12;

    /** How many of its likeliest partners are examined, and how many of those are kept. */
    private static final int EXAMINED = 8;

    private static final int KEPT = 2;

    /** The least share of the shorter sentence's words, weighed by their rarity, that the other must have. */
    private static final double LEAST_SHARED = 0.4;

    /** @param terms rarest first */
    private record Entry(Assertion assertion, int[] terms, int[] understood) {}

    private record Partner(int place, double likeness) {}

    private record Proposal(Pair pair, double likeness) {}

    private final List<Entry> entries;
    private final double[] weights;
    private final List<List<Integer>> postings = new ArrayList<>();

    PairIndex(List<Assertion> assertions) {
        Map<String, Integer> counts = new HashMap<>();
        assertions.forEach(one -> one.understood().forEach(term -> counts.merge(term, 1, Integer::sum)));
        List<String> vocabulary = counts.keySet().stream()
                .sorted(comparing((String term) -> counts.get(term)).thenComparing(term -> term))
                .toList();
        Map<String, Integer> numbers = new HashMap<>();
        weights = new double[vocabulary.size()];
        for (String term : vocabulary) {
            // In a handful of sentences a word's count says little, so they are weighed as if among a thousand more.
            weights[numbers.size()] = StrictMath.log((assertions.size() + 1000.0) / counts.getOrDefault(term, 1));
            numbers.put(term, numbers.size());
            postings.add(new ArrayList<>(1));
        }
        List<Entry> made = new ArrayList<>();
        for (Assertion assertion : assertions) {
            made.add(new Entry(
                    assertion, numbered(assertion.terms(), numbers), numbered(assertion.understood(), numbers)));
        }
        // Sentences in the same words become neighbours, in the order of their dates, however many share a word.
        made.sort(comparing((Entry entry) ->
                        entry.assertion().speaker().map(Party::head).orElse(""))
                .thenComparing(Entry::terms, Arrays::compare)
                .thenComparing(entry -> entry.assertion().date()));
        entries = made;
        for (int place = 0; place < entries.size(); place++) {
            for (int term : entries.get(place).understood()) {
                postings.get(term).add(place);
            }
        }
    }

    private static int[] numbered(Set<String> terms, Map<String, Integer> numbers) {
        return terms.stream().mapToInt(numbers::get).sorted().toArray();
    }

    /**
     * The likeliest first.
     *
     * @param examine is given the earlier sentence first
     */
    List<Pair> proposals(BiFunction<Assertion, Assertion, Optional<Pair>> examine, Progress progress) {
        List<Proposal> proposals = new ArrayList<>();
        Map<List<Integer>, Boolean> examined = new HashMap<>();
        for (int place = 0; place < entries.size(); place++) {
            int kept = 0;
            for (Partner partner : partners(place)) {
                Assertion own = entries.get(place).assertion();
                Assertion other = entries.get(partner.place()).assertion();
                List<Integer> key = List.of(Math.min(place, partner.place()), Math.max(place, partner.place()));
                if (kept < KEPT && !examined.containsKey(key)) {
                    Optional<Pair> pair =
                            own.number() < other.number() ? examine.apply(own, other) : examine.apply(other, own);
                    pair.ifPresent(found -> proposals.add(new Proposal(found, partner.likeness())));
                    examined.put(key, pair.isPresent());
                }
                kept += examined.getOrDefault(key, false) ? 1 : 0;
            }
            progress.update("Pairing sentences", place + 1, entries.size());
        }
        proposals.sort(comparingDouble(proposal -> -proposal.likeness()));
        return proposals.stream().map(Proposal::pair).toList();
    }

    private List<Partner> partners(int place) {
        Entry own = entries.get(place);
        Set<Integer> met = new TreeSet<>();
        Arrays.stream(own.understood())
                .mapToObj(postings::get)
                .filter(posting -> posting.size() > 1)
                .limit(KEYS)
                .forEach(posting -> {
                    int at = Collections.binarySearch(posting, place);
                    met.addAll(posting.subList(Math.max(0, at - REACH), Math.min(posting.size(), at + REACH + 1)));
                });
        return met.stream()
                .filter(other -> !entries.get(other)
                        .assertion()
                        .text()
                        .equals(own.assertion().text()))
                .map(other ->
                        new Partner(other, Math.max(share(own, entries.get(other)), share(entries.get(other), own))))
                .filter(partner -> partner.likeness() >= LEAST_SHARED)
                .sorted(comparingDouble((Partner partner) -> -partner.likeness())
                        .thenComparingInt(partner -> Math.abs(partner.place() - place)))
                .limit(EXAMINED)
                .toList();
    }

    private double share(Entry one, Entry other) {
        double shared = 0;
        double all = 0;
        for (int term : one.terms()) {
            all += weights[term];
            shared += Arrays.binarySearch(other.understood(), term) >= 0 ? weights[term] : 0;
        }
        double least = one.assertion().sharesTenureWith(other.assertion()) ? LEAST_SHARED : 0;
        return shared == 0 ? least : Math.max(least, shared / all);
    }
}
