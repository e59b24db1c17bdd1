package dev.sillok;

import static java.util.Objects.requireNonNull;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import com.google.common.cache.RemovalListener;
import dev.sillok.app.check.CheckOptions;
import dev.sillok.app.check.Checks;
import dev.sillok.app.check.EarlierAnswers;
import dev.sillok.app.check.WorkerHandover;
import dev.sillok.app.judge.Judges;
import dev.sillok.app.ledger.CurrentActor;
import dev.sillok.app.ledger.PinnedLedger;
import dev.sillok.app.ledger.PinningProgress;
import dev.sillok.app.runs.Parties;
import dev.sillok.app.runs.RunReader;
import dev.sillok.app.runs.RunWriter;
import dev.sillok.check.cases.KnownAnswers;
import dev.sillok.check.runner.Cancellation;
import dev.sillok.check.runner.Plugins;
import dev.sillok.check.runner.QueueProgress;
import dev.sillok.check.runner.Signers;
import dev.sillok.check.runner.WorkerRun;
import dev.sillok.circuit.Judge;
import dev.sillok.input.fetch.Fetching;
import dev.sillok.input.fetch.Visit;
import dev.sillok.ledger.Acting;
import dev.sillok.ledger.Entry;
import dev.sillok.ledger.Ledger;
import dev.sillok.ledger.axon.LedgerEngine;
import dev.sillok.ledger.postgres.WorkerRegistry;
import dev.sillok.ledger.transparency.Printable;
import dev.sillok.record.QueueEvent;
import dev.sillok.record.QueueEvent.ClaimDropped;
import dev.sillok.record.QueueEvent.RunAbandoned;
import dev.sillok.record.QueueEvent.RunQueued;
import dev.sillok.record.Rules;
import dev.sillok.record.RunEvent.ClaimSubmitted;
import dev.sillok.record.RunEvent.RunOpened;
import dev.sillok.record.Streams;
import dev.sillok.record.custody.Founding;
import dev.sillok.run.Progress;
import dev.sillok.run.RunCommand;
import dev.sillok.run.RunState;
import dev.sillok.run.Web;
import dev.sillok.run.queue.WorkQueue;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.axonframework.eventsourcing.eventstore.EventStorageEngine;
import org.jspecify.annotations.Nullable;

/** What a worker does with the shares that fall to it. Any share can be done twice, and is recorded once. */
public final class Working implements AutoCloseable {
    private static final int RUNS_KEPT = 4;

    /**
     * One claim of a run, or without one all of them.
     *
     * @param position where it was queued
     */
    public record Share(String run, @Nullable Integer claim, long position) {
        @Override
        public String toString() {
            return claim == null ? "run " + run : "claim number " + claim + " of run " + run;
        }
    }

    private final PinnedLedger ledger;
    private final CurrentActor actor;
    private final RunReader reader;
    private final RunWriter writer;
    private final Checks checks;
    private final CheckOptions options;

    private final Judges judges;
    private final Judge judge;
    private final Semaphore seats;
    private final String team;
    private final String tokens;

    /** A claim that is a share by itself follows no link. */
    private final Visit noWeb;

    private final Cache<String, Boolean> wanted =
            CacheBuilder.newBuilder().maximumSize(10_000).build();
    private final Cache<String, QueueProgress> progresses =
            CacheBuilder.newBuilder().concurrencyLevel(1).maximumSize(RUNS_KEPT).build();
    private final Cache<String, WorkerRun> openRuns = CacheBuilder.newBuilder()
            .concurrencyLevel(1)
            .maximumSize(RUNS_KEPT)
            .removalListener((RemovalListener<String, WorkerRun>)
                    gone -> requireNonNull(gone.getValue()).close())
            .build();

    /** Whatever would fail every share is refused here. */
    Working(PinnedLedger ledger, CurrentActor actor, RunReader reader, RunWriter writer, Judges judges, Checks checks) {
        this.ledger = ledger;
        this.actor = actor;
        this.reader = reader;
        this.writer = writer;
        this.checks = checks;
        this.options = checks.options();
        this.judges = judges;
        ledger.workerRegistry();
        this.noWeb = new Visit(new Fetching().offline(), options.clock(), options.notices());
        this.judge = judges.chosen();
        this.seats = new Semaphore(concurrency(), true);
        this.team = WorkerHandover.team(
                Rules.CURRENT,
                judge.identity(),
                Plugins.nameOf(options.decomposerOrDefault()),
                options.splitter().version());
        ledger.found();
        this.tokens = ledger.roster().origin().name() + " " + team;
        checkFit();
        judge.prepare();
    }

    /** @throws Refusal unless this process can write, and sign as a recorder and as a critic */
    public void checkFit() {
        Signers.choose(ledger.roster(), actor.keys(), "", Founding.OPERATOR);
        ledger.checkWritable();
    }

    public Judge.Identity judge() {
        return judge.identity();
    }

    /** How many claims the judge is asked about at once. */
    public int concurrency() {
        return Math.max(1, judge.concurrency());
    }

    /** The same for all workers with these rules and plug-ins, who alone share their runs. */
    public String team() {
        return team;
    }

    /** Names the team's tokens. A ledger that was cut short and forked has other positions, and so other tokens. */
    public String tokens() {
        return tokens;
    }

    public WorkerRegistry workerRegistry() {
        return ledger.workerRegistry();
    }

