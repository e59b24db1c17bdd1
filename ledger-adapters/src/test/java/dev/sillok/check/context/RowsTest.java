package dev.sillok.check.context;

import static dev.sillok.check.context.InContextTest.read;
import static dev.sillok.check.context.InContextTest.snapshot;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sillok.snapshot.Snapshot;
import dev.sillok.snapshot.Span;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What the judge is given of a fictional table. */
class RowsTest {
    private static final String ACCOUNTS = """
            | | 2024 | 2023 |
            |---|---|---|
            | Revenue | 48,200 | 41,900 |
            | Net income | (3,100) | 2,400 |
            | Earnings per share | 1.25 | 0.80 |
            | Employees | 310 | 295 |
            """;
    private static final String SCHOOLS = """
            | school | pupils_2023 | pupils_2024 | teachers |
            |---|---|---|---|
            | Birchley | 412 | 398 | 27 |
            | Dunmoor | 655 | 701 | 44 |
            """;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Table 1: Sales (£m)\n\n| Port | Sales |\n|-|-|\n| Sarn | 5 |\n\nTable 2: The fleet\n\n",
                "Mould was reported in thousands of homes.\n\n",
                "In thousands of homes, the heating failed.\n\n"
            })
    void aScaleOfSomethingElseIsNotTheTables(String before) {
        assertThat(read(before + "| Port | Ships |\n|-|-|\n| Sarn | 12 |", "It did well."))
                .endsWith("Ships: 12");
    }

    @Test
    void aRowUnderTheHeaderMayGiveEachColumnsScale() {
        assertThat(read(
                        "| | 2024 | Change |\n|-|-|-|\n| | £m | % |\n| Revenue | 48 | 4 |\n| Diluted | 1.2 | 3 |",
                        "It did well."))
                .contains("Revenue, 2024: £48 million; Revenue, Change: 4 ", "Diluted, 2024: 1.2;");
    }

    @Test
    void aNoteUnderATableIsForThatTableAlone() {
        assertThat(read(ACCOUNTS + "\nFigures in $ thousands.\n\nThe schools are small.\n\n" + SCHOOLS, "It did well."))
                .contains("$48.2 million", "2024: 701;");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "(in thousands of dollars)\n\n%s",
                "# Accounts ($000s)\n\n%s",
                "All amounts are in thousands of US dollars.\n\nIt was a hard year.\n\n## Income\n\n%s",
                "%s\nFigures in $ thousands.",
                "Table 1: Results, USD '000\n\n%s"
            })
    void aTableIsReadAtItsScale(String around) {
        assertThat(read(around.formatted(ACCOUNTS), "It did well."))
                .contains(
                        "Revenue, 2024: $48.2 million",
                        "2024: -$3.1 million",
                        "share, 2024: 1.25;",
                        "Employees, 2024: 310;");
    }

    @Test
    void aScaleEndsWithItsSection() {
        assertThat(read("## Money\n\n(in thousands of dollars)\n\n## Other\n\n" + ACCOUNTS, "It did well."))
                .contains("2024: 48,200");
    }

    @Test
    void aColumnMayHaveItsOwnScaleOrUnit() {
        assertThat(read(
                        "| Line | Cost (£m) | Length (km) | Riders (thousands) |\n|-|-|-|-|\n| East | 1,250 | 12 | 85 |",
                        "It is long."))
                .contains(": £1.25 billion;", ": 12 km;", ": 85,000");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Dunmoor had 655 pupils in 2024.",
                "Dunmoor had 44 pupils in 2024.",
                "Dunmoor had 398 pupils in 2024.",
                "Dunmoor had 701 pupils in 2024."
            })
    void aStatementIsShownTheCellThatItNames(String statement) {
        assertThat(read(SCHOOLS, statement))
                .contains("Dunmoor, pupils 2024: 701")
                .doesNotContain("655", "44");
    }

    @Test
    void anotherRowDoesNotLendItsFigure() {
        assertThat(read(SCHOOLS, "Dunmoor had 398 pupils in 2024.")).doesNotContain("398");
    }

    @Test
    void aRowAloneKnowsThatTheStatementIsAboutAnother() {
        Snapshot source = snapshot(SCHOOLS);
        List<Span> birchley = List.of(source.span(source.atoms().get(1)));

        assertThat(InContext.read(birchley, span -> source, "Dunmoor had 398 pupils.")
                        .get(0)
                        .text())
                .isEmpty();
        assertThat(InContext.read(birchley, span -> source, "One school had 398 pupils.")
                        .get(0)
                        .text())
                .contains("398 pupils");
    }

    @Test
    void anEmptyCellIsUnknown() {
        assertThat(read(
                        "| Pier | Cafe | Car park |\n|-|-|-|\n| Sarn | no | |\n| Orlow | yes | no |",
                        "Sarn has no car park."))
                .isEmpty();
    }

    @Test
    void aComparisonIsShownBothCells() {
        assertThat(read(SCHOOLS, "Dunmoor's pupils rose to 701 in 2024.")).contains("655", "701");
    }

    @Test
    void aRowTooLongForOneAtomKeepsItsColumns() {
        String source = "| Ship | Notes | Cars |\n|-|-|-|\n| Heron | " + "She is old. ".repeat(70) + " | 18 |";

        assertThat(read(source, "It is old.")).contains("Ship Heron, Cars: 18");
    }

    @Test
    void aTableOfNamesAndValuesHasNoHeader() {
        assertThat(read("| Cars | 18 |\n|-|-|\n| Crew | 5 |", "It is old.")).isEqualTo("Cars: 18 Crew: 5");
    }
}
