package dev.sillok.replay;

import dev.sillok.check.prose.Hearing;
import dev.sillok.check.prose.ProseScan;
import dev.sillok.check.prose.SelfCheck;
import dev.sillok.circuit.Probabilities;
import dev.sillok.record.ProseEvent;
import dev.sillok.record.ProseEvent.PairWeighed;
import dev.sillok.record.ProseEvent.PairsProposed;
import dev.sillok.record.ProseEvent.ScanStarted;
import dev.sillok.record.ProseEvent.SentencesRead;
import dev.sillok.record.RunEvent.ManuscriptRead;
import dev.sillok.report.graph.Node;
import dev.sillok.report.graph.RunHistory;
import dev.sillok.run.Progress;
import dev.sillok.run.RunState;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/** Pairs a run's recorded sentences again, and rules on each pair from the recorded answers. */
final class ProseExecution {
    /** Stands in where the record has run out, so that the comparison shows what it lacks. */
    private static final Hearing.Answer NONE = new Hearing.Answer(new Probabilities(0, 0, 1), false, null, null);

    private ProseExecution() {}

    static List<ProseEvent> again(RunHistory history, RunState run) {
        if (history.first(ManuscriptRead.class).isPresent()) {
            return SelfCheck.rulings(
                    run.claims().stream().map(claim -> claim.text().value()).toList());
        }
        ScanStarted started = history.first(ScanStarted.class).map(Node::event).orElse(null);
        if (started == null) {
            return List.of();
        }
        List<SentencesRead> read =
                history.all(SentencesRead.class).map(Node::event).toList();
        List<Hearing> hearings =
                ProseScan.hearings(read, number -> run.snapshot(number).id().value(), started.judge(), Progress.NONE);
        List<ProseEvent> events = new ArrayList<>(List.of(started));
        events.addAll(read);
        events.add(new PairsProposed(hearings.size()));
        Iterator<PairWeighed> answers =
                history.all(PairWeighed.class).map(Node::event).iterator();
        hearings.stream()
                .limit(started.budget())
                .forEachOrdered(hearing -> events.addAll(
                        hearing.hold(question -> answers.hasNext() ? Hearing.Answer.of(answers.next()) : NONE)));
        return events;
    }
}
