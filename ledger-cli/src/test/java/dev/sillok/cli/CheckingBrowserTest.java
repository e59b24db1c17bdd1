package dev.sillok.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sillok.ledger.Role;
import dev.sillok.replay.Replay;
import dev.sillok.report.SourceResult;
import dev.sillok.report.output.JsonOutput;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** What an author does: submits a draft, reads what is wrong with it, mends it, and checks it again. */
class CheckingBrowserTest extends Browsing {
    private static final String BUDGET = "The county spent four million on roads. The library opened in May.";
    private static final String DRAFT =
            "The library opened in May [1]. The pool has a slide [1].\n\n## References\n\n1. County budget 2024";

    @Test
    void aReferenceIsLinkedByHandAndCheckingAgainKeepsThatAndTheSourcesAndShowsWhatChanged() throws IOException {
        open(Role.SUBJECT, "?view=new");
        find("#pasted").sendKeys(DRAFT);
        upload("sources", file("budget.txt", BUDGET));
        expect(".references .unlinked", "County budget 2024");
        click("main form .primary");
        expect("main form > .problem", "No reference is linked");
        click("[data-link] [value='budget.txt']");
        click("main form .primary");
        expect("#standing", "1 of 2 sentences needs attention");
        expect(".item", "The pool has a slide.");
        String first = server.sillok().id("latest");

        click("#again");
        expect(".kept", "budget.txt");
        assertThat(find("#pasted").getDomProperty("value")).isEqualTo(DRAFT);
        find("#pasted").clear();
        find("#pasted").sendKeys(DRAFT.replace("The pool has a slide", "The county spent four million on roads"));
        click("main form .primary");

        expect("#standing", "Pass");
        expect(".changes", "1 mended or removed, 0 new, 0 still open");
        expect(".changes li", "The pool has a slide.");
        assertThat(server.sillok().load("latest").earlier()).contains(first);
        assertThat(server.sillok().execute("latest").outcome()).isEqualTo(Replay.Outcome.IDENTICAL);
    }

    @Test
    void aDraftOutlivesAReloadGoingBackAndSigningInAgainAndIsOnlyItsAuthors() throws IOException {
        open(Role.SUBJECT, "?view=new");
        find("#pasted").sendKeys("The pier is oak.");
        upload("sources", file("pier.txt", "The pier is oak."));
        expect("#references", "1 claim");

        browser.navigate().refresh();
        expectDraft();
        click("[href='?']");
        expect("h1", "Runs");
        browser.navigate().back();
        expectDraft();
        signInAs(Role.REVIEWER);
        find("#pasted").sendKeys("Mine is new.");
        expect("#references", "1 claim");
        assertThat(texts(".files li")).isEmpty();
        signInAs(Role.SUBJECT);
        expectDraft();

        click("main form .primary");
        expect("#standing", "Pass");
        click("[href='?view=new']");
        upload("sources", file("other.txt", "The pier is new."));
        assertThat(texts(".files bdi")).containsExactly("other.txt");
    }

    private void signInAs(Role role) {
        click("[data-sign-out]");
        find("#token").sendKeys(server.token(role), Keys.ENTER);
    }

    private void expectDraft() {
        expect(".drop:has([name=sources]) .files", "pier.txt");
        assertThat(find("#pasted").getDomProperty("value")).isEqualTo("The pier is oak.");
    }

    @Test
    void sourcesThatAreChosenOrDroppedGatherInAListFromWhichOneCanBeRemoved() throws IOException {
        open(Role.SUBJECT, "?view=new");
        find("#pasted").sendKeys("The pier is oak.");
        upload("sources", file("a.txt", "The pier is oak."));
        upload("sources", file("b.txt", "The quay is stone."));
        browser.executeScript("""
                const dataTransfer = new DataTransfer();
                dataTransfer.items.add(new File(["The slip is steel."], "c.txt"));
                arguments[0].dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));""", find(".drop:has([name=sources])"));
        expect(".files li:nth-child(3)", "c.txt");
        click(".files li:nth-child(2) button");
        click("main form .primary");

        expect("#standing", "Pass");
        assertThat(server.sillok().report("latest").sources())
                .extracting(SourceResult::id)
                .containsExactly("a.txt", "c.txt");
    }

