package dev.sillok.check.runner;

import dev.sillok.check.calls.Spending;
import dev.sillok.check.cases.CaseState;
import dev.sillok.check.cases.KnownAnswers;
import dev.sillok.check.cases.PortFailure;
import dev.sillok.circuit.Caps;
import dev.sillok.circuit.Decomposer;
import dev.sillok.ledger.Acting;
import dev.sillok.ledger.Entry;
import dev.sillok.ledger.Ledger;
import dev.sillok.ledger.MissingContent;
import dev.sillok.ledger.Watched;
import dev.sillok.ledger.transparency.Hash;
import dev.sillok.record.RunEvent.ClaimSubmitted;
import dev.sillok.record.StopReason;
import dev.sillok.record.Streams;
import dev.sillok.run.Decomposition;
import dev.sillok.run.Progress;
import dev.sillok.run.RunCommand;
import dev.sillok.run.RunState;
import dev.sillok.run.Web;
import dev.sillok.snapshot.Atom;
import dev.sillok.snapshot.CodePoints;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What a run's cases share while one process works on them: the sources in memory, the known answers and the spending. */
final class ActiveRun {
    private static final int SHORT_CLAIMS = 50;

    private final Circuit circuit;
    private final RunStream stream;
    private final KnownAnswers knownAnswers;
    private final Progress progress;
    private final SnapshotCache snapshots;
    private final Spending spending;
    private final Watched<RunState> latest;
    private final List<Entry> firstCommit;
    private RunState state;
    private @Nullable SourcePool lastPool;
    private int done;

    ActiveRun(Circuit circuit, RunState state, KnownAnswers knownAnswers, Progress progress) {
        this.circuit = circuit;
        this.stream = circuit.stream();
        this.state = state;
        this.knownAnswers = knownAnswers;
        this.progress = progress;
        Ledger ledger = stream.ledger();
        this.snapshots = new SnapshotCache(ledger, state, this::decompose);
        this.latest = Watched.of(ledger, RunState.KIND, stream.run());
        this.firstCommit =
                ledger.store().commits(Streams.RUN.stream(stream.run())).get(0).entries();
        Caps caps = circuit.plugins().caps();
        this.spending = new Spending(caps);
        if (!caps.equals(Caps.NONE)) { // All that an earlier process spent counts before anything more is asked.
            for (ClaimSubmitted claim : state.claims()) {
                ledger.load(CaseState.KIND, Streams.CASE.stream(stream.run(), claim.claim()))
                        .calls()
                        .forEach(spending::pay);
            }
        }
    }

    /** Claims with the same sources are taken together, so that few indexes are open at once. */
    void runAllCases() {
        showProgress();
        var jobs = new ArrayDeque<Supplier<Scheduler.Job>>();
        for (List<ClaimSubmitted> poolClaims : state.pools()) {
            poolClaims.forEach(claim -> jobs.add(() -> CaseJob.open(this, claim, poolOf(claim, poolClaims), null)));
        }
        run(jobs);
    }

    void run(Deque<Supplier<Scheduler.Job>> jobs) {
        Scheduler.run(jobs, spending, circuit.plugins().judge().concurrency());
    }

    /** Jobs are opened in order, so a pool is made when the first of its claims comes up. */
    private SourcePool poolOf(ClaimSubmitted claim, List<ClaimSubmitted> poolClaims) {
        if (lastPool == null || poolClaims.get(0).claim() == claim.claim()) {
            lastPool = newPool(poolClaims, poolClaims.size());
        }
        return lastPool;
    }

    /** @param users how many will release it */
    SourcePool newPool(List<ClaimSubmitted> claims, int users) {
        return new SourcePool(
                stream,
                claims,
                snapshots.sourceSet(claims.get(0)),
                circuit.plugins().retriever(),
                users);
    }

    private Supplier<Decomposition> decompose(String atomStream, Hash content, CodePoints text) {
        Decomposer decomposer = circuit.plugins().decomposer();
        List<Atom> atoms = PortFailure.ask(
                StopReason.DECOMPOSER_ERROR,
                () -> decomposer.decompose(text.toString()),
                proposed -> DecompositionCritic.check(proposed, text));
        var proposal = new Decomposition.Propose(content, Plugins.nameOf(decomposer), atoms);
        return () -> record(atomStream, proposal);
    }

    private Decomposition record(String atomStream, Decomposition.Propose proposal) {
        Decomposition recorded;
        do {
            recorded = stream.aggregates()
                    .send(
                            Decomposition.KIND,
                            atomStream,
                            proposal,
                            circuit.signers().recorder());
        } while (!recorded.isComplete());
        return recorded;
    }

    /** Records what the web gave for one of a claim's intakes, and admits or excludes it. */
    void recordPages(ClaimSubmitted claim, int intake, Web.Fetched fetched) {
        Acting recorder = circuit.signers().recorder();
        stream.sendUnlessRedacted(
                storable -> new RunCommand.RecordPages(claim.claim(), intake, fetched, storable), recorder);
        state = stream.send(new RunCommand.Admit(), recorder);
        snapshots.update(state);
    }

    /** @throws MissingContent if the text of one has been redacted since the run took it */
    void checkNoSourceIsRedacted() {
        for (Hash content : stream.redacted()) {
            if (state.hasContent(content)) {
                throw new MissingContent(content);
            }
        }
    }

    /** Claims follow the run's opening in its first commit. */
    Entry entryOf(ClaimSubmitted claim) {
        return firstCommit.get(1 + claim.claim());
    }

    /** Someone is likely to be waiting for it, as for one answer. */
    boolean isShort() {
        return state.claims().size() <= SHORT_CLAIMS;
    }

    boolean isCancelled() {
        return latest.get().isCancelled();
    }

    void countDone() {
        done++;
        showProgress();
    }

    private void showProgress() {
        progress.update("Checking claims", done, state.claims().size());
    }

    Circuit circuit() {
        return circuit;
    }

    RunStream stream() {
        return stream;
    }

    RunState state() {
        return state;
    }

    SnapshotCache snapshots() {
        return snapshots;
    }

    KnownAnswers knownAnswers() {
        return knownAnswers;
    }

    Spending spending() {
        return spending;
    }
}
