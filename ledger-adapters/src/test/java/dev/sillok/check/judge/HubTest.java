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
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.RandomAccessFile;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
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
    private final Map<String, String> environment = new HashMap<>();

    @BeforeEach
    void startHub() throws IOException {
        hub = new LoopbackHub(new TinyModel(1));
        environment.put("HF_ENDPOINT", hub.address().toString());
        environment.put("HF_HOME", scratch.toString());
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
        try (var judge = open(MODEL, models, progress)) {
            assertThat(judge.identity()).isEqualTo(new Judge.Identity("local", MODEL, Hash.of(weights), "en"));
        }
        assertThat(steps).contains("Downloading model.safetensors " + weights.length + "/" + weights.length);

        steps.clear();
        open(MODEL, models, progress).close();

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
        "MISSING, HTTP 404",
        "SERVER_ERROR, HTTP 503",
        "ENDLESS_REDIRECT, Too many follow-up requests"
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
        assertThatThrownBy(() -> open(name, models, SILENT))
                .hasMessageContaining("SHA-256 " + pinned.hashes().get(Model.CONFIG));
        assertThat(hub.requests)
                .containsExactly("/%s/resolve/%s/config.json".formatted(pinned.name(), pinned.revision()));
        assertThat(keptFiles()).isEmpty();
    }

    @Test
    void aPinnedModelThatChangedOnDiskIsRefused() throws IOException {
        new TinyModel(1).writeTo(models.resolve("hub/" + Repository.FAST.name() + "/" + Repository.FAST.revision()));
        assertThatThrownBy(() -> open("fast", models, SILENT))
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
        assertThatThrownBy(() -> open("default", models, SILENT))
                .isInstanceOf(Refusal.class)
                .hasMessageContainingAll("cannot fetch", "127.0.0.1", "HF_ENDPOINT", ModelStore.HOW_TO_SUPPLY);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "tiny", "../tiny", "a/b/c", "a/.b"})
    void aNameThatIsNoModelIsRefusedWithoutAskingTheHub(String name) {
        assertThatThrownBy(() -> open(name, models, SILENT))
                .hasMessageContaining("is not default, fast, multilingual, a folder or OWNER/NAME");
        assertThat(hub.requests).isEmpty();
    }

    @Test
    void aHubAddressThatIsNotHttpIsRefused() {
        environment.put("HF_ENDPOINT", "no-scheme");
        assertThatThrownBy(this::answers).hasMessageContainingAll("HF_ENDPOINT", "must begin with https://");
    }

    @Test
    void aModelsFolderThatCannotBeMadeIsNamed() throws IOException {
        Path file = Files.createFile(scratch.resolve("file"));
        assertThatThrownBy(() -> open(MODEL, file, SILENT))
                .isInstanceOf(Refusal.class)
                .hasMessageContainingAll(file.toString(), "SILLOK_MODELS");
    }

    @Test
    void aDownloadThatStallsIsGivenUp() {
        hub.fault = Fault.STALLED;
        var impatient = new Hub(new HubSettings(environment), Duration.ofMillis(300), SILENT);
        var repository = new Repository(MODEL, "main", Map.of());
        assertThatThrownBy(() -> impatient.download(repository, "main", scratch.resolve(Model.WEIGHTS), scratch))
                .hasMessageContaining("nothing arrived");
    }

    @Test
    void anInterruptedDownloadLeavesNoModel() throws Exception {
        hub.fault = Fault.STALLED;
        var outcome = new CompletableFuture<Throwable>();
        var opener = new Thread(() -> outcome.complete(catchThrowable(this::answers)));
        opener.start();
        hub.stalled.get(1, MINUTES);
        opener.interrupt();
        assertThat(outcome.get(1, MINUTES)).hasMessageContaining("interrupted");
        assertThat(keptFiles()).allMatch(file -> file.endsWith(".part"));
    }

    @Test
    void theNextRunGoesOnFromWhereAKilledOneStopped() throws Exception {
        hub.fault = Fault.STALLED;
        Process killed = FirstRun.start(models, hub.address(), scratch.resolve("output"));
        try {
            await().atMost(1, MINUTES).until(() -> Files.exists(part()) && Files.size(part()) == half());
        } finally {
            killed.destroyForcibly().waitFor();
        }
        assertThat(keptFiles()).allMatch(file -> file.contains(".draft") || file.endsWith(".part"));

        hub.fault = Fault.NONE;
        assertThat(answers()).hasSize(1);
        assertThat(hub.starts).containsExactly(0, half());
        assertThat(keptFiles()).noneMatch(file -> file.contains(".draft") || file.endsWith(".part"));
    }

    @ParameterizedTest
    @CsvSource({"CUT, true", "SERVER_ERROR, false"})
    void aFaultThatPassesCostsOnlyTheBytesThatAreMissing(Fault fault, boolean halfArrived) {
        hub.fault = fault;
        hub.once = true;

        assertThat(answers()).hasSize(1);
        assertThat(hub.starts).containsExactly(0, halfArrived ? half() : 0);
    }

    @ParameterizedTest
    @ValueSource(ints = {10, 100_000_000})
    void aPartThatIsNotTheFilesIsNotKept(int length) throws IOException {
        Files.createDirectories(part().getParent());
        try (var file = new RandomAccessFile(part().toFile(), "rw")) {
            file.setLength(length);
        }

        catchThrowable(this::answers);
        assertThat(answers()).hasSize(1);
    }

    @Test
    void theTokenGoesToTheHubAndNotToWhereItRedirects() {
        environment.put("HF_TOKEN", "hf_fictional");
        answers();

        assertThat(hub.tokens).containsExactly("hub Bearer hf_fictional", "storage null");
    }

    @Test
    void offlineOnlyTheCacheOfHuggingFacesOwnToolsIsRead() throws IOException {
        environment.put("HF_HUB_OFFLINE", "1");
        assertThatThrownBy(this::answers).hasMessageContainingAll("HF_HUB_OFFLINE", scratch.toString());

        Path cached = scratch.resolve("hub/models--fictional--tiny");
        new TinyModel(1).writeTo(cached.resolve("snapshots/" + COMMIT));
        new TinyModel(2).writeTo(cached.resolve("snapshots/" + "a".repeat(40)));
        Files.writeString(Files.createDirectory(cached.resolve("refs")).resolve("main"), COMMIT);

        try (var judge = open(MODEL, models, SILENT)) {
            assertThat(judge.identity().weights()).isEqualTo(Hash.of(hub.files.get(Model.WEIGHTS)));
        }
        assertThat(hub.requests).isEmpty();
    }

    @Test
    void theCacheCannotPassOffOtherFilesAsAPinnedModel() throws IOException {
        environment.put("HF_HUB_OFFLINE", "true");
        String name = Repository.FAST.name().replace("/", "--");
        new TinyModel(1).writeTo(scratch.resolve("hub/models--" + name + "/snapshots/" + Repository.FAST.revision()));

        assertThatThrownBy(() -> open("fast", models, SILENT)).hasMessageContaining("HF_HUB_OFFLINE");
    }

    @Test
    void aProxyIsAskedForTheTunnelWithItsPassword() throws IOException {
        try (var proxy = new ServerSocket(0, 1, InetAddress.getByName("127.0.0.1"))) {
            environment.put("HF_ENDPOINT", "https://127.0.0.1:" + hub.address().getPort());
            environment.put("HTTPS_PROXY", "http://ada:secret@127.0.0.1:" + proxy.getLocalPort());
            var opener = new Thread(() -> catchThrowable(this::answers));
            opener.start();
            proxy.setSoTimeout(60_000);
            try (var asked = proxy.accept();
                    var head = new BufferedReader(new InputStreamReader(asked.getInputStream(), UTF_8))) {
                assertThat(head.lines().takeWhile(line -> !line.isEmpty()))
                        .contains(
                                "CONNECT 127.0.0.1:" + hub.address().getPort() + " HTTP/1.1",
                                "Proxy-Authorization: Basic YWRhOnNlY3JldA==");
            } finally {
                opener.interrupt();
            }
        }
    }

    @Test
    void aHostThatIsExemptIsNotPutToTheProxy() {
        environment.put("http_proxy", "socks5://127.0.0.1:1");
        assertThatThrownBy(this::answers).hasMessageContaining("HTTP_PROXY: expected");

        environment.put("no_proxy", "wiki.example, 127.0.0.1");
        assertThat(answers()).hasSize(1);
    }

    @Test
    void aPlatformWithNoNativeLibrariesIsNamedBeforeAnyDownload() throws Exception {
        Path output = scratch.resolve("output");
        Process run = FirstRun.start(models, hub.address(), output, "-Dos.arch=riscv64");

        assertThat(run.waitFor(1, MINUTES)).isTrue();
        assertThat(output).content().contains("on riscv64", "glibc 2.34").doesNotContain("tmpdir");
        assertThat(hub.requests).isEmpty();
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

    private LocalJudge open(String model, Path folder, DownloadProgress progress) {
        return new StandbyJudge(model, folder, progress, environment).loaded();
    }

    private Path part() {
        return models.resolve("hub/" + MODEL + "/" + COMMIT + "-model.safetensors.part");
    }

    private int half() {
        return hub.files.get(Model.WEIGHTS).length / 2;
    }

    private List<Probabilities> answers() {
        try (var judge = open(MODEL, models, SILENT)) {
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
