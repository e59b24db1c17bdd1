package dev.sillok.cli;

import static dev.sillok.cli.LoopbackWeb.html;
import static dev.sillok.cli.LoopbackWeb.redirect;
import static dev.sillok.cli.LoopbackWeb.status;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** The pages that are fetched before a run opens. */
class FetchingTest extends Online {
    private static final String WALL =
            "<html><head><title>One moment</title></head><body><p>We need to confirm that you are a person</p></body></html>";

    @Test
    void aUrlIsASourceAndTheReportSaysWhereItLed() throws IOException {
        String served = web.serve("mill.example/notice/", CLAIM);
        String url = web.serve("short.example/x", redirect(served));

        JsonNode report = json("check", "--claim", CLAIM, "--sources", url, "--sources", url);

        assertThat(report.at("/claims/0/evidence/0/source").asText()).isEqualTo(url);
        assertThat(report.at("/sources/0/fetched_from").asText()).isEqualTo(served);
        assertThat(shell().ok("report", "latest")).contains("redirected to " + served);
        assertThat(web.asked()).containsExactly(url, served);
        assertReplaysWithNoNetworkAndVerifies();
    }

    @Test
    void aReportsCitationsAndAClaimsUrlsAreFetchedUnlessACopyIsSaved() throws IOException {
        Shell shell = shell();
        String live = web.serve("mill.example/notice", CLAIM);
        String kept = web.serve("courier.example/story", status(500));
        String saved = shell.write(
                "saved.jsonl",
                "{\"id\": \"copy\", \"url\": \"%s\", \"text\": \"The Selwick bridge has seven arches.\"}"
                        .formatted(kept));
        String report = shell.write(
                "report.md",
                "%s[1] The Selwick bridge has seven arches.[2]\n\n[1]: %s\n[2]: %s\n".formatted(CLAIM, live, kept));
        String claims = shell.write(
                "claims.csv",
                "text,sources\n%s,%s\nThe Selwick bridge has seven arches.,%s\n".formatted(CLAIM, live, kept));

        for (String input : List.of(report, claims)) {
            assertThat(json("check", input, "--sources", saved, "--sources", live)
                            .get("claims")
                            .valueStream()
                            .map(claim -> claim.at("/evidence/0/source").asText()))
                    .containsExactly(live, "copy");
        }
        json("check", report, "--sources", saved);
        json("check", claims, "--sources", saved);
        assertThat(web.asked()).isEqualTo(Collections.nCopies(4, live));
    }

    @Test
    void aTypedUrlIsNotExemptUntilItsHostIsAllowed() throws IOException {
        String url = web.serve("127.0.0.1/notice", CLAIM);
        Shell shell = shell();
        shell.setup = settings -> settings.fetching(web::connect);

        Shell.Result refused = shell.run("lineage", url);

        assertThat(refused.exit()).isEqualTo(3);
        assertThat(refused.out()).contains("refused", "--allow-host");
        assertThat(web.connections).isEmpty();
        assertThat(shell.run("lineage", url, "--allow-host", "127.0.0.1", "--format", "json")
                        .json()
                        .at("/origins/0/0")
                        .asText())
                .isEqualTo(url);
    }

    @Test
    void offlineLooksNothingUpAndNamesWhatWasNotFetched() throws IOException {
        String url = web.serve("mill.example/notice", CLAIM);

        JsonNode report = json("check", "--claim", CLAIM, "--sources", url, "--offline", "--follow");

        assertThat(states(report)).isEqualTo(Map.of(url, "offline"));
        assertThat(verdict(report)).isEqualTo("unresolved");
        assertThat(web.lookups).isEmpty();
        assertThat(json("recheck", "latest").at("/sources/0/change").asText()).isEqualTo("added");
    }

    @Test
    void aFetchedPageDoesNotPassAnEarlierCutoffOnItsOwnWord() throws IOException {
        String url = web.serve(
                "mill.example/notice",
                html(
                        "<html><head><meta property=\"article:published_time\" content=\"2019-01-01T00:00:00Z\"></head><body><p>"
                                + CLAIM + "</p></body></html>"));

        JsonNode report = json("check", "--claim", CLAIM, "--sources", url, "--as-of", "2020-01-01");

        assertThat(verdict(report)).isEqualTo("unresolved");
        assertThat(shell().run("lineage", url, "--as-of", "2020-01-01").out()).contains("fetched after the cutoff");
        assertThat(report.at("/sources/0/excluded/0/reason").asText()).isEqualTo("version_available_after_as_of");
        assertThat(json("check", "--claim", CLAIM, "--sources", url, "--as-of", "2999-01-01")
                        .at("/sources/0/admitted/0")
                        .asText())
                .isEqualTo("fetched");
    }

    @Test
    void anUndatedPageIsNotNewerThanItsRetractionForHavingBeenFetchedToday() throws IOException {
        String url = web.serve("mill.example/minutes", "Minutes of the mill board\n\n" + CLAIM);
        String notice = shell().write("notice.jsonl", """
        {"id": "notice", "published_at": "2020-01-01", "text": "Retraction: we withdraw the entry at %s."}""".formatted(url));

        assertThat(json("check", "--claim", CLAIM, "--sources", url)
                        .at("/claims/0/world")
                        .asText())
                .isEqualTo("supported");
        assertThat(json("check", "--claim", CLAIM, "--sources", url, "--sources", notice)
                        .at("/claims/0/world")
                        .asText())
                .isEqualTo("unresolved");
    }

