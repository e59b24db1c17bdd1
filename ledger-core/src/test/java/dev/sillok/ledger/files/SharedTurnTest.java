package dev.sillok.ledger.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import java.util.List;
import java.util.concurrent.FutureTask;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class SharedTurnTest {
    private final Semaphore first = new Semaphore(0);
    private final AtomicInteger turns = new AtomicInteger();
    private volatile boolean diskIsFull;
    private final SharedTurn shared = new SharedTurn(work -> {
        boolean isFirst = turns.incrementAndGet() == 1;
        if (isFirst) {
            first.acquireUninterruptibly();
        }
        work.run();
        if (diskIsFull && !isFirst) {
            throw new IllegalStateException("the disk is full");
        }
    });

    private FutureTask<String> waiting(Supplier<String> work) {
        var task = new FutureTask<>(() -> shared.run(work));
        var thread = new Thread(task);
        thread.start();
        await().until(() -> thread.getState() == Thread.State.WAITING);
        return task;
    }

    @Test
    void thoseWhoWaitShareTheNextTurnAndEachHasItsOwnOutcome() throws Exception {
        waiting(() -> "leader");
        FutureTask<String> refused = waiting(() -> {
            throw new IllegalArgumentException("refused");
        });
        FutureTask<String> taken = waiting(() -> "taken");

        first.release();

        assertThat(taken.get()).isEqualTo("taken");
        assertThatThrownBy(refused::get).hasRootCauseMessage("refused");
        assertThat(turns).hasValue(2);
    }

    @Test
    void aTurnThatFailsAcknowledgesNobody() {
        diskIsFull = true;
        waiting(() -> "leader");
        List<FutureTask<String>> lost = List.of(waiting(() -> "one"), waiting(() -> "other"));

        first.release();

        assertThat(lost).allSatisfy(task -> assertThatThrownBy(task::get).hasRootCauseMessage("the disk is full"));
    }
}
