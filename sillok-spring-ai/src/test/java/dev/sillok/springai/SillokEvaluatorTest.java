package dev.sillok.springai;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sillok.Settings;
import dev.sillok.Sillok;
import dev.sillok.circuit.Judge;
import dev.sillok.circuit.Probabilities;
import dev.sillok.gates.AnswerResult;
import dev.sillok.record.AnswerGate;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.ai.chat.client.ChatClient;
import org.springframework.ai.chat.messages.AssistantMessage;
import org.springframework.ai.chat.model.ChatModel;
import org.springframework.ai.chat.model.ChatResponse;
import org.springframework.ai.chat.model.Generation;
import org.springframework.ai.content.Media;
import org.springframework.ai.document.Document;
import org.springframework.ai.evaluation.EvaluationRequest;
import org.springframework.ai.evaluation.EvaluationResponse;
import org.springframework.ai.rag.advisor.RetrievalAugmentationAdvisor;
import org.springframework.ai.rag.retrieval.search.DocumentRetriever;

/** A real chat client and advisor, whose chat model says what a test tells it to. The mill is fictional. */
class SillokEvaluatorTest {
    private static final String BARLEY = "The Orrin mill grinds barley.";
    private static final String CINEMA = "The weir has a cinema.";
    private static final List<Document> DOCUMENTS =
            List.of(new Document(BARLEY, Map.of("source", "mill.md", "page", 3)));

    private final String question = "What does the Orrin mill grind?";
    private final DocumentRetriever retriever = query -> DOCUMENTS;
    private volatile boolean broken;
    private Sillok sillok;

    @BeforeEach
    void open(@TempDir Path folder) {
        Judge literal = Judge.of(
                "literal",
                (passage, statement) -> broken
                        ? new Probabilities(1, 1, 1)
                        : passage.contains(statement) ? new Probabilities(1, 0, 0) : new Probabilities(0, 0, 1));
        sillok = new Settings(Map.of())
                .ledger(folder.resolve("ledger"))
                .home(folder.resolve("home"))
                .judge(literal)
                .open();
    }

    @AfterEach
    void close() {
        sillok.close();
    }

    private EvaluationResponse askAndEvaluate(String reply) {
        ChatModel model = prompt -> new ChatResponse(List.of(new Generation(new AssistantMessage(reply))));
        ChatResponse response = ChatClient.create(model)
                .prompt(question)
                .advisors(RetrievalAugmentationAdvisor.builder()
                        .documentRetriever(retriever)
                        .build())
                .call()
                .chatResponse();
        List<Document> documents = response.getMetadata().get(RetrievalAugmentationAdvisor.DOCUMENT_CONTEXT);
        String answer = response.getResult().getOutput().getText();
        EvaluationResponse evaluation =
                new SillokEvaluator(sillok).evaluate(new EvaluationRequest(question, documents, answer));
        return evaluation;
    }

    @Test
    void theManualShowsThatCall() throws IOException {
        assertThat(Files.readString(Path.of("src/test/java/dev/sillok/springai/SillokEvaluatorTest.java")))
                .containsIgnoringWhitespaces(Files.readString(Path.of("../docs/frameworks.md"))
                        .split("```java")[2]
                        .split("```")[0]);
    }

    @Test
    void aBackedResponsePassesWithItsRunAndQuotes() {
        EvaluationResponse evaluation = askAndEvaluate(BARLEY);

        assertThat(evaluation).extracting("pass", "score", "feedback").containsExactly(true, 1f, "");
        assertThat(evaluation.getMetadata()).containsEntry(SillokEvaluator.RUN, sillok.id("latest"));
        var result = (AnswerResult) evaluation.getMetadata().get(SillokEvaluator.RESULT);
        assertThat(result.row().question()).isEqualTo(question);
        assertThat(result.claims().get(0).evidence().get(0).source()).startsWith("mill.md");
    }

    @Test
    void aResponseThatIsHalfBackedFailsWithTheOtherHalfAsFeedback() {
        assertThat(askAndEvaluate(BARLEY + " " + CINEMA))
                .extracting("pass", "score", "feedback")
                .containsExactly(false, 0.5f, "unresolved: " + CINEMA);
    }

    @Test
    void anImageKeepsItsNumberAndBacksNothing() {
        var image =
                new Document(new Media(Media.Format.IMAGE_PNG, URI.create("https://orrin.example/mill.png")), Map.of());
        var documents = List.of(image, DOCUMENTS.get(0));
        var evaluator = new SillokEvaluator(sillok);

        assertThat(evaluator
                        .evaluate(new EvaluationRequest(documents, BARLEY + " [2]"))
                        .isPass())
                .isTrue();
        assertThat(evaluator
                        .evaluate(new EvaluationRequest(documents, BARLEY + " [1]"))
                        .isPass())
                .isFalse();
    }

    @Test
    void whatWasNotCheckedNeverPasses() {
        var lenient = new SillokEvaluator(sillok, AnswerGate.failingOn("contradicted"));
        assertThat(lenient.evaluate(new EvaluationRequest(DOCUMENTS, CINEMA)).isPass())
                .isTrue();

        broken = true;
        assertThat(List.of(
                        new EvaluationRequest(BARLEY, BARLEY),
                        new EvaluationRequest(question, null, BARLEY),
                        new EvaluationRequest(DOCUMENTS, ""),
                        new EvaluationRequest(DOCUMENTS, null),
                        new EvaluationRequest(DOCUMENTS, BARLEY)))
                .map(lenient::evaluate)
                .allMatch(evaluation -> !evaluation.isPass()
                        && evaluation.getScore() == 0
                        && !evaluation.getFeedback().isEmpty());
    }
}
