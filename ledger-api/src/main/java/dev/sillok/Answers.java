package dev.sillok;

import dev.sillok.app.check.Checks;
import dev.sillok.app.runs.Waiving;
import dev.sillok.circuit.Budget;
import dev.sillok.gates.AnswerResult;
import dev.sillok.gates.AnswersReport;
import dev.sillok.gates.Concerns;
import dev.sillok.gates.Policy;
import dev.sillok.input.answers.AnswerFile;
import dev.sillok.input.answers.AnswerReader;
import dev.sillok.ledger.Refusal;
import dev.sillok.record.AnswerGate;
import dev.sillok.report.Report;
import dev.sillok.run.AnswerRow;
import dev.sillok.run.AnswerSet;
import dev.sillok.run.Source;
import dev.sillok.run.Submission;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Checks the answers of a retrieval system, each against its own contexts. One call is one run, which is reported,
 * replayed, resumed and waived like any check.
 *
 * <pre>{@code
 * AnswerResult result = sillok.answers().check("Who keeps the mill?", contexts, "Tamsin Quill.");
 * }</pre>
 */
public final class Answers {
    private final Checks checks;
    private final Waiving waiving;
    private final Settings settings;

    Answers(Checks checks, Waiving waiving, Settings settings) {
        this.checks = checks;
        this.waiving = waiving;
        this.settings = settings;
    }

    /** A retrieved passage for an {@link AnswerRow}, with the name, title and URL that its metadata give it. */
    public static Source context(String text, Map<String, ?> metadata) {
        return AnswerFile.context(text, metadata);
    }

    /** One answer, which passes if all of its claims are supported and it has no finding. */
    public AnswerResult check(String question, List<String> contexts, String answer) {
        return check(List.of(AnswerRow.of(question, contexts, answer)), AnswerGate.DEFAULT)
                .answers()
                .get(0);
    }

    /**
     * A row that cannot be read or checked does not make this throw: it does not pass, and its result says why.
     *
     * @throws Refusal if the set is empty or past a limit, or for what {@link Sillok#check} refuses; nothing is recorded
     */
    public AnswersReport check(List<AnswerRow> rows, AnswerGate gate) {
        return check(submission(new AnswerSet(rows), gate, Budget.DEFAULT), null);
    }

    /**
     * The same for a {@link #submission}.
     *
     * @param subject the actor whose answers these are, or null for the usual one
     */
    public AnswersReport check(Submission submission, @Nullable String subject) {
        if (submission.answers() == null) {
            throw new Refusal("this submission has claims, and no answers");
        }
        return hold(
                checks.check(submission, subject, run -> {}),
                submission.answers().gate());
    }

    /**
     * Reads the answers into claims, and records nothing. {@link AnswerFile} reads a set from a file.
     *
     * @param budget what each claim may spend
     */
    public Submission submission(AnswerSet set, AnswerGate gate, Budget budget) {
        var spelt = new AnswerGate(
                gate.failOn().stream().map(Policy::word).distinct().toList(), gate.minPassed(), gate.abstentions());
        return AnswerReader.read(set, spelt, budget, settings.progress);
    }

    /** A run of answers under any gate, and its waivers as they stand now. {@link AnswersReport#of(RunReport)} has it as issued. */
    public AnswersReport hold(Report report, AnswerGate gate) {
        return AnswersReport.of(report, gate, new Concerns(report, waiving.standing(report), settings.clock.instant()));
    }
}
