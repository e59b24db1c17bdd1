package dev.sillok.check.runner;

import static java.util.Objects.requireNonNull;

import dev.sillok.check.runner.Scheduler.SlowCall;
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
 * One worker's part in a run whose claims are shared out. Each share comes on a thread of its own and gets a {@link
 * Scheduler}. They share one {@link ActiveRun}, so they advance and commit under this lock, while the judge works outside it.
 */
public final class WorkerRun implements AutoCloseable {
    /** How many pools stay open for the claims that may yet come. */
    private static final int POOLS_KEPT = 4;

    private final ActiveRun run;
    private final Semaphore permits;
    private final List<ClaimSubmitted> claims;
    private final List<Integer> order;
    private final Map<Integer, List<ClaimSubmitted>> poolClaims = new HashMap<>();
    private final Map<Integer, SourcePool> pools = new LinkedHashMap<>(POOLS_KEPT, 1, true);

    private boolean broken;

    WorkerRun(ActiveRun run, Semaphore permits) {
        RunState state = run.state();
        this.permits = permits;
        this.run = run;
        this.claims = state.claims();
        this.order = QueueProgress.order(state);
        state.pools().forEach(pool -> pool.forEach(claim -> poolClaims.put(claim.claim(), pool)));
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
            cases.add(() -> new LockedJob(open(claims.get(number), error), handBack));
        }
        run.run(cases);
    }

    private synchronized Scheduler.Job open(ClaimSubmitted claim, @Nullable String error) {
        List<ClaimSubmitted> all = requireNonNull(poolClaims.get(claim.claim()));
        SourcePool pool = pools.computeIfAbsent(all.get(0).claim(), unused -> run.newPool(all, 1));
        pool.retain();
        if (pools.size() > POOLS_KEPT) {
            requireNonNull(pools.remove(pools.keySet().iterator().next())).release();
        }
        return CaseJob.open(run, claim, pool, error);
    }

    private synchronized Optional<SlowCall<?>> advance(Scheduler.Job job) {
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

    /** Wraps a case's job in the worker's lock, its limit on calls to the judge, and its hand-back. */
    private final class LockedJob implements Scheduler.Job {
        private final Scheduler.Job job;
        private final BooleanSupplier handBack;

        LockedJob(Scheduler.Job job, BooleanSupplier handBack) {
            this.job = job;
            this.handBack = handBack;
        }

        @Override
        public Optional<SlowCall<?>> advance() {
            Optional<SlowCall<?>> next = WorkerRun.this.advance(job);
            if (next.isPresent() && handBack.getAsBoolean()) {
                throw new CancellationException("handed back");
            }
            return next.map(this::wrap);
        }

        private <R> SlowCall<Optional<R>> wrap(SlowCall<R> slow) {
            return new SlowCall<>(slow.questions(), () -> call(slow), result -> {
                synchronized (WorkerRun.this) {
                    result.ifPresent(slow.commit());
                }
            });
        }

        /** A question that is no longer wanted once it gets a permit is not asked, and the case takes its step again. */
        private <R> Optional<R> call(SlowCall<R> slow) {
            if (slow.questions().isEmpty()) {
                return Optional.of(slow.call().get());
            }
            permits.acquireUninterruptibly();
            try {
                return handBack.getAsBoolean() || run.isCancelled()
                        ? Optional.empty()
                        : Optional.of(slow.call().get());
            } finally {
                permits.release();
            }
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
