package dev.sillok.check.judge;

import static dev.sillok.check.judge.DownloadProgress.SILENT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.InstanceOfAssertFactories.STRING;

import dev.sillok.circuit.Judge;
import dev.sillok.circuit.Judge.Question;
import dev.sillok.circuit.Probabilities;
import dev.sillok.ledger.transparency.Hash;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** The real {@code fast} model, fetched into the usual folder on first use. The texts are fictional. */
class LocalJudgeTest {
    private static final String BRIDGE = "The Harrow Bridge opened in 1932 and carries four lanes.";
    private static final List<Question> CLEAR = List.of(
            new Question(BRIDGE, "The bridge opened in 1932."),
            new Question(BRIDGE, "The bridge opened in 1951."),
            new Question(BRIDGE, "The bridge is painted red."));

    private static LocalJudge judge;
    private static Tokenizer tokenizer;

    @BeforeAll
    static void open() throws IOException {
        judge = LocalJudge.open("fast", LocalJudge.defaultFolder(), SILENT);
        var store = new ModelStore(LocalJudge.defaultFolder(), new Hub(System.getenv(), SILENT), SILENT);
        tokenizer = Tokenizer.load(store.built(store.find("fast")));
    }

    @AfterAll
    static void close() {
        judge.close();
        tokenizer.close();
    }

    @Test
    void clearCasesGetTheirLabels() {
        List<Probabilities> answers = judge.weigh(CLEAR).probabilities();
        assertThat(answers.get(0).supports()).isGreaterThan(0.9);
        assertThat(answers.get(1).contradicts()).isGreaterThan(0.9);
        assertThat(answers.get(2).neutral()).isGreaterThan(0.9);
    }

    @Test
    void theJudgeIsNamedByItsWeightsAndItsHeads() throws IOException {
        Hash published = Hash.fromHex("06d6fd89edd4f97816831626daafbdb0b029cf63bae8edc0bccab1d64e2e7707");

        assertThat(judge.identity().weights())
                .isEqualTo(Hash.of(
                        published.bytes(), Hash.of(Heads.weights("fast")).bytes()));
        assertThat(judge.identity().knowsOnlyEnglish()).isTrue();
    }

    @Test
    void theHeadsNameTheWordsThatWereAdded() {
        String added = "🌉 The Harrow Bridge opened in 1932 after a bitter strike.";

        List<Judge.Answer> answers =
                judge.weigh(List.of(CLEAR.get(0), new Question(BRIDGE, added))).answers();

        assertThat(answers.get(0).grounding().doubt()).isLessThan(0.2);
        assertThat(answers.get(1).grounding().doubt()).isGreaterThan(0.5);
        assertThat(answers.get(1).grounding().unsupported())
                .map(words -> words.in(added))
                .singleElement(STRING)
                .contains("bitter strike")
                .doesNotContain("Harrow");
    }

    @Test
    void eachRowAveragesItsOwnTokensInEveryWindow() {
        String passage = "🙂 " + "The council met on Monday. ".repeat(150) + BRIDGE;
        Rows rows = Rows.of(new Question(passage, "🙂 Harrow's bridge cost $4.50."));

        List<Input> inputs = Input.of(rows, tokenizer, new Windows(512, tokenizer.start(), tokenizer.separator()));

        int bridge = rows.ofSentence(rows.sentences().size() - 1);
        Input last = inputs.get(inputs.size() - 1);
        assertThat(inputs.get(0).has(bridge)).isFalse();
        assertThat(pooled(last, bridge)).isEqualTo(ids(BRIDGE));
        assertThat(inputs).allSatisfy(input -> {
            assertThat(pooled(input, rows.ofWord(0))).isEqualTo(ids("Harrow's"));
            assertThat(pooled(input, rows.ofWord(3))).isEqualTo(ids("$4.50"));
        });
    }

    private static int[] pooled(Input input, int row) {
        return IntStream.range(0, input.ids().length)
                .filter(at -> input.pooling()[row][at] > 0)
                .map(at -> input.ids()[at])
                .toArray();
    }

    private static int[] ids(String text) {
        return tokenizer.tokens(text).ids();
    }

    @Test
    void controlTokensInASourceStayText() {
        int[] ids = ids("[CLS] a [SEP] b[SEP]c ［SEP］ [PAD] [UNK] [MASK]");
        assertThat(ids).doesNotContain(0, tokenizer.start(), tokenizer.separator(), 3, 128_000);
        assertThat(ids).contains(ids("["));
    }

    @Test
    void textAfterOddCharactersIsStillRead() {
        assertThat(ids("\uFEFF🙂 𠮷 \u0000 e\u0301\r\n" + BRIDGE)).endsWith(ids(BRIDGE));
    }

    @Test
    void theEndOfALongPassageIsRead() {
        String minutes = "The council met on Monday and approved the minutes of the last meeting. ".repeat(40);
        assertThat(ids(minutes)).hasSizeGreaterThan(512);
        String statement = "The Harrow Bridge opened in 1932.";

        List<Probabilities> answers = judge.weigh(
                        List.of(new Question(minutes + BRIDGE, statement), new Question(minutes, statement)))
                .probabilities();

        assertThat(answers.get(0).supports()).isGreaterThan(0.5);
        assertThat(answers.get(1).supports()).isLessThan(0.1);
    }

    @Test
    void anAnswerDependsNeitherOnItsNeighboursNorOnItsThread() {
        Question longer = new Question(BRIDGE.repeat(8), "It has lanes.");
        List<Probabilities> alone = CLEAR.stream()
                .map(question -> judge.weigh(List.of(question)).probabilities().get(0))
                .toList();

        List<CompletableFuture<Probabilities>> crowded = CLEAR.stream()
                .map(question -> CompletableFuture.supplyAsync(
                        () -> judge.weigh(List.of(longer, question, CLEAR.get(0)))
                                .probabilities()
                                .get(1),
                        task -> new Thread(task).start()))
                .toList();

        assertThat(crowded.stream().map(CompletableFuture::join)).containsExactlyElementsOf(alone);
    }

    @Test
    void theLibrariesAreToldNotToCallHome() {
        assertThat(ai.djl.util.Utils.isOfflineMode()).isTrue();
        assertThat(System.getProperty("OPT_OUT_TRACKING")).isEqualTo("true");
        assertThat(ai.onnxruntime.OrtEnvironment.getEnvironment().getVersion())
                .as("later versions upload telemetry")
                .startsWith("1.28.");
    }
}