    /** The ledger as Axon streams it, but only its queues. Axon would log a failure and try again for ever. */
    public EventStorageEngine queues(Consumer<RuntimeException> failures) {
        Ledger open = ledger.get();
        return new LedgerEngine(open, from -> {
            try {
                return workerRegistry().queued(from).stream()
                        .flatMap(commit -> open.facts(commit).stream())
                        .filter(fact -> fact.entry().position() >= from)
                        .toList()
                        .stream();
            } catch (RuntimeException e) {
                failures.accept(e);
                throw e;
            }
        });
    }

    /** Whether a run is this team's, and was unfinished when this was first asked. */
    public boolean wants(String run) {
        return cached(wanted, run, () -> {
            RunState state = reader.state(run);
            RunOpened opened = state.opened();
            boolean ours = team.equals(WorkerHandover.team(opened));
            if (!ours && !state.isIssued()) {
                options.notices()
                        .accept(
                                opened.hasCurrentRules()
                                        ? "run %s is left to workers that have its judge, %s (%s), its decomposer and its splitter"
                                                .formatted(
                                                        run,
                                                        Printable.quote(
                                                                opened.judge().kind()),
                                                        Printable.quote(
                                                                opened.judge().model()))
                                        : "run %s %s, so it is left to that release's workers"
                                                .formatted(run, opened.otherRules()));
            }
            return ours && !state.isIssued();
        });
    }

    /**
     * Does a share, and if nothing is left of its run, closes that and issues its report.
     *
     * @param error if not null, the share's open cases are stopped with this, and not judged
     * @param handBack is asked before each question to the judge
     * @throws CancellationException if it was handed back
     * @throws Conflict if another process is working on it too
     */
    public void work(Share share, @Nullable String error, BooleanSupplier handBack) {
        String run = share.run();
        QueueProgress queued = cached(progresses, run, () -> new QueueProgress(ledger.get(), run));
        try {
            if (!queued.state().isClosed()) {
                runCases(share, queued, error, handBack);
            }
            if (!queued.state().isIssued() && (share.claim() == null || queued.done() == queued.claims())) {
                openRuns.invalidate(run);
                conclude(run, queued);
            }
        } catch (RuntimeException e) {
            openRuns.invalidate(run); // What it has in memory may be ahead of the ledger.
            if (!queued.state().isIssued()) {
                throw e;
            }
        }
    }

    private void runCases(Share share, QueueProgress queued, @Nullable String error, BooleanSupplier handBack) {
        Integer claim = share.claim();
        if (queued.state().isCancelled()) {
            List<ClaimSubmitted> claims = queued.state().claims();
            Cancellation.stop(
                    writer.stream(share.run()),
                    claim == null ? claims : List.of(claims.get(claim)),
                    writer.signers(parties(share.run(), queued)).critic());
        } else if (claim == null) {
            Fetching fetching = queued.queue().terms().offline() ? new Fetching().offline() : options.fetching();
            try (var visit = new Visit(fetching, options.clock(), options.notices());
                    WorkerRun whole = open(share.run(), queued, visit)) {
                whole.runCases(null, error, handBack);
            }
        } else if (!queued.hasStopped(claim)) {
            cached(openRuns, share.run(), () -> open(share.run(), queued, noWeb))
                    .runCases(claim, error, handBack);
            if (!queued.hasStopped(claim)) {
                note(share.run(), queued, new ClaimDropped(claim));
            }
        }
    }

    private WorkerRun open(String run, QueueProgress queued, Web web) {
        ledger.pin(); // Verifies the commits that queued the run before acting on them.
        RunQueued terms = queued.queue().terms();
        Parties parties = parties(run, queued);
        Plugins plugins = options.plugins(judges.chosen(parties.subject(), terms.fresh()), web, terms.caps());
        Stream<String> claims =
                queued.state().claims().stream().map(claim -> claim.text().shown());
        KnownAnswers knownAnswers = EarlierAnswers.of(ledger, plugins, claims, parties.subject(), terms.fresh());
        return checks.circuit(run, plugins, parties)
                .forWorker(knownAnswers, new PinningProgress(ledger, Progress.NONE), seats);
    }

    /** Several workers may get here at once, and one may have died half way. */
    private void conclude(String run, QueueProgress queued) {
        Parties parties = parties(run, queued);
        ledger.views().refresh(); // The waivers are found there, and catching up must not hold the lock.
        ledger.store().exclusively(() -> {
            if (!queued.state().isClosed()) {
                writer.concludeCheck(run, parties);
            }
            return writer.stream(run).send(new RunCommand.Close(), writer.recorder(parties));
        });
        if (!queued.state().isIssued()) {
            writer.issue(run, parties);
        }
    }

    /** Records that the workers cannot finish a run, so that nobody waits for them. */
    public void abandon(String run) {
        var queued = new QueueProgress(ledger.get(), run);
        if (!queued.state().isIssued()) {
            note(run, queued, new RunAbandoned());
        }
    }

    private void note(String run, QueueProgress queued, QueueEvent event) {
        ledger.record(WorkQueue.KIND, Streams.QUEUE.stream(run), List.of(event), writer.recorder(parties(run, queued)));
    }

    /** The work is done on behalf of whoever opened the run. */
    private Parties parties(String run, QueueProgress queued) {
        Entry first = reader.opening(run);
        return new Parties(Acting.as(first.actor()), queued.state().opening().subject());
    }

    private static <V> V cached(Cache<String, V> cache, String run, Supplier<V> load) {
        return cache.asMap().computeIfAbsent(run, unused -> load.get());
    }

    @Override
    public void close() {
        openRuns.invalidateAll();
        noWeb.close();
    }
}
