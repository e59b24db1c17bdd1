package dev.sillok.runner;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElseGet;

import dev.sillok.axon.Aggregates;
import dev.sillok.calls.Replies;
import dev.sillok.cases.Brief;
import dev.sillok.cases.CaseCommand;
import dev.sillok.cases.CaseLoop;
import dev.sillok.cases.CaseState;
import dev.sillok.cases.PortFailure;
import dev.sillok.circuit.CaseEvent;
import dev.sillok.circuit.Provider;
import dev.sillok.circuit.StopReason;
import dev.sillok.circuit.Tracing;
import dev.sillok.ledger.Entry;
import dev.sillok.ledger.Ledger;
import dev.sillok.ledger.MissingContent;
import dev.sillok.run.Cases;
import dev.sillok.run.RunEvent.ClaimSubmitted;
import dev.sillok.run.Web;
import dev.sillok.transparency.Hash;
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
    private final Aggregates.Held<CaseCommand, CaseEvent, CaseState> held;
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
        this.stream = Cases.stream(run.stream().run(), claim.claim());
        this.held = run.stream().aggregates().hold(Cases.KIND, stream);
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
        if (loop == null) {
            Brief brief = run.snapshots().brief(claim, pool.held());
            if (error != null && held.isNew()) {
                // It never got past reading its sources, so they are not read again.
                return CaseLoop.Step.fail(brief, StopReason.DECOMPOSER_ERROR, error);
            }
            try {
                run.snapshots().fill(pool.held(), claim);
            } catch (PortFailure failure) {
                return CaseLoop.Step.now(failure.stops(brief));
            }
            var services = new CaseLoop.Services(
                    pool::index,
                    provider(),
                    plugins.judge(),
                    run.knownAnswers(),
                    run.spending(),
                    run.circuit().clock());
            loop = new CaseLoop(brief, services);
        }
        if (run.isCancelled()) {
            return CaseLoop.Step.fail(loop.brief(), StopReason.CANCELLED, "the run was cancelled");
        }
        return error == null
                ? loop.next(held.state())
                : CaseLoop.Step.fail(loop.brief(), StopReason.WORKER_ERROR, error);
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
        Tracing<Integer> tracing = claim.tracing();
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
    private Runnable fetch(Supplier<Web.Haul> trip, int intake) {
        Web.Haul haul = trip.get();
        return () -> {
            run.recordPages(claim, intake, haul);
            pool.held().allow(run.state().admissions(claim).passed());
        };
    }

    @Override
    public int weight() {
        return pool.weightWith(claim);
    }
}
