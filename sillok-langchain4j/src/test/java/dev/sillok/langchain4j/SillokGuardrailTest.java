package dev.sillok.langchain4j;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.langchain4j.data.document.Metadata;
import dev.langchain4j.data.message.AiMessage;
import dev.langchain4j.data.segment.TextSegment;
import dev.langchain4j.guardrail.OutputGuardrailException;
import dev.langchain4j.memory.ChatMemory;
import dev.langchain4j.memory.chat.MessageWindowChatMemory;
import dev.langchain4j.model.chat.ChatModel;
import dev.langchain4j.model.chat.StreamingChatModel;
import dev.langchain4j.model.chat.request.ChatRequest;
import dev.langchain4j.model.chat.response.ChatResponse;
import dev.langchain4j.model.chat.response.StreamingChatResponseHandler;
import dev.langchain4j.rag.content.Content;
import dev.langchain4j.rag.content.retriever.ContentRetriever;
import dev.langchain4j.service.AiServices;
import dev.langchain4j.service.TokenStream;
import dev.sillok.Settings;
import dev.sillok.Sillok;
import dev.sillok.circuit.Judge;
import dev.sillok.circuit.Probabilities;
import dev.sillok.record.AnswerGate;
import dev.sillok.report.AnswerRows;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Real AI services, whose chat model says what a test tells it to. The mill is fictional. */
class SillokGuardrailTest {
    private static final String QUESTION = "What does the Orrin mill grind?";
    private static final String BARLEY = "The Orrin mill grinds barley.";
    private static final String OATS = "The Orrin mill grinds oats.";

    interface Assistant {
        String chat(String question);
    }

    interface Streamer {
        TokenStream chat(String question);
    }

    private final Deque<String> replies = new ArrayDeque<>();
    private final List<ChatRequest> prompts = new ArrayList<>();
    private final ChatModel model = new ChatModel() {
        @Override
        public ChatResponse doChat(ChatRequest request) {
            prompts.add(request);
            return ChatResponse.builder()
                    .aiMessage(AiMessage.from(replies.remove()))
                    .build();
        }
    };
    private final ContentRetriever retriever = query -> List.of(
            Content.from("The weir is old."),
            Content.from(TextSegment.from(BARLEY, Metadata.from("file_name", "mill.md"))));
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

    private AiServices<Assistant> service(SillokGuardrail guardrail, String... said) {
        replies.addAll(List.of(said));
        return AiServices.builder(Assistant.class).chatModel(model).outputGuardrails(guardrail);
    }

    private String ask(SillokGuardrail guardrail, String... said) {
        return service(guardrail, said).contentRetriever(retriever).build().chat(QUESTION);
    }

    @Test
    void theManualsServiceGivesABackedAnswerAndRecordsItWithTheUsersOwnQuestion() throws IOException {
        Assistant assistant = AiServices.builder(Assistant.class)
                .chatModel(model)
                .contentRetriever(retriever)
                .outputGuardrails(new SillokGuardrail(sillok))
                .build();
        replies.add(BARLEY + " [2]");

        assertThat(assistant.chat(QUESTION)).isEqualTo(BARLEY + " [2]");

        AnswerRows.Row row = sillok.report("latest").answers().rows().get(0);
        assertThat(row.question()).isEqualTo(QUESTION);
        assertThat(row.claims().get(0).evidence().get(0).source()).startsWith("mill.md");
        assertThat(Files.readString(Path.of("src/test/java/dev/sillok/langchain4j/SillokGuardrailTest.java")))
                .containsIgnoringWhitespaces(Files.readString(Path.of("../docs/frameworks.md"))
                        .split("```java")[1]
                        .split("```")[0]);
    }

    @Test
    void anAnswerThatIsNotBackedIsThrownAndForgotten() {
        ChatMemory memory = MessageWindowChatMemory.withMaxMessages(10);
        Assistant assistant = service(new SillokGuardrail(sillok), OATS)
                .contentRetriever(retriever)
                .chatMemory(memory)
                .build();

        assertThatThrownBy(() -> assistant.chat(QUESTION))
                .isInstanceOf(OutputGuardrailException.class)
                .hasMessageContainingAll(sillok.id("latest"), "unresolved: " + OATS);
        assertThat(memory.messages()).noneMatch(AiMessage.class::isInstance);
    }

