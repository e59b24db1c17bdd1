package dev.sillok.check.critics;

import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** Puts a judge's answer to the critics. The first objection stands, so the gravest are tried first. */
public final class Critics {
    private Critics() {}

    /**
     * What the critics know beside the two texts.
     *
     * @param stitched whether the statement was cut from the claim or the passage pieced together from a pool, either
     *     of which can make up a contradiction
     * @param severalSources whether the passage is from one source among several
     * @param page whether its source is long enough to be expected to use the statement's words
     */
    public record Question(
            String statement, List<Sentence> passage, boolean stitched, boolean severalSources, boolean page) {}

    /**
     * The judge's answer.
     *
     * @param belief its belief in the stance that it takes
     * @param quoted the indexes of the sentences that it quoted, if it is a judge that quotes
     */
    public record Answer(
            boolean supports, boolean contradicts, double belief, List<Integer> quoted, boolean knowsOnlyEnglish) {}

    public static Optional<Objection> of(Question question, Answer answer) {
        ComparedTexts texts = new ComparedTexts(question);
        Optional<Objection> ungrounded = answer.supports() || answer.contradicts()
                ? GroundsCritic.planted(texts).or(() -> GroundsCritic.irrelevant(texts, answer.quoted()))
                : Optional.empty();
        if (answer.knowsOnlyEnglish() && LanguageCritic.applies(texts)) {
            return ungrounded.or(() -> LanguageCritic.of(texts, answer.supports()));
        }
        Optional<Objection> found = QuotationCritic.doctored(texts)
                .or(() -> answer.contradicts()
                        ? ofContradiction(texts, answer.belief())
                        : (answer.supports() ? ofSupport(texts, answer.belief()) : ofNeutral(texts))
                                .or(() -> QuotationCritic.altered(texts)));
        // A contradiction that code can point to, outside the words at fault, owes nothing to the judge.
        boolean stands = found.filter(Objection::contradicts)
                .filter(own -> ungrounded.stream().noneMatch(fault -> Objects.equals(fault.found(), own.found())))
                .isPresent();
        return stands || ungrounded.isEmpty() ? found : ungrounded;
    }

    private static Optional<Objection> ofSupport(ComparedTexts texts, double belief) {
        return WordCritic.onlyAsked(texts)
                .or(() -> ActorCritic.unnamed(texts))
                .or(() -> FigureCritic.differing(texts, texts.onTheSameMatter()))
                .or(() -> DateCritic.differing(texts, texts.onTheSameMatter()))
                .or(() -> NegationCritic.reversed(texts))
                .or(() -> ActorCritic.swapped(texts))
                .or(() -> HedgeCritic.disowned(texts))
                .or(() -> HedgeCritic.onlyPlanned(texts))
                .or(() -> ActorCritic.misattributed(texts))
                .or(() -> DateCritic.missing(texts))
                .or(() -> FigureCritic.missing(texts))
                .or(() -> ActorCritic.missing(texts))
                .or(() -> WordCritic.uncovered(texts, belief));
    }

    /**
     * A contradiction needs a passage about the same actor, thing and time. If it stands, a critic that can point to
     * the words at fault does so.
     *
     * @param belief the judge's, in the contradiction
     */
    private static Optional<Objection> ofContradiction(ComparedTexts texts, double belief) {
        return ActorCritic.unnamed(texts)
                .or(() -> ActorCritic.anotherActor(texts))
                .or(() -> WordCritic.anotherThing(texts, belief))
                .or(() -> DateCritic.anotherTime(texts))
                .or(() -> FigureCritic.differing(texts, texts.nearTheMatter()))
                .or(() -> DateCritic.differing(texts, texts.nearTheMatter()))
                .or(() -> NegationCritic.reversed(texts))
                .or(() -> ActorCritic.swapped(texts));
    }

    /** Overrules the judge only where a sentence is the statement itself with another figure. */
    private static Optional<Objection> ofNeutral(ComparedTexts texts) {
        return ActorCritic.unnamed(texts).isPresent()
                ? Optional.empty()
                : FigureCritic.differing(
                        texts,
                        texts.onTheSameMatter().stream()
                                .filter(line -> texts.matter.containsAll(line.matter()))
                                .toList());
    }
}
