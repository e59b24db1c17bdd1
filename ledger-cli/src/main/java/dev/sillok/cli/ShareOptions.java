package dev.sillok.cli;

import static java.util.Objects.requireNonNullElse;

import dev.sillok.gates.AnswersReport;
import dev.sillok.record.AnswerGate;
import dev.sillok.report.output.Escapes;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Holds a run of answers to the share of them that must pass. */
final class ShareOptions {
    @Option(
            names = "--min-passed",
            paramLabel = "SHARE",
            description = "Exit 1 unless this share of the answers passes, such as 0.95.")
    @Nullable
    Double minPassed;

    @Option(
            names = "--abstentions",
            paramLabel = "HOW",
            description =
                    "How that share counts an answer that only says it has none: unpassed (the default), passed or ignored.")
    AnswerGate.@Nullable Abstentions abstentions;

    boolean isSet() {
        return minPassed != null || abstentions != null;
    }

    /** @param usual gives whatever was not asked for */
    AnswerGate gate(List<String> failOn, AnswerGate usual) {
        return new AnswerGate(
                failOn.isEmpty() ? usual.failOn() : failOn,
                minPassed,
                requireNonNullElse(abstentions, usual.abstentions()));
    }

    static Exit exit(AnswersReport answers, Terminal terminal) {
        Optional<String> failure =
                answers.failure().filter(unused -> answers.gate().isSet());
        answers.report()
                .skippedReasoning()
                .filter(unused -> answers.gate().isSet())
                .ifPresent(skipped -> terminal.say("note: " + skipped));
        answers.waived().forEach(waiver -> terminal.say("note: " + Escapes.terminal(waiver.text())));
        failure.ifPresent(why -> terminal.say("Gate failed by " + why + "."));
        Exit whole = GateOptions.exit(answers.report(), terminal);
        return whole == Exit.OK && failure.isPresent() ? Exit.FAILED : whole;
    }
}
