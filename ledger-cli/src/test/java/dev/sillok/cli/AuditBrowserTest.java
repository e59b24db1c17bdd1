package dev.sillok.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sillok.audit.LogFilter;
import dev.sillok.audit.LogLine;
import dev.sillok.ledger.Role;
import dev.sillok.record.coherence.Merge;
import dev.sillok.report.View;
import dev.sillok.report.output.JsonOutput;
import dev.sillok.server.TestServer;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** What a reviewer and an auditor do with contradictions, merges and the trail. */
class AuditBrowserTest extends Browsing {
    private static final String HEAD = "id,subject,relation,object,valid_from,valid_to,source\n";
    private static final String MILLS = HEAD + "a,Orrin Mill,keeper,Tamsin,,,s\nb,The Orrin mill,keeper,Bram,,,t\n"
            + "c,Selwick weir,keeper,Oda,,,s\nd,Selwick weir,keeper,Imre,,,t\n";

    private String table(String claims) {
        return scan(JsonOutput.line(Map.of(
                "claims", Map.of("name", "claims.csv", "text", claims),
                "relations", "relation,cardinality\nkeeper,functional\n",
                "merges", "id,kind,a,b,status\nm27,entity,Orrin Mill,The Orrin mill,proposed\n")));
    }

    private void confirmAsDana(String run) {
        server.sillok().keeper().enrol("dana", Set.of(Role.REVIEWER), null);
        server.sillok()
                .as("dana", notice -> {})
                .coherence()
                .decide(run, List.of("m27"), Merge.Status.CONFIRMED, "One mill, by the deeds.");
    }

    @Test
    void findingsAreSearchedGroupedBySubjectAndAllWithinReach() {
        // Open terms of two keepers in turn give more findings than a report lists.
        String crowded = IntStream.range(0, 80)
                .mapToObj(n -> "x%s,Varnow lock,keeper,Keeper %s,%s,,s\n".formatted(n, n % 2, 1900 + n))
                .collect(joining());
        String run = table(MILLS + crowded);
        assertThat(server.sillok().project(run, View.ISSUED).coherence().unlistedCount())
                .isEqualTo(600);
        open(Role.AUDITOR, "?run=" + run);
        expect("#counted", "1,602 in 3 subjects");

        find("#q").sendKeys("selwick", Keys.ENTER);
        expect("#counted", "1 in 1 subject");
        assertThat(texts(".found h3 bdi")).containsExactly("Selwick weir");
        click("#counted a");
        click("#findings-m27");
        expect("#counted", "that turn on m27");
        expect(".finding", "Tamsin");

        click("#counted a");
        expect("#counted", "1,602");
        click(".subjects summary");
        click(".subjects [href*=Varnow]");
        expect("#counted", "1,600 in 1 subject");
        click(".pager a:last-child");
        expect(".pager", "1,551 to 1,600");
        assertThat(texts(".finding")).hasSize(50);
    }

    @Test
    void aDecisionShowsWhoWhenAndWhyBesideItsMergeInTheTrailInItsFindingsWhyAndInTheReport() {
        String run = table(MILLS);
        confirmAsDana(run);
        open(Role.AUDITOR, "?run=" + run);
        expect(".merges", "Confirmed by dana, ");
        expect(".merges", " UTC: One mill, by the deeds.");
        click("#download");
        assertThat(saved("sillok-" + run + ".html")).contains("Confirmed by dana, ", "One mill, by the deeds.");

        click("#findings-m27");
        expect("#counted", "m27");
        click(".finding [href*=why]");
        expect(".account", "reviewer submitted claims.csv");
        expect(".account", "t says that “The Orrin mill” has keeper “Bram”");
        expect(".account", "which was confirmed by dana");

        click("[href='?view=trail']");
        expect(
                "tbody",
                "dana confirmed that “Orrin Mill” and “The Orrin mill” are one (m27): “One mill, by the deeds.”");
    }

    @Test
    void undoingAColleaguesDecisionTakesAWarningAndASecondStep() {
        String run = table(MILLS);
        open(Role.REVIEWER, "?run=" + run + "&reject=m27");
        click("#decide-m27");
        confirmAsDana(run);
        long entries = server.sillok().audit().size();

        click("dialog .primary");
        expect("dialog .problem", "was confirmed by dana");
        expect("dialog .problem", "One mill, by the deeds.");
        assertThat(server.sillok().audit().size()).isEqualTo(entries);
        expect("dialog .primary", "all the same");
        click("dialog .primary");

        expect("main:not(:has(.alternate)) .merges", "Rejected by reviewer");
    }

