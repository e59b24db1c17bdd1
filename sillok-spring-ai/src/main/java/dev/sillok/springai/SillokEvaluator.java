package dev.sillok.springai;

import static java.util.Objects.requireNonNullElse;

import dev.sillok.Answers;
import dev.sillok.Sillok;
import dev.sillok.gates.AnswerResult;
import dev.sillok.gates.AnswersReport;
import dev.sillok.record.AnswerGate;
import dev.sillok.run.AnswerRow;
import dev.sillok.run.Source;
import java.util.List;
import java.util.Map;
import org.springframework.ai.document.Document;
import org.springframework.ai.evaluation.EvaluationRequest;
import org.springframework.ai.evaluation.EvaluationResponse;
import org.springframework.ai.evaluation.Evaluator;

/**
 * Passes a response only if the request's documents back it. Each evaluation is a run in the ledger. It is safe for several
 * threads.
 */
public final class SillokEvaluator implements Evaluator {
    /** The key of the run's id in an evaluation's metadata. */
    public static final String RUN = "sillok.run";

    /** The key of its {@link AnswerResult}, which has each claim's verdict and quotes. */
    public static final String RESULT = "sillok.result";

    private final Sillok sillok;
    private final AnswerGate gate;

    /** @param sillok stays the caller's to close */
    public SillokEvaluator(Sillok sillok) {
        this(sillok, AnswerGate.DEFAULT);
    }

    /** @param gate says which verdicts fail a response, and whether an abstention passes */
    public SillokEvaluator(Sillok sillok, AnswerGate gate) {
        this.sillok = sillok;
        this.gate = gate;
    }

    /** The score is the share of the response's claims that is supported, or 0 if it has none. */
    @Override
    public EvaluationResponse evaluate(EvaluationRequest request) {
        // An image keeps its place, so that [2] is still the second document.
        List<Source> contexts = requireNonNullElse(request.getDataList(), List.<Document>of()).stream()
                .map(document -> Answers.context(requireNonNullElse(document.getText(), ""), document.getMetadata()))
                .toList();
        var row = new AnswerRow(
                null,
                requireNonNullElse(request.getUserText(), ""),
                contexts,
                requireNonNullElse(request.getResponseContent(), ""));
        AnswersReport report = sillok.answers().check(List.of(row), gate);
        AnswerResult result = report.answers().get(0);
        return new EvaluationResponse(
                result.passed(),
                requireNonNullElse(result.score(), 0.0).floatValue(),
                String.join("\n", result.reasons()),
                Map.of(RUN, report.run(), RESULT, result));
    }
}
