package dev.sillok.circuit;

import dev.sillok.ledger.Refusal;
import dev.sillok.snapshot.Snapshot;
import dev.sillok.snapshot.Span;
import java.util.List;

/** The rules that whatever a retriever or a judge proposes must keep. Each breach is a {@link Refusal}. */
final class Proposals {
    private static final int MOST_CODE_POINTS = 20_000;

    private Proposals() {}

    static void check(Retriever.Passage passage, Brief brief) {
        long length = 0;
        for (Span span : passage.spans()) {
            Snapshot snapshot = brief.admitted().get(span.snapshot());
            if (snapshot == null) {
                throw new Refusal("snapshot " + span.snapshot() + " is not admitted for this claim");
            }
            if (!snapshot.text().holds(span.start(), span.end())) {
                throw new Refusal(
                        "[" + span.start() + ", " + span.end() + ") is not a span of snapshot " + span.snapshot());
            }
            length += span.end() - span.start();
        }
        if (length > MOST_CODE_POINTS) {
            throw new Refusal("a passage has " + length + " characters, and the limit is " + MOST_CODE_POINTS);
        }
        if (passage.key().isEmpty() || !passage.spans().containsAll(passage.key())) {
            throw new Refusal("a passage's key must be one or more of its spans");
        }
    }

    static void check(List<Probabilities> answers, int questions) {
        if (answers.size() != questions) {
            throw new Refusal("the judge gave " + answers.size() + " answers to " + questions + " questions");
        }
        for (Probabilities answer : answers) {
            double least = Math.min(answer.supports(), Math.min(answer.contradicts(), answer.neutral()));
            double sum = answer.supports() + answer.contradicts() + answer.neutral();
            if (Double.isNaN(sum) || least < 0 || Math.abs(sum - 1) > 0.01) {
                throw new Refusal("the judge's answer is not three probabilities that add up to one");
            }
        }
    }

    /** Four places that add up to one. Rounding twice changes nothing, so a recorded answer replays as itself. */
    static Probabilities rounded(Probabilities answer) {
        double sum = answer.supports() + answer.contradicts() + answer.neutral();
        long supports = Math.round(answer.supports() / sum * 10_000);
        long contradicts = Math.min(10_000 - supports, Math.round(answer.contradicts() / sum * 10_000));
        return new Probabilities(supports / 1e4, contradicts / 1e4, (10_000 - supports - contradicts) / 1e4);
    }
}
