package dev.sillok.bench.accuracy;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.MappingIterator;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.sillok.circuit.Judge;
import dev.sillok.circuit.Probabilities;
import dev.sillok.ledger.files.Io;
import dev.sillok.ledger.transparency.Hash;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Keeps a model's answers in a file, so that a change to the circuit costs only the questions that it changes. */
final class KeptAnswers implements Judge {
    private static final ObjectMapper JSON = new ObjectMapper();

    private record Kept(Question question, Probabilities answer) {}

    private final Map<Question, Probabilities> answers = new ConcurrentHashMap<>();
    private final Judge model;
    private final Path file;

    KeptAnswers(Judge model, Path folder) throws IOException {
        this.model = model;
        this.file = folder.resolve("answers-" + Hash.of(model.fingerprint().getBytes(UTF_8)) + ".jsonl");
        if (Files.exists(file)) {
            try (MappingIterator<Kept> rows = JSON.readerFor(Kept.class).readValues(file.toFile())) {
                rows.forEachRemaining(kept -> answers.put(kept.question(), kept.answer()));
            }
        }
    }

    @Override
    public Identity identity() {
        return model.identity();
    }

    @Override
    public Opinion weigh(List<Question> questions) {
        List<Question> open = questions.stream()
                .distinct()
                .filter(question -> !answers.containsKey(question))
                .toList();
        if (!open.isEmpty()) {
            Iterator<Probabilities> given = model.weigh(open).probabilities().iterator();
            open.forEach(question -> keep(new Kept(question, given.next())));
        }
        return Opinion.of(questions.stream()
                .map(question -> requireNonNull(answers.get(question)))
                .toList());
    }

    private synchronized void keep(Kept kept) {
        answers.put(kept.question(), kept.answer());
        Io.get("write", file, () -> Files.writeString(file, JSON.writeValueAsString(kept) + "\n", CREATE, APPEND));
    }
}
