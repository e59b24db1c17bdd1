package dev.sillok.check.critics;

import static java.util.Objects.requireNonNull;

import dev.sillok.circuit.Judge;
import dev.sillok.circuit.Probabilities;
import dev.sillok.circuit.Stance;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** Puts a judge's answer to the critics for its stance. The first objection stands, so the gravest come first. */
public final class Critics {
    /** Whether an answer that takes a side rests on the passage at all. */
    private static final List<Critic> GROUNDS =
            List.of(GroundsCritic::planted, GroundsCritic::irrelevant, ContextCritic::inadmissible);

    private static final Map<Stance, List<Critic>> BY_STANCE = Map.of(
            Stance.SUPPORTS,
            List.of(
                    QuotationCritic::doctored,
                    QuestionCritic::onlyAsked,
                    ActorCritic::unnamed,
                    FigureCritic::differsOnTheMatter,
                    DateCritic::differsOnTheMatter,
                    NegationCritic::reversed,
                    ActorCritic::swapped,
                    WordCritic::lookAlike,
                    HedgeCritic::disowned,
                    HedgeCritic::onlyPlanned,
                    ActorCritic::misattributed,
                    PronounCritic::standsForAnother,
                    ActorCritic::offTopic,
                    WordCritic::otherIdentifier,
                    DateCritic::missing,
                    FigureCritic::missing,
                    ActorCritic::missing,
                    WordCritic::uncovered,
                    QuotationCritic::altered),
            Stance.CONTRADICTS,
            List.of(
                    QuotationCritic::doctored,
                    // A contradiction needs a passage about the same actor, thing and time.
                    ActorCritic::unnamed,
                    ActorCritic::anotherActor,
                    WordCritic::anotherThing,
                    DateCritic::anotherTime,
                    // If it stands, these point to the words at fault.
                    FigureCritic::differsNearTheMatter,
                    DateCritic::differsNearTheMatter,
                    NegationCritic::reversed,
                    ActorCritic::swapped),
            Stance.NEUTRAL,
            List.of(
                    QuotationCritic::doctored,
                    FigureCritic::differsAlone,
                    QuotationCritic::altered,
                    ContextCritic::inadmissible));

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
     * @param grounded whether the judge has weighed each of the statement's words
     */
    public record Answer(
            Stance stance, double belief, List<Integer> quoted, boolean knowsOnlyEnglish, boolean grounded) {
        /** Heads scale the model's belief in a contradiction down by their own in support. The critics go by the model's. */
        public static Answer of(Probabilities given, List<Integer> quoted, Judge.Identity judge, boolean grounded) {
            double belief = given.stance() == Stance.CONTRADICTS && grounded
                    ? given.contradicts() / (given.contradicts() + given.neutral())
                    : Math.max(given.supports(), given.contradicts());
            return new Answer(given.stance(), belief, quoted, judge.knowsOnlyEnglish(), grounded);
        }
    }

    public static Optional<Objection> of(Question question, Answer answer) {
        var texts = new ComparedTexts(question, answer);
        Optional<Objection> ungrounded = answer.stance() == Stance.NEUTRAL ? Optional.empty() : first(GROUNDS, texts);
        if (answer.knowsOnlyEnglish() && LanguageCritic.applies(texts)) { // The other critics know only English too.
            return ungrounded.or(() -> LanguageCritic.letterForLetter(texts));
        }
        Optional<Objection> found = first(requireNonNull(BY_STANCE.get(answer.stance())), texts);
        // A contradiction that code can point to, outside the words at fault, owes nothing to the judge.
        boolean stands = found.filter(Objection::contradicts)
                .filter(own -> ungrounded.stream().noneMatch(fault -> Objects.equals(fault.found(), own.found())))
                .isPresent();
        return stands || ungrounded.isEmpty() ? found : ungrounded;
    }

    private static Optional<Objection> first(List<Critic> critics, ComparedTexts texts) {
        return critics.stream().flatMap(critic -> critic.review(texts).stream()).findFirst();
    }
}
