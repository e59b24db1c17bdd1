package dev.sillok.text.reading;

import static dev.sillok.text.reading.Reports.claims;
import static dev.sillok.text.reading.Reports.read;
import static dev.sillok.text.reading.Reports.skipped;
import static dev.sillok.text.reading.Reports.slice;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sillok.record.manuscript.Place;
import dev.sillok.run.Claim;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ClaimsInReportsTest {

    @Test
    void anAbbreviationEndsNoSentence() {
        String sentence = "Dr. Imre Valkonen of Pellmarsh Mfg. Co. paid $4.7 million for Lot No. 12.";

        assertThat(claims(sentence)).containsExactly(sentence);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '~', textBlock = """
            She said "We erred. Fares rose." Riders left. => She said "We erred. Fares rose." + Riders left.
            Critics (incl. Voss) left. eBay sold the cars. => Critics (incl. Voss) left. + eBay sold the cars.
            Fares rose  ¶Riders left => Fares rose + Riders left
            Zoom! bought the line. => Zoom! bought the line.
            Cllr. Voss likes .NET a lot. => Cllr. Voss likes .NET a lot.
            Kolvar sells valves in the U.S. Kolvar's plant employs 900. => Kolvar sells valves in the U.S. + Kolvar's plant employs 900.
            The U.S. Navy buys valves. => The U.S. Navy buys valves.
            The line was closed by the¶¶town in 2020. => The line was closed by the town in 2020.
            The fare is worked out so:¶¶F = 2 × Z¶¶where Z is the zone. => The fare is worked out so: F = 2 × Z where Z is the zone.
            The line closed for a reason:¶¶Riders left. => The line closed for a reason: + Riders left.
            - **Quillhaven**¶  - Stops: 18 => Quillhaven: Stops: 18
            <table>¶<tr><th>Port</th><th>2023</th></tr>¶<tr><td>Tolvane</td>¶<td>900</td></tr>¶</table> => Tolvane, 2023: 900
            In 2023:¶¶> Fares rose.¶¶| Port | Piers |¶|-|-|¶| Tolvane | 2 | => In 2023: Fares rose. + Tolvane, Piers: 2
            - [Fares rose](#fares)¶¶$$ a = b[1] $$¶¶> [!NOTE]¶> Riders left. => Riders left.
            """)
    void aClaimIsNeitherCutShortNorRunOn(String text, String expected) {
        assertThat(String.join(" + ", claims(text.replace('¶', '\n')))).isEqualTo(expected);
    }

    @Test
    void aFullWidthStopEndsOne() {
        assertThat(claims("青岚岛图书馆于2018年开馆。[1]馆内共有三间阅览室。")).containsExactly("青岚岛图书馆于2018年开馆。 {?}", "馆内共有三间阅览室。");
    }

    @Test
    void aPlaceCountsCodePoints() {
        Reading read = read(
                "🚢👩‍🔧 𠮷田 says: cafe\u0301 open!\r\nThe Tolvane ferry carries 240 passengers. 🚢 Fares rose.\r\n\r\n𠮷田 left. It\r\nrained.");

        assertThat(read.manuscript().statements().get(1).place()).isEqualTo(new Place(27, 68, 2, 1, 2, 42));
        assertThat(read.manuscript().statements().get(4).place())
                .extracting(Place::line, Place::column, Place::endLine, Place::endColumn)
                .containsExactly(4, 10, 5, 8);
    }

    @Test
    void whatAssertsNothingIsListedWithItsReason() {
        Reading read = read("""
                \uFEFF---
                title: Trams
                ---
                # Overview
                **Background**

                Why did fares rise? Costs **rose** by `max_rate` &amp; 2 * 3. <!-- check this -->

                ```
                x = 1
                ```

                ![A tram](tram.png)

                Key findings:

                - Fares rose.
                - Fares rose.

                > Riders
                > left.
                """ + Reports.LIST);

        assertThat(claims(read))
                .containsExactly("Costs rose by max_rate & 2 * 3.", "Fares rose.", "Fares rose.", "Riders left.");
        assertThat(read.claims()).extracting(Claim::id).containsExactly("c1", "c2", "c3", "c4");
        assertThat(skipped(read))
                .containsExactly(
                        "front_matter 1",
                        "heading 4",
                        "heading 5",
                        "question 7",
                        "hidden 7",
                        "code 9",
                        "image 13",
                        "lead_in 15",
                        "heading 23",
                        "references 25",
                        "references 26",
                        "references 27");
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '~', textBlock = """
            ~## Fares rose by 4% [1]~ => Fares rose by 4% {?}
            Is it fair that fares rose [1]? => Is it fair that fares rose? {?}
            **Fares doubled** => Fares doubled
            The tram closed for these reasons: => The tram closed for these reasons:
            ~    The tram was closed.~ => The tram was closed.
            <!-- note --> Fares rose. => Fares rose.
            ## Sources¶¶Most power comes from tides. => Most power comes from tides.
            ## Sources¶¶- Tides: 40% of power¶- Wind gives the rest. => Tides: 40% of power + Wind gives the rest.
            Fares rose.[^a]¶¶[^a]: Children were exempt. => Fares rose. {-} + Children were exempt.
            1. Fares rose by 4% (https://a.example/p). => Fares rose by 4%. {p}
            Fares rose.¶--- => Fares rose.
            ~## Fares Rose by 40% in 2023¶## Top 10 routes¶## How we tested 5 trams~ => Fares Rose by 40% in 2023
            ```markdown¶# Overview¶¶Fares rose.¶```¶Riders left.¶```java¶int x;¶``` => Fares rose. + Riders left.
            ```md¶Fares rose.¶```java¶int x;¶```¶Riders left.¶``` => Fares rose. + Riders left.
            Fares rose.¶```¶Riders left. => Fares rose. + Riders left.
            Sources:¶- https://a.example/p¶¶**Part two**¶¶- Fares rose (https://a.example/p). => Fares rose. {p}
            ~## Sources¶- https://a.example/p¶¶Riders left.¶¶1. Fares rose (https://a.example/p).~ => Riders left. + Fares rose. {p}
            | Capacity | 240 passengers |¶| Piers | two | => Capacity: 240 passengers + Piers: two
            """)
    void inDoubtItIsAClaim(String text, String expected) {
        assertThat(String.join(" + ", claims(text.replace('¶', '\n')))).isEqualTo(expected);
    }

    @Test
    void anItemTakesTheWordsAndCitationsOfALeadInThatItNeeds() {
        assertThat(claims("""
                The ferry serves [1]:

                - Quillhaven
                - Ostrabeck [2]

                In 2023:

                1. Fares rose.

                The line closed for two reasons:

                * Riders left.
                * high costs
                """ + Reports.LIST))
                .containsExactly(
                        "The ferry serves: Quillhaven {1}",
                        "The ferry serves: Ostrabeck {2}",
                        "In 2023: Fares rose.",
                        "The line closed for two reasons:",
                        "Riders left.",
                        "The line closed for two reasons: high costs");
    }

    @Test
    void aTablesValuesKeepTheirHeadingsAndCitations() {
        Reading read = read("""
                Table 1: Passengers [1]

                | Port | 2022 | 2023 | Source |
                |---|---|---|---|
                | Quillhaven | 5,300 | 6,800 [3] | 2 |
                | Tolvane | – | 900 | | closed |
                """ + Reports.LIST);

        assertThat(claims(read))
                .containsExactly(
                        "Passengers: Quillhaven, 2022: 5,300 {2}",
                        "Passengers: Quillhaven, 2023: 6,800 {3}",
                        "Passengers: Tolvane, 2023: 900 {1}",
                        "Passengers: Tolvane: closed {1}");
        assertThat(slice(read, read.manuscript().statements().get(0).place())).isEqualTo("5,300");
    }

    @Test
    void whatIsStruckOutIsNotClaimed() {
        assertThat(claims("Fares did ~~not~~ rise by <del>4%</del> 9%.")).containsExactly("Fares did rise by 9%.");
        assertThat(claims(Reading.ofHtml("r", "<p>Fares did <s>not</s> rise.", List.of())))
                .containsExactly("Fares did rise.");
    }

    @Test
    void noNestingHidesAClaim() {
        assertThat(claims("> - ".repeat(1_000) + "Fares rose."))
                .singleElement()
                .asString()
                .endsWith("Fares rose.");
        assertThat(claims(Reading.ofHtml("r", "<ul>Fares rose." + "<ul><li>".repeat(1_000) + "Riders left", List.of())))
                .hasSize(2)
                .last()
                .asString()
                .endsWith("Riders left");
    }

    @Test
    void noBreakSpacesAndColourCodesChangeNothing() {
        assertThat(claims("#\u00A0Overview\n\n-\u00A0\u001B[32mFares\u00A0rose.\u001B[0m"))
                .containsExactly("Fares rose.");
    }
}
