package dev.sillok.circuit;

import dev.sillok.circuit.CaseEvent.CriticObjected;
import dev.sillok.circuit.CaseEvent.PassageRetrieved;
import dev.sillok.snapshot.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One weighed passage: the judge's answer, and the critic's objection if there was one. */
record Finding(
        PassageRetrieved passage,
        Probabilities answer,
        @Nullable CriticObjected objection) {
    private static final double MAJORITY = 0.5;

    static Stance stanceOf(Probabilities answer) {
        if (answer.supports() > MAJORITY) {
            return Stance.SUPPORTS;
        }
        return answer.contradicts() > MAJORITY ? Stance.CONTRADICTS : Stance.NEUTRAL;
    }

    Stance stance() {
        return objection == null ? stanceOf(answer) : objection.stance();
    }

    int probe() {
        return passage.probe();
    }

    /** Whether the judge saw support, and a critic found some of the statement's words unbacked. */
    boolean lowered() {
        return stanceOf(answer) == Stance.SUPPORTS && stance() == Stance.NEUTRAL;
    }

    /** The spans to quote, the one that matters first. */
    List<Span> quotes() {
        Span found = objection == null ? null : objection.found();
        return found != null && stance() == Stance.CONTRADICTS ? List.of(found) : passage.key();
    }
}
