package dev.sillok.retrieval;

import dev.sillok.circuit.Retriever;
import dev.sillok.language.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Picks the sentences that each speak to a whole statement, to be weighed one by one. Read together, a sentence for
 * and a sentence against would give one answer, and the disagreement would be lost.
 */
final class Rivals {
    private static final int MOST = 6;

    /** Sentences alike in this probably agree, so ten reprints cannot crowd out one dissenter. */
    private record Kind(Set<String> figures, Set<String> shared, boolean negated) {}

    private record Rival(Candidate sentence, int alikeBefore) {}

    private Rivals() {}

    /** @param candidates best match first */
    static List<Retriever.Passage> of(List<Candidate> candidates, Retriever.Query query) {
        // Figures are left out of the match, for they are what sources most often disagree on.
        List<String> wanted = Words.stems(query.statement()).stream()
                .filter(stem -> !Words.isFigure(stem))
                .toList();
        Map<Kind, Integer> alike = new HashMap<>();
        Map<Integer, Kind> firstOfSource = new HashMap<>();
        List<Rival> rivals = new ArrayList<>();
        for (Candidate candidate : candidates) {
            Set<String> own = shared(wanted, candidate.stems());
            if (own.isEmpty() || Words.isQuestion(candidate.text())) {
                continue;
            }
            Set<String> understood = new HashSet<>(Candidate.titleStems(candidate.source()));
            candidate.withContext().forEach(context -> understood.addAll(context.stems()));
            double share = (double) shared(wanted, understood).size() / wanted.size();
            if (share < query.coverage() || own.size() * 2 < wanted.size()) {
                continue;
            }
            Kind kind = new Kind(
                    candidate.stems().stream().filter(Words::isFigure).collect(Collectors.toSet()),
                    own,
                    Words.isNegated(candidate.text()));
            Kind first = firstOfSource.putIfAbsent(candidate.source().number(), kind);
            if (first == null || (own.size() == wanted.size() && !first.equals(kind))) {
                rivals.add(new Rival(candidate, alike.merge(kind, 1, Integer::sum) - 1));
            }
        }
        return rivals.size() < 2
                ? List.of()
                : rivals.stream()
                        .filter(rival -> rival.alikeBefore() < 2)
                        .sorted(Comparator.comparingInt(Rival::alikeBefore))
                        .limit(MOST)
                        .map(Rival::sentence)
                        .map(sentence -> new Retriever.Passage(
                                sentence.withContext().stream()
                                        .map(Candidate::span)
                                        .toList(),
                                List.of(sentence.span())))
                        .toList();
    }

    private static Set<String> shared(List<String> wanted, Set<String> stems) {
        return wanted.stream().filter(stems::contains).collect(Collectors.toSet());
    }
}
