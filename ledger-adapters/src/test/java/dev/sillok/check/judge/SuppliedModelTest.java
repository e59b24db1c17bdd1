package dev.sillok.check.judge;

import static java.nio.file.StandardOpenOption.WRITE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.sillok.circuit.Judge.Question;
import dev.sillok.circuit.Probabilities;
import dev.sillok.ledger.Refusal;
import dev.sillok.ledger.transparency.Hash;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Models in a folder of the user's. */
class SuppliedModelTest {
    @TempDir
    Path scratch;

    private TinyModel model;
    private Path folder;

    @BeforeEach
    void makeModel() throws IOException {
        model = new TinyModel(1);
        folder = scratch.resolve("my model");
    }

    @Test
    void theGraphComputesWhatTheDefinitionSaysOverAllLengths() throws IOException {
        var random = new Random(1);
        var oracle = new NaiveDeberta(model);
        var errors = new DoubleSummaryStatistics();
        model.writeTo(folder);
        try (var judge = open()) {
            for (int length = 5; length <= TinyModel.WINDOW; length++) {
                int[] ids = random.ints(length, TinyModel.FIRST_LETTER, TinyModel.FIRST_LETTER + 26)
                        .toArray();
                int middle = 2 + random.nextInt(length - 4);
                ids[0] = TinyModel.START;
                ids[middle] = TinyModel.SEPARATOR;
                ids[length - 1] = TinyModel.SEPARATOR;
                var question = new Question(letters(ids, 1, middle), letters(ids, middle + 1, length - 1));

                Probabilities answer =
                        judge.weigh(List.of(question)).probabilities().get(0);

                double[] expected = oracle.probabilities(ids);
                errors.accept(Math.max(
                        Math.abs(answer.supports() - expected[0]),
                        Math.max(
                                Math.abs(answer.neutral() - expected[1]),
                                Math.abs(answer.contradicts() - expected[2]))));
            }
        }
        // The bound that the real models keep against transformers. A wrong bucket or scale gives 0.05 or more.
        assertThat(errors.getAverage()).isLessThan(0.02);
    }

    @ParameterizedTest
    @ValueSource(strings = {"F16", "BF16"})
    void theSameWeightsInSixteenBitsGiveTheSameAnswer(String type) throws IOException {
        Probabilities inThirtyTwo = answer();
        model.type = type;
        assertThat(answer()).isEqualTo(inThirtyTwo);
    }

