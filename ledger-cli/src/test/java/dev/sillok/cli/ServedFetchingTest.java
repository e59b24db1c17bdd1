package dev.sillok.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.sillok.Settings;
import dev.sillok.Sillok;
import dev.sillok.server.Server;
import dev.sillok.server.config.ServerOptions;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** A server that is sent work which takes it to the web. */
class ServedFetchingTest extends Retold {
    private static final ObjectMapper JSON = new ObjectMapper();

    private JsonNode submit(Map<String, Object> body, boolean follow) throws IOException, InterruptedException {
        Shell shell = shell();
        var settings = new Settings(shell.environment).follow(follow);
        shell.setup.accept(settings);
        try (Sillok sillok = settings.open();
                Server server = Server.start(sillok, new ServerOptions().port(0).log(line -> {}))) {
            var request = HttpRequest.newBuilder(URI.create(server.url() + "/api/runs?wait=60"))
                    .header(
                            "Authorization",
                            "Bearer "
                                    + sillok.keeper()
                                            .issueToken("subject", Set.of())
                                            .secret())
                    .header("Content-Type", "application/json")
                    .POST(HttpRequest.BodyPublishers.ofByteArray(JSON.writeValueAsBytes(body)));
            HttpResponse<String> answer =
                    HttpClient.newHttpClient().send(request.build(), HttpResponse.BodyHandlers.ofString());
            assertThat(answer.body()).contains("finished");
        }
        return json("report", "latest");
    }

    @Test
    void aReportsCitationsAreFetchedAndHeldToTheGuard() throws IOException, InterruptedException {
        String inside = web.url("vault.example/keys");
        String text = CLAIM + " [1] The vault is open. [2]\n\n## References\n\n1. " + moved + "\n2. " + inside;

        JsonNode report = submit(Map.of("report", text), false);

        assertThat(verdict(report)).isEqualTo("supported");
        assertThat(states(report)).isEqualTo(Map.of(moved, "read", inside, "refused"));
        assertThat(asked()).containsExactly(moved, minutes);
        assertReplaysWithNoNetworkAndVerifies();
    }

    @Test
    void aCaseIsTracedThroughLivePagesOnlyIfTheServerFollowsLinks() throws IOException, InterruptedException {
        String file = Files.readString(Path.of(caseFile("2999-01-01", CLAIM + " Source: " + courier, "")));

        assertThat(origins(submit(Map.of("case", file), false), 0)).isEmpty();
        assertThat(asked()).isEmpty();

        assertThat(origins(submit(Map.of("case", file), true), 0)).containsExactly(moved);
        assertThat(asked()).containsExactly(courier, moved, minutes);
        assertReplaysWithNoNetworkAndVerifies();
    }
}
