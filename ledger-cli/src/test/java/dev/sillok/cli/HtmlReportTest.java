package dev.sillok.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.sillok.ledger.transparency.Hash;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HtmlReportTest {
    private static final Path FIXTURES = Shell.DEMO.getParent();

    private Shell shell;

    @BeforeEach
    void open(@TempDir Path root) {
        shell = new Shell(root);
    }

    @Test
    void checkReportAndReplayGiveOnePageInAnyLocale() throws IOException, InterruptedException {
        String page = ferry();
        String advice =
                Jsoup.parse(page).select("#ledger pre").text().lines().toList().get(1);

        assertThat(shell.ok("replay", "latest", "--format", "html")).isEqualTo(page);
        assertThat(shell.ok(advice.substring("sillok ".length(), advice.indexOf(" |"))
                        .split(" ")))
                .isEqualTo(page);
        var arabic = List.of(
                "-Duser.language=ar",
                "-Duser.country=EG",
                "-Duser.timezone=Pacific/Honolulu",
                "-Dfile.encoding=ISO-8859-1");
        assertThat(shell.finish(shell.process(arabic, "report", "latest", "--format", "html"))
                        .out())
                .isEqualTo(page);
        assertThat(shell.run("diff", "latest", "latest", "--format", "html").exit())
                .isEqualTo(2);
    }

    @Test
    void aClaimLeadsToItsQuotesValuesFindingsAndResponses() {
        ferry();
        shell.ok("respond", "latest", "--claim", "c4", "The auditor counts the road too.");
        Document page = page("report", "latest", "--at", "latest");

        assertThat(page.select(".counts li").eachText())
                .containsExactly("1 supported", "1 partial", "1 contradicted", "1 conflicting", "1 unresolved");
        assertThat(page.select(".incomplete")).isEmpty();
        Element claim = page.expectFirst(page.expectFirst(".claim.conflicting").attr("href"));
        assertThat(claim.select(".value").eachText())
                .containsExactlyInAnyOrder("2,400,000 crowns", "3.1 million crowns");
        assertThat(claim.select(".supports mark").text()).isEqualTo("The new pier at Tolvane cost 2,400,000 crowns.");
        assertThat(claim.select(".supports blockquote").text()).endsWith("crowns. Work on it began in May 2023.");
        assertThat(claim.select(".supports a").attr("href")).startsWith("https://harbour.tolvane.example/");
        assertThat(claim.select(".supports a").text()).isEqualTo("A new ferry for Tolvane");
        assertThat(claim.select(".fault").text()).contains("Accounts disagree", "“2,400,000");
        assertThat(claim.select(".response blockquote").text()).isEqualTo("The auditor counts the road too.");
    }

    @Test
    void aWaiverStandsBesideItsClaimUntilItIsWithdrawn() {
        String id = Jsoup.parse(ferry()).select("#claim-2 .facts code").text();
        shell.ok("waive", "latest", id, "--reason", Hostile.MARKUP);
        Document waived = page("report", "latest", "--at", "latest");
        shell.ok("waive", "latest", id, "--withdraw", "--reason", "It was wrong.");
        Document withdrawn = page("report", "latest", "--at", "latest");

        assertThat(waived.select("#claims .waiver")).hasSize(1);
        assertThat(waived.select("#claim-2.waived .waiver").text()).endsWith(Hostile.MARKUP);
        assertThat(withdrawn.select(".waiver")).isEmpty();
        assertThat(withdrawn.select("#waivers").text()).contains("It was wrong.");
    }

    @Test
    void aReportIsShownAsADocumentWithItsClaimsInPlace() {
        String folder = FIXTURES + "/report/";
        Document page = page("check", folder + "report.md", "--sources", folder + "sources", "--model", "fast");

        assertThat(page.select(".prose h3").text()).isEqualTo("The Quillhaven tram");
        assertThat(page.select(".prose .claim[id]")).hasSameSizeAs(page.select(".detail"));
        assertThat(page.select(".prose td .claim.supported").text()).startsWith("11");
        assertThat(page.select(".prose ol .skipped a").eachAttr("href")).contains("https://courier.example/tram-fares");
        assertThat(page.select("#at-2 .sign").attr("aria-label")).isEqualTo("contradicted:");
        assertThat(page.select("#claim-2").text()).contains("tram has 21 stops", "Written as “It has 21 stops");
        assertThat(page.select("#review .item:first-of-type .doubted").text()).isEqualTo("21 stops");
        assertThat(page.select("#claim-6.unchecked .fault").text()).contains("Missing reference");
    }

    @Test
    void aHostileReportAndSourceStayTextAndKeepTheirOffsets() throws IOException {
        Document page = harmless(Hostile.check(shell, "https://trap.example"));

        assertThat(page.select(".prose h3").text()).isEqualTo("Ferry " + Hostile.MARKUP);
        assertThat(page.select(".prose .claim.flagged").eachText()).containsExactly(Hostile.QUOTE);
        assertThat(page.select(".prose .claim.contradicted").text()).isEqualTo("The pier cost 9 million crowns.");
        assertThat(page.select(".prose .skipped").eachText()).anyMatch(words -> words.endsWith("Is & it *late*?"));
        assertThat(page.select(".prose .reason").eachText()).contains("not checked: question");
        assertThat(page.select(".prose td").eachText()).containsExactly("North | South", "11");
        assertThat(page.select(".detail.flagged mark").text()).isEqualTo(Hostile.QUOTE);
        assertThat(page.select(".detail.flagged .quote").text())
                .contains("T" + Hostile.MARKUP, "s" + Hostile.MARKUP, "Before " + Hostile.MARKUP, "After \\u202e it.");
    }

    @Test
    void aHostileClaimIdAndAddressStayText() throws IOException {
        var json = new ObjectMapper();
        String url = "https://a.example/\"onfocus=\"alert(1)\"><script>";
        String claims = shell.write(
                "claims.jsonl", json.writeValueAsString(Map.of("id", Hostile.MARKUP, "text", Hostile.MARKUP)));
        String sources =
                shell.write("s.jsonl", json.writeValueAsString(Map.of("id", "s", "url", url, "text", Hostile.MARKUP)));
        Document page = page("check", claims, "--sources", sources, "--model", "fast");

        assertThat(page.select(".list span[dir], .list small").eachText())
                .containsExactly(Hostile.MARKUP, Hostile.MARKUP);
        assertThat(page.select(".sources a").attr("href")).isEqualTo(url);
    }

    @Test
    void whatWasRedactedIsShownAsRemoved() throws IOException {
        Hostile.check(shell, "https://trap.example");
        shell.ok("redact", "--containing", "240", "--reason", "a test");
        Document page = page("report", "latest");

        assertThat(page.text()).doesNotContain("carries", "Before", "Is & it");
        assertThat(page.select(".prose").text()).isEqualTo("[removed]");
        assertThat(page.select(".list .claim")).hasSameSizeAs(page.select(".detail"));
        assertThat(page.select(".quote blockquote").eachText()).containsOnly("[removed]");
    }

    @Test
    void thePageDoesNotGrowWithASource() throws IOException {
        String rain = "Rain fell on the quay. ".repeat(5_000);
        String source = shell.write("log.txt", rain + "The ferry carries 240 passengers. " + rain);
        Document page =
                page("check", "--claim", "The ferry carries 240 passengers.", "--sources", source, "--model", "fast");

        assertThat(page.select(".quote blockquote").text())
                .startsWith("… ")
                .endsWith(" …")
                .hasSizeBetween(300, 450);
        assertThat(page.select("main").text()).hasSizeLessThan(2_000);
    }

    @Test
    void aRunThatCheckedNothingSaysSoAtTheTop() {
        Document page = page("check", "--claim", "It rained.", "--model", "fast");

        assertThat(page.select("header .incomplete").text()).contains("nothing was checked");
        assertThat(page.select(".counts .unchecked").text()).isEqualTo("1 not checked");
    }

    @Test
    void aTraceDrawsOriginsCirclesGapsAndDriftAndSaysTheSameInWords() {
        Document page = page("trace", FIXTURES + "/traces/cases.json", "--model", "fast");

        assertThat(page.select(".list .claim:contains(k861b2) .world").text()).isEqualTo("World verdict: contradicted");
        Element drift = page.expectFirst(".detail:has(h3:contains(k861b2))");
        assertThat(drift.select("svg tspan").eachText())
                .containsExactly("500 tonnes", "nearly 400 tonnes", "312 tonnes");
        assertThat(drift.select("svg .arrow.changed")).hasSize(2);
        assertThat(drift.select("svg .origin .name").text()).isEqualTo("Food Safety Office");
        assertThat(drift.select(".trail p").eachText())
                .contains("gives 500 tonnes; cites Trade Plate, which gives another figure");
        assertThat(page.select(".detail:has(h3:contains(k5ba34)) .arrow.circle"))
                .hasSize(3);
        assertThat(page.select(".detail:has(h3:contains(ka6b8f)) .node.missing").text())
                .contains("tolliverhydro.example");
        assertThat(page.select(".sources .left-out").text()).contains("only after the cutoff");
    }

    @Test
    void tenReprintsAreDrawnAsTenArrowsToOneSource() {
        Document page = page(
                "check",
                "--claim",
                "The sea wall at Skerrow gave way, flooding 140 homes.",
                "--sources",
                FIXTURES + "/wire/sources.jsonl",
                "--model",
                "fast");

        assertThat(page.select("svg .arrow")).hasSize(10);
        assertThat(page.select("svg .tip").eachAttr("d").stream().distinct()).hasSize(1);
        assertThat(page.select("svg .inferred").eachText()).containsOnly("seems to copy");
    }

    @Test
    void aCoherenceRunShowsEachFindingsSidesAndMerges() throws IOException {
        String folder = FIXTURES + "/governor/";
        Document page = page(
                "coherence",
                folder + "claims.csv",
                "--relations",
                folder + "relations.csv",
                "--merges",
                folder + "merges.csv");

        for (JsonNode finding :
                shell.run("report", "latest", "--format", "json").json().get("findings")) {
            Element shown = page.expectFirst("#finding-" + finding.get("id").asText());
            assertThat(shown.select(".sides > li")).hasSize(finding.get("sides").size());
            finding.at("/requires/0")
                    .forEach(merge -> assertThat(shown.select(".notes").text()).contains(merge.asText()));
        }
        assertThat(page.select(".finding")).hasSize(12);
        assertThat(page("report", "latest", "--confirm", "m3", "--all")
                        .select("h3")
                        .eachText())
                .contains("Alternate, not recorded", "Merges");
    }

    private String ferry() {
        return shell.ok(Shell.checkingTheDemo("html"));
    }

    private Document page(String... args) {
        Shell.Result result = shell.run(
                Stream.concat(Stream.of(args), Stream.of("--format", "html")).toArray(String[]::new));
        assertThat(result.out()).as(result.err()).isNotEmpty();
        return harmless(result.out());
    }

    /** What must hold of every page. */
    private static Document harmless(String html) {
        Document page = Jsoup.parse(html);
        assertThat(page.select("script")).hasSize(1);
        assertThat(page.select("style")).hasSize(1);
        assertThat(page.select("meta[http-equiv=Content-Security-Policy]").attr("content"))
                .isEqualTo(
                        "default-src 'none'; style-src %s; script-src %s; base-uri 'none'; form-action 'none'",
                        hash(page.expectFirst("style")), hash(page.expectFirst("script")));
        assertThat(page.select("img, iframe, link, object, form, [src], [style], [^on]"))
                .isEmpty();
        List<String> ids = page.select("[id]").eachAttr("id");
        assertThat(ids).doesNotHaveDuplicates();
        assertThat(page.select("[href]").eachAttr("href"))
                .allMatch(href ->
                        href.matches("https?://.+") || (href.startsWith("#") && ids.contains(href.substring(1))));
        return page;
    }

    private static String hash(Element code) {
        return "'sha256-"
                + Base64.getEncoder()
                        .encodeToString(Hash.of(code.data().getBytes(UTF_8)).bytes()) + "'";
    }
}
