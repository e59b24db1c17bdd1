package dev.sillok.check.runner;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElseGet;

import dev.sillok.check.calls.Replies;
import dev.sillok.check.cases.CaseCommand;
import dev.sillok.check.cases.CaseContext;
import dev.sillok.check.cases.CaseLoop;
import dev.sillok.check.cases.CaseState;
import dev.sillok.check.cases.PortFailure;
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
import dev.sillok.run.Web;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One claim's case on its way to its stop: it asks the {@link CaseLoop} for each command, and commits it. */
final class CaseJob implements Scheduler.Job {
    private final ActiveRun run;
    private final Ledger ledger;
    private final Plugins plugins;
    private final Signers signers;
    private final ClaimSubmitted claim;
    private final SourcePool pool;
    private final @Nullable String error;
    private final String stream;
    private final Aggregates.Loaded<CaseCommand, CaseEvent, CaseState> held;
    private @Nullable CaseLoop loop;
    private boolean redacted;

    /** @param error what to stop the case with, if it is not to be judged */
    CaseJob(ActiveRun run, ClaimSubmitted claim, SourcePool pool, @Nullable String error) {
        this.run = run;
        this.ledger = run.stream().ledger();
        this.plugins = run.circuit().plugins();
        this.signers = run.circuit().signers();
        this.claim = claim;
        this.pool = pool;
        this.error = error;
        this.stream = Streams.CASE.stream(run.stream().run(), claim.claim());
        this.held = run.stream().aggregates().hold(CaseState.KIND, stream);
        if (!held.isNew()) {
            run.knownAnswers().learn(ledger.read(stream));
        }
    }

    @Override
    public Optional<Scheduler.Wait> advance() {
        try {
            while (!redacted && !held.state().stopped()) {
                CaseLoop.Step step = next();
                pool.recordLineage(signers.recorder());
                if (step.asksTheJudge()) {
                    return Optional.of(new Scheduler.Wait(() -> askTheJudge(step), step.questions()));
                }
                CaseCommand command = step.command().get();
                Optional<Scheduler.Wait> trip =
                        command instanceof CaseCommand.Receive && followsLinks() ? tripToTheWeb() : Optional.empty();
                if (trip.isPresent()) {
                    return trip; // The intake is then made afresh, with what has come.
                }
                commit(command);
            }
        } catch (MissingContent ignored) {
            // Redacted while the run was open. The case stays unfinished, and the report counts it so.
        }
        pool.release();
        run.countDone();
        return Optional.empty();
    }

    private CaseLoop.Step next() {
        if (run.isCancelled()) {
            return CaseLoop.Step.now(Cancellation.STOP);
        }
        if (loop == null) {
            CaseContext context = run.snapshots().context(claim, pool.held());
            if (error != null && held.isNew()) {
                // It never got past reading its sources, so they are not read again.
                return CaseLoop.Step.fail(StopReason.DECOMPOSER_ERROR, error);
            }
            try {
                run.snapshots().fill(pool.held(), claim);
            } catch (PortFailure failure) {
                return CaseLoop.Step.now(failure.stop());
            }
            var services = new CaseLoop.Services(
                    plugins.parts(),
                    pool::index,
                    provider(),
                    plugins.judge(),
                    run.knownAnswers(),
                    run.spending(),
                    run.circuit().clock());
            loop = new CaseLoop(context, services);
        }

        return error == null ? loop.next(held.state()) : CaseLoop.Step.fail(StopReason.WORKER_ERROR, error);
    }

    /** On one of the judge's threads. What it gives is run on the thread that commits. */
    private Runnable askTheJudge(CaseLoop.Step step) {
        CaseCommand answered = step.command().get();
        return () -> {
            answered.calls().forEach(run.spending()::pay);
            try {
                commit(answered);
                run.knownAnswers().learn(ledger.lastCommit(stream));
                Replies.index(run.stream().aggregates(), stream, answered.calls(), signers.recorder());
            } catch (MissingContent ignored) {
                redacted = true;
            }
        };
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
            return held.send(command, held.isNew() ? signers.critic().because(submitted.position()) : signers.critic());
        });
    }

    private Provider provider() {
        TracePlan tracing = claim.tracing();
        if (followsLinks()) {
            return request -> new WebProvider(run.state(), claim, plugins.web()).deliver(request);
        }
        return tracing == null
                ? Provider.NONE
                : requireNonNullElseGet(plugins.provider(), () -> new CaseFileProvider(run.state(), claim, tracing));
    }

    private boolean followsLinks() {
        return claim.tracing() != null && claim.tracing().follow() && plugins.provider() == null;
    }

    private Optional<Scheduler.Wait> tripToTheWeb() {
        CaseLoop asking = requireNonNull(loop);
        Provider.Request request = asking.request(held.state());
        return new WebProvider(run.state(), claim, plugins.web())
                .trip(request)
                .map(asking::timed)
                .map(trip -> new Scheduler.Wait(() -> fetch(trip, request.intake()), Set.of()));
    }

    /** On a thread of its own, like {@link #askTheJudge}. */
    private Runnable fetch(Supplier<Web.Fetched> trip, int intake) {
        Web.Fetched fetched = trip.get();
        return () -> {
            run.recordPages(claim, intake, fetched);
            pool.held().allow(run.state().admissions(claim).passed());
        };
    }

    @Override
    public int weight() {
        return pool.weightWith(claim);
    }
}
