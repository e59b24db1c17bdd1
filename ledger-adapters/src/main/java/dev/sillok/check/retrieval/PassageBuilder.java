package dev.sillok.check.retrieval;

import dev.sillok.circuit.Retriever;
import dev.sillok.snapshot.Snapshot;
import dev.sillok.text.ContentWords;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * Builds one passage. It takes, again and again, the sentence that adds most of the statement's rare words; a word
 * counts for less each time it is covered, so that later sentences repeat the point only when nothing new is left.
 */
final class PassageBuilder {
    private static final double REPEAT = 0.25;

    /** A sentence that adds less than this share only costs the judge time. */
    private static final double LEAST_SHARE = 0.01;

    /** A passage with a smaller share of the statement's words may have missed where the source uses others. */
    private static final double WORDED_ALIKE = 0.75;

    private final Map<String, Double> weights;
    private final Map<String, Double> left;
    private final Retriever.Query query;
    private final Set<Candidate> chosen = new TreeSet<>(Candidate.IN_READING_ORDER);
    private final Map<Integer, Snapshot> sources = new TreeMap<>();
    private final Set<String> covered = new HashSet<>();

    /** The sentences chosen for their own words, weightiest first. */
    private final List<Candidate> picks = new ArrayList<>();

    private int characters;

    /** @param weights the rarity of each of the statement's stems, in a fixed order */
    private PassageBuilder(Map<String, Double> weights, Retriever.Query query) {
        this.weights = weights;
        this.left = new LinkedHashMap<>(weights);
        this.query = query;
    }

    /** @param candidates best match first */
    static List<Retriever.Passage> of(List<Candidate> candidates, Map<String, Double> weights, Retriever.Query query) {
        PassageBuilder selection = new PassageBuilder(weights, query);
        selection.cover(new ArrayList<>(candidates));
        if (selection.picks.isEmpty() || selection.coverage() < query.coverage()) {
            return List.of();
        }
        if (query.coverage() == 0) {
            selection.addSiblings();
            selection.fill();
            selection.grow();
        }
        return List.of(selection.passage());
    }

    /** All of these sentences as one passage, if they have enough of the statement's words. */
    static List<Retriever.Passage> whole(
            Collection<Candidate> sentences, Map<String, Double> weights, Retriever.Query query) {
        PassageBuilder selection = new PassageBuilder(weights, query);
        selection.chosen.addAll(sentences);
        sentences.forEach(sentence -> selection.sources.put(sentence.source().number(), sentence.source()));
        return sentences.isEmpty() || selection.coverage() < query.coverage()
                ? List.of()
                : List.of(selection.passage());
    }

    private Retriever.Passage passage() {
        return new Retriever.Passage(
                chosen.stream().map(Candidate::span).toList(),
                Quotes.of(chosen, weights, query.statement()).stream()
                        .map(Candidate::span)
                        .toList());
    }

    private void cover(List<Candidate> candidates) {
        double total = sum(weights, stem -> true);
        while (!candidates.isEmpty()) {
            Candidate best = Collections.max(candidates, Comparator.comparingDouble(this::gain));
            if (!picks.isEmpty() && gain(best) < LEAST_SHARE * total) {
                return;
            }
            candidates.removeIf(candidate -> candidate.repeats(best));
            double fresh = sum(weights, stem -> best.stems().contains(stem) && !covered.contains(stem));
            // The first reading takes all that fits; a further one, only what adds a word.
            boolean wanted = fresh > 0 || query.coverage() == 0;
            if (wanted && fresh == 0) {
                addSiblings();
            }
            if (wanted && take(best.withContext())) {
                picks.add(best);
                covered.addAll(best.stems());
                left.replaceAll((stem, weight) -> best.stems().contains(stem) ? weight * REPEAT : weight);
            }
        }
    }

    /** "Monday to Friday" is about Wednesday too. */
    private void addSiblings() {
        picks.forEach(pick -> take(pick.withSiblings()));
    }

    /** Room that is left goes to what follows the chosen sentences, where a denial or a correction would stand. */
    private void fill() {
        List<Candidate> before = new ArrayList<>(picks.subList(0, 1));
        before.addAll(chosen);
        for (Candidate candidate : before) {
            candidate.next().ifPresent(next -> take(next.withContext()));
        }
        for (Snapshot source : List.copyOf(sources.values())) {
            if (source.text().length() <= query.characters()) {
                take(IntStream.range(0, source.atoms().size())
                        .mapToObj(index -> picks.get(0).fellows().of(source, index))
                        .toList());
            }
        }
    }

    /** Spreads outwards from the picks, a sentence at a time, until the room is used. */
    private void grow() {
        Set<String> read = read();
        boolean room = weights.keySet().stream().filter(read::contains).count() < WORDED_ALIKE * weights.size();
        for (int distance = 1; room; distance++) {
            List<Candidate> ring = new ArrayList<>();
            for (Candidate pick : picks) {
                pick.at(distance).ifPresent(ring::add);
                pick.at(-distance).ifPresent(ring::add);
            }
            room = !ring.isEmpty() && ring.stream().allMatch(near -> take(near.withContext()));
        }
    }

    private boolean take(List<Candidate> group) {
        Snapshot source = group.get(0).source();
        int more = group.stream()
                .filter(candidate -> !chosen.contains(candidate))
                .mapToInt(candidate -> candidate.text().length() + 1)
                .sum();
        boolean tooMany = !sources.containsKey(source.number()) && sources.size() >= query.sources();
        if (tooMany || (!chosen.isEmpty() && characters + more > query.characters())) {
            return false;
        }
        chosen.addAll(group);
        sources.put(source.number(), source);
        characters += more;
        return true;
    }

    private double gain(Candidate candidate) {
        return sum(left, candidate.stems()::contains);
    }

    private Set<String> read() {
        Set<String> read = new HashSet<>();
        for (Candidate candidate : chosen) {
            read.addAll(candidate.stems());
            read.addAll(candidate.fellows().titleStems(candidate.source()));
        }
        return read;
    }

    private double coverage() {
        Set<String> read = read();
        // A wrong figure is in no source, and must not hide the passage that gives the right one.
        List<String> words = weights.keySet().stream()
                .filter(stem -> !ContentWords.isFigure(stem))
                .toList();
        return (double) words.stream().filter(read::contains).count() / Math.max(1, words.size());
    }

    static double sum(Map<String, Double> weights, Predicate<String> test) {
        double sum = 0;
        for (Map.Entry<String, Double> weight : weights.entrySet()) {
            sum += test.test(weight.getKey()) ? weight.getValue() : 0;
        }
        return sum;
    }
}
