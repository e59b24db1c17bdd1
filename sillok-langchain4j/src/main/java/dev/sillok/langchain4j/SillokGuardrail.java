package dev.sillok.langchain4j;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.langchain4j.data.message.TextContent;
import dev.langchain4j.data.segment.TextSegment;
import dev.langchain4j.guardrail.GuardrailRequestParams;
import dev.langchain4j.guardrail.OutputGuardrail;
import dev.langchain4j.guardrail.OutputGuardrailRequest;
import dev.langchain4j.guardrail.OutputGuardrailResult;
import dev.langchain4j.invocation.InvocationContext;
import dev.langchain4j.rag.AugmentationResult;
import dev.langchain4j.rag.content.Content;
import dev.sillok.Answers;
import dev.sillok.Sillok;
import dev.sillok.gates.AnswerResult;
import dev.sillok.gates.AnswersReport;
import dev.sillok.record.AnswerGate;
import dev.sillok.run.AnswerRow;
import dev.sillok.run.Source;
import java.util.List;
import java.util.stream.Stream;

/**
 * Lets an AI service's answer through only if the contents that were retrieved for it back it. Each answer, passed or not,
 * is a run in the ledger. It is safe for several threads.
 */
public final class SillokGuardrail implements OutputGuardrail {
    private static final String REPROMPT = """
            The information that you were given does not back these parts of your answer:
            %s
            Answer again, and state only what that information says.""";

    private final Sillok sillok;
    private final AnswerGate gate;
    private final boolean reprompts;

    /** @param sillok stays the caller's to close */
    public SillokGuardrail(Sillok sillok) {
        this(sillok, AnswerGate.DEFAULT);
    }

    /** @param gate says which verdicts fail an answer, and whether an abstention passes */
    public SillokGuardrail(Sillok sillok, AnswerGate gate) {
        this(sillok, gate, false);
    }

    private SillokGuardrail(Sillok sillok, AnswerGate gate, boolean reprompts) {
        this.sillok = sillok;
        this.gate = gate;
        this.reprompts = reprompts;
    }

    /** The same, but it tells the model which claims failed and has it answer again, as often as the service allows. */
    public SillokGuardrail reprompting() {
        return new SillokGuardrail(sillok, gate, true);
    }

    @Override
    public OutputGuardrailResult validate(OutputGuardrailRequest request) {
        GuardrailRequestParams asked = request.requestParams();
        String answer = requireNonNullElse(request.responseFromLLM().aiMessage().text(), "");
        var row = new AnswerRow(null, question(asked), contexts(asked), answer);
        AnswersReport report = sillok.answers().check(List.of(row), gate);
        AnswerResult result = report.answers().get(0);
        if (result.passed()) {
            return success();
        }
        String reasons = String.join("\n", result.reasons());
        String message = "The answer did not pass Sillok's run " + report.run() + ":\n" + reasons;
        // Asking again cannot mend a missing context or a broken judge.
        return reprompts && result.outcome() == AnswerResult.Outcome.FAILED
                ? reprompt(message, REPROMPT.formatted(reasons))
                : failureWithMessageRemoval(message);
    }

    /** As the user put it. The message that the model saw has the contents in it too. */
    private static String question(GuardrailRequestParams asked) {
        return Stream.ofNullable(asked.invocationContext())
                .map(InvocationContext::originalUserMessage)
                .flatMap(Stream::ofNullable)
                .flatMap(message -> message.contents().stream())
                .flatMap(part -> part instanceof TextContent text ? Stream.of(text.text()) : Stream.empty())
                .collect(joining("\n"));
    }

    private static List<Source> contexts(GuardrailRequestParams asked) {
        return Stream.ofNullable(asked.augmentationResult())
                .map(AugmentationResult::contents)
                .flatMap(Stream::ofNullable)
                .flatMap(List::stream)
                .map(Content::textSegment)
                .map(SillokGuardrail::context)
                .toList();
    }

    private static Source context(TextSegment segment) {
        return Answers.context(segment.text(), segment.metadata().toMap());
    }
}
