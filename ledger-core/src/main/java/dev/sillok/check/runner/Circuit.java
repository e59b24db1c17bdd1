package dev.sillok.check.runner;

import dev.sillok.check.cases.KnownAnswers;
import dev.sillok.circuit.Caps;
import dev.sillok.circuit.Judge;
import dev.sillok.ledger.Acting;
import dev.sillok.ledger.Refusal;
import dev.sillok.ledger.WriteConflict;
import dev.sillok.record.QueueEvent;
import dev.sillok.record.QueueEvent.RunQueued;
import dev.sillok.record.QueueEvent.ShareQueued;
import dev.sillok.record.RunEvent.RunOpened;
import dev.sillok.record.Streams;
import dev.sillok.run.Progress;
import dev.sillok.run.RunCommand;
import dev.sillok.run.RunState;
import dev.sillok.run.Source;
import dev.sillok.run.Submission;
import dev.sillok.run.queue.WorkQueue;
import java.time.InstantSource;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.SortedMap;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Semaphore;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * Opens a check, and runs it until it closes. All its state is in the ledger, so starting a run and resuming a killed one
 * are the same code.
 */
public record Circuit(RunStream stream, Plugins plugins, Signers signers, InstantSource clock) {
    /** Records the claims, signed by whoever submits them, and then the sources that are not redacted. */
    public void open(Submission submission, String subject, Acting submitter) {
        open(submission, subject, submitter, false);
    }

    /** @param fetchesLater whether the pages that await fetching are left for {@link #takePages} */
    public void open(Submission submission, String subject, Acting submitter, boolean fetchesLater) {
        Judge.Identity judge = plugins.judge().identity();
        String splitter = plugins.parts().splitter();
        if (Stream.of(judge.kind(), judge.model(), plugins.decomposer().version(), splitter)
                .anyMatch(Objects::isNull)) {
            throw new Refusal(
                    "a judge needs a kind and a model, and a decomposer and a splitter a version, to be named in the ledger");
        }
        String decomposer = Plugins.nameOf(plugins.decomposer());
        stream.sendUnlessRedacted(
                storable -> new RunCommand.Open(submission, subject, judge, decomposer, splitter, storable), submitter);
        stream.sendUnlessRedacted(
                storable -> new RunCommand.TakeSnapshots(submission.sources(), fetchesLater, storable),
                signers.recorder());
    }

    /** Records the pages that the run awaits, as {@code fetch} gives them, and tells its state after that. */
    public RunState takePages(RunState state, UnaryOperator<List<Source>> fetch) {
        SortedMap<Integer, Source> pages = state.awaited().sources();
        if (pages.isEmpty()) {
            return state;
        }
        Iterator<Source> fetched = fetch.apply(List.copyOf(pages.values())).iterator();
        pages.replaceAll((number, awaited) -> fetched.next());
        return stream.sendUnlessRedacted(storable -> new RunCommand.TakePages(pages, storable), signers.recorder());
    }

    /**
     * Takes every case to its stop, and closes the run.
     *
     * @param beforeClose records whatever else the report is to rest on, once the verdicts are in
     * @throws CancellationException if another process is doing the same
     */
    public void finish(KnownAnswers known, Progress progress, Runnable beforeClose) {
        try {
            new ActiveRun(this, admitSources(), known, progress).runAllCases();
            beforeClose.run();
            stream.send(new RunCommand.Close(), signers.recorder());
        } catch (WriteConflict e) {
            throw new CancellationException(
                    "another process is working on run " + stream.run() + ", so this one has stopped");
        }
    }

    /**
     * Hands the run to the workers, unless that has been done. Claims that draw on one cap, or on one visit to the web,
     * go to one worker together.
     */
    public void queue(RunQueued terms) {
        RunState state = admitSources();
        boolean whole = state.claims().isEmpty()
                || !terms.caps().equals(Caps.NONE)
                || state.claims().stream()
                        .anyMatch(claim ->
                                claim.tracing() != null && claim.tracing().follow());
        Stream<QueueEvent> shares = whole
                ? Stream.of(new ShareQueued(null))
                : QueueProgress.order(state).stream().map(ShareQueued::new);
        stream.aggregates()
                .send(
                        WorkQueue.KIND,
                        Streams.QUEUE.stream(stream.run()),
                        Stream.concat(Stream.of(terms), shares).toList(),
                        signers.recorder());
    }

    /**
     * For a worker, to whom the run's claims come one by one.
     *
     * @param permits one for each call that its judge can take at once, in any run
     */
    public WorkerRun forWorker(KnownAnswers known, Progress progress, Semaphore permits) {
        return new WorkerRun(new ActiveRun(this, admitSources(), known, progress), permits);
    }

    private RunState admitSources() {
        RunState state = stream.state();
        checkCanGoOn(state);
        while (state.needsAdmission()) { // A response or a cancellation may come in between.
            state = stream.send(new RunCommand.Admit(), signers.recorder());
        }
        return state;
    }

    /** @throws Refusal unless this process has the rules and the plug-ins that the run began with */
    public void checkCanGoOn(RunState state) {
        state.checkCurrentRules(stream.run());
        RunOpened opened = state.opened();
        if (!state.hasAllSources()) {
            throw new Refusal("run " + stream.run()
                    + " stopped before its sources were recorded, and judged nothing; run the check again, and `sillok cancel "
                    + stream.run() + "` closes this one");
        }
        if (!opened.judge().equals(plugins.judge().identity())
                || !opened.decomposer().equals(Plugins.nameOf(plugins.decomposer()))
                || !opened.splitter().equals(plugins.parts().splitter())) {
            throw new Refusal(
                    ("run %s began with the judge %s, the decomposer %s and the splitter %s, and must end with the same;"
                                    + " see --model, or close it as it stands with `sillok cancel %1$s`")
                            .formatted(stream.run(), opened.judge().model(), opened.decomposer(), opened.splitter()));
        }
    }
}
