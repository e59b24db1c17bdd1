package dev.sillok.check.runner;

import dev.sillok.ledger.Ledger;
import dev.sillok.ledger.Watched;
import dev.sillok.record.CaseEvent.CaseStopped;
import dev.sillok.record.RunEvent.ClaimSubmitted;
import dev.sillok.record.Streams;
import dev.sillok.run.RunState;
import dev.sillok.run.queue.WorkQueue;
import java.util.List;

/** How far the workers have come with a run, as the ledger has it. Safe for use by several threads. */
public final class QueueProgress {
    private final Ledger ledger;
    private final String run;
    private final Watched<RunState> state;
    private final Watched<WorkQueue> queue;
    private final List<Integer> order;
    private int done;

    public QueueProgress(Ledger ledger, String run) {
        this.ledger = ledger;
        this.run = run;
        this.state = Watched.of(ledger, RunState.KIND, run);
        this.queue = Watched.of(ledger, WorkQueue.KIND, run);
        this.order = order(state.get());
    }

    /** Claims with the same sources stand together, so that a worker has few indexes open at once. */
    static List<Integer> order(RunState state) {
        return state.pools().stream()
                .flatMap(List::stream)
                .map(ClaimSubmitted::claim)
                .toList();
    }

    public RunState state() {
        return state.get();
    }

    public WorkQueue queue() {
        return queue.get();
    }

    public int claims() {
        return order.size();
    }

    /** How many claims are done before the first that is not. Each is found to be done only once. */
    public synchronized int done() {
        while (done < order.size() && (hasStopped(order.get(done)) || queue().hasDropped(order.get(done)))) {
            done++;
        }
        return done;
    }

    public boolean hasStopped(int claim) {
        return ledger.lastCommit(Streams.CASE.stream(run, claim)).stream()
                .anyMatch(fact -> fact.event() instanceof CaseStopped);
    }
}
