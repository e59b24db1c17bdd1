package dev.sillok.check.judge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;

class CoresTest {
    /** The order in which one busy thread takes some usual tasks, and the urgent ones that came after them. */
    private static List<Boolean> order(int usual, int urgent) {
        var cores = new Cores(1);
        var busy = new CompletableFuture<Boolean>();
        var order = new CopyOnWriteArrayList<Boolean>();
        cores.queue(false).execute(busy::join);
        for (int i = 0; i < usual + urgent; i++) {
            boolean isUrgent = i >= usual;
            cores.queue(isUrgent).execute(() -> order.add(isUrgent));
        }
        busy.complete(true);
        await().until(() -> order.size() == usual + urgent);
        cores.shutdown();
        return order;
    }

    @Test
    void urgentTasksGoAheadOfThoseThatWait() {
        assertThat(order(100, 3).subList(0, 4)).containsExactly(true, true, true, false);
    }

    @Test
    void noNumberOfUrgentTasksKeepsAnotherWaitingForEver() {
        assertThat(order(1, 10 * Cores.HEAD_START).indexOf(false)).isBetween(1, Cores.HEAD_START);
    }
}
