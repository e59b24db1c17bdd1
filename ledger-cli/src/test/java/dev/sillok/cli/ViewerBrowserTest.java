package dev.sillok.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sillok.ledger.Role;
import dev.sillok.report.output.JsonOutput;
import java.net.URLEncoder;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;

/** The way through the viewer, from end to end. */
class ViewerBrowserTest extends Browsing {
    @Test
    void textsAreUploadedAndTheirFindingsMarkTheWordsThatDiffer() {
        open(Role.REVIEWER, "?view=new");
        click("[href$=prose]");
        expect("legend", "The texts");
        upload("sources", "manifestos/sources/tide-party.txt", "manifestos/sources/tide-speech.txt");
        click("form .primary");

        expect("main:not(:has(.progress)) #findings, main:not(:has(.progress)) .beside", "We will build 35,000 homes");
        expect(".finding mark", "");
    }

    @Test
    void aReviewerGoesFromUploadToVerdictConfirmsAMergeAndFindsThatInTheTrail() {
        open(Role.REVIEWER, "?view=new");
        server.judge.hold();
        upload("report", "report/report.md");
        upload("sources", "report/sources/about.md", "report/sources/fares.md");
        click("form .primary");
        expect(".progress", "of 8 claims");
        assertThat(browser.getCurrentUrl()).doesNotContain("token");
        server.judge.release();
        expect("#said", "finished");
        expect("#standing", "Fail");
        click("[href$=claims]");
        click(".prose .supported");
        expect(".detail:target mark", "opened in 2014");

        click("[href='?view=new']");
        click("[href$=coherence]");
        expect("legend", "The claims");
        upload("claims", "governor/claims.csv");
        upload("relations", "governor/relations.csv");
        upload("merges", "governor/merges.csv");
        click("form .primary");
        expect("main:not(:has(.progress)) .merges", "Kestwick");
        long entries = server.sillok().audit().size();
        find("#merge-m5").sendKeys(Keys.SPACE);
        expect(".alternate", "m5 confirmed: 1 finding added");
        browser.navigate().back();
        expect("li:has(#merge-m5) .standing", "undecided");
        browser.navigate().forward();
        click("#decide-m5");
        assertThat(server.sillok().audit().size()).isEqualTo(entries);
        find("dialog textarea").sendKeys("One firm, renamed.", Keys.TAB, Keys.TAB, Keys.ENTER);
        expect("main:not(:has(.alternate)) .found", "Rests on the confirmed m5");

        click("[href='?view=trail']");
        click("#by :last-child");
        click("#filter");
        expect(".empty", "No entry");
        find("#by").sendKeys("reviewer");
        click("[value=decisions]");
        click("#filter");
        expect("tbody tr:last-child", "One firm, renamed.");
    }

    @Test
    void aLongRunsDetailsComeAsTheyAreChosenAndItsSubjectCanCancelAnother() {
        List<String> claims = IntStream.rangeClosed(1, 60)
                .mapToObj(n -> "Ferry " + n + " sails at noon.")
                .toList();
        String run = server.check(JsonOutput.line(
                Map.of("claims", claims, "sources", List.of(Map.of("id", "s", "text", String.join(" ", claims))))));

        browser.get(server.url() + "/?tab=claims&run=" + run + "#claim-57");
        find("#token").sendKeys("wrong", Keys.ENTER);
        expect("form .problem", "not valid");
        find("#token").sendKeys(server.token(Role.SUBJECT), Keys.ENTER);
        expect(".detail:target .wording", "Ferry 57");
        assertThat(find("#claim-60").getDomProperty("innerHTML")).isEmpty();
        browser.switchTo().activeElement().sendKeys("jjj");
        expect(".detail:target .wording", "Ferry 60");

        server.judge.hold();
        click("[href='?view=new']");
        find("textarea[name=report]").sendKeys("The pier is made of oak.");
        find("[data-lines]").sendKeys("pier.txt");
        click("form .primary");
        expect("form .problem", "an http or https URL");
        find("[data-lines]").clear();
        find("textarea[name=sources]").sendKeys("The pier is made of oak.");
        click("form .primary");
        click("#cancel");
        click("dialog .primary");
        expect(".progress", "Being cancelled");
        server.judge.release();
        expect("#said", "was cancelled");
    }

    @Test
    void hostileTextStaysTextOnEveryScreen() {
        String hostile = Hostile.MARKUP;
        String run = "?run="
                + server.check(
                        JsonOutput.line(
                                Map.of(
                                        "report",
                                                Map.of(
                                                        "name",
                                                        "<b>.md",
                                                        "text",
                                                        "# Ferry `" + hostile + "`\n\n" + Hostile.QUOTE + "\n\n"
                                                                + hostile),
                                        "sources",
                                                List.of(
                                                        Map.of(
                                                                "id",
                                                                "s" + hostile,
                                                                "title",
                                                                "T" + hostile,
                                                                "url",
                                                                "javascript:document.title='ran'",
                                                                "text",
                                                                Hostile.QUOTE + " " + hostile
                                                                        + "\n\nShe sails from the north pier at dawn, and comes back on the evening tide.")))));
        server.sillok().respond("latest", "c1", hostile);

        open(Role.REVIEWER, run);
        expectInert("#review", "To do");
        click("[href$=claims]");
        expectInert(".prose", hostile);
        click("#at-1");
        expectInert(".detail:target figcaption", "T" + hostile);
        click(".detail:target .whole");
        expectInert(".whole-text", hostile);
        click("[href$=record]");
        expectInert(".response", hostile);
        open(Role.REVIEWER, "?view=trail&type=response_given");
        expectInert("tbody summary", "<script>");
        open(Role.REVIEWER, run + "&view=why&claim=c1");
        expectInert(".account", hostile);
        open(Role.REVIEWER, run.replace("run=", "view=new&again="));
        expectInert(".kept", "s" + hostile);
        expectInert("#references", "claim");
        open(Role.REVIEWER, "?view=trail&by=" + URLEncoder.encode(hostile, UTF_8));
        expectInert("main .problem", "actor's name");
    }

    private void expectInert(String selector, String words) {
        expect(selector, words);
        assertThat(browser.findElements(By.cssSelector("body :is(script, img, iframe, [href^=javascript])")))
                .isEmpty();
        assertThat(browser.getTitle()).endsWith(" · Sillok");
    }
}
