package dev.sillok.cli;

import static dev.sillok.cli.LoopbackWeb.html;
import static dev.sillok.cli.LoopbackWeb.redirect;
import static dev.sillok.cli.LoopbackWeb.status;
import static dev.sillok.cli.LoopbackWeb.text;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.util.concurrent.Uninterruptibles;
import dev.sillok.circuit.Budget;
import dev.sillok.files.PrivateFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The pages that arrive in the middle of a run. */
class FollowingTest extends Online {
    private static final String MINUTES = "Minutes of the mill board\n\n" + CLAIM;
    private static final String OATS = "The Selwick mill ground 95 tonnes of oats.";

    private final String minutes = web.serve("mill.example/minutes", MINUTES);
    private final String moved = web.serve("short.example/m", redirect(minutes));
    private final String courier =
            web.serve("courier.example/story", "A good year at Orrin. " + CLAIM + "\n\nSource: " + moved);
    private final String blog = web.serve("blog.example/post", "Barley is back. " + CLAIM + "\n\nSource: " + courier);

    private static List<String> origins(JsonNode report, int claim) {
        return report.at("/claims/" + claim + "/origins")
                .valueStream()
                .map(JsonNode::asText)
                .toList();
    }

    private List<String> receipts() {
        return shell().ok("log", "--run", "latest", "--type", "task_answered", "--format", "json")
                .lines()
                .map(line -> line.replaceFirst(".*\"status\": ?\"(\\w+)\".*", "$1"))
                .toList();
    }

    private String caseFile(String asOf, String text, String config) throws IOException {
        return shell().write("case.json", """
                {"target": {"id": "t", "text": "%s", "as_of": "%sT00:00:00Z"}, "initial_version_ids": ["post"], "config": {%s},
                 "materials": [{"version_id": "post", "url": "https://post.example/a", "content": "%s",
                   "retrieved_at": "2020-01-01T00:00:00Z", "available_at": "2020-01-01T00:00:00Z", "availability_basis": "archive"}]}""".formatted(CLAIM, asOf, config, text));
    }

    @Test
    void aPageIsTracedToItsOriginThroughALinkThatRedirects() throws IOException {
        JsonNode report = json("trace", blog, "--claim", CLAIM);

        assertThat(origins(report, 0)).containsExactly(moved);
        assertThat(report.at("/claims/0/world").asText()).isEqualTo("supported");
        assertThat(report.at("/coverage/sources").asInt()).isEqualTo(3);
        assertThat(asked()).containsExactly(blog, courier, moved, minutes);
        assertReplaysWithNoNetworkAndVerifies();
    }

    @Test
    void withNoClaimTheHeadlineOrElseTheLeadIsTakenAndNamed() throws IOException {
        String page = web.serve("news.example/a", html("""
                <html><head><title>Orrin mill ground 412 tonnes of barley</title></head><body><article><h1>Orrin mill ground 412 tonnes of barley</h1>
                <p>%s That is according to <a href="%s">the board's minutes</a>.</p></article></body></html>""".formatted(CLAIM, minutes)));

        Shell.Result headline = shell().run("trace", page, "--format", "json");

        assertThat(headline.err()).contains("the page's headline is the claim: Orrin mill ground 412 tonnes of barley");
        assertThat(origins(headline.json(), 0)).containsExactly(minutes);
        assertThat(asked()).containsExactly(page, minutes);
        assertThat(shell().run("trace", blog).err()).contains("the page's lead is the claim: " + CLAIM);
        assertThat(shell().run("trace", web.url("news.example/gone")).err()).contains("no claim to trace: missing");
    }

    @Test
    void aFailedFetchIsASourceInANamedStateAndAnUnavailableReceipt() throws IOException {
        web.serve("courier.example/story", status(402));

        JsonNode report = json("trace", blog, "--claim", CLAIM);

        assertThat(states(report)).isEqualTo(Map.of(blog, "read", courier, "paywalled"));
        assertThat(receipts()).containsExactly("unavailable");
        assertThat(origins(report, 0)).isEmpty();
        assertReplaysWithNoNetworkAndVerifies();
    }

    @Test
    void aPagesLinkCannotReachAPrivateHost() throws IOException {
        String vault = web.url("vault.example/keys");

        assertThat(states(json(
                        "trace", web.serve("blog.example/bait", CLAIM + "\n\nSource: " + vault), "--claim", CLAIM)))
                .containsEntry(vault, "refused");
        assertThat(web.asked()).noneMatch(url -> url.contains("vault"));
    }

