package dev.sillok.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.sillok.check.llm.LoopbackModel;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ExtractCommandTest {
    private static final Pattern FACT = Pattern.compile("(\\w+) chairs the (\\w+)\\.");

    private final LoopbackModel server = new LoopbackModel().always(ExtractCommandTest::reads);
    private Shell shell;

    @BeforeEach
    void start(@TempDir Path root) throws IOException {
        shell = new Shell(root);
        Files.createDirectory(root.resolve("texts"));
        shell.write("texts/a, \"b\".txt", "Marrow chairs the Trust. Oudry chairs the Union.");
        shell.write("texts/c.txt", "🌊\nMarrow chairs the Zephyrium.");
        shell.write("relations.csv", "relation,cardinality\nchairs,functional\n");
    }

    @AfterEach
    void stop() {
        server.close();
    }

    /** A model that reads one form of sentence, and takes the first label that it is shown. */
    private static LoopbackModel.Reply reads(LoopbackModel.Request request) {
        JsonNode input = request.input();
        ObjectNode reply = new ObjectMapper().createObjectNode();
        var claims = reply.putArray("claims");
        FACT.matcher(input.get("text").asText())
                .results()
                .forEach(fact -> claims.addObject()
                        .put("quote", fact.group())
                        .put("subject", fact.group(1))
                        .put("object", fact.group(2))
                        .put("relation", input.at("/relations/0").asText("heads_" + fact.group(2)))
                        .put("valid_from", fact.group(2).equals("Quarry") ? "1999" : "")
                        .put("valid_to", "")
                        .put("speaker", "")
                        .put("role", "addressee")
                        .put("modality", "stated")
                        .put("polarity", "affirm")
                        .putArray("scope"));
        return LoopbackModel.says(reply.toString());
    }

    private Shell.Result extract(String... options) {
        return shell.run(Stream.concat(
                        Stream.of("extract", shell.path("texts"), "--base-url", server.url(), "--model", "m"),
                        Stream.of(options))
                .toArray(String[]::new));
    }

    private JsonNode report() throws IOException {
        return shell.run("report", "latest", "--format", "json").json();
    }

    private void writeLongSource() throws IOException {
        shell.write(
                "texts/long.txt",
                IntStream.range(0, 1500)
                        .mapToObj(n -> n % 50 == 0
                                ? "P%s chairs the B%<s.".formatted(n)
                                : "The weather stayed fair all day long.")
                        .collect(joining(" ")));
    }

    @ParameterizedTest
    @ValueSource(strings = {"text", "json"})
    void coherenceReadsItsOutputUnchangedAndFindsTheSame(String format) throws IOException {
        assertThat(extract("--relations", shell.path("relations.csv"), "--format", format, "-o", shell.path("out"))
                        .exit())
                .isZero();
        JsonNode own = report();
        assertThat(own.at("/findings/0/sides")).hasToString("[[\"e1\"],[\"e3\"]]");
        assertThat(own.get("findings").toString()).contains("\"Marrow chairs the Zephyrium.\"");

        shell.ok(
                "coherence",
                shell.path("out"),
                "--relations",
                shell.path("relations.csv"),
                "--sources",
                shell.path("texts"));
        assertThat(report().get("findings")).isEqualTo(own.get("findings"));
        assertThat(report().get("coverage")).isEqualTo(own.get("coverage"));
    }

    @Test
    void itsRunIsLoggedVerifiedReplayedMergedAndExportedLikeAnyOther() throws IOException {
        extract();
        String run = report().get("run").asText();
        assertThat(shell.ok("log", "--run", run))
                .containsSubsequence(
                        "snapshot_taken",
                        "extract-1",
                        "extraction_started",
                        "extractor_called",
                        "extractor_called",
                        "extraction_finished",
                        "claim_structured",
                        "report_issued");
        assertThat(shell.ok("runs")).contains("3 structured claims");
        shell.ok("merge", "propose", "--entity", "Marrow", "Oudry");
        shell.ok("verify");
        shell.ok("export", shell.path("bundle"), "--run", run);
        shell.ok("replay", run, "--execute", "--ledger", shell.path("bundle"));
        assertThat(shell.ok("recording", run, "--ledger", shell.path("bundle"))).hasLineCount(3);
    }

    @Test
    void repliesAreReusedFromTheLedgerOrARecordingUnlessAskedAfresh() throws IOException {
        String claims = extract().out();
        assertThat(extract().out()).isEqualTo(claims);
        shell.ok("recording", "latest", "-o", shell.path("replies.jsonl"));
        assertThat(shell.ok("extract", shell.path("texts"), "--judge", "recorded", "--model", "m"))
                .isEqualTo(claims);
        assertThat(shell.run("recording", "latest").exit()).isEqualTo(2);
        assertThat(shell.ok(
                        "extract",
                        shell.path("texts"),
                        "--recording",
                        shell.path("replies.jsonl"),
                        "--ledger",
                        shell.path("other")))
                .isEqualTo(claims);
        assertThat(server.requests).hasSize(2);

        extract("--fresh");
        assertThat(server.requests).hasSize(4);
    }

    @Test
    void aLongSourceKeepsOneLabelAndOneOrderAtAnyConcurrency() throws IOException {
        writeLongSource();
        String claims = extract("--concurrency", "16").out();
        assertThat(server.requests.size()).isGreaterThan(12);
        assertThat(claims.lines().skip(1))
                .hasSize(33)
                .filteredOn(row -> !row.contains("Union"))
                .allMatch(row -> row.contains("heads_trust"));
        assertThat(claims).contains("P1450");

        server.requests.clear();
        assertThat(extract("--concurrency", "1").out()).isEqualTo(claims);
        assertThat(server.requests).isEmpty();
    }

    @Test
    void anInventedDateCostsOnlyItsOwnClaimAndIsLogged() throws IOException {
        shell.write("texts/d.txt", "Oudry chairs the Mill.\n\nOudry chairs the Quarry.");
        Shell.Result result = extract();
        assertThat(result.exit()).isEqualTo(3);
        assertThat(result.out()).contains("Mill").doesNotContain("Quarry");
        assertThat(result.err()).contains("line 3: d.txt: valid_from: \"1999\"");
        assertThat(report().at("/rejected/0/row").asText()).contains("Oudry chairs the Quarry.");
        assertThat(shell.ok("log", "--type", "row_rejected")).hasLineCount(1);
    }

    @Test
    void aPieceWithNoUsableReplyIsIncompleteAndCostsNoOther() {
        server.then(LoopbackModel.cutOff("{\"claims\": [{\"quote\": \"Marrow"));
        Shell.Result result = extract();
        assertThat(result.exit()).isEqualTo(3);
        assertThat(result.out()).contains("Zephyrium").doesNotContain("Trust");
        assertThat(result.err()).contains("not read: compatible: the reply was cut off");
        assertThat(shell.ok("log", "--type", "extractor_called", "--format", "json"))
                .contains("cut_off");
    }

    @ParameterizedTest
    @ValueSource(strings = {"--max-model-calls=7", "--max-tokens=1000"})
    void noCallStartsPastACapAndASecondRunGoesOnFromThere(String cap) throws IOException {
        writeLongSource();
        Shell.Result capped = extract(cap);
        assertThat(capped.exit()).isEqualTo(3);
        assertThat(capped.err()).contains("the cap on");
        assertThat(server.requests).hasSize(7);

        assertThat(extract().exit()).isZero();
        assertThat(server.requests)
                .extracting(request -> request.input().toString())
                .doesNotHaveDuplicates();
    }

    @Test
    void aWrongKeyIsNotTriedOnEveryPiece() throws IOException {
        writeLongSource();
        server.always(request -> LoopbackModel.status(401));
        assertThat(extract("--concurrency", "1").exit()).isEqualTo(3);
        assertThat(server.requests).hasSize(5);
    }

    @Test
    void redactingASourceRemovesThePromptsRepliesAndRowsThatHoldIt() throws IOException {
        extract("--relations", shell.path("relations.csv"));
        extract("--relations", shell.path("relations.csv"));
        shell.ok("redact", "--run", "latest", "--source", "c.txt", "--reason", "A court's order.");
        shell.ok("verify");

        server.requests.clear();
        Shell.Result again = extract("--relations", shell.path("relations.csv"));
        assertThat(again.out()).contains("Trust").doesNotContain("Zephyrium");
        assertThat(server.requests.toString()).doesNotContain("Zephyrium");
        shell.ok("verify");
        shell.ok("export", shell.path("bundle"));
        shell.ok("verify", shell.path("bundle"));
        try (Stream<Path> files = Files.walk(shell.root.resolve("ledger"))) {
            assertThat(files.filter(Files::isRegularFile))
                    .allSatisfy(file -> assertThat(file).content(ISO_8859_1).doesNotContain("Zephyrium"));
        }
    }

    @Test
    void aRunThatWasKilledIsNotClosedEmptyAndItsRepliesAreKept() throws Exception {
        server.then((request, exchange) -> reads(request).send(request, exchange), LoopbackModel.hangs());
        Process process = shell.process(
                        List.of(), "extract", shell.path("texts"), "--base-url", server.url(), "--model", "m")
                .start();
        await().atMost(Duration.ofMinutes(2)).until(() -> server.requests.size() == 2);
        process.destroyForcibly().waitFor();

        assertThat(shell.run("resume", "latest").err()).contains("run the command again");
        assertThat(extract().exit()).isZero();
        assertThat(server.requests).hasSize(3);
    }

    @Test
    void withoutALanguageModelNothingIsRecorded() {
        Shell.Result result = shell.run("extract", shell.path("texts"));
        assertThat(result.exit()).isEqualTo(2);
        assertThat(result.err()).contains("needs a language model");
        assertThat(shell.root.resolve("ledger")).doesNotExist();
    }

    @Test
    void theFixtureGivesItsClaimsAndSixRejectionsWithNoModel() throws IOException {
        String fixture = "../fixtures/reservoir/";
        Shell.Result result = shell.run(
                "extract",
                fixture + "sources",
                "--relations",
                fixture + "relations.csv",
                "--recording",
                fixture + "recording.jsonl");
        assertThat(result.out()).hasLineCount(28);
        assertThat(result.err()).contains("scripted", "6 rows rejected");
        assertThat(report().get("findings")).hasSize(3);
    }
}
