package dev.sillok.run;

import dev.sillok.calls.Purse;
import dev.sillok.circuit.CaseCommand;
import dev.sillok.circuit.Inquiry;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Takes cases through the judge side by side, and commits for them in an order that no timing can change. One thread does
 * all else, and takes the judge's answers in the order in which it asked for them.
 */
final class Docket {
    /** How many cases are open at once. It is fixed, so that the order does not depend on the number of threads. */
    private static final int WINDOW = 16;

    /** A further pool is not opened beside ones that hold this many sources. */
    private static final int OPEN_SOURCES = 10_000;

    /** One claim's case. */
    interface Matter {
        /** Commits every step that needs no judge, and gives the one that does, unless the case has ended. */
        Optional<Inquiry.Step> advance();

        void commit(CaseCommand answered);

        /** How many sources it adds to those in memory. */
        int weight();
    }

    private record Asked(Matter matter, Set<String> questions, CompletableFuture<@Nullable CaseCommand> answer) {}

    private final Deque<Matter> ready = new ArrayDeque<>();
    private final Deque<Asked> asked = new ArrayDeque<>();
    private final Deque<Supplier<Matter>> waiting;
    private final Purse purse;
    private final ExecutorService judges;
    private volatile boolean stopping;

    private Docket(Deque<Supplier<Matter>> waiting, Purse purse, int threads) {

        this.waiting = waiting;
        this.purse = purse;
        this.judges = Executors.newFixedThreadPool(
                Math.max(1, Math.min(WINDOW, threads)), task -> new Thread(task, "sillok-judge"));
    }

    /** After a failure or an interrupt nothing more is asked, and the answers in hand are committed, so none is lost. */
    static void hear(Deque<Supplier<Matter>> cases, Purse purse, int threads) {
        var docket = new Docket(cases, purse, threads);
        // On a thread of its own, as an interrupt would fail whatever it was reading or writing.
        var all = CompletableFuture.runAsync(docket::run, task -> new Thread(task, "sillok-docket").start());
        try {
            all.get();
        } catch (ExecutionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e.getCause());
        } catch (InterruptedException e) {
            docket.stopping = true;
            all.join();
            Thread.currentThread().interrupt();
            throw new CancellationException("interrupted; the run can be resumed");
        }
    }

    private void run() {
        try {
            while (!stopping && !(waiting.isEmpty() && ready.isEmpty() && asked.isEmpty())) {
                if (ready.isEmpty() && hasRoom()) {
                    ready.add(waiting.remove().get());
                }
                if (!ready.isEmpty() && purse.hasRoomBeside(asked.size())) {
                    ask(ready.remove());
                } else {
                    take(asked.remove());
                }
            }
        } finally {
            stopping = true;
            judges.shutdown();
            asked.forEach(
                    one -> one.answer().handle((answer, failure) -> answer).join());
            asked.stream()
                    .filter(one -> !one.answer().isCompletedExceptionally())
                    .forEach(this::take);
        }
    }

    private boolean hasRoom() {
        return !waiting.isEmpty()
                && asked.size() < WINDOW
                && asked.stream().mapToInt(one -> one.matter().weight()).sum() < OPEN_SOURCES;
    }

    private void ask(Matter matter) {
        matter.advance()
                .ifPresent(step -> asked.add(
                        isUnderWay(step)
                                ? new Asked(matter, Set.of(), CompletableFuture.completedFuture(null))
                                : new Asked(
                                        matter,
                                        step.questions(),
                                        CompletableFuture.supplyAsync(
                                                () -> stopping
                                                        ? null
                                                        : step.command().get(),
                                                judges))));
    }

    /** A case whose question is with the judge for another waits behind it, and then takes its step again. */
    private boolean isUnderWay(Inquiry.Step step) {
        return asked.stream().anyMatch(one -> !Collections.disjoint(one.questions(), step.questions()));
    }

    private void take(Asked one) {
        CaseCommand answer = one.answer().join();
        if (answer != null) {
            one.matter().commit(answer);
        }
        ready.add(one.matter());
    }
}