    @Test
    void aCaseFilesLinksStayOpenGapsWithoutFollow() throws IOException {
        String file = caseFile("2999-01-01", CLAIM + " Source: " + minutes, "");

        assertThat(origins(json("trace", file), 0)).isEmpty();
        assertThat(states(json("trace", file, "--follow", "--offline"))).containsEntry(minutes, "offline");
        assertThat(web.lookups).isEmpty();
        assertThat(origins(json("trace", file, "--follow"), 0)).containsExactly(minutes);
    }

    @Test
    void aPageThatIsFetchedAfterTheCutoffIsRecordedAndExcluded() throws IOException {
        JsonNode report = json("trace", caseFile("2021-01-01", CLAIM + " Source: " + minutes, ""), "--follow");

        assertThat(report.at("/sources/1/excluded/0/reason").asText()).isEqualTo("version_available_after_as_of");
        assertThat(origins(report, 0)).isEmpty();
        assertReplaysWithNoNetworkAndVerifies();
    }

    @Test
    void noMoreIsFetchedThanTheBudgetHasRoomFor() throws IOException {
        String text = CLAIM + " Sources: " + web.url("mill.example/gone") + " " + courier + " " + minutes;

        JsonNode report = json("trace", caseFile("2999-01-01", text, "\"max_documents\": 2"), "--follow");

        assertThat(asked()).containsExactly(web.url("mill.example/gone"), courier);
        assertThat(receipts()).startsWith("unavailable", "budget_exhausted", "budget_exhausted", "returned");
        assertThat(report.at("/claims/0/stop_reason").asText()).isEqualTo("document_budget");
        assertReplaysWithNoNetworkAndVerifies();
    }

