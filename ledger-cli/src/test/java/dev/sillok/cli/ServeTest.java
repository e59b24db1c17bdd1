package dev.sillok.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ServeTest {
    @TempDir
    Path root;

    @Test
    void aTokenIsPrintedOnceListedWithoutItsSecretAndRevoked() throws IOException {
        var shell = new Shell(root);
        String secret =
                shell.ok("token", "create", "operator", "--role", "reviewer").strip();
        String id = shell.run("token", "list", "--format", "json")
                .json()
                .at("/0/id")
                .asText();

        assertThat(shell.ok("token", "list")).contains(id, "reviewer").doesNotContain(secret);
        shell.ok("token", "revoke", id);
        assertThat(shell.ok("token", "list")).isEmpty();
        assertThat(shell.run("token", "revoke", id).exit()).isEqualTo(2);
        assertThat(shell.run("token", "create", "nobody").exit()).isEqualTo(2);
    }

    @Test
    void otherCommandsLoadNoClassOfTheServer() throws IOException, InterruptedException {
        var shell = new Shell(root);
        shell.ok("token", "create", "subject");
        for (String command : List.of("--help", "runs")) {
            assertThat(shell.finish(shell.process(List.of("-verbose:class"), command))
                            .out())
                    .contains("dev.sillok.cli.Main")
                    .doesNotContain("dev.sillok.server.", "io.javalin", "org.eclipse.jetty", "io.modelcontextprotocol");
        }
    }

    @Test
    void aServerThatOthersCanReachLogsNoToken() throws IOException, InterruptedException {
        Process serve = new Shell(root)
                .process(List.of(), "serve", "--port", "0", "--model", "fast", "--origin", "https://sillok.example")
                .start();
        try {
            assertThat(serve.inputReader().readLine()).startsWith("http").doesNotContain("token");
        } finally {
            serve.destroy();
            serve.waitFor();
        }
    }

    @Test
    void theLinkThatServePrintsChecksAClaimAndASignalLetsTheRunFinish() throws IOException, InterruptedException {
        var shell = new Shell(root);
        Process serve = shell.process(
                        List.of(), "serve", "--port", "0", "--model", "fast", "--offline", "--grace", "120")
                .start();
        try {
            URI link = URI.create(serve.inputReader().readLine());
            HttpRequest submit = HttpRequest.newBuilder(link.resolve("/api/runs"))
                    .header("Authorization", "Bearer " + link.getFragment().replace("token=", ""))
                    .header("Content-Type", "application/json")
                    .POST(HttpRequest.BodyPublishers.ofString("""
                            {"claims": ["The mill grinds barley."], "sources": [{"id": "a", "text": "The mill grinds barley."}]}"""))
                    .build();
            assertThat(HttpClient.newHttpClient()
                            .send(submit, HttpResponse.BodyHandlers.ofString())
                            .statusCode())
                    .isEqualTo(202);

        } finally {
            serve.destroy();
            serve.waitFor();
        }

        assertThat(shell.run("report", "latest", "--format", "json")
                        .json()
                        .at("/claims/0/verdict")
                        .asText())
                .isEqualTo("supported");
    }

    @Test
    void mcpAnswersWhatWasPipedToItAndWritesNothingElseToItsOutput() throws IOException {
        Shell.Result result = new Shell(root).pipe("""
                {"jsonrpc":"2.0","id":1,"method":"initialize","params":{"protocolVersion":"2025-06-18","capabilities":{},"clientInfo":{"name":"test","version":"1"}}}
                {"jsonrpc":"2.0","method":"notifications/initialized"}
                {"jsonrpc":"2.0","id":2,"method":"tools/call","params":{"name":"get_check","arguments":{"run":"latest"}}}
                """, "mcp");

        assertThat(result.exit()).isZero();
        assertThat(result.out().lines()).hasSize(2).allMatch(line -> line.startsWith("{\"jsonrpc\""));
        assertThat(result.out()).contains("there is no run");
    }
}
