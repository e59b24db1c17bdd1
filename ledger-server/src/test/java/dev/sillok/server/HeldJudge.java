package dev.sillok.server;

import dev.sillok.circuit.Judge;
import dev.sillok.circuit.Probabilities;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;

/** Supports a statement if the passage has all of its words. A test can hold its answers back, to keep a run open. */
public final class HeldJudge implements Judge {
    public final AtomicInteger asked = new AtomicInteger();
    final AtomicInteger askedFirst = new AtomicInteger();
    volatile Predicate<Question> holds = question -> true;
    volatile String model = "words";
    private volatile CompletableFuture<Boolean> released = CompletableFuture.completedFuture(true);

    public void hold() {
        if (released.isDone()) {
            released = new CompletableFuture<>();
        }
    }

    public void release() {
        released.complete(true);
    }

    @Override
    public Identity identity() {
        return new Identity("test", model, null);
    }

    @Override
    public int concurrency() {
        return 1;
    }

    @Override
    public Opinion weigh(List<Question> questions) {
        asked.incrementAndGet();
        if (questions.stream().anyMatch(holds)) {
            released.join();
        }
        return Opinion.of(questions.stream()
                .map(question -> words(question.passage()).containsAll(words(question.statement()))
                        ? new Probabilities(0.98, 0.01, 0.01)
                        : new Probabilities(0.01, 0.01, 0.98))
                .toList());
    }

    @Override
    public Opinion weighFirst(List<Question> questions) {
        askedFirst.incrementAndGet();
        return weigh(questions);
    }

    private static List<String> words(String text) {
        return List.of(text.toLowerCase(Locale.ROOT).split("[^\\p{L}\\p{N}]+"));
    }
}