    @Test
    void aNewsItemWithAUrlIsFetchedAndFollowed() throws IOException {
        String item = "{\"news\": [{\"id\": \"n\", \"text\": \"%s\", \"url\": \"%s\"%s}]}";

        assertThat(origins(json("trace", shell().write("news.json", item.formatted(CLAIM, blog, ""))), 0))
                .containsExactly(moved);
        assertThat(shell().ok("recheck", "latest")).contains("No source has changed");
        assertThat(shell().run(
                                "trace",
                                shell().write(
                                                "old.json",
                                                item.formatted(CLAIM, blog, ", \"as_of\": \"2020-01-01T00:00:00Z\"")))
                        .err())
                .contains("as_of", "needs \"materials\"");
    }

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
        assertThat(receipts()).containsExactly("unavailable");
    }

    @Test
    void aRecheckSeesTheOriginChange() throws IOException {
        json("trace", blog, "--claim", CLAIM);
        web.serve("mill.example/minutes", MINUTES.replace("412", "214"));

        JsonNode recheck = json("recheck", "latest");

        assertThat(recheck.get("sources").findValuesAsText("id")).containsExactly(moved);
        assertThat(json("report", "latest").at("/claims/0/world").asText()).isEqualTo("contradicted");
        assertThat(Collections.frequency(asked(), minutes)).isEqualTo(2);
        assertReplaysWithNoNetworkAndVerifies();
    }

    @Test
    void twoClaimsShareOneFetchAndOneSnapshot() throws IOException {
        JsonNode report = json("trace", blog, "--claim", CLAIM, "--claim", "The Orrin mill ground barley.");

        assertThat(origins(report, 1)).isEqualTo(origins(report, 0)).containsExactly(moved);
        assertThat(states(report)).hasSize(3);
        assertThat(asked()).doesNotHaveDuplicates();
        assertReplaysWithNoNetworkAndVerifies();
    }

    /** The slow page is served only after the other, which a fetch on the docket's thread would never ask for. */
    private List<String> commitsWhenThisIsSlow(String slow) throws IOException {
        var otherServed = new CountDownLatch(1);
        var links = new HashMap<String, String>();
        Map.of("barley", CLAIM, "oats", OATS)
                .forEach((grain, words) -> links.put(grain, web.serve(grain + ".example/minutes", exchange -> {
                    boolean inTurn = !grain.equals(slow)
                            || Uninterruptibles.awaitUninterruptibly(otherServed, Duration.ofSeconds(20));
                    (inTurn ? text("Minutes of the board\n\n" + words) : status(500)).handle(exchange);
                    otherServed.countDown();
                })));
        String page = web.serve(
                "blog.example/both",
                "The Orrin mill ground 412 tonnes of barley, see %s for that.\n\nIt rained.\n\nIt snowed.\n\nThe Selwick mill ground 95 tonnes of oats, see %s for that."
                        .formatted(links.get("barley"), links.get("oats")));
        root = Files.createDirectory(root.resolve(slow));

        JsonNode report = json("trace", page, "--claim", CLAIM, "--claim", OATS);

        assertThat(report.get("sources").findValuesAsText("id"))
                .containsExactly(page, links.get("barley"), links.get("oats"));
        assertThat(states(report).values()).containsOnly("read");
        return shell().ok("log", "--run", "latest", "--format", "json")
                .lines()
                .map(line -> line.replaceFirst(".*?\"type\": ?\"(\\w+)\".*", "$1")
                        + line.replaceFirst(".*\"stream\": ?\"(\\w+)/\\w+([^\"]*)\".*", " $1$2"))
                .toList();
    }

    @Test
    void fetchesRunSideBySideAndTheirTimingChangesNoCommit() throws IOException {
        assertThat(commitsWhenThisIsSlow("barley"))
                .contains("errands_run run")
                .isEqualTo(commitsWhenThisIsSlow("oats"));
    }

    @Test
    void aRunIsResumedFromEveryCommitAndFetchesNothingThatItHasOnRecord() throws IOException {
        JsonNode whole = json("trace", blog, "--claim", CLAIM);
        Path ledger = root.resolve("ledger");
        Path kept = Files.move(ledger, root.resolve("kept"));
        String log = Files.readString(kept.resolve("entries.log"));

        for (int cut = log.indexOf("\n#", log.indexOf("\"snapshot_taken\""));
                cut > 0;
                cut = log.indexOf("\n#", cut + 1)) {
            copy(kept, ledger);
            Files.writeString(ledger.resolve("entries.log"), log.substring(0, cut + 20));
            PrivateFiles.deleteTree(root.resolve("home/pins"));
            int fetched = log.substring(0, cut).split("\"errands_run\"", -1).length - 1;
            web.requests.clear();

            assertThat(json("resume", whole.get("run").asText()).get("claims")).isEqualTo(whole.get("claims"));
            assertThat(asked())
                    .isEqualTo(List.of(List.of(courier, moved, minutes), List.of(moved, minutes), List.of())
                            .get(fetched));
            assertReplaysWithNoNetworkAndVerifies();
        }
    }

    @Test
    void fetchingSpendsTheClaimsTime() throws IOException {
        var now = new AtomicReference<>(Instant.now());
        web.serve("courier.example/story", exchange -> {
            now.updateAndGet(was -> was.plusSeconds(Budget.DEFAULT.seconds()));
            text(CLAIM + "\n\nSource: " + minutes).handle(exchange);
        });
        Shell shell = shell();
        shell.setup = shell.setup.andThen(settings -> settings.clock(now::get));

        assertThat(shell.run("trace", blog, "--claim", CLAIM, "--format", "json")
                        .json()
                        .at("/claims/0/stop_reason")
                        .asText())
                .isEqualTo("time_budget");
        assertThat(asked()).containsExactly(blog, courier);
        assertReplaysWithNoNetworkAndVerifies();
    }

    @Test
    void aRedactedPageDoesNotComeBackByBeingFetched() throws IOException {
        json("trace", blog, "--claim", CLAIM);
        shell().ok("redact", "--source", moved, "--reason", "shared by mistake");

        assertThat(states(json("trace", blog, "--claim", CLAIM))).containsEntry("[removed]", "redacted");
        assertReplaysWithNoNetworkAndVerifies();
    }

    @Test
    void aResponseInTheMiddleOfAFetchDoesNotStopTheRun() throws IOException {
        web.serve("mill.example/minutes", exchange -> {
            shell().ok("respond", "latest", "We await the minutes.", "--actor", "subject");
            text(MINUTES).handle(exchange);
        });

        assertThat(origins(json("trace", blog, "--claim", CLAIM), 0)).containsExactly(moved);
        assertReplaysWithNoNetworkAndVerifies();
    }

    private static void copy(Path from, Path to) throws IOException {
        PrivateFiles.deleteTree(to);
        try (Stream<Path> paths = Files.walk(from)) {
            for (Path path : paths.toList()) {
                Files.copy(path, to.resolve(from.relativize(path)));
            }
        }
    }

    @Test
    void aReportsCitationIsFollowedToItsOriginOnlyWhenAsked() throws IOException {
        String report = shell().write("report.md", CLAIM + " ([Courier](" + courier + "))");

        assertThat(origins(json("check", report), 0)).isEmpty();
        JsonNode followed = json("check", report, "--follow");

        assertThat(origins(followed, 0)).containsExactly(moved);
        assertThat(followed.at("/claims/0/world").asText()).isEqualTo("supported");
        assertReplaysWithNoNetworkAndVerifies();
    }
}
