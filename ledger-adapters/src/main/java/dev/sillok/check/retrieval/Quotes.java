package dev.sillok.check.retrieval;

import dev.sillok.text.ContentWords;
import dev.sillok.text.Names;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Picks the sentences of a passage that a reader should be shown: the fewest that hold the statement's words. */
final class Quotes {
    /** A further sentence is quoted only if it adds this share of the statement's weight. */
    private static final double FURTHER = 0.15;

    /** What a word is worth if it only names the subject, or stands in the context of a sentence already quoted. */
    private static final double IMPLIED = 0.4;

    /** A figure is worth less still, for the same digits turn up by chance. */
    private static final double FIGURE = 0.2;

    private static final double OWN = 0.1;

    /** Between a myth and the fact beside it, the fact is shown unless the statement is closer to the myth. */
    private static final double DENIED = 0.9;

    private Quotes() {}

    /** Weightiest first, and never none. */
    static List<Candidate> of(Collection<Candidate> passage, Map<String, Double> weights, String statement) {
        Map<String, Double> left = new LinkedHashMap<>(weights);
        Set<String> subject = Names.of(statement).stream()
                .findFirst()
                .map(name -> SearchTerms.of(name.stems()))
                .orElse(Set.of());
        left.replaceAll((stem, weight) ->
                ContentWords.isFigure(stem) ? weight * FIGURE : subject.contains(stem) ? weight * IMPLIED : weight);
        double total = PassageBuilder.sum(left, stem -> true);
        Optional<Candidate> bestSentence = passage.stream()
                .filter(one -> !one.isHeading() && !Collections.disjoint(one.stems(), left.keySet()))
                .max(Comparator.comparingDouble(one -> worth(one, left)));
        List<Candidate> candidates = new ArrayList<>(passage);
        Set<Candidate> quotes = new LinkedHashSet<>();
        while (!candidates.isEmpty()) {
            Candidate best = Collections.max(candidates, Comparator.comparingDouble(one -> worth(one, left)));
            double adds = PassageBuilder.sum(
                    left,
                    stem -> best.stems().contains(stem) && !subject.contains(stem) && !ContentWords.isFigure(stem));
            if (!quotes.isEmpty() && adds <= FURTHER * total) {
                break;
            }
            candidates.remove(best);
            best.quoted().stream().filter(passage::contains).forEach(quotes::add);
            best.withContext().stream()
                    .filter(Candidate::isHeading)
                    .forEach(candidates::remove); // A report shows them with the quote.
            Set<String> understood = best.understood();
            left.keySet().removeAll(best.stems());
            left.replaceAll((stem, weight) -> understood.contains(stem) ? weight * IMPLIED : weight);
        }
        // A heading that lacks some of the words only names the topic, and would show a reader nothing.
        if (quotes.stream().allMatch(Candidate::isHeading)
                && !left.keySet().stream().allMatch(ContentWords::isFigure)) {
            bestSentence.ifPresent(
                    best -> best.quoted().stream().filter(passage::contains).forEach(quotes::add));
        }
        return quotes.isEmpty() ? List.of(passage.iterator().next()) : List.copyOf(quotes);
    }

    /** A row outweighs its caption by what it adds. Between equals, the one that has the words itself wins. */
    private static double worth(Candidate candidate, Map<String, Double> left) {
        double worth = OWN * PassageBuilder.sum(left, candidate.stems()::contains)
                + PassageBuilder.sum(left, candidate.understood()::contains);
        return candidate.atom().denied() ? DENIED * worth : worth;
    }
}
