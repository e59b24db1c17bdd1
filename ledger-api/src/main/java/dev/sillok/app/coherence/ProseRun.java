package dev.sillok.app.coherence;

import com.google.common.collect.Lists;
import dev.sillok.app.ledger.PinnedLedger;
import dev.sillok.check.calls.Spending;
import dev.sillok.check.prose.Hearing;
import dev.sillok.check.prose.ProsePart;
import dev.sillok.check.prose.ProseScan;
import dev.sillok.check.runner.Scheduler;
import dev.sillok.check.runner.Signers;
import dev.sillok.check.statements.ProseReader;
import dev.sillok.circuit.Caps;
import dev.sillok.circuit.Judge;
import dev.sillok.ledger.Acting;
import dev.sillok.ledger.Watched;
import dev.sillok.record.ProseEvent;
import dev.sillok.record.ProseEvent.PairsProposed;
import dev.sillok.record.ProseEvent.ScanStarted;
import dev.sillok.record.ProseEvent.SentencesRead;
import dev.sillok.record.RunEvent.SnapshotTaken;
import dev.sillok.record.Streams;
import dev.sillok.run.Progress;
import dev.sillok.run.RunState;
import dev.sillok.snapshot.Imprint;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Takes an open scan of prose through its steps. They depend only on its sources, so one that was stopped goes on where it stood. */
final class ProseRun {
    private static final int SENTENCES_IN_AN_EVENT = 1_000;
    private static final int SOURCES_IN_A_PART = 64;
    private static final int PAIRS_IN_A_PART = 16;

    private final PinnedLedger ledger;
    private final String run;
    private final Signers signers;
    private final Progress progress;
    private final Watched<RunState> state;

    /** The first holds the start. */
    private int part = 1;

    ProseRun(PinnedLedger ledger, String run, Signers signers, Progress progress) {
        this.ledger = ledger;
        this.run = run;
        this.signers = signers;
        this.progress = progress;
        this.state = Watched.of(ledger.get(), RunState.KIND, run);
    }

    void scan(ScanStarted started, Judge judge) {
        RunState sources = state.get();
        List<Hearing> proposed = ProseScan.hearings(
                read(List.copyOf(sources.snapshots())),
                number -> sources.snapshot(number).id().value(),
                started.judge(),
                (what, done, total) -> {
                    if (total > SENTENCES_IN_AN_EVENT) {
                        progress.update(what, done, total);
                    }
                });
        record(part++, List.of(new PairsProposed(proposed.size())), signers.recorder());
        List<Hearing> hearings = proposed.subList(0, Math.min(proposed.size(), started.budget()));
        var answers = new PairAnswers(judge, ledger, sources.opening().subject(), hearings);
        List<List<Hearing>> batches = Lists.partition(hearings, PAIRS_IN_A_PART);
        Scheduler.each(
                IntStream.range(0, batches.size()).boxed().toList(),
                new Spending(Caps.NONE),
                judge.concurrency() + 1,
                batch -> state.get().isCancelled() || isRecorded(part + batch)
                        ? Optional.empty()
                        : Optional.of(new Scheduler.SlowCall<>(() -> hear(batches.get(batch), answers), events -> {
                            record(part + batch, events, signers.critic());
                            progress.update(
                                    "Comparing pairs",
                                    Math.min(hearings.size(), (batch + 1L) * PAIRS_IN_A_PART),
                                    hearings.size());
                        })));
    }

    private List<SentencesRead> read(List<SnapshotTaken> snapshots) {
        List<SentencesRead> all = new ArrayList<>();
        int done = 0;
        for (List<SnapshotTaken> some : Lists.partition(snapshots, SOURCES_IN_A_PART)) {
            List<ProseEvent> events = new ArrayList<>();
            int sentences = 0;
            for (SentencesRead read : sentences(some)) {
                all.add(read);
                events.add(read);
                sentences += read.sentences().size();
                if (sentences >= SENTENCES_IN_AN_EVENT) {
                    record(part++, List.copyOf(events), signers.recorder());
                    events.clear();
                    sentences = 0;
                }
            }
            if (!events.isEmpty()) {
                record(part++, events, signers.recorder());
            }
            done += some.size();
            if (part > 2) { // One commit is not worth a bar.
                progress.update("Reading sentences", done, snapshots.size());
            }
        }
        return all;
    }

    /** The ledger is read on this thread, and the texts on all. */
    private static List<SentencesRead> sentences(List<SnapshotTaken> sources) {
        record Loaded(int snapshot, Imprint imprint, String text) {}
        return sources.stream()
                .map(source -> new Loaded(
                        source.snapshot(), source.imprint(), source.content().text()))
                .toList()
                .parallelStream()
                .flatMap(source -> cut(ProseReader.read(source.snapshot(), source.imprint(), source.text())).stream())
                .toList();
    }

    private static List<SentencesRead> cut(SentencesRead whole) {
        return Lists.partition(whole.sentences(), SENTENCES_IN_AN_EVENT).stream()
                .map(some -> new SentencesRead(whole.snapshot(), whole.title(), some))
                .toList();
    }

    private static List<ProseEvent> hear(List<Hearing> hearings, PairAnswers answers) {
        return hearings.stream()
                .flatMap(hearing -> hearing.hold(answers::ask).stream())
                .toList();
    }

    private boolean isRecorded(int number) {
        return ledger.store().end(Streams.PROSE.stream(run, number)).isPresent();
    }

    private void record(int number, List<ProseEvent> events, Acting acting) {
        ledger.aggregates().send(ProsePart.KIND, Streams.PROSE.stream(run, number), events, acting);
    }
}
