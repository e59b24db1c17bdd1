package dev.sillok.bench.grounding;

import dev.sillok.Settings;
import dev.sillok.Sillok;
import dev.sillok.circuit.Judge;
import dev.sillok.input.Inputs;
import dev.sillok.input.answers.AnswerColumns;
import dev.sillok.input.answers.AnswerFile;
import dev.sillok.record.AnswerGate;
import dev.sillok.report.Report;
import dev.sillok.run.Submission;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Puts a folder of answers, or of claims and sources, through the library as it is. */
final class Sets {
    private Sets() {}

    static Sillok open(Judge judge, Path work) throws IOException {
        Path folder = Files.createTempDirectory(Files.createDirectories(work), "run-");
        return new Settings(Map.of())
                .ledger(folder.resolve("ledger"))
                .home(folder.resolve("home"))
                .judge(judge)
                .open();
    }

    static Report check(Sillok sillok, Path set) {
        InputStream none = InputStream.nullInputStream();
        if (Files.exists(set.resolve("answers.jsonl"))) {
            var answers = AnswerFile.read(set.resolve("answers.jsonl"), AnswerColumns.USUAL, none, notice -> {});
            return sillok.answers().check(answers.rows(), AnswerGate.DEFAULT).report();
        }
        Inputs inputs =
                Inputs.read(List.of(set.resolve("sources.jsonl")), set.resolve("claims.jsonl"), none, notice -> {});
        return sillok.check(new Submission(inputs.claims(), inputs.sources()));
    }
}
