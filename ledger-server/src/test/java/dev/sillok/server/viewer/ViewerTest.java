package dev.sillok.server.viewer;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Lists;
import dev.sillok.audit.LogFilter;
import dev.sillok.audit.LogLine;
import dev.sillok.format.html.HtmlReport;
import dev.sillok.ledger.Role;
import dev.sillok.ledger.transparency.Hash;
import dev.sillok.record.custody.Token;
import dev.sillok.report.output.JsonOutput;
import dev.sillok.server.TestServer;
import dev.sillok.server.api.BackgroundVerifier;
import dev.sillok.verify.Verification;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The fragments, without a browser. The stories are fictional. */
class ViewerTest {
    private static final String MILLS = """
            {"claims": [{"id": "a", "subject": "Orrin Mill", "relation": "keeper", "object": "Tamsin", "source": "s"},
                        {"id": "b", "subject": "The Orrin mill", "relation": "keeper", "object": "Bram", "source": "t"}],
             "relations": "relation,cardinality\\nkeeper,functional\\n",
             "merges": "id,kind,a,b,status\\nm 1&,entity,Orrin Mill,The Orrin mill,proposed\\n"}""";

    private TestServer server;

    @BeforeEach
    void start(@TempDir Path folder) {
        server = new TestServer(folder);
    }

    @AfterEach
    void stop() {
        server.close();
    }

    @Test
    void theShellIsOpenHoldsNoDataAndMayReachNoOtherServer() {
        TestServer.Reply empty = server.send(server.request(null, "/"));
        server.check(TestServer.CHECK);

        assertThat(server.send(server.request(null, "/")).text()).isEqualTo(empty.text());
        assertThat(empty.header("Content-Security-Policy"))
                .startsWith("default-src 'none'")
                .doesNotContain("unsafe", "http", "*");
        assertThat(Jsoup.parse(empty.text()).select("link, script"))
                .isNotEmpty()
                .allSatisfy(asset -> assertThat(
                                server.send(server.request(null, "/" + asset.attr("href") + asset.attr("src")))
                                        .status())
                        .isEqualTo(200));
        assertThat(server.send(server.request(null, "/assets/Shell.class")).status())
                .isEqualTo(404);
    }

    @Test
    void eachRoleIsOfferedWhatItMayDoAndOnlyAtTheLatestPosition() {
        String run = "?run=" + server.check(TestServer.CHECK);
        server.sillok().respond("latest", null, "Noted.");

        assertThat(offers(Role.REVIEWER, run)).containsOnly("Respond…", "Waive…");
        assertThat(offers(Role.SUBJECT, run)).containsOnly("Respond…");
        assertThat(offers(Role.AUDITOR, run)).isEmpty();
        assertThat(offers(Role.REVIEWER, link(open(Role.REVIEWER, run), "As issued")))
                .isEmpty();
    }

    @Test
    void aSubjectSeesNeitherItsOwnDraftsNorAnothersRun() {
        String others = server.post(server.enrol("rival"), "/api/runs?wait=60", TestServer.CHECK)
                .at("/run");
        String closed = server.check(TestServer.CHECK);
        server.judge.hold();
        String own = server.post(Role.SUBJECT, "/api/runs", TestServer.CHECK.replace("noon", "dusk"))
                .at("/run");

        assertThat(open(Role.REVIEWER, "?tab=claims&run=" + own).select(".claim"))
                .hasSize(2);
        assertThat(open(Role.SUBJECT, "?run=" + own).select(".claim, .summary")).isEmpty();
        assertThat(server.get(Role.SUBJECT, "/api/view/claim?run=" + own).status())
                .isEqualTo(403);
        assertThat(open(Role.SUBJECT, "?").text()).contains(own).doesNotContain(others);
        assertThat(open(Role.SUBJECT, "?view=why&claim=c1&run=" + closed).text())
                .doesNotContain(others);
        for (String screen : List.of("run?", "claim?", "why?claim=c1&")) {
            assertThat(server.get(Role.SUBJECT, "/api/view/" + screen + "run=" + others)
                            .status())
                    .isEqualTo(404);
        }
    }

