package dev.sillok.cli;

import static dev.sillok.cli.LoopbackWeb.status;
import static dev.sillok.cli.LoopbackWeb.text;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Searches on the user's own SearXNG server. */
class SearchingTest extends Retold {

    @Test
    void searchesGoOnlyToTheNamedServerAndItsResultsPassTheGuard() throws IOException {
        String page = web.serve("blog.example/bare", CLAIM);
        String server = web.url("127.0.0.1/");
        String inside = web.url("vault.example/keys");
        web.serve(
                "127.0.0.1/search",
                text(
                        "{\"results\": [{\"url\": \"%s\"}, {\"url\": \"%s\"}, {\"url\": \"file:///notes\"}, {\"url\": \"%s\"}]}"
                                .formatted(page, inside, minutes)));

        json("trace", page, "--claim", CLAIM);
        assertThat(asked()).containsExactly(page);

        JsonNode report =
                json("trace", page, "--claim", "!!g " + CLAIM.replace("The Orrin", "Orrin"), "--searxng", server);

        assertThat(states(report)).isEqualTo(Map.of(page, "read", inside, "refused", minutes, "read"));
        assertThat(asked())
                .filteredOn(url -> url.startsWith(server))
                .singleElement()
                .asString()
                .contains("/search?q=g%20Orrin%20mill", "&format=json");
        assertThat(receipts()).containsExactly("returned");
        assertReplaysWithNoNetworkAndVerifies();
    }

    @Test
    void theSearchServerMayBePrivateButWhatItFindsThereMayNot() throws IOException {
        String own = web.serve("127.0.0.1/admin", CLAIM);
        web.serve("127.0.0.1/search", text("{\"results\": [{\"url\": \"" + own + "\"}]}"));
        Shell shell = shell();
        shell.setup = settings -> settings.judge(new Literal()).fetching(web::connect);

        Shell.Result result = shell.run(
                "trace",
                caseFile("2999-01-01", CLAIM, ""),
                "--follow",
                "--searxng",
                web.url("127.0.0.1/"),
                "--format",
                "json");

        assertThat(states(result.json())).containsEntry(own, "refused");
        assertThat(web.asked()).singleElement().asString().contains("/search?");
    }

    @Test
    void aSearchServerThatFailsIsNamed() {
        web.serve("127.0.0.1/search", status(403));

        assertThat(shell().run("trace", web.serve("blog.example/bare", CLAIM), "--searxng", web.url("127.0.0.1/"))
                        .err())
                .contains("HTTP 403", "json among the formats");
        assertThat(receipts()).doesNotContain("unavailable");
    }

    @Test
    void aSearchInWhichNoEngineAnsweredHasNotFoundNothing() throws IOException {
        String page = web.serve("blog.example/bare", CLAIM);
        web.serve("127.0.0.1/search", text("{\"results\": [], \"unresponsive_engines\": [[\"heron\", \"timeout\"]]}"));

        Shell.Result failed = shell().run("trace", page, "--searxng", web.url("127.0.0.1/"), "--format", "json");
        assertThat(failed.err()).contains("its engines did not answer");
        assertThat(receipts()).doesNotContain("unavailable");
        assertThat(failed.json().at("/claims/0/stop_reason").asText()).isEqualTo("round_budget");
        assertReplaysWithNoNetworkAndVerifies();

        web.serve("127.0.0.1/search", text("{\"results\": [], \"unresponsive_engines\": []}"));
        json("trace", page, "--searxng", web.url("127.0.0.1/"));
        assertThat(receipts()).containsExactly("unavailable");
    }
}
