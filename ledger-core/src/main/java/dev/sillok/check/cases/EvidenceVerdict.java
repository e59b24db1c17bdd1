package dev.sillok.check.cases;

import dev.sillok.circuit.Retriever;
import dev.sillok.circuit.Stance;
import dev.sillok.circuit.Verdict;
import dev.sillok.record.CaseEvent.CriticObjected;
import dev.sillok.record.CaseEvent.PassageRetrieved;
import dev.sillok.record.CaseEvent.VerdictReached;
import dev.sillok.record.Doubt;
import dev.sillok.record.Evidence;
import dev.sillok.snapshot.Span;
import dev.sillok.text.grammar.Parse;
import dev.sillok.text.grammar.Relation;
import dev.sillok.text.grammar.Tag;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The verdict on some judgements, and its quotes. Only a reading of the whole claim can make it supported. */
public record EvidenceVerdict(Verdict verdict, List<Evidence> evidence) {
    private static final int MOST_QUOTES = 4;

    static VerdictReached reached(List<Judgement> judgements, CaseContext context, int round) {
        EvidenceVerdict found = on(judgements);
        Map<Verdict, Double> probabilities = VerdictProbabilities.of(found.verdict, judgements, context);
        Doubt doubt =
                UnbackedWords.doubt(found.verdict, judgements, probabilities.getOrDefault(Verdict.SUPPORTED, 0.0));
        return new VerdictReached(round, found.verdict, probabilities, found.evidence, doubt);
    }

    public static EvidenceVerdict on(List<Judgement> judgements) {
        List<Judgement> support = select(judgements, one -> one.probe() == 0 && one.stance() == Stance.SUPPORTS);
        List<Judgement> against =
                select(judgements, one -> one.stance() == Stance.CONTRADICTS && !isAnotherStep(one, support));
        List<Judgement> parts =
                select(judgements, one -> one.probe() > 0 ? one.stance() == Stance.SUPPORTS : statesMost(one));
        Verdict verdict;
        List<Evidence> evidence = new ArrayList<>();
        if (!against.isEmpty()) {
            List<Judgement> opposed = select(
                    judgements, one -> one.stance() == Stance.SUPPORTS && (one.probe() == 0 || disputed(one, against)));
            verdict = opposed.isEmpty() ? Verdict.CONTRADICTED : Verdict.CONFLICTING;
            quoteBothSides(opposed, against, evidence);
        } else if (!support.isEmpty()) {
            verdict = Verdict.SUPPORTED;
            quote(support, Stance.SUPPORTS, evidence);
        } else {
            verdict = parts.isEmpty() ? Verdict.UNRESOLVED : Verdict.PARTIAL;
            quote(parts, Stance.SUPPORTS, evidence);
        }
        return new EvidenceVerdict(verdict, List.copyOf(evidence));
    }

    /** What several sources say between them, given what each says. */
    static Verdict together(List<Verdict> each) {
        boolean against = each.contains(Verdict.CONTRADICTED);
        if (each.contains(Verdict.CONFLICTING) || (against && each.contains(Verdict.SUPPORTED))) {
            return Verdict.CONFLICTING;
        }
        return Stream.of(Verdict.CONTRADICTED, Verdict.SUPPORTED, Verdict.PARTIAL)
                .filter(each::contains)
                .findFirst()
                .orElse(Verdict.UNRESOLVED);
    }

    static boolean settles(Verdict verdict) {
        return verdict != Verdict.PARTIAL && verdict != Verdict.UNRESOLVED;
    }

    /** Directions that say "simmer for 5 minutes" and then "simmer for 15" give two steps, and do not dispute themselves. */
    private static boolean isAnotherStep(Judgement against, List<Judgement> support) {
        return against.passage().reach() == Retriever.Reach.EACH_SENTENCE
                && support.stream().anyMatch(one -> one.speakers().containsAll(against.sources()))
                && isInstruction(against.statement());
    }

    private static boolean isInstruction(String claim) {
        return Parse.of(claim)
                .root()
                .filter(verb -> verb.tag() == Tag.VB && !verb.has(Relation.NSUBJ))
                .isPresent();
    }

    /** The judge saw support and all that a critic found was some words missing, or the judge doubts only some. */
    private static boolean statesMost(Judgement judgement) {
        CriticObjected objection = judgement.objection();
        return objection == null ? BackedPart.isIn(judgement) : judgement.lowered() && objection.found() == null;
    }

    private static boolean disputed(Judgement judgement, List<Judgement> against) {
        return against.stream().anyMatch(other -> other.probe() == judgement.probe());
    }

    /** Narrowest first, since a sentence weighed alone is the surest quote. */
    private static List<Judgement> select(List<Judgement> judgements, Predicate<Judgement> test) {
        return judgements.stream()
                .filter(test)
                .sorted(Comparator.comparing(one -> one.passage().reach() != Retriever.Reach.EACH_SENTENCE))
                .toList();
    }

    /** A wide passage may hold the other side's sentence too, so the narrower side picks its quotes first. */
    private static void quoteBothSides(List<Judgement> support, List<Judgement> against, List<Evidence> evidence) {
        boolean supportFirst = !support.isEmpty()
                && support.get(0).quotes().size() <= against.get(0).quotes().size();
        quote(supportFirst ? support : against, supportFirst ? Stance.SUPPORTS : Stance.CONTRADICTS, evidence);
        quote(supportFirst ? against : support, supportFirst ? Stance.CONTRADICTS : Stance.SUPPORTS, evidence);
        evidence.sort(Comparator.comparing(Evidence::stance));
    }

    private static void quote(List<Judgement> side, Stance stance, List<Evidence> evidence) {
        int before = evidence.size();
        boolean narrow = side.stream().anyMatch(one -> one.passage().reach() == Retriever.Reach.EACH_SENTENCE);
        for (Judgement judgement : side) {
            // A sentence read with one that is quoted already may owe its stance to that one.
            boolean borrowed = narrow
                    && evidence.subList(before, evidence.size()).stream()
                            .anyMatch(quoted -> judgement.passage().spans().contains(quoted.span()));
            if (!narrow || (judgement.passage().reach() == Retriever.Reach.EACH_SENTENCE && !borrowed)) {
                unquoted(judgement.quotes(), evidence)
                        .limit(MOST_QUOTES)
                        .forEach(span ->
                                evidence.add(new Evidence(judgement.passage().passage(), span, stance)));
            }
        }
        if (evidence.size() == before && !side.isEmpty()) {
            PassageRetrieved passage = side.get(0).passage();
            Span span = unquoted(passage.spans(), evidence)
                    .findFirst()
                    .orElse(passage.key().get(0));
            evidence.add(new Evidence(passage.passage(), span, stance));
        }
    }

    private static Stream<Span> unquoted(List<Span> spans, List<Evidence> evidence) {
        List<Span> quoted = evidence.stream().map(Evidence::span).toList();
        return spans.stream().filter(span -> !quoted.contains(span));
    }
}
