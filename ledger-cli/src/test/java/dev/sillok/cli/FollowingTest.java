package dev.sillok.cli;

import static dev.sillok.cli.LoopbackWeb.html;
import static dev.sillok.cli.LoopbackWeb.status;
import static dev.sillok.cli.LoopbackWeb.text;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.Collections;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** The pages that arrive in the middle of a run. */
class FollowingTest extends Retold {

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

    @Test
    void aRedactedPageDoesNotComeBackByBeingFetched() throws IOException {
        json("trace", blog, "--claim", CLAIM);
        shell().ok("redact", "--source", moved, "--reason", "shared by mistake");

        assertThat(states(json("trace", blog, "--claim", CLAIM))).containsEntry("[removed]", "redacted");
        assertReplaysWithNoNetworkAndVerifies();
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