    @Test
    void aSwitchShowsTheAlternateBothWaysAndRecordsNothing() {
        String run = server.post(Role.REVIEWER, "/api/coherence?wait=60", MILLS).at("/run");
        long entries = server.sillok().audit().size();

        Document on = flip(open(Role.AUDITOR, "?run=" + run));
        assertThat(on.select(".alternate").text()).contains("1 finding added");
        assertThat(on.select(".finding.added")).hasSize(1);
        assertThat(flip(on).select(".alternate, .added")).isEmpty();
        assertThat(server.sillok().audit().size()).isEqualTo(entries);

        server.post(Role.REVIEWER, "/api/runs/" + run + "/merges/confirm", "{\"merges\": [\"m 1&\"]}");
        assertThat(flip(open(Role.AUDITOR, "?run=" + run)).select(".alternate").text())
                .contains("m 1& rejected", "1 removed");
    }

    @Test
    void anEarlierPositionShowsOnlyWhatHadHappened() {
        String run = "?run=" + server.check(TestServer.CHECK);
        String first = open(Role.AUDITOR, run).select("#position").attr("min");

        Document then = open(Role.AUDITOR, run + "&tab=claims&at=" + first);
        assertThat(then.select(".claim")).hasSize(2).allMatch(claim -> claim.hasClass("unchecked"));
        assertThat(then.select(".notice").text()).contains("had not closed");
        assertThat(server.get(Role.AUDITOR, "/api/view/run" + run + "&at=0").at("/detail"))
                .contains("had not begun");
    }

    @Test
    void theListCountsAClaimWithNoSourceAsNotChecked() {
        server.check("{\"report\": \"The ferry sails at noon.[4]\"}");

        assertThat(open(Role.AUDITOR, "?").select("tbody").text())
                .contains("The ferry sails at noon.", "1 not checked")
                .doesNotContain("unresolved");
    }

    @Test
    void theLineageDrawsAStoryAndItsCopiesOnceForAllTheirClaims() throws IOException {
        var sources =
                Map.of("name", "sources.jsonl", "text", Files.readString(Path.of("../fixtures/wire/sources.jsonl")));
        List<String> claims = List.of("Nobody was reported hurt.", "Volunteers handed out blankets and soup.");
        String run = server.check(JsonOutput.line(Map.of("claims", claims, "sources", List.of(sources))));

        Element family = open(Role.AUDITOR, "?tab=lineage&run=" + run).expectFirst(".families article");
        assertThat(family.select("h4").text()).startsWith("11 sources behind 2 claims");
        assertThat(family.select("svg .name").eachText())
                .doesNotHaveDuplicates()
                .endsWith("Northline");
    }

    @Test
    void aRedactedSourceLeavesAScreenThatWasRead() {
        String run = server.check(TestServer.CHECK);
        String whole = link(open(Role.AUDITOR, "?run=" + run), "Read in full").replaceFirst("#.*", "");
        assertThat(open(Role.AUDITOR, whole).select(".whole-text").text())
                .isEqualTo("The ferry sails at noon. It takes an hour.");

        server.sillok().keeper().redactSource(run, "timetable", "asked for");

        assertThat(server.get(Role.AUDITOR, "/api/view/run" + whole).text()).doesNotContain("an hour");
        assertThat(open(Role.AUDITOR, "?run=" + run).text()).doesNotContain("an hour");
    }

    @Test
    void theTrailsPagesHoldEveryEntryOnceInEitherDirection() {
        Stream.of("noon", "dusk", "dawn", "six").forEach(time -> server.check(TestServer.CHECK.replace("noon", time)));
        List<String> all = server.sillok()
                .audit()
                .log(new LogFilter(null, "critic", Set.of(), null, null))
                .map(line -> "" + line.position())
                .toList();
        assertThat(all).hasSizeGreaterThan(TrailPage.PAGE);

        assertThat(pages("?view=trail&by=critic&from=0", "Later").stream().flatMap(List::stream))
                .isEqualTo(all);
        assertThat(Lists.reverse(pages("?view=trail&by=critic", "Earlier")).stream()
                        .flatMap(List::stream))
                .isEqualTo(all);
        assertThat(open(Role.AUDITOR, "?view=trail&type=decisions")
                        .select("tbody .facts div:first-child code")
                        .eachText())
                .containsOnly("actor_enrolled", "run_opened");
        assertThat(open(Role.AUDITOR, "?view=trail&until=2001-01-01T00:00").select("tbody tr"))
                .isEmpty();
    }