    @Test
    void aSourcesOwnLinksAreFetchedOnlyWithFollowAndTwoDeep() throws IOException {
        String third = web.serve("far.example/3", "Barley is a cereal.");
        String second = web.serve("mill.example/2", CLAIM + "\n\nSource: " + third);
        String first = web.serve("courier.example/1", "The mill had a good year.\n\nSource: " + second);
        String saved = shell().write("blog.txt", "Good news from Orrin.\n\nSource: " + first);

        assertThat(verdict(json("check", "--claim", CLAIM, "--sources", saved))).isEqualTo("unresolved");
        assertThat(web.lookups).isEmpty();

        assertThat(verdict(json("check", "--claim", CLAIM, "--sources", saved, "--follow")))
                .isEqualTo("supported");
        assertThat(asked()).containsExactly(first, second);
        assertReplaysWithNoNetworkAndVerifies();
    }

    @Test
    void followingHasALimitAndSaysSo() throws IOException {
        Shell shell = shell();
        var rows = new StringBuilder();
        for (int source = 0; source < 12; source++) {
            rows.append("{\"id\": \"s%s\", \"text\": \"".formatted(source));
            for (int link = 0; link < 11; link++) {
                rows.append("See ")
                        .append(web.serve("mill.example/" + source + "-" + link, CLAIM))
                        .append(" today. ");
            }
            rows.append("\"}\n");
        }

        Shell.Result result = shell.run(
                "check", "--claim", CLAIM, "--sources", shell.write("rows.jsonl", rows.toString()), "--follow");

        assertThat(result.err()).contains("past the limit of 100: 20 links");
        assertThat(asked()).hasSize(100).noneMatch(url -> url.endsWith("-10"));
    }

    @Test
    void aRecheckFetchesAgainAndSeesOnlyRealChanges() throws IOException {
        String url = web.serve("mill.example/notice", CLAIM);
        json("check", "--claim", CLAIM, "--sources", url);

        assertThat(shell().ok("recheck", "latest")).contains("No source has changed");
        assertThat(web.asked()).containsExactly(url, url);

        web.serve("mill.example/notice", "The Orrin mill was idle.");
        assertThat(json("recheck", "latest").at("/sources/0/change").asText()).isEqualTo("changed");
        assertThat(verdict(json("report", "latest"))).isNotEqualTo("supported");
    }

    @Test
    void aWallThatComesLaterIsRecordedAsBlockedAndTheFirstSnapshotSurvives() throws IOException {
        String url = web.serve("journal.example/trial", html("<html><body><p>" + CLAIM + "</p></body></html>"));
        JsonNode first = json("check", "--claim", CLAIM, "--sources", url);
        web.serve("journal.example/trial", html(WALL));

        json("recheck", "latest");
        JsonNode second = json("report", "latest");

        assertThat(states(second)).isEqualTo(Map.of(url, "read", url + " (fetched again)", "blocked"));
        assertThat(second.at("/sources/0/content")).isEqualTo(first.at("/sources/0/content"));
        assertThat(verdict(second)).isEqualTo("supported");
        assertReplaysWithNoNetworkAndVerifies();
        assertThat(json("recheck", "latest").get("run")).isEqualTo(second.get("run"));

        JsonNode wallOnly = json("check", "--claim", CLAIM, "--sources", url);
        assertThat(states(wallOnly)).isEqualTo(Map.of(url, "blocked"));
        assertThat(verdict(wallOnly)).isEqualTo("unresolved");
    }

    @Test
    void readShowsAPageOrWhyNot() throws IOException {
        String url = web.serve(
                "mill.example/notice",
                html("<title>Notice</title><p>" + CLAIM + " <a href=/more>More</a> is to come.</p>"));

        JsonNode page = json("read", web.serve("short.example/x", redirect(url)));

        assertThat(page.get("text").asText()).contains(CLAIM);
        assertThat(page.at("/links/0/url").asText()).isEqualTo(web.url("mill.example/more"));
        assertThat(shell().run("read", url, "--offline"))
                .extracting(Shell.Result::exit, Shell.Result::out)
                .containsExactly(3, "url: " + url + "\nnot read: offline: it was not fetched\n");
        assertThat(root.resolve("ledger")).doesNotExist();
    }

    @Test
    void aPageThatIsGoneIsNoLongerEvidence() throws IOException {
        String url = web.serve("mill.example/notice", CLAIM);
        json("check", "--claim", CLAIM, "--sources", url);
        web.serve("mill.example/notice", status(410));

        assertThat(json("recheck", "latest").at("/sources/0/change").asText()).isEqualTo("removed");
        assertThat(states(json("report", "latest"))).isEqualTo(Map.of(url, "missing"));
    }

    @Test
    void someoneElsesRunDoesNotChooseWhatARecheckFetches() throws IOException {
        Shell shell = shell();
        json("check", "--claim", CLAIM, "--sources", web.serve("mill.example/notice", CLAIM));
        shell.ok("actor", "enrol", "ada", "--role", "reviewer");

        assertThat(shell.run("recheck", "latest", "--actor", "ada").err()).contains("not fetched unasked");
        shell.run("recheck", "latest", "--actor", "ada", "--sources", shell.write("own.txt", CLAIM));
        assertThat(web.requests).hasSize(1);
    }

    @Test
    void aUserBehindAProxyIsToldWhyNothingComes() {
        Shell shell = new Shell(root);
        shell.environment.put("HTTPS_PROXY", web.url("127.0.0.1/"));

        assertThat(shell.run("lineage", "https://mill.example/notice").err()).contains("never fetched through a proxy");
    }
}
