package dev.sillok.cli;

import dev.sillok.Answers;
import dev.sillok.Settings;
import dev.sillok.Sillok;
import dev.sillok.format.Format;
import dev.sillok.gates.AnswersReport;
import dev.sillok.input.answers.AnswerColumns;
import dev.sillok.input.answers.AnswerFile;
import dev.sillok.input.files.FileNames;
import dev.sillok.record.AnswerGate;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "answers",
        description = {
            "Check each answer of a RAG system against its own contexts.",
            "It reads the files of Ragas, DeepEval and promptfoo as they are."
        },
        footer = {"", "Example: sillok answers results.jsonl --min-passed 0.95"})
final class AnswersCommand extends Subcommand {
    @Parameters(
            paramLabel = "FILE",
            description = "Questions, contexts and answers as JSON Lines, JSON, CSV or XLSX, or - for standard input.")
    Path file = Terminal.STANDARD;

    @Option(
            names = "--fail-on",
            paramLabel = "WHAT",
            split = ",",
            converter = Converters.FailOn.class,
            completionCandidates = Converters.FailOn.class,
            description =
                    "The verdicts or rules of findings that fail an answer (default: any). Exit 1 if one fails, unless --min-passed allows it.")
    List<String> failOn = new ArrayList<>();

    @Mixin
    ShareOptions share = new ShareOptions();

    @Option(
            names = "--question-column",
            paramLabel = "NAME",
            description = "If it has none of the usual names. In JSON, a.b is the field b of a.")
    @Nullable
    String question;

    @Option(names = "--contexts-column", paramLabel = "NAME", description = "The same for the contexts.")
    @Nullable
    String contexts;

    @Option(names = "--answer-column", paramLabel = "NAME", description = "The same for the answer.")
    @Nullable
    String answer;

    @Option(
            names = "--id-column",
            paramLabel = "NAME",
            description = "The same for the id (default: id, or the row's number).")
    @Nullable
    String id;

    @Option(names = "--sheet", paramLabel = "NAME", description = "In a workbook that has several with answers.")
    @Nullable
    String sheet;

    @Option(names = "--subject", paramLabel = "NAME", description = "The actor whose answers these are.")
    @Nullable
    String subject;

    @Option(names = "--offline", description = "Changes nothing, as no page is fetched for an answer.")
    boolean offline;

    @Option(
            names = "--workers",
            description = "Have `sillok worker` processes judge the claims, and wait for their report.")
    boolean workers;

    @Mixin
    JudgeOptions judge = new JudgeOptions();

    @Mixin
    BudgetOptions spending = new BudgetOptions();

    @Mixin
    WaiverOptions waivers = new WaiverOptions();

    @Override
    void configure(Settings settings) {
        waivers.configure(settings);
        judge.configure(settings.workers(workers));
    }

    @Override
    List<Path> inputs() {
        return List.of(file);
    }

    @Override
    List<Format> formats() {
        return List.of(Format.values());
    }

    @Override
    Exit run(Sillok sillok, Output out) {
        long start = System.nanoTime();
        AnswerGate gate = share.gate(failOn, AnswerGate.DEFAULT);
        var columns = new AnswerColumns(id, question, contexts, answer, sheet);
        Answers answers = sillok.answers();
        AnswersReport result = answers.check(
                answers.submission(AnswerFile.read(file, columns, terminal().in(), this::note), gate, spending.budget())
                        .named(FileNames.distinct(file)),
                subject);
        out.report(result.report(), false);
        out.flush();
        terminal().say(RunningCommand.took(start, sillok, result.report()));
        return ShareOptions.exit(result, terminal());
    }
}
