package dev.sillok.runner;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElseGet;

import dev.sillok.axon.Aggregates;
import dev.sillok.calls.Caps;
import dev.sillok.calls.Replies;
import dev.sillok.calls.Spending;
import dev.sillok.cases.Brief;
import dev.sillok.cases.CaseCommand;
import dev.sillok.cases.CaseLoop;
import dev.sillok.cases.CaseState;
import dev.sillok.cases.KnownAnswers;
import dev.sillok.cases.PortFailure;
import dev.sillok.circuit.CaseEvent;
import dev.sillok.circuit.Decomposer;
import dev.sillok.circuit.Provider;
import dev.sillok.circuit.StopReason;
import dev.sillok.circuit.Tracing;
import dev.sillok.ledger.Entry;
import dev.sillok.ledger.Ledger;
import dev.sillok.ledger.MissingContent;
import dev.sillok.ledger.Watched;
import dev.sillok.lineage.LineageRecord;
import dev.sillok.run.Cases;
import dev.sillok.run.Decomposition;
import dev.sillok.run.Progress;
import dev.sillok.run.RunCommand;
import dev.sillok.run.RunEvent.ClaimSubmitted;
import dev.sillok.run.RunState;
import dev.sillok.run.Web;
import dev.sillok.snapshot.Atom;
import dev.sillok.snapshot.CodePoints;
import dev.sillok.transparency.Hash;
import java.time.InstantSource;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Gives each of a run's claims its pool, its ports and its stream, and records what its case decides. */
final class ActiveRun {
    private static final String JUDGING = "Checking claims";

    private final Ledger ledger;
    private final Aggregates aggregates;
    private final Plugins plugins;
    private final Signers signers;
    private final InstantSource clock;
    private final String run;

    private final Progress progress;
    private final SnapshotCache shelf;
    private final Spending spending;
    private final Watched<RunState> latest;
    private final KnownAnswers knownAnswers;
    private final List<Entry> opening;
    private final Supplier<Set<Hash>> redactions;
    private final Set<Hash> sourceContent = new HashSet<>();
    private RunState state;
    private @Nullable SourcePool pool;
    private int done;

    ActiveRun(Circuit.Parts parts, String run, RunState state, Progress progress) {
        this.ledger = parts.ledger();
        this.aggregates = parts.aggregates();
        this.plugins = parts.plugins();
        this.signers = parts.signers();
        this.knownAnswers = parts.knownAnswers();
        this.clock = parts.clock();
        this.redactions = parts.redacted();
        state.snapshots()
                .forEach(snapshot -> sourceContent.add(snapshot.content().hash()));
        this.run = run;
        this.state = state;
        this.progress = progress;
        this.shelf = new SnapshotCache(ledger, state, this::decompose);
        this.spending = new Spending(plugins.caps());
        this.latest = Watched.of(ledger, RunState.KIND, run);
        this.opening = ledger.store().commits(RunState.KIND.stream(run)).get(0).entries();
        if (!plugins.caps()
                .equals(Caps.NONE)) { // All that an earlier process spent counts before anything more is asked.
            state.claims()
                    .forEach(claim -> ledger.load(Cases.KIND, Cases.stream(run, claim.claim()))
                            .calls()
                            .forEach(spending::pay));
        }
    }

    /** Claims with the same sources are taken together, so that few indexes are open at once. */
    void hearAll() {
        progress.update(JUDGING, 0, state.claims().size());
        var cases = new ArrayDeque<Supplier<Scheduler.Job>>();
        for (List<ClaimSubmitted> claims : state.pools()) {
            claims.forEach(claim -> cases.add(() -> open(claim, claims)));
        }
        hear(cases);
    }

    void hear(Deque<Supplier<Scheduler.Job>> cases) {
        Scheduler.hear(cases, spending, plugins.judge().concurrency());
    }

    private Scheduler.Job open(ClaimSubmitted claim, List<ClaimSubmitted> fellows) {
        if (pool == null || fellows.get(0).claim() == claim.claim()) {
            pool = pool(claim, fellows.size());
        }
        return open(claim, fellows, pool, null);
    }

    boolean isCancelled() {
        return latest.get().isCancelled();
    }

    SourcePool pool(ClaimSubmitted first, int claims) {
        return new SourcePool(
                shelf.holdings(first),
                claims,
                plugins.retriever(),
                aggregates,
                LineageRecord.stream(run, first.scope()));
    }

    /** @param error what to stop the case with, if it is not to be judged */
    Scheduler.Job open(ClaimSubmitted claim, List<ClaimSubmitted> fellows, SourcePool pool, @Nullable String error) {
        return new Case(claim, pool, fellows.get(fellows.size() - 1).claim() == claim.claim(), error);
    }

    private Decomposition decompose(String stream, Hash content, CodePoints text) {
        Decomposer decomposer = plugins.decomposer();
        List<Atom> atoms = PortFailure.ask(
                StopReason.DECOMPOSER_ERROR,
                () -> decomposer.decompose(text.toString()),
                proposed -> DecompositionCritic.check(proposed, text));
        var proposal = new Decomposition.Propose(content, decomposer.version(), atoms);
        Decomposition recorded;
        do {
            recorded = aggregates.send(Decomposition.KIND, stream, proposal, signers.recorder());
        } while (!recorded.isComplete());
        return recorded;
    }

