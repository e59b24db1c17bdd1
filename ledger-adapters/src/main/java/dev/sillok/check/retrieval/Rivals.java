package dev.sillok.check.retrieval;

import dev.sillok.circuit.Retriever;
import dev.sillok.text.ContentWords;
import dev.sillok.text.Names;
import dev.sillok.text.Quantities;
import dev.sillok.text.Quantity;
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

    /** A sentence may lack this much more of the statement if it has one of its names or a figure of its kind. */
    private static final double LEEWAY = 0.15;

    /** Sentences alike in this probably agree, so ten reprints cannot crowd out one dissenter. */
    private record Kind(Set<String> figures, Set<String> shared, boolean negated) {}

    private record Rival(Candidate sentence, int alikeBefore) {}

    /** Figures are left out of the match, for they are what sources most often disagree on. */
    private final List<String> wanted;

    private final Set<String> terms;
    private final List<Quantity> figures;
    private final List<Names.Name> names;
    private final double coverage;

    private Rivals(Retriever.Query query) {
        terms = SearchTerms.of(query.statement());
        wanted = terms.stream().filter(stem -> !ContentWords.isFigure(stem)).toList();
        figures = Quantities.of(query.statement());
        names = Names.of(query.statement());
        coverage = query.coverage();
    }

    /** @param candidates best match first */
    static List<Retriever.Passage> of(List<Candidate> candidates, Retriever.Query query) {
        return new Rivals(query)
                .among(candidates).stream()
                        .filter(rival -> rival.alikeBefore() < 2)
                        .sorted(Comparator.comparingInt(Rival::alikeBefore))
                        .limit(MOST)
                        .map(Rival::sentence)
                        .map(sentence -> new Retriever.Passage(
                                sentence.withContext().stream()
                                        .map(Candidate::span)
                                        .toList(),
                                sentence.quoted().stream().map(Candidate::span).toList()))
                        .toList();
    }

    private List<Rival> among(List<Candidate> candidates) {
        Map<Kind, Integer> alike = new HashMap<>();
        Map<Integer, Kind> firstOfSource = new HashMap<>();
        Set<Integer> stating = new HashSet<>();
        List<Rival> rivals = new ArrayList<>();
        for (Candidate candidate : candidates) {
            Set<String> own = shared(candidate.stems());
            Kind kind = new Kind(
                    candidate.stems().stream().filter(ContentWords::isFigure).collect(Collectors.toSet()),
                    own,
                    ContentWords.isNegated(candidate.text()));
            Kind first = firstOfSource.get(candidate.source().number());
            // Where a source has the very statement, a sentence of it that lacks one of the words counts something
            // else.
            boolean aside = stating.contains(candidate.source().number()) && own.size() < wanted.size();
            if (!aside && !kind.equals(first) && speaksToIt(candidate, own, first != null)) {
                if (candidate.stems().containsAll(terms)) {
                    stating.add(candidate.source().number());
                }
                firstOfSource.putIfAbsent(candidate.source().number(), kind);
                rivals.add(new Rival(candidate, alike.merge(kind, 1, Integer::sum) - 1));
            }
        }
        return rivals;
    }

    /** @param further whether its source has a rival already: a text seldom disagrees with itself, so more is asked */
    private boolean speaksToIt(Candidate candidate, Set<String> own, boolean further) {
        boolean onlyTheSubject = own.isEmpty()
                || (!names.isEmpty() && SearchTerms.of(names.get(0).stems()).containsAll(own));
        if (onlyTheSubject || ContentWords.isQuestion(candidate.text())) {
            return false;
        }
        Set<String> understood = candidate.understood();
        double share = (double) shared(understood).size() / wanted.size();
        if (share == 1 || coverage == 1) {
            return share == 1;
        }
        boolean figure = !figures.isEmpty()
                && Quantities.of(candidate.text()).stream()
                        .anyMatch(given -> figures.stream().anyMatch(given::isComparableTo));
        if (further) {
            return figure && share >= coverage;
        }
        boolean name =
                names.stream().anyMatch(one -> one.sure() && understood.containsAll(SearchTerms.of(one.stems())));
        if (figure || name) {
            return (figure || own.size() * 2 >= wanted.size()) && share + LEEWAY >= coverage;
        }
        return understood.contains(wanted.get(0)) && own.size() * 2 >= wanted.size() && share >= coverage;
    }

    private Set<String> shared(Set<String> stems) {
        return wanted.stream().filter(stems::contains).collect(Collectors.toSet());
    }
}
