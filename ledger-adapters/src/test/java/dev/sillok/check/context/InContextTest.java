package dev.sillok.check.context;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sillok.check.critics.Sentence;
import dev.sillok.snapshot.Atom;
import dev.sillok.snapshot.CodePoints;
import dev.sillok.snapshot.Imprint;
import dev.sillok.snapshot.Layout;
import dev.sillok.snapshot.Snapshot;
import dev.sillok.text.sentences.Sentences;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What the judge is given for a fictional source and a statement. */
class InContextTest {

    @ParameterizedTest
    @ValueSource(
            strings = {
                "The ferry has ~~a cinema and~~ a cafe.",
                "The ferry has <del>a cinema. It also has</del> a cafe.",
                "The ferry has <s class=\"old\">a cinema</s> a cafe.",
                "The ferry has <span style=\"text-decoration: line-through\">a cinema</span> a cafe.",
                "<!-- The ferry has\n\na cinema. -->\nThe ferry has a cafe.",
                "[//]: # (The ferry has a cinema.)\n\nThe ferry has a cafe.",
                "The ferry has a cafe. <span hidden>The ferry has a cinema.</span>",
                "- ~~The ferry has a cinema.~~\n- The ferry has a cafe."
            })
    void whatIsStruckOutOrHiddenIsNotRead(String source) {
        assertThat(read(source, "The ferry has a cinema.")).isEqualTo("The ferry has a cafe.");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "The following claims are false:\n\n- It is old.\n- The ferry has a cinema.",
                "The following claims are false:\nIt is old.\nThe ferry has a cinema.",
                "None of these is true:\n\n1. The ferry has a cinema.",
                "The claims below are untrue. We checked each one.\n\n* The ferry has a cinema.",
                "## Myths\n\n### On board\n\n- The ferry has a cinema.",
                "# Five myths about the ferry\n\n## The ferry has a cinema\n\nIt never had one.",
                "Proposals that were rejected\n\n- The ferry has a cinema.",
                "**Rejected proposals**\n\nThe ferry has a cinema.",
                "The board turned down:\n- Fittings\n    - The ferry has a cinema.",
                "The ferry must not:\n- have a cinema",
                "## Abandoned plans\n\n- The ferry has a cinema.",
                "## To do\n\n- The ferry has a cinema.",
                "The ferry does not have:\n- a cinema",
                "Myth: It is old. The ferry has a cinema.\n\nFact: It is new.",
                "- The ferry has a cinema (false)",
                "Claim: The ferry has a cinema.\n\nVerdict: False",
                "| Claim | Verdict |\n|---|---|\n| The ferry has a cinema | False |",
                "Rejected proposals\n\n| No. | Proposal |\n|---|---|\n| 1 | The ferry has a cinema |",
                "- [ ] The ferry has a cinema.",
                "- [ ] Fit it out. The ferry has a cinema.",
                "☒ The ferry has a cafe\n☐ The ferry has a cinema",
                "The ferry has a cinema ☐",
                "The ferry has: ☒ a cafe ☐ a cinema",
                "The ferry has a cinema: Yes ☐ No ☒",
                "| Fitting | Yes | No |\n|---|---|---|\n| Cinema | ☐ | ☒ |",
                "| Ship | Cafe | Cinema |\n|---|---|---|\n| Ferry | ✓ | ✗ |",
                "# Ferry\n\n- Amenities cinema: no"
            })
    void whatASourceDeniesCannotSupport(String source) {
        List<Sentence> sentences = sentences(source, "The ferry has a cinema.");

        assertThat(sentences)
                .filteredOn(sentence -> sentence.inadmissible() != null)
                .isNotEmpty();
        assertThat(sentences)
                .filteredOn(sentence -> sentence.text().toLowerCase(Locale.ROOT).contains("cinema"))
                .allMatch(sentence -> sentence.inadmissible() != null);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "The plan was rejected for these reasons:\n- The ferry has a cinema.",
                "The plan was rejected:\n- The ferry has a cinema.",
                "The crew did not go ashore:\n- The ferry has a cinema.",
                "## The mayor was not invited to the launch\n\n- a cinema",
                "## Travel like never before\n\nA cinema on board",
                "## How misinformation spreads\n\n- The ferry has a cinema.",
                "## Owner responds to sale rumours\n\n- The ferry has a cinema.",
                "Trade declined in the following years.\n\nThe ferry has a cinema.",
                "# Sailings cancelled in storm\n\n- The ferry has a cinema.",
                "# Minister made false claims\n\n- The ferry has a cinema.",
                "# Ferry myths\n\n## On board\n\n- The ferry has a cinema.",
                "## Myths and facts\n\n- The ferry has a cinema.",
                "## Myths\n\n- It is old.\n\nThe facts are:\n\n- The ferry has a cinema.",
                "## Myth 1: It is dull\n\nThe ferry has a cinema.",
                "Myth: It is dull. Fact: The ferry has a cinema.",
                "The following claims are false:\n- It is dull.\nThe ferry has a cinema.",
                "The following claims are false:\nIt is dull.\nIt is old.\n\nThe ferry has a cinema.",
                "These reports were false. We went aboard.\n\nThe ferry has a cinema.",
                "## Things to do\n\n- The ferry has a cinema.",
                "## Discontinued operations\n\nThe ferry has a cinema.",
                "## Deferred taxes\n\n| Item | 2024 |\n|-|-|\n| Ferry cinema | 400 |",
                "# Abandoned ships\n\n- The ferry has a cinema.",
                "If you do not like films:\n- skip the ferry's cinema",
                "The ferry has a cinema at point [ ] on the plan.",
                "Open with `<!--` or `<del>`. The ferry has a cinema. Close with `-->` or `</del>`.",
                "Its fittings include, but are not limited to:\n- a cinema",
                "- [ ] The ferry has a pool.\n- [x] The ferry has a cinema.",
                "The ferry has a cinema: ☒ Yes ☐ No"
            })
    void whatOnlyStandsNearADenialIsAsserted(String source) {
        assertThat(sentences(source, "The ferry has a cinema."))
                .filteredOn(sentence -> sentence.text().contains("cinema"))
                .singleElement()
                .matches(sentence -> sentence.inadmissible() == null);
    }

    @Test
    void aDeniedItemIsReadWithItsLeadInByAStatementThatDeniesItToo() {
        String source = "Proposals that were rejected:\n- A bridge to Sarn\n- A night ferry";

        assertThat(read(source, "The board rejected a bridge to Sarn."))
                .startsWith("Proposals that were rejected: A bridge to Sarn");
        assertThat(sentences(source, "The board rejected a bridge to Sarn."))
                .allMatch(sentence -> sentence.inadmissible() == null);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "## Exclusions/- Flood damage is not covered.;Flood damage is not covered.",
                "Fittings/❌ No cinema;There is no cinema.",
                "Rules/Smoking: No;Smoking is banned.",
                "### Dropped/- Support for Java 8;Support for Java 8 was removed."
            })
    void aDenialSupportsTheSameDenial(String source, String statement) {
        assertThat(sentences(source.replace("/", "\n\n"), statement))
                .allMatch(sentence -> sentence.inadmissible() == null);
    }

    @ParameterizedTest
    @ValueSource(strings = {"- [ ] Remove the ramp", "## Rejected\n\n- The ramp is dropped and removed."})
    void aRemovalMayItselfBeDenied(String source) {
        assertThat(sentences(source, "The ramp was removed.")).anyMatch(sentence -> sentence.inadmissible() != null);
    }

    @Test
    void aShortTurnEndsTheOneBeforeIt() {
        assertThat(read(
                        "MARA QUILL: It is unsafe.\n\nOWEN TRASK: It is not.\n\nANN LEE: Agreed\n\nThe ferry pays.",
                        "Owen Trask said that the ferry pays."))
                .doesNotContain("pays");
    }

    @Test
    void speakersCountTowardsTheMostAtoms() {
        String source = "Mara Quill: I am here.\n> Owen Trask: We are too.\n\n".repeat(50);

        assertThat(new Sentences().decompose(source)).hasSize(200).hasSizeLessThanOrEqualTo(Sentences.atMost(source));
    }

    @Test
    void aMythIsNoRivalToTheFact() {
        assertThat(read(
                        "Myth: The ferry carries 500 cars.\n\nFact: The ferry carries 18 cars.",
                        "The ferry carries 18 cars."))
                .isEqualTo("Fact: The ferry carries 18 cars.");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "MARA QUILL: The slipway is unsafe.\n\nOWEN TRASK: I read the accounts. The ferry makes a profit.",
                "**Mara Quill:** The slipway is unsafe.\n\n**Owen Trask:** I read the accounts.\n\nThe ferry makes a profit.",
                "[00:01:10] Mara Quill: The slipway is unsafe.\n[00:01:32] Owen Trask: The ferry makes a profit.",
                "Mara Quill  0:10\nThe slipway is unsafe.\n\nOwen Trask  0:32\nThe ferry makes a profit.",
                "Ms Quill (harbour master): The slipway is unsafe.\nMr Trask (treasurer): Mara Quill is wrong, for the ferry makes a profit.",
                "WEBVTT\n\n00:01.000 --> 00:04.000\n<v Mara Quill>The slipway is unsafe.\n\n00:05.000 --> 00:08.000\n<v Owen Trask>The ferry makes a profit."
            })
    void aTurnIsItsSpeakers(String source) {
        assertThat(read(source, "Mara Quill said that the ferry makes a profit."))
                .contains("Quill", "said: The slipway")
                .doesNotContain("profit");
        assertThat(read(source, "The ferry makes a profit, according to Owen Trask."))
                .contains("Trask", "profit")
                .doesNotContain("slipway");
        assertThat(read(source, "The ferry makes a profit.")).contains("slipway", "profit");
    }

    @Test
    void theWordsAreThoseOfWhoeverIsSaidToSpeak() {
        String source = "MARA QUILL: The slipway is unsafe.\n\nOWEN TRASK: The ferry pays.";

        assertThat(read(source, "Quill and Trask said that it pays.")).contains("slipway", "pays");
        assertThat(read(source, "Quill told Trask that it pays.")).doesNotContain("pays");
    }

    @Test
    void oneSpeakerMayReportAnother() {
        assertThat(read(
                        "MARA QUILL: The slipway is unsafe.\n\nOWEN TRASK: Mara Quill told me that the ferry pays.",
                        "Mara Quill said that the ferry pays."))
                .contains("the ferry pays");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "2019 season;2024 season;In 2024",
                "## Prices in 2019;## Prices in 2024;In 2024",
                "**FY2019**;**FY2024**;In 2024",
                "2019 prices;2024 prices;In 2024",
                "# Q1 2024;# Q2 2024;In Q2 2024",
                "May 2024;June 2024;In June 2024"
            })
    void aHeadingsDateIsItsFiguresDate(String earlier, String later, String when) {
        String source = "%s\n\nA swim cost £4.\n\n%s\n\nA swim cost £7.".formatted(earlier, later);

        assertThat(read(source, when + " a swim cost £4."))
                .contains(when + ": A swim cost £7.")
                .doesNotContain("£4");
        assertThat(read(source, "A swim cost £4.")).contains("£4", "£7");
    }

    @Test
    void aBylineOrAMenuDatesNothing() {
        String page =
                "# News\n\n## Teams\n\nCup of 2019\n\nTickets are on sale.\n\n2016 squad\n\nIt had 12 players.\n\n4 May 2015\n\nIt rained.\n\n9 May 2015\n\nIt snowed.";

        assertThat(snapshot(page).atoms()).noneMatch(atom -> atom.role() == Atom.Role.PERIOD);
    }

    @Test
    void aParagraphMayTellOfAnotherYearThanItsHeading() {
        assertThat(read(
                        "# 2023\n\nIt was shut.\n\n# 2024\n\nThe lido opened in 1931. A swim cost £1.",
                        "In 1931 a swim cost £1."))
                .contains("£1");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "## Comments (1)\n\n**gull** · 2 days ago\n\n%s",
                "2 responses\n\ngull says:\n%s",
                "### Readers' comments\n\n%s",
                "Comments\n\n%s\nReply"
            })
    void whatReadersWroteUnderAnArticleIsNotRead(String comments) {
        String article = "The pier will be fitted with new lamps this winter, said the trust that runs it.\n\n";

        assertThat(read(
                        article + comments.formatted("The roof leaks.") + "\n\n## About us\n\nWe are local.",
                        "The roof leaks."))
                .doesNotContain("roof")
                .contains("lamps", "local");
        assertThat(read(article + "## Comments\n\nThe roof leaks.", "The roof leaks."))
                .contains("roof");
    }

    static String read(String source, String statement) {
        return sentences(source, statement).stream()
                .map(Sentence::text)
                .filter(text -> !text.isEmpty())
                .collect(joining(" "));
    }

    static Snapshot snapshot(String text) {
        return new Snapshot(
                0, Imprint.of("s", null), new CodePoints(text), new Sentences().decompose(text), Layout.NONE);
    }

    private static List<Sentence> sentences(String text, String statement) {
        Snapshot source = snapshot(text);
        return InContext.read(source.atoms().stream().map(source::span).toList(), span -> source, statement);
    }
}
