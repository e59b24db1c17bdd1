package dev.sillok.check.runner;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElseGet;

import dev.sillok.check.calls.Replies;
import dev.sillok.check.cases.CaseCommand;
import dev.sillok.check.cases.CaseCommand.FailCase;
import dev.sillok.check.cases.CaseContext;
import dev.sillok.check.cases.CaseLoop;
import dev.sillok.check.cases.CaseLoop.AskJudge;
import dev.sillok.check.cases.CaseLoop.AskProvider;
import dev.sillok.check.cases.CaseLoop.Commit;
import dev.sillok.check.cases.CaseLoop.Step;
import dev.sillok.check.cases.CaseState;
import dev.sillok.check.cases.LivePorts;
import dev.sillok.check.cases.PortFailure;
import dev.sillok.check.runner.Scheduler.SlowCall;
import dev.sillok.circuit.Provider;
import dev.sillok.ledger.Entry;
import dev.sillok.ledger.Ledger;
import dev.sillok.ledger.MissingContent;
import dev.sillok.ledger.axon.Aggregates;
import dev.sillok.ledger.transparency.Hash;
import dev.sillok.record.CaseEvent;
import dev.sillok.record.RunEvent.ClaimSubmitted;
import dev.sillok.record.StopReason;
import dev.sillok.record.Streams;
import dev.sillok.record.TracePlan;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Drives one claim's case to its stop: it takes each step from the {@link CaseLoop}, and commits it or schedules it. */
final class CaseJob implements Scheduler.Job {
    private final ActiveRun run;
    private final Ledger ledger;
    private final Plugins plugins;
    private final Signers signers;
    private final ClaimSubmitted claim;
    private final SourcePool pool;
    private final @Nullable String error;
    private final String stream;
    private final Aggregates.Loaded<CaseCommand, CaseEvent, CaseState> aggregate;
    private final LivePorts ports;
    private final CaseLoop loop;
    private boolean redacted;

    private CaseJob(ActiveRun run, ClaimSubmitted claim, SourcePool pool, @Nullable String error) {
        this.run = run;
        this.ledger = run.stream().ledger();
        this.plugins = run.circuit().plugins();
        this.signers = run.circuit().signers();
        this.claim = claim;
        this.pool = pool;
        this.error = error;
        this.stream = Streams.CASE.stream(run.stream().run(), claim.claim());
        this.aggregate = run.stream().aggregates().hold(CaseState.KIND, stream);
        if (!aggregate.isNew()) {
            run.knownAnswers().learn(ledger.read(stream));
        }
        CaseContext context = run.snapshots().context(claim, pool.sources());
        this.ports = new LivePorts(
                context,
                plugins.parts(),
                provider(),
                pool::index,
                plugins.judge(),
                run.isShort(),
                run.knownAnswers(),
                run.spending(),
                run.circuit().clock());
        this.loop = new CaseLoop(context, ports);
    }

    /** @param error what to stop the case with, if the workers have given it up */
    static Scheduler.Job open(ActiveRun run, ClaimSubmitted claim, SourcePool pool, @Nullable String error) {
        try {
            return new CaseJob(run, claim, pool, error);
        } catch (MissingContent redactedClaim) {
            return () -> end(run, pool);
        }
    }

    @Override
    public Optional<SlowCall<?>> advance() {
        try {
            while (!redacted && !aggregate.state().stopped()) {
                Step step = next();
                pool.recordLineage(signers.recorder());
                if (step instanceof Commit now) {
                    commit(now.command());
                } else if (step instanceof AskJudge ask) {
                    return Optional.of(new SlowCall<>(ask.unanswered(), () -> loop.answer(ask), this::commitAnswers));
                } else if (step instanceof AskProvider ask) {
                    Optional<SlowCall<?>> fetch = fetchFor(ask.request());
                    if (fetch.isPresent()) {
                        return fetch; // The same step then comes again, and finds its pages on record.
                    }
                    commit(loop.answer(ask));
                }
            }
        } catch (MissingContent ignored) {
            // Redacted while the run was open. The case stays unfinished, and the report counts it so.
        }
        return end(run, pool);
    }

    private static Optional<SlowCall<?>> end(ActiveRun run, SourcePool pool) {
        pool.release();
        run.countDone();
        return Optional.empty();
    }

    private Step next() {
        if (run.isCancelled()) {
            return new Commit(Cancellation.STOP);
        }
        if (error != null) { // A case with no events never got past reading its sources.
            return new Commit(
                    new FailCase(aggregate.isNew() ? StopReason.DECOMPOSER_ERROR : StopReason.WORKER_ERROR, error));
        }
        try {
            run.snapshots().fill(pool.sources(), claim);
        } catch (PortFailure failure) {
            return new Commit(failure.stop());
        }
        return loop.next(aggregate.state());
    }

    /** Commits the judge's answers, pays for them, and makes them known to the other cases. */
    private void commitAnswers(CaseCommand answered) {
        answered.calls().forEach(run.spending()::pay);
        try {
            commit(answered);
            run.knownAnswers().learn(ledger.lastCommit(stream));
            Replies.index(run.stream().aggregates(), stream, answered.calls(), signers.recorder());
        } catch (MissingContent ignored) {
            redacted = true;
        }
    }

    /** Under the store's lock, so that no redaction comes between looking and storing. */
    private void commit(CaseCommand command) {
        Entry submitted = run.entryOf(claim);
        ledger.store().exclusively(() -> {
            Hash wording = requireNonNull(submitted.texts());
            if (ledger.store().content(wording).isEmpty()) { // A case repeats its claim's words.
                throw new MissingContent(wording);
            }
            if (!command.calls().isEmpty()) { // A prompt repeats those of its sources.
                run.checkNoSourceIsRedacted();
            }
            return aggregate.send(
                    command, aggregate.isNew() ? signers.critic().because(submitted.position()) : signers.critic());
        });
    }

    private Provider provider() {
        TracePlan tracing = claim.tracing();
        if (followsLinks()) {
            return request -> web().deliver(request);
        }
        return tracing == null
                ? Provider.NONE
                : requireNonNullElseGet(plugins.provider(), () -> new CaseFileProvider(run.state(), claim, tracing));
    }

    private boolean followsLinks() {
        return claim.tracing() != null && claim.tracing().follow() && plugins.provider() == null;
    }

    /** Made for each use, as the run gains sources whenever pages are fetched. */
    private WebProvider web() {
        return new WebProvider(run.state(), claim, plugins.web());
    }

    /** The pages that must be fetched and recorded before the provider can answer, if there are any. */
    private Optional<SlowCall<?>> fetchFor(Provider.Request request) {
        if (!followsLinks()) {
            return Optional.empty();
        }
        return web().fetchFor(request)
                .map(fetch -> new SlowCall<>(ports.timed(fetch), pages -> {
                    run.recordPages(claim, request.intake(), pages);
                    pool.sources().allow(run.state().admissions(claim).passed());
                }));
    }

    @Override
    public int weight() {
        return pool.weightWith(claim);
    }
}
