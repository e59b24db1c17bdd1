package dev.sillok.check.prose;

import dev.sillok.check.critics.Critics;
import dev.sillok.check.critics.Objection;
import dev.sillok.check.critics.Sentence;
import dev.sillok.circuit.Judge;
import dev.sillok.circuit.Probabilities;
import dev.sillok.circuit.Stance;
import dev.sillok.ledger.Text;
import dev.sillok.record.ProseEvent;
import dev.sillok.record.ProseEvent.Alias;
import dev.sillok.record.ProseEvent.Outcome;
import dev.sillok.record.ProseEvent.PairWeighed;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Puts one pair to the judge and the critics, and rules on it. */
public final class Hearing {
    /**
     * The judge's answer, as it is to be recorded.
     *
     * @param question null if it is reused
     */
    public record Answer(
            Probabilities probabilities,
            boolean grounded,
            @Nullable Text question,
            @Nullable Long reused) {
        public static Answer of(PairWeighed weighed) {
            return new Answer(weighed.answer(), weighed.grounded(), weighed.question(), weighed.reused());
        }
    }

    /** The belief that a contradiction needs where code cannot point to it, and where the judge has just one thing to weigh. */
    private static final double SURE = 0.95;

    private static final double LIKELY = 0.7;

    private record Reading(Stance stance, PairWeighed weighed) {
        double against() {
            return weighed.answer().contradicts();
        }
    }

    private final Pair pair;
    private final Judge.Identity judge;

    Hearing(Pair pair, Judge.Identity judge) {
        this.pair = pair;
        this.judge = judge;
    }

    /** Both that it may ask. */
    public List<Judge.Question> questions() {
        return List.of(question(pair.one(), pair.other()), question(pair.other(), pair.one()));
    }

    public List<ProseEvent> hold(Function<Judge.Question, Answer> ask) {
        Reading forward = read(pair.longer(), pair.shorter(), ask);
        List<ProseEvent> events = new ArrayList<>(List.of(forward.weighed()));
        boolean disagree;
        if (!pair.isOfTwoTenures()) {
            disagree = forward.stance() == Stance.CONTRADICTS
                    && (pair.difference().isExact()
                            || forward.weighed().critic() != null
                            || forward.against() >= (pair.isPointed() ? LIKELY : SURE));
        } else if (forward.against() >= SURE) {
            // They need share no word, which leaves the critics nothing to go by. So the judge must be sure both ways.
            Reading backward = read(pair.shorter(), pair.longer(), ask);
            events.add(backward.weighed());
            disagree = backward.against() >= SURE;
        } else {
            disagree = false;
        }
        if (disagree) {
            events.add(pair.ruling());
        }
        return events;
    }

    private Reading read(Assertion passage, Assertion statement, Function<Judge.Question, Answer> ask) {
        Answer answer = ask.apply(question(passage, statement));
        var given = Critics.Answer.of(answer.probabilities(), List.of(), judge, answer.grounded());
        var sentence = new Sentence(worded(passage), topic(passage, statement));
        Optional<Objection> objection = pair.isOfTwoTenures()
                ? Optional.empty()
                : Critics.of(new Critics.Question(worded(statement), List.of(sentence), false, true, false), given);
        return new Reading(
                objection
                        .map(raised -> raised.contradicts() ? Stance.CONTRADICTS : Stance.NEUTRAL)
                        .orElse(given.stance()),
                new PairWeighed(
                        passage.number(),
                        statement.number(),
                        answer.probabilities(),
                        answer.grounded(),
                        objection.map(Objection::critic).orElse(null),
                        answer.question(),
                        answer.reused()));
    }

    private Judge.Question question(Assertion passage, Assertion statement) {
        String topic = topic(passage, statement);
        return new Judge.Question((topic.isEmpty() ? "" : topic + ". ") + worded(passage), worded(statement));
    }

    /** The passage's title, if the statement names it. */
    private static String topic(Assertion passage, Assertion statement) {
        return passage.document()
                .topic
                .filter(topic ->
                        passage.speaker().isEmpty() && statement.matter().containsAll(topic.stems()))
                .map(Party::words)
                .orElse("");
    }

    /** As if the names were one, and the times too: those have been seen to. */
    private String worded(Assertion assertion) {
        String words = assertion.text();
        for (Alias alias : pair.sameness().assumes()) {
            if (!words.contains(alias.name().value())) {
                words = words.replace(alias.other().value(), alias.name().value());
            }
        }
        boolean timed = pair.outcome() == Outcome.CHANGE
                || Times.lasts(pair.one().text())
                || Times.lasts(pair.other().text());
        return timed ? Times.without(words) : words;
    }
}