    /** Under the store's lock, so that no redaction comes between looking and storing. */
    private void bring(ClaimSubmitted claim, int intake, Web.Haul haul) {
        String stream = RunState.KIND.stream(run);
        ledger.store()
                .exclusively(() -> aggregates.send(
                        RunState.KIND,
                        stream,
                        new RunCommand.Bring(claim.claim(), intake, haul, redactions.get()),
                        signers.recorder()));
        state = aggregates.send(RunState.KIND, stream, new RunCommand.Admit(), signers.recorder());
        state.snapshots()
                .forEach(snapshot -> sourceContent.add(snapshot.content().hash()));
        shelf.update(state);
    }

    private final class Case implements Scheduler.Job {
        private final ClaimSubmitted claim;
        private final SourcePool pool;
        private final boolean lastOfItsPool;
        private final @Nullable String error;
        private final Aggregates.Held<CaseCommand, CaseEvent, CaseState> held;
        private @Nullable CaseLoop inquiry;
        private boolean redacted;

        Case(ClaimSubmitted claim, SourcePool pool, boolean lastOfItsPool, @Nullable String error) {
            this.claim = claim;
            this.pool = pool;
            this.lastOfItsPool = lastOfItsPool;
            this.error = error;
            this.held = aggregates.hold(Cases.KIND, Cases.stream(run, claim.claim()));

            if (!held.isNew()) {
                knownAnswers.learn(ledger.read(Cases.stream(run, claim.claim())));
            }
        }

        @Override
        public Optional<Scheduler.Wait> advance() {
            try {
                while (!redacted && !held.state().stopped()) {
                    CaseLoop.Step step = next();
                    pool.recordLineage(signers.recorder());
                    if (step.asksTheJudge()) {
                        return Optional.of(new Scheduler.Wait(
                                () -> committing(step.command().get()), step.questions()));
                    }
                    CaseCommand command = step.command().get();
                    Optional<Scheduler.Wait> outing =
                            command instanceof CaseCommand.Receive && follows() ? outing() : Optional.empty();
                    if (outing.isPresent()) {
                        return outing; // The intake is then made afresh, with what has come.
                    }
                    send(command);
                }
            } catch (MissingContent ignored) {
                // Redacted while the run was open. The case stays unfinished, and the report counts it so.
            }
            pool.release();
            progress.update(JUDGING, ++done, state.claims().size());
            return Optional.empty();
        }

        private CaseLoop.Step next() {
            if (inquiry == null) {
                Brief brief = shelf.brief(claim, pool.held());
                if (error != null
                        && held.isNew()) { // It never got past reading its sources, so they are not read again.
                    var failure = new CaseCommand.FailCase(brief, StopReason.DECOMPOSER_ERROR, error, false, List.of());
                    return new CaseLoop.Step(() -> failure, Set.of());
                }
                try {
                    shelf.fill(pool.held(), claim);
                } catch (PortFailure failure) {
                    return new CaseLoop.Step(() -> failure.stops(brief), Set.of());
                }
                inquiry = new CaseLoop(
                        brief,
                        new CaseLoop.Services(pool::index, provider(), plugins.judge(), knownAnswers, spending, clock));
            }
            if (isCancelled()) {
                return inquiry.fail(StopReason.CANCELLED, "the run was cancelled");
            }
            return error == null ? inquiry.next(held.state()) : inquiry.fail(StopReason.WORKER_ERROR, error);
        }

        private Provider provider() {
            Tracing<Integer> tracing = claim.tracing();
            if (follows()) {
                return request -> new WebProvider(state, claim, plugins.web()).deliver(request);
            }
            return tracing == null
                    ? Provider.NONE
                    : requireNonNullElseGet(plugins.provider(), () -> new CaseFileProvider(state, claim, tracing));
        }

        private boolean follows() {
            return claim.tracing() != null && claim.tracing().follow() && plugins.provider() == null;
        }

        private Optional<Scheduler.Wait> outing() {
            CaseLoop asking = requireNonNull(inquiry);
            Provider.Request request = asking.request(held.state());
            return new WebProvider(state, claim, plugins.web())
                    .outing(request)
                    .map(asking::timed)
                    .map(trip -> new Scheduler.Wait(() -> bringing(request.intake(), trip.get()), Set.of()));
        }

        private Runnable bringing(int intake, Web.Haul haul) {
            return () -> {
                bring(claim, intake, haul);
                pool.held().allow(state.admissions(claim).passed());
            };
        }

        private Runnable committing(CaseCommand answered) {
            return () -> commit(answered);
        }

        private void commit(CaseCommand answered) {
            answered.calls().forEach(spending::pay);
            try {
                send(answered);
                knownAnswers.learn(ledger.lastCommit(Cases.stream(run, claim.claim())));
                Replies.index(aggregates, Cases.stream(run, claim.claim()), answered.calls(), signers.recorder());
            } catch (MissingContent ignored) {
                redacted = true;
            }
        }

        /** Under the store's lock, so that no redaction comes between looking and storing. */
        private void send(CaseCommand command) {
            ledger.store().exclusively(() -> {
                Hash wording = requireNonNull(submitted().texts());
                if (ledger.store().content(wording).isEmpty()) { // A case repeats its claim's words.
                    throw new MissingContent(wording);
                }
                if (!command.calls().isEmpty()) { // A prompt repeats those of its sources.
                    redactions.get().stream()
                            .filter(sourceContent::contains)
                            .findAny()
                            .ifPresent(hash -> {
                                throw new MissingContent(hash);
                            });
                }
                return held.send(
                        command,
                        held.isNew() ? signers.critic().because(submitted().position()) : signers.critic());
            });
        }

        private Entry submitted() {
            return opening.get(1 + claim.claim());
        }

        @Override
        public int weight() {
            return lastOfItsPool ? pool.held().numbers().size() : 0;
        }
    }
}
