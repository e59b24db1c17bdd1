package dev.sillok.check.runner;

import static java.util.Objects.requireNonNull;

import dev.sillok.ledger.WriteConflict;
import dev.sillok.record.RunEvent.ClaimSubmitted;
import dev.sillok.run.RunState;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Semaphore;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One process's part in a run whose claims are shared out. Claims come on any threads, and go through the same {@link
 * Scheduler} and {@link ActiveRun} as a whole run's do, one step at a time, while their judges work side by side.
 */
public final class WorkerRun implements AutoCloseable {
    /** How many pools stay open for the claims that may yet come. */
    private static final int POOLS_KEPT = 4;

    private final ActiveRun run;
    private final Semaphore seats;
    private final List<ClaimSubmitted> claims;
    private final List<Integer> order;
    private final Map<Integer, List<ClaimSubmitted>> fellows = new HashMap<>();
    private final Map<Integer, SourcePool> pools = new LinkedHashMap<>(POOLS_KEPT, 1, true);

    private boolean broken;

    WorkerRun(ActiveRun run, Semaphore seats) {
        RunState state = run.state();
        this.seats = seats;
        this.run = run;
        this.claims = state.claims();
        this.order = QueueProgress.order(state);
        state.pools().forEach(pool -> pool.forEach(claim -> fellows.put(claim.claim(), pool)));
    }

    /**
     * Takes a claim's case from wherever it stands to its stop.
     *
     * @param claim null for all of them
     * @param error if not null, the case is stopped with this and nothing is asked
     * @param handBack is asked before each question to the judge
     * @throws CancellationException if it was handed back, once the answers in hand have been committed
     */
    public void runCases(@Nullable Integer claim, @Nullable String error, BooleanSupplier handBack) {
        var cases = new ArrayDeque<Supplier<Scheduler.Job>>();
        for (int number : claim == null ? order : List.of(claim)) {
            cases.add(() -> new Shared(open(claims.get(number), error), handBack));
        }
        run.run(cases);
    }

    private synchronized Scheduler.Job open(ClaimSubmitted claim, @Nullable String error) {
        List<ClaimSubmitted> all = requireNonNull(fellows.get(claim.claim()));
        SourcePool pool = pools.computeIfAbsent(all.get(0).claim(), unused -> run.newPool(all, 1));
        pool.retain();
        if (pools.size() > POOLS_KEPT) {
            requireNonNull(pools.remove(pools.keySet().iterator().next())).release();
        }
        return new CaseJob(run, claim, pool, error);
    }

    private synchronized Optional<Scheduler.Wait> advance(Scheduler.Job job) {
        if (broken) {
            throw new CancellationException("another claim's failure may have left the sources half read");
        }
        try {
            return job.advance();
        } catch (RuntimeException | Error e) {
            broken = !(e instanceof WriteConflict);
            throw e;
        }
    }

    /** A case that leaves the run's snapshots and pools to one thread at a time. */
    private final class Shared implements Scheduler.Job {
        private final Scheduler.Job job;
        private final BooleanSupplier handBack;

        Shared(Scheduler.Job job, BooleanSupplier handBack) {
            this.job = job;
            this.handBack = handBack;
        }

        @Override
        public Optional<Scheduler.Wait> advance() {
            Optional<Scheduler.Wait> next = WorkerRun.this.advance(job);
            if (next.isPresent() && handBack.getAsBoolean()) {
                throw new CancellationException("handed back");
            }
            return next.map(step -> new Scheduler.Wait(
                    () -> inTurn(step.questions().isEmpty() ? step.work().perform() : seated(step)), step.questions()));
        }

        /** A step that is no longer wanted when its turn comes is left out, and the case decides again. */
        private Runnable seated(Scheduler.Wait step) {
            seats.acquireUninterruptibly();
            try {
                return handBack.getAsBoolean() || run.isCancelled()
                        ? () -> {}
                        : step.work().perform();
            } finally {
                seats.release();
            }
        }

        private Runnable inTurn(Runnable commit) {
            return () -> {
                synchronized (WorkerRun.this) {
                    commit.run();
                }
            };
        }

        @Override
        public int weight() {
            return job.weight();
        }
    }

    /** Cases that are under way keep their pools until they end. */
    @Override
    public synchronized void close() {
        pools.values().forEach(SourcePool::release);
        pools.clear();
    }
}
