package dev.sillok.check.cases;

import dev.sillok.circuit.Layer;
import dev.sillok.circuit.Stance;
import dev.sillok.circuit.Verdict;
import dev.sillok.record.CaseEvent.CitationsAssessed;
import dev.sillok.record.Evidence;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Judges a claim's choice of sources: those it cites in vain, and those it should have cited. */
final class CitationCheck {
    private CitationCheck() {}

    /** The cited sources that nothing has shown to back any of the claim, where there are several. */
    static List<Integer> unproven(ReadingState readings, CaseContext context) {
        Set<Integer> cited = context.tracing() == null ? context.scope().orElse(Set.of()) : Set.of();
        if (cited.size() < 2 || !(readings.is(Verdict.SUPPORTED) || readings.is(Verdict.PARTIAL))) {
            return List.of();
        }
        return cited.stream()
                .filter(source -> backing(readings)
                        .noneMatch(judgement -> judgement.speakers().equals(Set.of(source))))
                .toList();
    }

    private static Stream<Judgement> backing(ReadingState readings) {
        return readings.judgements().stream()
                .filter(judgement -> judgement.stance() == Stance.SUPPORTS || judgement.lowered());
    }

    /** A source that says nothing by itself may still be one of several that say it between them, if none does alone. */
    private static boolean mayBeNeeded(ReadingState readings, int source) {
        return backing(readings)
                        .noneMatch(judgement ->
                                judgement.probe() == 0 && judgement.speakers().size() == 1)
                && backing(readings).anyMatch(judgement -> judgement.speakers().contains(source));
    }

    static boolean wasReadAlone(ReadingState readings, int source) {
        return readings.judgements().stream().anyMatch(judgement -> judgement.isReadingOf(source));
    }

    /** @param whole whether the round was read to its end, so that a source's silence means something */
    static void assess(PendingCommit commit, SourceVerdicts verdicts, boolean whole) {
        ReadingState readings = commit.readings();
        CaseContext context = commit.context();
        if (context.tracing() != null) {
            return;
        }
        List<Integer> idle = unproven(readings, context).stream()
                .filter(source -> whole && wasReadAlone(readings, source) && !mayBeNeeded(readings, source))
                .toList();
        List<Evidence> elsewhere = verdicts.sources().stream()
                .filter(source -> context.layer(source) == Layer.WORLD && verdicts.verdict(source) == Verdict.SUPPORTED)
                .filter(source -> !readings.is(Verdict.SUPPORTED) && !readings.is(Verdict.CONFLICTING))
                .map(source -> verdicts.evidence(source).get(0))
                .toList();
        var assessed = new CitationsAssessed(idle, elsewhere);
        if (!assessed.equals(readings.citations())) {
            commit.add(assessed);
        }
    }
}
