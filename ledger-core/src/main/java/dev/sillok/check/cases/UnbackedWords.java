package dev.sillok.check.cases;

import dev.sillok.circuit.Grounding;
import dev.sillok.circuit.Stance;
import dev.sillok.circuit.Verdict;
import dev.sillok.ledger.Text;
import dev.sillok.record.CaseEvent.CriticObjected;
import dev.sillok.record.Doubt;
import dev.sillok.text.ContentWords;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.stream.Stream;

/** How much a claim is in doubt, and for which of its words. */
final class UnbackedWords {
    /** The least doubt in a claim that code has found at fault, or that some passage is against. */
    private static final double OVERRULED = 0.5;

    private UnbackedWords() {}

    /** @param supported how likely the verdict's own model thinks support, for a judge that gives no doubt */
    static Doubt doubt(Verdict verdict, List<Judgement> judgements, double supported) {
        Optional<Judgement> best = best(judgements);
        double probability = best.flatMap(Judgement::grounding)
                .map(Grounding::doubt)
                .map(own -> verdict == Verdict.SUPPORTED || !isOverruled(verdict, judgements)
                        ? own
                        : Math.max(own, OVERRULED))
                .orElse(Math.round((1 - supported) * 10_000) / 1e4);
        return new Doubt(
                probability,
                verdict == Verdict.SUPPORTED
                        ? List.of()
                        : of(judgements).stream().map(Text::of).toList(),
                best.filter(unused -> verdict == Verdict.UNRESOLVED)
                        .map(nearest -> nearest.quotes().get(0))
                        .orElse(null));
    }

    private static boolean isOverruled(Verdict verdict, List<Judgement> judgements) {
        return EvidenceVerdict.settles(verdict) || judgements.stream().anyMatch(Judgement::lowered);
    }

    /** The reading of the whole claim that is least in doubt, or else the first. */
    static Optional<Judgement> best(List<Judgement> judgements) {
        return judgements.stream()
                .filter(judgement -> judgement.probe() == 0)
                .min(Comparator.comparingDouble(
                        judgement -> judgement.grounding().map(Grounding::doubt).orElse(1.0)));
    }

    /** What a critic found against it outranks what the judge doubts. With neither, it is whatever no supported part has. */
    static List<String> of(List<Judgement> judgements) {
        Judgement best = best(judgements).orElse(null);
        if (best == null) {
            return List.of();
        }
        String claim = best.statement();
        var marked = new BitSet();
        objected(judgements, Stance.CONTRADICTS).forEach(words -> mark(words, claim, marked));
        if (marked.isEmpty()) {
            objected(judgements, Stance.NEUTRAL).forEach(words -> mark(words, claim, marked));
            best.doubted()
                    .forEach(words -> marked.set(
                            claim.offsetByCodePoints(0, words.start()), claim.offsetByCodePoints(0, words.end())));
        }
        if (marked.isEmpty()) {
            markOutside(judgements, claim, marked);
        }
        return phrases(claim, marked);
    }

    private static Stream<String> objected(List<Judgement> judgements, Stance stance) {
        return judgements.stream()
                .filter(judgement -> stance == Stance.CONTRADICTS || judgement.lowered())
                .flatMap(judgement -> Stream.ofNullable(judgement.objection()))
                .filter(objection -> objection.stance() == stance)
                .map(CriticObjected::claimed)
                .map(Text::value);
    }

    /** A critic names a phrase of the claim, a part that was cut from it, or a list of its words. */
    private static void mark(String named, String claim, BitSet marked) {
        int at = claim.indexOf(named);
        if (at >= 0) {
            marked.set(at, at + named.length());
            return;
        }
        List<String> words =
                ContentWords.written(named).stream().map(MatchResult::group).toList();
        ContentWords.written(claim).stream()
                .filter(word -> words.contains(word.group()) && !ContentWords.isFunctionWord(word.group()))
                .forEach(word -> marked.set(word.start(), word.end()));
    }

    private static void markOutside(List<Judgement> judgements, String claim, BitSet marked) {
        Set<String> backed = new HashSet<>();
        judgements.stream()
                .filter(judgement -> judgement.probe() > 0 && judgement.stance() == Stance.SUPPORTS)
                .forEach(part -> backed.addAll(ContentWords.stems(part.statement())));
        ContentWords.written(claim).stream()
                .filter(word -> backed.isEmpty() || !backed.containsAll(ContentWords.stems(word.group())))
                .forEach(word -> marked.set(word.start(), word.end()));
    }

    /** Whole words, joined across the small ones between them. */
    private static List<String> phrases(String claim, BitSet marked) {
        List<String> phrases = new ArrayList<>();
        int start = -1;
        for (MatchResult word : ContentWords.written(claim)) {
            if (!marked.get(word.start(), word.end()).isEmpty()) {
                if (start < 0) {
                    start = word.start();
                } else {
                    phrases.remove(phrases.size() - 1);
                }
                phrases.add(claim.substring(start, word.end()));
            } else if (!ContentWords.isFunctionWord(word.group())) {
                start = -1;
            }
        }
        return phrases;
    }
}