    @Test
    void whatCannotBeCheckedIsRefusedByNameAndLeavesNoRun() throws IOException {
        String picture = Files.copy(Path.of("../docs/viewer.png"), folder.resolve("photo.png"))
                .toString();
        open(Role.SUBJECT, "?view=new");
        upload("report", picture);
        refused("photo.png", "give a report as Markdown");
        click(".files button");
        find("#pasted").sendKeys("The pier is oak.");
        refused("no source", "Add a file");

        upload("sources", file("empty.txt", ""));
        expect("main form > .problem", "empty.txt is empty. Choose");
        upload("sources", file("huge.txt", "a".repeat(40_000_000)));
        expect("main form > .problem", "huge.txt has 40 MB, and this server takes 32 MB");
        upload("sources", picture);
        refused("photo.png cannot be read", "Remove it");
        click(".files button");
        find("#addresses").sendKeys("https://pier.example/about");
        refused("No page could be read", "Save the pages");

        assertThat(server.sillok().runs()).isEmpty();
    }

    private void refused(String cause, String step) {
        click("main form .primary");
        expect("main form > .problem", cause);
        expect("main form > .problem", step);
    }

    @Test
    void theFilterAndThePlaceStayWhileASourceIsReadInFull() {
        String ferries = IntStream.rangeClosed(1, 40)
                .mapToObj(n -> "Barge " + n + " is slow.")
                .collect(joining("\n\n"));
        String run = server.check(JsonOutput.line(Map.of(
                "report",
                ferries + "\n\nFerry 9 has a cinema.",
                "sources",
                List.of(Map.of("id", "s", "text", "Ferry 9 sails at noon.")))));
        open(Role.AUDITOR, "?tab=claims&run=" + run);
        click("label:has([value=doubtful])");
        click("#at-41");
        expect(".detail:target .wording", "cinema");
        Object place = browser.executeScript("return scrollY");

        click(".detail:target .quote .whole");
        expect(".whole-text .claim:target", "Ferry 9 sails");
        browser.navigate().back();

        expect(".detail:target .wording", "cinema");
        assertThat(find(".filter :checked").getDomAttribute("value")).isEqualTo("doubtful");
        assertThat(browser.executeScript("return scrollY")).isEqualTo(place).isNotEqualTo(0L);
    }

    @Test
    void theListOfRunsIsLiveAndNamesEachWithItsOutcomeAndACancelledOneIsNoError() {
        open(Role.SUBJECT, "?");
        expect(".empty", "Nothing has been checked");
        server.check(named("good.md", "The ferry sails at noon."));
        expect("tbody tr", "good.md");
        expect("tbody tr .badge", "Pass");

        server.judge.hold();
        String run = server.post(Role.SUBJECT, "/api/runs", named("slow.md", "The ferry sails at dusk. It has a bar."))
                .at("/run");
        expect("tbody tr", "Checking: 0 of 2 claims");
        server.post(Role.SUBJECT, "/api/runs/" + run + "/cancel", "{}");
        server.judge.release();
        expect("tbody tr .badge", "Cancelled");

        click("tbody tr a");
        expect("#standing.cancelled", "The run was cancelled");
        click("[href$=claims]");
        expect(".counts", "cancelled");
        assertThat(texts("main").get(0)).doesNotContain("error", "Failed");
    }

    private static String named(String name, String report) {
        return JsonOutput.line(Map.of(
                "report",
                Map.of("name", name, "text", report),
                "sources",
                List.of(Map.of("id", "timetable", "text", "The ferry sails at noon."))));
    }

    @Test
    void aSentenceIsWaivedWithItsFindingsInOneStepAndTheRunThenPassesAndCanBeDownloaded() {
        String run = server.check(named("ferry.md", "The ferry sails at noon [timetable].\n\nThe ferry has a cinema."));
        open(Role.REVIEWER, "?run=" + run);
        expect(".item", "No citation.");
        expect(".item .advice", "Cite a source that states it");
        click(".item [id^=waive]");
        find("dialog textarea").sendKeys("Seen on board.");
        click("dialog .primary");

        expect("#standing.pass", "1 is waived");
        expect(".item.waived", "Seen on board.");
        click("#download");
        assertThat(saved("sillok-" + run + ".html")).contains("<title>Pass: Check of ferry.md");
        click("[href$=record]");
        expect("#waivers", "The ferry has a cinema.");
    }

    @Test
    void anUnreadableSourceIsNamedUnderTheOutcome() {
        open(
                Role.AUDITOR,
                "?run=" + server.check(named("ferry.md", "The ferry [sails](https://ferry.example/times) at noon.")));

        expect("#standing", "1 source could not be read: https://ferry.example/times");
        click("[href$=sources]");
        expect(".sources li.unread:first-child", "Not read: offline");
    }
}
