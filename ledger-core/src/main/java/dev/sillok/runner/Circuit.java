package dev.sillok.runner;

import dev.sillok.axon.Aggregates;
import dev.sillok.calls.Caps;
import dev.sillok.cases.KnownAnswers;
import dev.sillok.circuit.Judge;
import dev.sillok.ledger.Acting;
import dev.sillok.ledger.Conflict;
import dev.sillok.ledger.Ledger;
import dev.sillok.ledger.Refusal;
import dev.sillok.queue.QueueEvent;
import dev.sillok.queue.QueueEvent.RunQueued;
import dev.sillok.queue.QueueEvent.ShareQueued;
import dev.sillok.queue.WorkQueue;
import dev.sillok.run.Progress;
import dev.sillok.run.RunCommand;
import dev.sillok.run.RunEvent.RunOpened;
import dev.sillok.run.RunState;
import dev.sillok.run.Source;
import dev.sillok.run.Submission;
import dev.sillok.transparency.Hash;
import java.time.InstantSource;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Semaphore;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Takes a run from wherever the ledger says it stands to its close. It keeps no state of its own, so starting a run and
 * resuming a killed one are the same thing.
 */
public final class Circuit {
    /** @param redacted the content that must not come back into the ledger */
    public record Parts(
            Ledger ledger,
            Aggregates aggregates,
            Plugins plugins,
            KnownAnswers knownAnswers,
            Signers signers,
            InstantSource clock,
            Supplier<Set<Hash>> redacted) {}

    private final Parts parts;
    private final Aggregates aggregates;
    private final Plugins plugins;
    private final Signers signers;

    public Circuit(Parts parts) {
        this.parts = parts;
        this.aggregates = parts.aggregates();
        this.plugins = parts.plugins();
        this.signers = parts.signers();
    }

    /** Records the claims, signed by whoever submits them, and then the sources that are not redacted. */
    public void open(String run, Submission submission, String subject, Acting submitter) {
        String stream = RunState.KIND.stream(run);
        Judge.Identity judge = plugins.judge().identity();
        if (Stream.of(judge.kind(), judge.model(), plugins.decomposer().version())
                .anyMatch(Objects::isNull)) {
            throw new Refusal(
                    "a judge needs a kind and a model, and a decomposer a version, to be named in the ledger");
        }
        String decomposer = plugins.decomposer().version();
        parts.ledger()
                .store()
                .exclusively(() -> aggregates.send(
                        RunState.KIND,
                        stream,
                        new RunCommand.Open(
                                submission,
                                subject,
                                judge,
                                decomposer,
                                parts.redacted().get()),
                        submitter));
        takeSnapshots(parts.ledger(), aggregates, run, submission.sources(), parts.redacted(), signers.recorder());
    }

    /** Under the store's lock, so that no redaction comes between looking and storing. */
    public static void takeSnapshots(
            Ledger ledger,
            Aggregates aggregates,
            String run,
            List<Source> sources,
            Supplier<Set<Hash>> redacted,
            Acting recorder) {
        ledger.store()
                .exclusively(() -> aggregates.send(
                        RunState.KIND,
                        RunState.KIND.stream(run),
                        new RunCommand.TakeSnapshots(sources, redacted.get()),
                        recorder));
    }

    /** @param beforeClose records whatever else the report is to rest on, once the verdicts are in */
    public void finish(String run, Progress progress, Runnable beforeClose) {
        try {
            goOn(run, progress, beforeClose);
        } catch (Conflict e) {
            throw new CancellationException("another process is working on run " + run + ", so this one has stopped");
        }
    }

    private void goOn(String run, Progress progress, Runnable beforeClose) {
        new ActiveRun(parts, run, admitted(run), progress).hearAll();
        beforeClose.run();
        aggregates.send(RunState.KIND, RunState.KIND.stream(run), new RunCommand.Close(), signers.recorder());
    }

    /**
     * Hands a run to the workers, unless that has been done. Claims that draw on one purse, or on one visit to the web,
     * go to one worker together.
     */
    public void queue(String run, RunQueued terms) {
        RunState state = admitted(run);
        boolean whole = state.claims().isEmpty()
                || !terms.caps().equals(Caps.NONE)
                || state.claims().stream()
                        .anyMatch(claim ->
                                claim.tracing() != null && claim.tracing().follow());
        Stream<QueueEvent> shares = whole
                ? Stream.of(new ShareQueued(null))
                : QueueProgress.order(state).stream().map(ShareQueued::new);
        aggregates.send(
                WorkQueue.KIND,
                WorkQueue.KIND.stream(run),
                Stream.concat(Stream.of(terms), shares).toList(),
                signers.recorder());
    }

    /**
     * For a worker, to whom the run's claims come one by one.
     *
     * @param seats one for each call that its judge can take at once, in any run
     */
    public WorkerRun hearing(String run, Progress progress, Semaphore seats) {
        RunState state = admitted(run);
        return new WorkerRun(new ActiveRun(parts, run, state, progress), state, seats);
    }

    private RunState admitted(String run) {
        RunState state = parts.ledger().load(RunState.KIND, RunState.KIND.stream(run));
        checkCanGoOn(run, state);
        while (state.needsAdmission()) { // A response or a cancellation may come in between.
            state = aggregates.send(
                    RunState.KIND, RunState.KIND.stream(run), new RunCommand.Admit(), signers.recorder());
        }
        return state;
    }

    private void checkCanGoOn(String run, RunState state) {
        RunOpened opened = state.opened();
        if (!state.hasAllSources()) {
            throw new Refusal("run " + run
                    + " stopped before its sources were recorded, and judged nothing; run the check again");
        }
        if (!opened.judge().equals(plugins.judge().identity())
                || !opened.decomposer().equals(plugins.decomposer().version())) {
            throw new Refusal(
                    "run %s began with the judge %s and the decomposer %s, and must end with the same; see --model"
                            .formatted(run, opened.judge().model(), opened.decomposer()));
        }
    }
}
