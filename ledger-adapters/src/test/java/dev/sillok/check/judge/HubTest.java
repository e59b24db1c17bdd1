package dev.sillok.check.judge;

import static dev.sillok.check.judge.DownloadProgress.SILENT;
import static dev.sillok.check.judge.LoopbackHub.COMMIT;
import static dev.sillok.check.judge.LoopbackHub.MODEL;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MINUTES;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.awaitility.Awaitility.await;

import dev.sillok.check.judge.LoopbackHub.Fault;
import dev.sillok.circuit.Judge;
import dev.sillok.circuit.Probabilities;
import dev.sillok.ledger.Refusal;
import dev.sillok.ledger.transparency.Hash;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class HubTest {
    @TempDir
    Path models;

    @TempDir
    Path scratch;

    private LoopbackHub hub;

    @BeforeEach
    void startHub() throws IOException {
        hub = new LoopbackHub(new TinyModel(1));
    }

    @AfterEach
    void stopHub() {
        hub.close();
    }

    @Test
    void aModelIsFetchedOnceFromOneCommitAndNamedByItsWeights() {
        byte[] weights = hub.files.get(Model.WEIGHTS);
        List<String> steps = new ArrayList<>();
        DownloadProgress progress = (what, done, total) -> steps.add(what + " " + done + "/" + total);
        try (var judge = LocalJudge.open(MODEL, models, progress, hub.address())) {
            assertThat(judge.identity()).isEqualTo(new Judge.Identity("local", MODEL, Hash.of(weights), "en"));
        }
        assertThat(steps).contains("Downloading model.safetensors " + weights.length + "/" + weights.length);

        steps.clear();
        LocalJudge.open(MODEL, models, progress, hub.address()).close();

        assertThat(steps).isEmpty();
        assertThat(hub.requests)
                .containsExactly(
                        "/fictional/tiny/resolve/main/config.json",
                        "/fictional/tiny/resolve/" + COMMIT + "/tokenizer.json",
                        "/fictional/tiny/resolve/" + COMMIT + "/model.safetensors");
    }

    @ParameterizedTest
    @CsvSource({
        "ALTERED, does not have the SHA-256",
        "CUT, content-length",
        "MISSING, HTTP 404",
        "SERVER_ERROR, HTTP 503",
        "ENDLESS_REDIRECT, HTTP 302"
    })
    void aFailedDownloadSaysWhatToDoLeavesNothingAndCanBeRetried(Fault fault, String cause) throws IOException {
        hub.fault = fault;
        assertThatThrownBy(this::answers)
                .isInstanceOf(Refusal.class)
                .hasMessageContainingAll("model.safetensors", MODEL, cause, "HF_ENDPOINT", "--model FOLDER");
        assertThat(keptFiles()).isEmpty();

        hub.fault = Fault.NONE;
        assertThat(answers()).hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {Model.CONFIG, Model.TOKENIZER, Model.WEIGHTS})
    void aLoginPageInPlaceOfAFileIsNotKept(String file) throws IOException {
        hub.files.put(file, "<html>Please sign in</html>".getBytes(UTF_8));
        assertThatThrownBy(this::answers).isInstanceOf(Refusal.class).hasMessageContaining(file);
        assertThat(keptFiles()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"default", "fast"})
    void aMirrorCannotPassOffOtherFilesAsAPinnedModel(String name) throws IOException {
        Repository pinned = Repository.named(name).orElseThrow();
        assertThatThrownBy(() -> LocalJudge.open(name, models, SILENT, hub.address()))
                .hasMessageContaining("SHA-256 " + pinned.hashes().get(Model.CONFIG));
        assertThat(hub.requests)
                .containsExactly("/%s/resolve/%s/config.json".formatted(pinned.name(), pinned.revision()));
        assertThat(keptFiles()).isEmpty();
    }

    @Test
    void aPinnedModelThatChangedOnDiskIsRefused() throws IOException {
        new TinyModel(1).writeTo(models.resolve("hub/" + Repository.FAST.name() + "/" + Repository.FAST.revision()));
        assertThatThrownBy(() -> LocalJudge.open("fast", models, SILENT, hub.address()))
                .hasMessageContainingAll("has changed since it was fetched", "Delete that folder");
    }

    @Test
    void aFileThatACleanerRemovedIsNamedWithTheRemedy() throws IOException {
        answers();
        Files.delete(models.resolve("hub/fictional/tiny/main/model.safetensors"));
        assertThatThrownBy(this::answers).hasMessageContainingAll("has no model.safetensors", "Delete that folder");
    }

    @Test
    void anotherArchitectureIsRefusedByNameBeforeItsWeightsAreFetched() {
        String config = "{\"model_type\": \"bart\", \"architectures\": [\"BartForSequenceClassification\"]}";
        hub.files.put(Model.CONFIG, config.getBytes(UTF_8));
        assertThatThrownBy(this::answers).hasMessageContainingAll(MODEL, "BartForSequenceClassification");
        assertThat(hub.requests).hasSize(1);
    }

    @Test
    void withNoHubTheMessageSaysHowToSupplyAModel() {
        hub.close();
        assertThatThrownBy(() -> LocalJudge.open("default", models, SILENT, hub.address()))
                .isInstanceOf(Refusal.class)
                .hasMessageContainingAll("cannot fetch", "127.0.0.1", "HF_ENDPOINT", ModelStore.HOW_TO_SUPPLY);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "tiny", "../tiny", "a/b/c", "a/.b"})
    void aNameThatIsNoModelIsRefusedWithoutAskingTheHub(String name) {
        assertThatThrownBy(() -> LocalJudge.open(name, models, SILENT, hub.address()))
                .hasMessageContaining("is not default, fast, multilingual, a folder or OWNER/NAME");
        assertThat(hub.requests).isEmpty();
    }

    @Test
    void aHubAddressThatIsNotHttpIsRefused() {
        assertThatThrownBy(() -> LocalJudge.open(MODEL, models, SILENT, URI.create("no-scheme")))
                .hasMessageContaining("must begin with https://");
        assertThatThrownBy(() -> Hub.address("not an address")).hasMessageContaining("HF_ENDPOINT");
    }

    @Test
    void aModelsFolderThatCannotBeMadeIsNamed() throws IOException {
        Path file = Files.createFile(scratch.resolve("file"));
        assertThatThrownBy(() -> LocalJudge.open(MODEL, file, SILENT, hub.address()))
                .isInstanceOf(Refusal.class)
                .hasMessageContainingAll(file.toString(), "SILLOK_MODELS");
    }

    @Test
    void aDownloadThatStallsIsGivenUp() {
        hub.fault = Fault.STALLED;
        var impatient = new Hub(hub.address(), Duration.ofMillis(300), SILENT);
        var repository = new Repository(MODEL, "main", Map.of());
        assertThatThrownBy(() -> impatient.download(repository, "main", scratch.resolve(Model.WEIGHTS)))
                .hasMessageContaining("nothing arrived");
    }

    @Test
    void anInterruptedDownloadLeavesNothing() throws Exception {
        hub.fault = Fault.STALLED;
        var outcome = new CompletableFuture<Throwable>();
        var opener = new Thread(() -> outcome.complete(catchThrowable(this::answers)));
        opener.start();
        hub.stalled.get(1, MINUTES);
        opener.interrupt();
        assertThat(outcome.get(1, MINUTES)).hasMessageContaining("interrupted");
        assertThat(keptFiles()).isEmpty();
    }

    @Test
    void aFirstRunThatIsKilledDoesNotSpoilTheNext() throws Exception {
        hub.fault = Fault.STALLED;
        Process killed = FirstRun.start(models, hub.address(), scratch.resolve("output"));
        try {
            hub.stalled.get(1, MINUTES);
        } finally {
            killed.destroyForcibly().waitFor();
        }
        assertThat(keptFiles()).isNotEmpty().allMatch(file -> file.contains(".draft"));

        hub.fault = Fault.NONE;
        assertThat(answers()).hasSize(1);
        assertThat(keptFiles()).noneMatch(file -> file.contains(".draft"));
    }

    @Test
    void simultaneousFirstRunsShareOneDownload() throws Exception {
        hub.fault = Fault.STALLED;
        var first = CompletableFuture.supplyAsync(this::answers, task -> new Thread(task).start());
        hub.stalled.get(1, MINUTES);
        var otherThread = CompletableFuture.supplyAsync(this::answers, task -> new Thread(task).start());
        Path output = scratch.resolve("output");
        Process otherProcess = FirstRun.start(models, hub.address(), output);
        try {
            await().atMost(1, MINUTES).until(() -> Files.readString(output).contains("Waiting for another process"));
            hub.resume.complete(null);
            assertThat(otherProcess.waitFor(1, MINUTES)).isTrue();
        } finally {
            otherProcess.destroyForcibly();
        }
        assertThat(otherThread.get(1, MINUTES)).isEqualTo(first.get(1, MINUTES));
        assertThat(output).content().contains(first.get().toString());
        assertThat(hub.requests).hasSize(3);
    }

    @Test
    void nativeLibrariesThatCannotBeUnpackedAreARefusal() throws Exception {
        Path output = scratch.resolve("output");
        Path missing = scratch.resolve("missing");
        Process run = FirstRun.start(models, hub.address(), output, "-Djava.io.tmpdir=" + missing);
        assertThat(run.waitFor(1, MINUTES)).isTrue();
        assertThat(output).content().contains("refused: cannot load the judge's native libraries", missing.toString());
    }

    private List<Probabilities> answers() {
        try (var judge = LocalJudge.open(MODEL, models, SILENT, hub.address())) {
            return judge.weigh(FirstRun.QUESTIONS).probabilities();
        }
    }

    private List<String> keptFiles() throws IOException {
        try (var paths = Files.walk(models)) {
            return paths.filter(Files::isRegularFile)
                    .map(Path::toString)
                    .filter(name -> !name.endsWith(".lock"))
                    .toList();
        }
    }
}