    /** No such name can be enrolled, but one could be forged into a ledger, and the trail is where an auditor would look. */
    @Test
    void aForgedActorsNameStaysText() {
        String name = "\"><img src=x onerror=alert(1)>";
        var line = new LogLine(7, "seal", name, name, Instant.EPOCH, Hash.of(name), name, 0, null, null);
        var visit = new Visit(
                new Token("id", name, List.of(Role.AUDITOR), Instant.EPOCH),
                Assurance.of(new BackgroundVerifier.State(true, null, null, 0)));
        var html = new StringBuilder();

        render(
                visit,
                new TrailPage(
                        List.of(line),
                        server.sillok().audit().narrator(),
                        List.of(name),
                        Address.TRAIL.with("by", name),
                        null,
                        null),
                html);

        Document screen = Jsoup.parse(html.toString());
        assertThat(screen.select("img, [onerror]")).isEmpty();
        assertThat(screen.select("bdi, option[selected]").eachText()).hasSize(2).containsOnly(name);
        assertThat(screen.select("summary").text()).startsWith(name + ", for " + name);
    }

    @Test
    void verificationIsGreenOnlyForALedgerThatWasReadToItsEnd() {
        assertThat(kind(false, verification(true, 9), 9)).isEqualTo("supported");

        assertThat(kind(true, null, 9)).isEqualTo("unchecked");
        assertThat(kind(true, verification(true, 9), 9)).isEqualTo("unchecked");
        assertThat(kind(false, verification(true, 0), 0)).isEqualTo("unchecked");
        assertThat(kind(false, verification(true, 9), 10)).isEqualTo("unchecked");
        assertThat(kind(false, verification(true, 9), 8)).isEqualTo("contradicted");
        assertThat(kind(true, verification(false, 9), 9)).isEqualTo("contradicted");
    }

    @SuppressWarnings("NullAway") // A generated template takes null for no interceptor, and does not say so.
    private static void render(Visit visit, TrailPage trail, StringBuilder html) {
        JtetrailGenerated.render(HtmlReport.escaping(html::append), null, visit, trail);
    }

    private static String kind(boolean running, @Nullable Verification result, long entries) {
        return Assurance.of(new BackgroundVerifier.State(running, Instant.EPOCH, result, entries))
                .kind();
    }

    private static Verification verification(boolean ok, long entries) {
        return new Verification(ok, entries, List.of(), List.of(), null, "unproven", 0, 0);
    }

    private List<List<String>> pages(String first, String button) {
        var pages = new ArrayList<List<String>>();
        for (String address = first; !address.isEmpty(); ) {
            Document page = open(Role.AUDITOR, address);
            pages.add(page.select("td.figure").eachText());
            address = link(page, button);
        }
        return pages;
    }

    private Document flip(Document screen) {
        return open(Role.AUDITOR, screen.select("[role=switch]").attr("data-go"));
    }

    private List<String> offers(Role role, String address) {
        return open(role, address).select("[data-action]").eachText();
    }

    private static String link(Document screen, String words) {
        return screen.expectFirst("a:containsOwn(" + words + ")").attr("href");
    }

    /** As the script does. */
    private Document open(Role role, String address) {
        String path = address.startsWith("?view=")
                ? address.replaceFirst("\\?view=(\\w+)&?", "$1?")
                : (address.contains("run=") ? "run" : "runs") + address;
        TestServer.Reply reply = server.get(role, "/api/view/" + path);
        assertThat(reply.status()).as(reply.text()).isEqualTo(200);
        return Jsoup.parse(reply.text());
    }
}
