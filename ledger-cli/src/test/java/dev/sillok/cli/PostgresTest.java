package dev.sillok.cli;

import static dev.sillok.ledger.postgres.ScratchServer.PASSWORD;
import static dev.sillok.ledger.postgres.ScratchServer.as;
import static dev.sillok.ledger.postgres.ScratchServer.sql;
import static java.net.http.HttpResponse.BodyHandlers.discarding;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.sillok.ledger.files.Io;
import dev.sillok.ledger.postgres.Postgres;
import dev.sillok.ledger.postgres.ScratchServer;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The commands on a ledger in PostgreSQL. */
class PostgresTest {
    private Shell shell;
    private String url;

    @BeforeEach
    void start(@TempDir Path root) {
        url = ScratchServer.get().newDatabase();
        shell = new Shell(root);
        shell.environment.put("SILLOK_LEDGER", url);
    }

    @ParameterizedTest
    @ValueSource(strings = {"auditing.md", "coherence.md"})
    void theManualsCommandsSucceedHereToo(String page) throws Exception {
        Walkthrough.follow(ManualPage.read(Path.of("../docs", page)), shell);
    }

    @Test
    void aLedgerMovesEitherWayAndKeepsEveryByte() throws IOException {
        shell.ok("demo", "--ledger", shell.path("files"));
        shell.ok("demo", "--ledger", shell.path("files"));
        shell.ok("export", shell.path("one"), "--run", "latest", "--ledger", shell.path("files"));

        shell.ok("import", shell.path("one"));
        shell.ok("export", shell.path("two"));
        shell.ok("import", shell.path("two"), "--ledger", shell.path("back"));

        for (String file : List.of("entries.jsonl", "checkpoint", "withheld")) {
            assertThat(shell.root.resolve("two/" + file)).hasSameBinaryContentAs(shell.root.resolve("one/" + file));
        }
        for (String command : List.of("verify", "prove 20", "report latest", "log", "replay latest --execute")) {
            assertThat(shell.ok(command.split(" ")))
                    .isEqualTo(shell.ok((command + " --ledger " + shell.path("back")).split(" ")));
        }
        assertThat(shell.run("import", shell.path("one")).err()).contains("already holds a ledger");
        shell.ok("demo");
        assertThat(shell.ok("verify", shell.path("one"))).contains("and begins with it");
    }

    @Test
    void redactedWordsLeaveTheTablesAndAnotherMachinesReadModels() throws IOException {
        String claim = shell.run("demo", "--format", "json")
                .json()
                .at("/claims/0/text")
                .asText();
        var other = new Shell(Files.createDirectory(shell.root.resolve("other")));
        other.ok("runs", "--ledger", url);
        String holding = "select count(*) from sillok_content where position('%s' in bytes) > 0".formatted(claim);
        assertThat(sql(url, holding)).isNotEqualTo("0");
        assertThat(filesHolding(claim)).isNotEmpty();

        shell.ok("redact", "--containing", claim, "--reason", "private");
        other.ok("runs", "--ledger", url);

        assertThat(sql(url, holding)).isEqualTo("0");
        assertThat(filesHolding(claim)).isEmpty();
        shell.ok("verify");
    }

    @Test
    void aCutTailIsCaughtByThePinUntilAForkRecordsIt() {
        shell.ok("demo");
        sql(as("postgres", url), """
                alter table sillok_commits disable trigger append_only;
                delete from sillok_commits where position = (select max(position) from sillok_commits)""");

        assertThat(shell.run("runs").err()).contains("the tail is cut");
        assertThat(shell.run("verify").exit()).isEqualTo(1);
        shell.ok("fork", "--reason", "restored from a backup");
        shell.ok("resume", "latest");
        shell.ok("verify");
    }

    @Test
    void eachSchemaHoldsALedgerOfItsOwn() {
        String apart = url + "&currentSchema=apart";
        assertThat(shell.run("demo", "--ledger", apart).err()).contains("its schema does not exist");
        sql(url, "create schema apart");

        shell.ok("demo", "--ledger", apart);

        assertThat(shell.run("runs").err()).contains("there is no ledger at jdbc:postgresql://127.0.0.1");
    }

    @Test
    void thePasswordReachesNoMessageAndNoFile() throws IOException {
        String bare = url.substring(0, url.indexOf("&password"));
        for (String command : List.of(
                "demo",
                "verify",
                "runs --ledger " + url + "wrong",
                "runs --ledger " + url + "%zz",
                "runs --ledger " + url + "&sslmode=odd",
                "runs --ledger " + bare + "&sslmode=prefer;password=" + PASSWORD,
                "runs --ledger " + url.replace("&password", ";password") + "&password=wrong",
                "runs --ledger " + url.replace("/ledger", "/ledger%zz"),
                "runs --ledger " + url.replace("/ledger", "/missing"),
                "runs --ledger " + url.replace("?", "&"),
                "runs --ledger " + url.replace("jdbc:", ""),
                "runs --ledger " + bare.replace("//", "//keeper:" + PASSWORD + "@"),
                "runs --ledger " + bare.replace("jdbc:postgresql://", "postgres://keeper:" + PASSWORD + "@"),
                "runs --leger " + url,
                "export " + url,
                "check --claim So. --sources " + url,
                "report " + url)) {
            Shell.Result result = shell.run(command.split(" "));

            assertThat(result.out() + result.err()).doesNotContain(PASSWORD);
            assertThat(result.exit()).as(command).isEqualTo(command.contains(" ") ? 2 : 0);
        }
        shell.environment.put("PGPASSWORD", PASSWORD);
        shell.ok("export", shell.path("bundle"), "--ledger", bare);
        assertThat(filesHolding(PASSWORD)).isEmpty();
    }

    @Test
    void aServerAnswers503WhileTheDatabaseIsDownAndThenRecovers() throws IOException, InterruptedException {
        Process serve = shell.process(List.of(), "serve", "--port", "0", "--model", "fast")
                .start();
        try {
            HttpRequest health = HttpRequest.newBuilder(
                            URI.create(serve.inputReader().readLine()).resolve("/health"))
                    .timeout(Postgres.PATIENCE.dividedBy(2))
                    .build();
            HttpClient client = HttpClient.newHttpClient();
            ScratchServer.get().crash();
            try {
                assertThat(client.send(health, discarding()).statusCode()).isEqualTo(503);
            } finally {
                ScratchServer.get().start();
            }

            await().atMost(Postgres.PATIENCE)
                    .until(() -> client.send(health, discarding()).statusCode() == 200);
        } finally {
            serve.destroy();
            serve.waitFor();
        }
    }

    private List<Path> filesHolding(String words) throws IOException {
        try (var files = Files.walk(shell.root)) {
            return files.filter(Files::isRegularFile)
                    .filter(file ->
                            new String(Io.get("read", file, () -> Files.readAllBytes(file)), UTF_8).contains(words))
                    .toList();
        }
    }

    @Test
    void aLedgerOfALaterFormatIsNeitherReadNorWritten() {
        shell.ok("demo");
        sql(as("postgres", url), """
                alter table sillok_notes disable trigger append_only;
                update sillok_notes set value = '2' where name = 'format'""");

        for (String command : List.of("runs", "verify", "demo")) {
            Shell.Result refused = shell.run(command);
            assertThat(refused.exit()).isEqualTo(2);
            assertThat(refused.err()).contains("from a newer Sillok");
        }
    }
}