    @Test
    void theOrderOfTheLabelsComesFromTheConfig() throws IOException {
        Probabilities before = answer();
        model.config
                .putObject("id2label")
                .put("0", "CONTRADICTION")
                .put("1", "Entailment")
                .put("2", "neutral");
        Probabilities after = answer();
        assertThat(after.contradicts()).isCloseTo(before.supports(), within(1e-12));
        assertThat(after.supports()).isCloseTo(before.neutral(), within(1e-12));
        assertThat(after.neutral()).isCloseTo(before.contradicts(), within(1e-12));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            model_type            | "roberta"                        | runs only DeBERTa-v3
            architectures         | ["DebertaV2ForMaskedLM"]         | DebertaV2ForMaskedLM
            conv_kernel_size      | 3                                | conv_kernel_size must be 0
            position_biased_input | true                             | position_biased_input must be false
            pos_att_type          | ["c2p"]                          | c2p and p2c
            hidden_size           | 100                              | multiple of 64
            intermediate_size     | 256                              | config.json implies [256, 64]
            num_hidden_layers     | 3                                | has no tensor deberta.encoder.layer.2
            id2label              | {"0": "entailment", "1": "other"} | needs entailment, neutral and contradiction
            """)
    void aModelThatTheGraphWouldGetWrongIsRefused(String field, String value, String cause) throws IOException {
        model.config.set(field, new ObjectMapper().readTree(value));
        assertThatThrownBy(this::answer).isInstanceOf(Refusal.class).hasMessageContaining(cause);
    }

    @Test
    void weightsThatAreNotFloatingPointAreRefused() {
        model.type = "I32";
        assertThatThrownBy(this::answer).hasMessageContaining("only F32, F16 and BF16");
    }

    @Test
    void weightsThatAreCutOrMissingAreNamed() throws IOException {
        Path weights = model.writeTo(folder).resolve(Model.WEIGHTS);
        cutInHalf(weights);
        assertThatThrownBy(this::open).hasMessageContainingAll(weights.toString(), "cut short");
        Files.delete(weights);
        assertThatThrownBy(this::open).hasMessageContainingAll("has no model.safetensors", "--model FOLDER");
    }

    @ParameterizedTest
    @ValueSource(strings = {"classifier.bias", "deberta.encoder.layer.0.intermediate.dense.weight"})
    void weightsThatAreNotNumbersGiveNoAnswer(String tensor) {
        model.tensors.get(tensor).values()[0] = Float.NaN;
        assertThatThrownBy(this::answer).hasMessageContaining("not a number");
    }

    @ParameterizedTest
    @ValueSource(strings = {"graph.onnx", "graph.data", "tokenizer.json"})
    void aBuiltFileThatIsCutIsARefusalWithTheRemedy(String file) throws IOException {
        answer();
        try (var paths = Files.walk(scratch.resolve("models/built"))) {
            cutInHalf(paths.filter(path -> path.endsWith(file)).findFirst().orElseThrow());
        }
        assertThatThrownBy(this::open).isInstanceOf(Refusal.class).hasMessageContaining("to have it built again");
    }

    @Test
    void weightsReplacedInPlaceAreNoticedThoughTheirHashWasRemembered() throws IOException {
        Probabilities before = answer();
        Path weights = folder.resolve(Model.WEIGHTS);
        Path memory = scratch.resolve("models/hashes");
        await().until(() -> new FileHashes(memory).of(weights) != null && Files.exists(memory));
        var written = Files.getLastModifiedTime(weights);
        Files.write(weights, new TinyModel(2).files().get(Model.WEIGHTS));
        Files.setLastModifiedTime(weights, written);

        try (var judge = open()) {
            assertThat(judge.identity().weights()).isEqualTo(Hash.of(Files.readAllBytes(weights)));
            assertThat(judge.weigh(FirstRun.QUESTIONS).probabilities()).doesNotContain(before);
        }
    }

    @Test
    void theFolderIsOnlyReadAndOnlyItsNameIsRecorded() throws IOException {
        model.writeTo(folder);
        try (var judge = open()) {
            assertThat(judge.identity().model()).isEqualTo("my model");
        }
        assertThat(folder.toFile().list()).containsExactlyInAnyOrderElementsOf(Model.FILES);
    }

    @Test
    void aClosedJudgeRefusesWorkAndMayBeClosedAgain() throws IOException {
        model.writeTo(folder);
        LocalJudge judge = open();
        judge.close();
        judge.close();
        assertThatThrownBy(() -> judge.weigh(FirstRun.QUESTIONS).probabilities())
                .hasMessage("the judge is closed");
    }

    private Probabilities answer() throws IOException {
        model.writeTo(folder);
        try (var judge = open()) {
            return judge.weigh(FirstRun.QUESTIONS).probabilities().get(0);
        }
    }

    private LocalJudge open() {
        return LocalJudge.open(folder.toString(), scratch.resolve("models"), DownloadProgress.SILENT);
    }

    private static void cutInHalf(Path file) throws IOException {
        try (var channel = FileChannel.open(file, WRITE)) {
            channel.truncate(channel.size() / 2);
        }
    }

    private static String letters(int[] ids, int from, int to) {
        return Arrays.stream(ids, from, to)
                .mapToObj(id -> Character.toString('a' + id - TinyModel.FIRST_LETTER))
                .collect(Collectors.joining(" "));
    }
}