    @Test
    void whyIsAFewSentencesWithTheTreeOneClickAway() {
        open(Role.AUDITOR, "?run=" + server.check(TestServer.CHECK));
        click(".item [href*=why]");

        expect(".account", "subject submitted c2: “The ferry has a cinema.”");
        expect(".account", "timetable comes nearest");
        expect(".account", "critic found it unresolved");
        assertThat(texts(".account p")).hasSizeLessThan(6);
        assertThat(find(".causes").isDisplayed()).isFalse();
        click("#tree summary");
        assertThat(find(".causes").getText()).contains("stored the source timetable");
    }

    @Test
    void aChangedByteTurnsTheBadgeRedAndNamesThePlace() throws IOException {
        confirmAsDana(table(MILLS));
        long entry = entries("merge_confirmed").get(0).position();
        server.restart();
        open(Role.AUDITOR, "?view=verification");
        expect("#assurance", "Ledger verified");
        Path pack = folder.resolve("ledger/content.pack");
        try (var file = new RandomAccessFile(pack.toFile(), "rw")) {
            file.seek(Files.readString(pack, StandardCharsets.ISO_8859_1).indexOf("by the deeds"));
            file.write('m');
        }
        damaged = true;

        click("[href='?view=trail']");

        expect("#assurance .contradicted", "does not verify");
        expect("#outcome", "entry " + entry);
    }

    private List<LogLine> entries(String type) {
        return server.sillok()
                .audit()
                .log(new LogFilter(null, null, Set.of(type), null, null))
                .toList();
    }

    @Test
    void anEntryLeadsToTheStateJustAfterItsCommitAndHasAProofAndAMinuteTakesInItsSeconds() {
        String run = server.check(TestServer.CHECK);
        LogLine verdict = entries("verdict_reached").get(0);
        String minute = verdict.recordedAt().toString().substring(0, "2026-01-01T00:00".length());
        open(Role.AUDITOR, "?view=trail&type=verdict_reached&run=" + run + "&until=" + minute);

        click("tbody summary");
        click("#proof-" + verdict.position());
        assertThat(saved("entry-" + verdict.position() + ".proof")).contains("index " + verdict.position());
        click("td.figure a");

        expect("#moment", "Just after entry " + verdict.position());
        expect("#moment", server.sillok().audit().narrator().sentence(verdict));
        assertThat(find("#position").getDomProperty("value")).isEqualTo("" + verdict.position());
    }

    @Test
    void theFormNamesTheColumnsAndItsSampleGivesAFindingWithQuotes() {
        open(Role.REVIEWER, "?view=new&kind=coherence");
        expect("#columns", "span_start, span_end");
        Map.of("claims", "sample-claims.csv", "relations", "sample-relations.csv", "sources", "sample-source.txt")
                .forEach((field, name) -> {
                    click("[href$='" + name + "']");
                    saved(name);
                    upload(field, folder.resolve("saved").resolve(name).toString());
                });
        click("main form .primary");

        expect("#standing", "1 contradiction holds");
        assertThat(texts(".finding q"))
                .containsExactlyInAnyOrder(
                        "The Orrin mill has been kept by Tamsin Quill since 2019.",
                        "Bram Holt became its keeper in 2021.");
    }

    @Test
    void aReviewerProposesAMergeAndDownloadsTheAlternate() {
        String run = table(MILLS);
        open(Role.REVIEWER, "?run=" + run);
        click("#proposing summary");
        find("[name=a]").sendKeys("Oda");
        find("[name=b]").sendKeys("Imre", Keys.ENTER);
        click("#merge-m2");
        expect(".alternate", "1 removed");

        click(".alternate [data-download]");

        assertThat(saved("sillok-" + run + "-alternate.html")).contains("Alternate, not recorded", "With m2 confirmed");
    }

    @Test
    void noMessageNamesAnOptionOfTheCommandLine() throws IOException {
        open(Role.REVIEWER, "?view=new&kind=coherence");
        upload("claims", file("claims.csv", HEAD + "a,Orrin Mill,keeper,Tamsin,01/02/2024,,s\n"));
        click("main form .primary");
        expect("main form > .problem", "date order");
        assertThat(texts("main").get(0)).doesNotContain("--");
        click("[value=dmy]");
        click("main form .primary");

        expect("#standing", "no relation is functional");
        click("[href$=record]");
        expect(".coverage", "only a denial");
        assertThat(texts("main").get(0)).doesNotContain("--");
    }
}
