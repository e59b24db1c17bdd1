package dev.sillok.text.reading;

import static dev.sillok.text.reading.Reports.claims;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sillok.run.Source;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What is a marker, and what only looks like one. The reports are fictional. */
class MarkersTest {
    private static final Source[] CONTEXTS = IntStream.rangeClosed(1, 3)
            .mapToObj(number -> new Source(String.valueOf(number), "Fares rose."))
            .toArray(Source[]::new);

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '~', textBlock = """
            The parser stores the header in row[1] of its output [2]. => The parser stores the header in row[1] of its output. {2}
            The name is in argv[1] [2]. => The name is in argv[1]. {2}
            The script reads sys.argv[1] and exits [3]. => The script reads sys.argv[1] and exits. {3}
            The key is in stop_ids[2].[1] => The key is in stop_ids[2]. {1}
            The filter adds x[1] to the sum.[2] => The filter adds x[1] to the sum. {2}
            It swaps cells[0] with cells[1].[2] => It swaps cells[0] with cells[1]. {2}
            The loop sets grid[1][2] = 4.[3] => The loop sets grid[1][2] = 4. {3}
            The parser reads row\\[1\\] first \\[2\\]. => The parser reads row[1] first. {2}
            Scores lie in the interval [1, 3] [2]. => Scores lie in the interval [1, 3]. {2}
            Ratings are in the range [1, 5] [2]. => Ratings are in the range [1, 5]. {2}
            Scores are clamped to [1, 3].[2] => Scores are clamped to [1, 3]. {2}
            The weights lie in [1, 2] on most days [3]. => The weights lie in [1, 2] on most days. {3}
            The mean delay was 2 minutes (95% CI [1, 3]) [1]. => The mean delay was 2 minutes (95% CI [1, 3]). {1}
            The function returns [1, 2, 3] [1]. => The function returns [1, 2, 3]. {1}
            The matrix is [[1, 2], [3, 1]] [2]. => The matrix is [[1, 2], [3, 1]]. {2}
            The safe range is [2, 3] [1]. => The safe range is [2, 3]. {1}
            The pump takes settings in [1, 3] [2]. => The pump takes settings in [1, 3]. {2}
            The method was proposed in [1, 2]. => The method was proposed. {1 2}
            The tram[1] has 18 stops [2]. => The tram has 18 stops. {1 2}
            Fares rose[1] and riders left [2]. => Fares rose and riders left. {1 2}
            The line drove growth[1] and cut noise[2]. => The line drove growth and cut noise. {1 2}
            The line drove growth[7]. => The line drove growth. {?}
            The pier is 40 m[1]. => The pier is 40 m. {1}
            The bus has a long range [1, 2]. => The bus has a long range. {1 2}
            The fund had high returns [1, 2]. => The fund had high returns. {1 2}
            """)
    void anIndexOrAnIntervalIsClaimed(String text, String expected) {
        assertThat(claims(text + "\n" + Reports.LIST)).containsExactly(expected);
    }

    @Property(seed = "3", tries = 50)
    void anIntervalKeepsItsBoundsWhetherOrNotTheyAreInTheList(
            @ForAll @IntRange(max = 4) int low, @ForAll @IntRange(min = 1, max = 200) int width) {
        String claim = "Delays fall within [%s, %s]".formatted(low, low + width);

        assertThat(claims(claim + " [2].\n" + Reports.LIST)).containsExactly(claim + ". {2}");
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '~', textBlock = """
            Pellmarsh earned **$350 million** 2, while Tolvane lost money. => Pellmarsh earned $350 million, while Tolvane lost money. {2}
            Pellmarsh earned $350 million 2, while Tolvane lost money. => Pellmarsh earned $350 million, while Tolvane lost money. {2}
            The line has 18 stops 2 and carries freight. => The line has 18 stops and carries freight. {2}
            Fares rose by 4% 2 while riders left. => Fares rose by 4% while riders left. {2}
            The line opened in 2014 2; it closed later. => The line opened in 2014; it closed later. {2}
            The mayor called it "a folly" 2 and resigned. => The mayor called it "a folly" and resigned. {2}
            The line crosses the old harbour 2, which froze. => The line crosses the old harbour, which froze. {2}
            The line is profitable 2, but it is old. => The line is profitable, but it is old. {2}
            The line is long (about 40 km 2) and old. => The line is long (about 40 km) and old. {2}
            The line ends in Tolvane 2, and it is old.3 => The line ends in Tolvane, and it is old. {2 3}
            | Line | Size |¶|-|-|¶| Red | 18 stops 2 | => Red, Size: 18 stops {2}
            The fare is $3 ² in winter. => The fare is $3 in winter. {2}
            The line had strong growth 2, although it is old. => The line had strong growth, although it is old. {2}
            The storm was a category 2, and it passed. => The storm was a category 2, and it passed.
            The line ends at Pier 2, and it is old. => The line ends at Pier 2, and it is old.
            The line opened on March 2, and it is old.3 => The line opened on March 2, and it is old. {3}
            The fleet fell to roughly 2, and it is old.3 => The fleet fell to roughly 2, and it is old. {3}
            The line has 2 depots and 3 piers. => The line has 2 depots and 3 piers.
            It is free for children 3 and under. => It is free for children 3 and under.
            Of the old ferries 2 are still afloat. => Of the old ferries 2 are still afloat.
            It bears the number 2, and it is red. => It bears the number 2, and it is red.
            """)
    void aBareNumberInMidSentenceCitesIfTheSentenceIsWholeWithoutIt(String text, String expected) {
        assertThat(claims("Fares rose.1\n\n" + text.replace('¶', '\n') + "\n" + Reports.LIST))
                .containsExactly("Fares rose. {1}", expected);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", textBlock = """
            (Passage 2) => 2
            [Source 1, 3] => 1 3
            (see Context 2) => 2
            (passages 1 and 3) => 1 3
            (Passages 1-3) => 1 2 3
            (Passage 1, Passage 3) => 1 3
            (passage 1; context #2) => 1 2
            (as stated in passage 3) => 3
            (Source: Passage 2) => 2
            (Sources: 1, 2) => 1 2
            [Document 2, p. 4] => 2
            (*Passage 2*) => 2
            (Passage 7) => ?
            [Source 7] => ?
            """)
    void aNumberedPassageIsTheSourceWithThatId(String aside, String cited) {
        assertThat(claims("Fares rose " + aside + ".", CONTEXTS)).containsExactly("Fares rose. {" + cited + "}");
    }

    @Test
    void aPassageIsOnlyAWordWhereNoSourceIsNumbered() {
        assertThat(claims("The cells were young (passage 3).")).containsExactly("The cells were young (passage 3).");
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", textBlock = """
            Fares rose【4:0†fares.pdf】. => Fares rose. {docs/fares.pdf}
            Fares rose【F:docs/fares.pdf†L4-L9】. => Fares rose. {docs/fares.pdf}
            Fares rose [fares.pdf]. => Fares rose. {docs/fares.pdf}
            Fares rose (fares.pdf, p. 3). => Fares rose. {docs/fares.pdf}
            Fares rose [Source: fares.pdf, source.md]. => Fares rose. {docs/fares.pdf source.md}
            Fares rose (Source: Harbour accounts 2024). => Fares rose. {source.md}
            Fares rose (Source: other.pdf). => Fares rose. {-}
            Fares rose【4†source】. => Fares rose. {-}
            The tariff (fares.pdf) has nine pages. => The tariff (fares.pdf) has nine pages.
            """)
    void aTokenMayNameItsSource(String text, String expected) {
        assertThat(claims(
                        text,
                        new Source("docs/fares.pdf", "Fares rose."),
                        new Source("source.md", "# Harbour accounts 2024\n\nFares rose.")))
                .containsExactly(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", textBlock = """
            Trams aged. According to [2], fares rose. => Trams aged. + Fares rose. {2}
            Trams aged. [1] and [3] show that fares rose. => Trams aged. + Fares rose. {1 3}
            Voss et al. [2] found that eBay sold tickets. => eBay sold tickets. {2}
            Fares rose, as shown in [2]. => Fares rose. {2}
            Fares rose, see https://a.example/p. => Fares rose. {p}
            Fares rose (Courier, https://a.example/p). => Fares rose. {p}
            The tariff is free at https://a.example/p. => The tariff is free. {p}
            Voss et al. [2] denied that fares rose. => Voss et al. denied that fares rose. {2}
            That is the port it sails from [2]. => That is the port it sails from. {2}
            """)
    void wordsThatOnlyHandASentenceToItsCitationAreTakenOff(String text, String expected) {
        assertThat(String.join(" + ", claims(text + "\n" + Reports.LIST))).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '~', textBlock = """
            The tram has 18 stops [Orlow tram - Tramopedia](U). => The tram has 18 stops. {p}
            The tram has 18 stops [Tramopedia](U). => The tram has 18 stops. {p}
            The tram opened in 2014 [Tram History](U). => The tram opened in 2014. {p}
            The tram is run by the council [How to Ride the Orlow Tram](U). => The tram is run by the council. {p}
            The tram is run by the council [a.example](U). => The tram is run by the council. {p}
            The tram is run by the council [Courier](https://courier.example/7). => The tram is run by the council. {https://courier.example/7}
            The tram was rebuilt [Why the Tram Failed in 1990](U). => The tram was rebuilt. {p}
            Fares rose. [Council raises fares again](U) => Fares rose. {p}
            The board gave riders [Free Passes](U). => The board gave riders Free Passes. {p}
            The kiosk uses the library [fares.js](U). => The kiosk uses the library fares.js. {p}
            The tram is popular [Courier](U) [Herald](U). => The tram is popular. {p p}
            The tram has a depot [Depots | Orlow Transit](U) and 18 stops. => The tram has a depot and 18 stops. {p}
            It is a tram that all can use [Access - Orlow Transit](U). => It is a tram that all can use. {p}
            Fares rose. [Why fares rose - Courier](U) Riders left. => Fares rose. {p} + Riders left.
            Fares rose ([7 things to know | Courier](U)). => Fares rose. {p}
            Fares rose in the town [7 things to know](https://a.example/7-things-to-know). => Fares rose in the town. {7-things-to-know}
            The tram is run by [Orlow Transit](U). => The tram is run by Orlow Transit. {p}
            The tram is run by the firm [Orlow Transit](U). => The tram is run by the firm Orlow Transit. {p}
            The council hired [Orlow Transit](U). => The council hired Orlow Transit. {p}
            The town bought 12 [Citadel Trams](U). => The town bought 12 Citadel Trams. {p}
            In 2014 [Orlow Transit](U) bought a tram. => In 2014 Orlow Transit bought a tram. {p}
            Voss wrote the novel [Slow Water in the Old North](U). => Voss wrote the novel Slow Water in the Old North. {p}
            It has one operator, [Orlow Transit](U). => It has one operator, Orlow Transit. {p}
            The tram has [18 stops](U). => The tram has 18 stops. {p}
            Trams aged. [Orlow Transit](U) sold them. => Trams aged. + Orlow Transit sold them. {p}
            The line runs [Orlow - Tolvane](U). => The line runs Orlow - Tolvane. {p}
            """)
    void aLinksTextIsTakenOffOnlyWhereItNamesThePage(String text, String expected) {
        String markdown = text.replace("(U)", "(https://a.example/p)");
        String html = "<p>" + markdown.replaceAll("\\[([^\\]]+)]\\(([^)]+)\\)", "<a href=\"$2\">$1</a>");

        assertThat(String.join(" + ", claims(markdown))).isEqualTo(expected);
        assertThat(String.join(" + ", claims(Reading.ofHtml("r", html, List.of()))))
                .isEqualTo(expected);
    }
}
