package dev.sillok;

import dev.sillok.circuit.Judge;
import dev.sillok.circuit.Probabilities;
import dev.sillok.ledger.transparency.Hash;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A plug-in judge whose answers a test can foresee: a passage supports a statement if it has all of its words. */
final class WordJudge implements Judge {
    final List<Question> asked = Collections.synchronizedList(new ArrayList<>());
    volatile String model = "words";
    volatile int threads = 2;
    volatile @Nullable Hash weights;
    volatile Consumer<Question> before = question -> {};

    @Override
    public Identity identity() {
        return new Identity("test", model, weights);
    }

    @Override
    public int concurrency() {
        return threads;
    }

    @Override
    public Opinion weigh(List<Question> questions) {
        questions.forEach(before);
        asked.addAll(questions);
        return Opinion.of(questions.stream()
                .map(question -> words(question.passage()).containsAll(words(question.statement()))
                        ? new Probabilities(0.98, 0.01, 0.01)
                        : new Probabilities(0.01, 0.01, 0.98))
                .toList());
    }

    private static List<String> words(String text) {
        return List.of(text.toLowerCase(Locale.ROOT).split("[^\\p{L}\\p{N}]+"));
    }
}
