package dev.sillok.bench.answers;

import static java.util.stream.Collectors.joining;

import dev.sillok.Settings;
import dev.sillok.Sillok;
import dev.sillok.circuit.Budget;
import dev.sillok.circuit.Judge;
import dev.sillok.circuit.Judge.Opinion;
import dev.sillok.circuit.Judge.Question;
import dev.sillok.circuit.Probabilities;
import dev.sillok.gates.AnswersReport;
import dev.sillok.input.answers.AnswerColumns;
import dev.sillok.input.answers.AnswerFile;
import dev.sillok.ledger.files.PrivateFiles;
import dev.sillok.ledger.transparency.Hash;
import dev.sillok.record.AnswerGate;
import dev.sillok.report.output.JsonOutput;
import dev.sillok.run.AnswerSet;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Times a run of answers, from reading its file to closing the ledger, with a judge that costs nothing. It is made up: each
 * row has a question, three contexts of five sentences, and an answer that repeats some of those and gets one in ten wrong.
 */
public final class Scale {
    private static final List<String> THINGS =
            List.of("ferry", "mill", "library", "orchard", "foundry", "theatre", "school");
    private static final List<String> FACTS = List.of(
            "The %s employs %s people all year round.",
            "Last spring the %s received %s letters from visitors.",
            "The path to the %s is %s metres long.",
            "The committee of the %s has met %s times since the flood.",
            "Repairs to the roof of the %s took %s days.");

    private Scale() {}

    /** {@code FOLDER SENTENCES ROWS...}: a new ledger in FOLDER for each number of rows, and with {@code -Dagain=true} a second run in it. */
    public static void main(String[] arguments) throws IOException {
        Path folder = Files.createDirectories(Path.of(arguments[0]));
        int sentences = Integer.parseInt(arguments[1]);
        for (int i = 2; i < arguments.length; i++) {
            int rows = Integer.parseInt(arguments[i]);
            Path file = write(folder.resolve("answers.jsonl"), rows, sentences);
            PrivateFiles.deleteTree(folder.resolve("ledger"));
            PrivateFiles.deleteTree(folder.resolve("home"));
            time("first", folder, file, rows);
            if (Boolean.getBoolean("again")) {
                time("again", folder, file, rows);
            }
        }
    }

    private static void time(String label, Path folder, Path file, int rows) {
        var judge = new Literal();
        Duration cpu = cpu();
        long start = System.nanoTime();
        AnswersReport report;
        try (Sillok sillok = new Settings(Map.of())
                .ledger(folder.resolve("ledger"))
                .home(folder.resolve("home"))
                .judge(judge)
                .open()) {
            AnswerSet set = AnswerFile.read(file, AnswerColumns.USUAL, InputStream.nullInputStream(), notice -> {});
            report = sillok.answers().check(sillok.answers().submission(set, AnswerGate.DEFAULT, Budget.DEFAULT), null);
        }
        System.out.printf(
                Locale.ROOT,
                "%s: %,d rows, %,d claims, %,d passed, %,d questions; a row took %.2f ms, and %.2f ms of CPU%n",
                label,
                rows,
                report.report().claims().size(),
                report.summary().passed(),
                judge.asked.get(),
                (System.nanoTime() - start) / 1e6 / rows,
                cpu().minus(cpu).toNanos() / 1e6 / rows);
    }

    private static Duration cpu() {
        return ProcessHandle.current().info().totalCpuDuration().orElseThrow();
    }

    static Path write(Path file, int rows, int sentences) throws IOException {
        var random = new Random(rows);
        try (var out = Files.newBufferedWriter(file)) {
            for (int row = 0; row < rows; row++) {
                List<String> subjects = Stream.generate(
                                () -> name(random) + " " + THINGS.get(random.nextInt(THINGS.size())))
                        .limit(3)
                        .toList();
                List<List<String>> facts =
                        subjects.stream().map(subject -> facts(subject, random)).toList();
                String answer = IntStream.range(0, sentences)
                        .mapToObj(n -> random.nextInt(10) == 0
                                ? "A ghost haunts the " + subjects.get(0) + "."
                                : facts.get(n % 3).get(n / 3 % FACTS.size()))
                        .collect(joining(" "));
                out.write(JsonOutput.line(Map.of(
                        "question",
                        "What is known of the " + subjects.get(0) + "?",
                        "contexts",
                        facts.stream().map(context -> String.join(" ", context)).toList(),
                        "answer",
                        answer)));
            }
        }
        return file;
    }

    private static List<String> facts(String subject, Random random) {
        var facts = new ArrayList<>(FACTS.stream()
                .map(fact -> fact.formatted(subject, 12 + random.nextInt(900)))
                .toList());
        Collections.shuffle(facts, random);
        return facts;
    }

    private static String name(Random random) {
        return "Or"
                + random.ints(4, 0, 50)
                        .mapToObj(n -> "" + "bdklmnrstv".charAt(n % 10) + "aeiou".charAt(n / 10))
                        .collect(joining());
    }

    /** It has weights, so that a later run may reuse its answers. */
    private static final class Literal implements Judge {
        final AtomicLong asked = new AtomicLong();

        @Override
        public Identity identity() {
            return new Identity("bench", "looks for the very words", Hash.of("none"));
        }

        @Override
        public Opinion weigh(List<Question> questions) {
            asked.addAndGet(questions.size());
            return Opinion.of(questions.stream()
                    .map(question -> question.passage().contains(question.statement())
                            ? new Probabilities(1, 0, 0)
                            : new Probabilities(0, 0, 1))
                    .toList());
        }
    }
}