    @Test
    void aRepromptNamesTheFailedClaimsBesideTheContentsAndItsAnswerIsCheckedToo() {
        SillokGuardrail guardrail = new SillokGuardrail(sillok).reprompting();

        assertThat(ask(guardrail, OATS, BARLEY)).isEqualTo(BARLEY);
        assertThat(prompts.get(1).messages().toString()).contains(QUESTION, BARLEY, "unresolved: " + OATS);
        assertThat(sillok.runs()).hasSize(2);
        assertThatThrownBy(() -> ask(guardrail, OATS, OATS, OATS)).isInstanceOf(OutputGuardrailException.class);
    }

    @Test
    void whatWasNotCheckedNeverPassesAndIsNotAskedAgain() {
        SillokGuardrail lenient = new SillokGuardrail(sillok, AnswerGate.failingOn("contradicted")).reprompting();
        assertThat(ask(lenient, OATS)).isEqualTo(OATS);

        assertThatThrownBy(() -> service(lenient, BARLEY).build().chat(QUESTION))
                .hasMessageContaining("not_checked");
        assertThatThrownBy(() -> service(lenient, BARLEY)
                        .contentRetriever(query -> List.of())
                        .build()
                        .chat(QUESTION))
                .hasMessageContaining("not_checked");
        assertThatThrownBy(() -> ask(lenient, "")).hasMessageContaining("empty");
        broken = true;
        assertThatThrownBy(() -> ask(lenient, BARLEY)).isInstanceOf(OutputGuardrailException.class);
        assertThat(prompts).hasSize(5);
    }

    @Test
    void anAbstentionPassesOnlyIfTheGateSaysSo() {
        String unsure = "The context does not say.";
        var gate = AnswerGate.DEFAULT.counting(AnswerGate.Abstentions.PASSED);

        assertThatThrownBy(() -> ask(new SillokGuardrail(sillok), unsure)).hasMessageContaining("abstained");
        assertThat(ask(new SillokGuardrail(sillok, gate), unsure)).isEqualTo(unsure);
    }

    @Test
    void anAnswerThatCannotBeRecordedDoesNotPass() {
        ask(new SillokGuardrail(sillok), BARLEY);
        var stranger = new SillokGuardrail(sillok.as("nobody", notice -> {}));

        assertThatThrownBy(() -> ask(stranger, BARLEY)).isInstanceOf(OutputGuardrailException.class);
    }

    @Test
    void aStreamShowsNoWordOfAnAnswerThatFails() {
        var shown = new StringBuffer();
        assertThat(stream(OATS, shown))
                .failsWithin(Duration.ofMinutes(1))
                .withThrowableOfType(ExecutionException.class)
                .withCauseInstanceOf(OutputGuardrailException.class);
        assertThat(shown).isEmpty();

        assertThat(stream(BARLEY, shown)).succeedsWithin(Duration.ofMinutes(1));
        assertThat(shown).hasToString(BARLEY);
        assertThat(sillok.report("latest").answers().rows().get(0).question()).isEqualTo(QUESTION);
    }

    private CompletableFuture<ChatResponse> stream(String reply, StringBuffer shown) {
        var streaming = new StreamingChatModel() {
            @Override
            public void doChat(ChatRequest request, StreamingChatResponseHandler handler) {
                handler.onPartialResponse(reply);
                handler.onCompleteResponse(
                        ChatResponse.builder().aiMessage(AiMessage.from(reply)).build());
            }
        };
        var ended = new CompletableFuture<ChatResponse>();
        try {
            AiServices.builder(Streamer.class)
                    .streamingChatModel(streaming)
                    .contentRetriever(retriever)
                    .outputGuardrails(new SillokGuardrail(sillok))
                    .build()
                    .chat(QUESTION)
                    .onPartialResponse(shown::append)
                    .onCompleteResponse(ended::complete)
                    .onError(ended::completeExceptionally)
                    .start();
        } catch (OutputGuardrailException e) { // A real model's client hands this to onError.
            ended.completeExceptionally(e);
        }
        return ended;
    }
}
