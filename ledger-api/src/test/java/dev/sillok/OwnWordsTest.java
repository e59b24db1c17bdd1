package dev.sillok;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sillok.circuit.Verdict;
import dev.sillok.format.Format;
import dev.sillok.ledger.Words;
import dev.sillok.record.Exclusion;
import dev.sillok.replay.Replay;
import dev.sillok.report.Report;
import dev.sillok.report.SourceResult;
import dev.sillok.run.Claim;
import dev.sillok.run.Source;
import dev.sillok.run.Submission;
import dev.sillok.snapshot.Unreadable;
import dev.sillok.text.documents.Documents;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A report is no source for itself, and a claim that cites nothing is held against all the sources. */
class OwnWordsTest extends Desk {
    private static final String BODY =
            "The Orrin mill grinds barley. Its wheel turns all year. The miller keeps nine geese.";
    private static final String REPORT = "# The mill at Orrin\n\n" + BODY + "\n";

    private Report checkAgainst(String report, String source) {
        return check(ManuscriptTest.of(report, new Source("file", source), BRIDGE));
    }

    private static List<Exclusion> exclusions(Report report) {
        return report.sources().get(0).excluded().stream()
                .map(SourceResult.Excluded::reason)
                .toList();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                REPORT,
                BODY,
                "THE MILL AT ORRIN\r\n\r\nThe Orrin mill grinds\r\nbarley. Its wheel turns all year.",
                "Here is what I wrote, as you asked for it on the day of the fair. Tell me what you make of it before the board meets.\n\n"
                        + REPORT
            })
    void aCopyOrADraftIsExcluded(String copy) {
        Report report = checkAgainst(REPORT, copy);

        assertThat(exclusions(report)).containsExactly(Exclusion.OWN_WORDS);
        assertThat(report.claims()).noneMatch(claim -> claim.verdict() == Verdict.SUPPORTED);
        assertThat(with(sillok -> sillok.execute(report.run())).outcome()).isEqualTo(Replay.Outcome.IDENTICAL);
    }

    @Test
    void aSourceThatOnlyNamesTheTitlesSubjectIsNoCopy() {
        String report = "# The Orrin mill\n\nThe miller keeps nine geese.\n";

        assertThat(exclusions(checkAgainst(report, "The Orrin mill is old. The miller keeps nine geese.")))
                .isEmpty();
    }

    @Test
    void aCopyIsExcludedThoughTheReportCitesIt() {
        String report = "The miller keeps nine geese.[1]\n\n[1]: file\n";

        assertThat(exclusions(checkAgainst(report, report))).containsExactly(Exclusion.OWN_WORDS);
    }

    @ParameterizedTest
    @EnumSource(Format.class)
    void aReportBySillokIsExcludedInEveryFormat(Format format) {
        byte[] saved = format.render(check(ManuscriptTest.of(REPORT, MILL)));
        Source read = Documents.read("saved", saved, "saved." + Words.of(format), null);

        assertThat(exclusions(check(ManuscriptTest.of(REPORT, read, BRIDGE)))).containsExactly(Exclusion.OWN_WORDS);
        assertThat(exclusions(check(new Submission(ManuscriptTest.of(REPORT).claims(), List.of(read)))))
                .containsExactly(Exclusion.OWN_WORDS);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "# The mill at Orrin\n\n> " + BODY,
                "# The mill at Orrin\n\nThe notice says: “" + BODY + "”",
                "# The mill at Orrin\n\n" + BODY + "[1]\n\n[1]: file\n",
                "# What the notice says\n\n" + BODY + " Nobody has seen the geese. They may be ducks after all."
            })
    void aSourceThatIsQuotedAtLengthCounts(String report) {
        assertThat(exclusions(checkAgainst(report, REPORT))).isEmpty();
    }

    @Test
    void aSourceThatWasNotReadIsAFindingForAClaimThatCitesNothing() {
        Source torn = Source.unreadable("torn", Unreadable.State.CORRUPT, "it is cut short");
        var cited = new Claim("cited", POND.text(), null, List.of(MILL.id()));

        assertThat(check(new Submission(List.of(cited), List.of(MILL, torn))).flags())
                .isEmpty();
        assertThat(check(new Submission(List.of(cited, POND), List.of(MILL, torn)))
                        .flags())
                .singleElement()
                .satisfies(flag -> {
                    assertThat(flag.rule()).isEqualTo("unread_source");
                    assertThat(flag.claims()).containsExactly("pond");
                    assertThat(flag.detail()).contains("torn", "it is cut short");
                });
    }

    @Test
    void whatGovernsAQuoteAndWhatWasLeftOutAreInTheReport() {
        Report report = check(new Submission(
                List.of(POND),
                List.of(new Source(
                        "notes", "## Winter\n\nWe saw that:\n\n- The millpond ~~boils~~ freezes every winter."))));

        assertThat(new String(Format.TEXT.render(report), UTF_8))
                .contains(
                        "“- The millpond ~~boils~~ freezes every winter.”",
                        "read with: Winter › We saw that:",
                        "Left out 9 struck out.");
    }
}
