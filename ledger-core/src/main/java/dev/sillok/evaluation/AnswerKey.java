package dev.sillok.evaluation;

import java.util.List;

/** The right answers for a run, in one of three layouts. */
public sealed interface AnswerKey {
    /** A label for each claim, and perhaps its evidence. */
    record Labels(List<GoldClaim> claims) implements AnswerKey {}

    /** FactCircuit's layout, which also has each claim's provenance. */
    record Targets(Kind kind, List<Target> cases) implements AnswerKey {}

    /** The words of each answer that its contexts do not back. */
    record Spans(List<GoldAnswer> answers) implements AnswerKey {}

    enum Kind {
        SYNTHETIC,
        REVIEWED
    }
}
