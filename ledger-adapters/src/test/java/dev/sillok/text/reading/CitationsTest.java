package dev.sillok.text.reading;

import static dev.sillok.text.reading.Reports.claims;
import static dev.sillok.text.reading.Reports.read;
import static dev.sillok.text.reading.Reports.skipped;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sillok.record.manuscript.Place;
import dev.sillok.record.manuscript.Statement;
import dev.sillok.run.Claim;
import dev.sillok.run.Source;
import dev.sillok.snapshot.Unreadable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CitationsTest {
    private static final Source SAVED = new Source(
            "saved.md", "Fares rose.", "https://www.a.example/fares/", "Fares, and why they rose", null, null);

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '~', textBlock = """
            Fares rose.[1][2][3] => Fares rose. {1 2 3}
            Fares rose [1] [3]. => Fares rose. {1 3}
            Fares rose [1], [3]. => Fares rose. {1 3}
            Fares rose [1, 3]. => Fares rose. {1 3}
            Fares rose [1–3]. => Fares rose. {1 2 3}
            Fares rose [1]-[3]. => Fares rose. {1 2 3}
            Fares rose [3-1]. => Fares rose. {?}
            Fares rose [2, p. 14]. => Fares rose. {2}
            Fares rose \\[2\\]. => Fares rose. {2}
            Fares rose [[2]]. => Fares rose. {2}
            Fares rose ([2]). => Fares rose. {2}
            Fares rose [cite: 1, 2]. => Fares rose. {1 2}
            [cite_start]Fares rose. [cite: 9] => Fares rose. {?}
            Fares rose.[^2] => Fares rose. {2}
            Fares rose.[2](#ref-2) => Fares rose. {2}
            Fares rose.¹,³ => Fares rose. {1 3}
            Fares rose<sup>2</sup>. => Fares rose. {2}
            **Fares rose.**2 => Fares rose. {2}
            Fares rose.1,2 Riders left.3 => Fares rose. {1 2} + Riders left. {3}
            Fares rose.4 => Fares rose. {?}
            Two harbours2, both small, closed. => Two harbours, both small, closed. {2}
            Fares rose in 2022.3 Riders left in 2023.1 => Fares rose in 2022. {3} + Riders left in 2023. {1}
            Riders numbered 240.2 The line closed.1 => Riders numbered 240. {2} + The line closed. {1}
            Fares rose 2.3 percent to $4.2 in 2022. => Fares rose 2.3 percent to $4.2 in 2022.
            The mean fare was 2.3. => The mean fare was 2.3.
            Trams run Python3 now. => Trams run Python3 now.
            Fares rose in 2023\\.3 Riders paid 2.50.2 => Fares rose in 2023. {3} + Riders paid 2.50. {2}
            It runs version 2.5.2 => It runs version 2.5.2
            Lot No.2 is 10³ m² of land. => Lot No.2 is 10³ m² of land.
            The plot has 40 square metres². => The plot has 40 square metres².
            The tram runs on Python3 and sold 3.1 Million rides [1]. => The tram runs on Python3 and sold 3.1 Million rides. {1}
            Fares rose.[1] Ridership fell.[2]Stops closed.[3] => Fares rose. {1} + Ridership fell. {2} + Stops closed. {3}
            Riders lack vitamin D [1]. Fares rose [2]. => Riders lack vitamin D. {1} + Fares rose. {2}
            Tolvane has two piers.[4] => Tolvane has two piers. {?}
            [EMIM][TfO] is in `a[1]` and [0, 1] since [2020]. => [EMIM][TfO] is in a[1] and [0, 1] since [2020].
            """)
    void numbersPointIntoTheList(String text, String expected) {
        assertThat(String.join(" + ", claims(text + "\n" + Reports.LIST))).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '`', textBlock = """
            Fares rose ([a.example](https://a.example/p#:~:text=fares%20rose,again)). => Fares rose. {p}
            Fares rose ([Voss, 2024](https://a.example/p); [Ilvery, 2020](https://a.example/q)). => Fares rose. {p q}
            Fares rose. ([Fares rose in Tolvane | Courier](https://a.example/p)) => Fares rose. {p}
            Fares rose. [Courier](https://a.example/p "A title") => Fares rose. {p}
            Fares rose.[courier](https://a.example/p) Riders left. => Fares rose. {p} + Riders left.
            Fares rose [[1]](https://a.example/p_(x)). => Fares rose. {p_(x)}
            Fares rose [source](https://a.example/p). => Fares rose. {p}
            [The Courier](https://a.example/p) says that fares rose. => The Courier says that fares rose. {p}
            The tram ([opened in 2014](https://a.example/p)) is full. => The tram (opened in 2014) is full. {p}
            The ferry carries [240](https://a.example/p) passengers. => The ferry carries 240 passengers. {p}
            Fares rose. [Riders fell by 4%](https://a.example/p) => Fares rose. {p} + Riders fell by 4% {p}
            Cars are red [1](https://a.example/p) and old. => Cars are red and old. {p}
            Fares rose ([de Vries, 2020](https://a.example/p), [2024 Report](https://a.example/q)). => Fares rose. {p q}
            Fares rose <https://a.example/p>. => Fares rose. {p}
            Fares rose (see https://a.example/p_q, https://a.example/r). => Fares rose. {p_q r}
            Fares rose. Source: https://a.example/p. => Fares rose. {p}
            Fares <a href="https://a.example/p">rose</a>. => Fares rose. {p}
            Fares rose, as [the table](#table) shows. => Fares rose, as the table shows.
            Fares rose, says [the notice][gone]. => Fares rose, says the notice. {?}
            The Quillhaven tram has 18 stops【23†source】. => The Quillhaven tram has 18 stops. {-}
            The tram has 18 stops [23†L4-L9]. => The tram has 18 stops. {-}
            The tram has 18 stops.\uE200cite\uE202turn0search7\uE201 => The tram has 18 stops. {-}
            The tram has 18 stops. citeturn0search7 => The tram has 18 stops. {-}
            The tram has 18 stops. Tolvane Courier+1 => The tram has 18 stops. {-}
            The tram has 18 stops [cite: 9]. => The tram has 18 stops. {-}
            The tram has 18 stops [9]. => The tram has 18 stops. {?}
            The tram has 18 stops ([notes](file:///etc/hostname)). => The tram has 18 stops. {-}
            """)
    void linksAndTokensNeedNoList(String text, String expected) {
        assertThat(String.join(" + ", claims(text))).isEqualTo(expected);
    }

    @Test
    void adjacentMarkersEachKeepTheirOwnDefinition() {
        assertThat(claims("""
                Fares rose.[1][2][3] Riders left, says [the board][b] and [Voss].

                [1]: https://a.example/1
                [2]: <https://a.example/2> "Second"
                [3]: https://a.example/3
                [B]: https://a.example/b
                [voss]: https://a.example/v
                """)).containsExactly("Fares rose. {1 2 3}", "Riders left, says the board and Voss. {b v}");
    }

    @Test
    void aLabelMayHoldCode() {
        assertThat(claims("[`fare()`][] rounds up.\n\n[`fare()`]: https://a.example/f"))
                .containsExactly("fare() rounds up. {f}");
    }

    @Test
    void hiddenMarkersBelongToNoSentenceAndANoteMayNameAFile() {
        Reading read = read("""
                Fares rose.[^1_1][^1_2] Riders left.
                <span style="display:none">[^1_3]</span>

                <div align="center">⁂</div>

                [^1_1]: https://a.example/1
                [^1_2]: saved.md

                [^1_3]: https://a.example/3
                """, SAVED);

        assertThat(claims(read)).containsExactly("Fares rose. {1 saved.md}", "Riders left.");
        assertThat(skipped(read)).startsWith("hidden 2", "no_words 4", "references 6");
        assertThat(read.sources()).extracting(Source::id).containsExactly("saved.md", "https://a.example/1");
    }

    @Test
    void aListOfWorksKeepsTheNumbersThatItWasWrittenWith() {
        assertThat(claims("""
                Fares rose.1 Riders left.3 Stops closed.2 Trams aged.4

                #### **Works cited**

                > 1. Fares rose again, accessed May 2, 2025, [https://a.example/a\\_b](https://a.example/a_b)
                > 3. Riders, accessed May 2, 2025, https://a.example/c\\_d
                > 4. A talk with the depot's staff
                """))
                .containsExactly("Fares rose. {a_b}", "Riders left. {c_d}", "Stops closed. {?}", "Trams aged. {-}");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "**Sources:**\n1. [One](https://a.example/1)\n1. [Two](https://a.example/2)",
                "Sources:\n[1] One https://a.example/1\n[2] Two https://a.example/2",
                "References\n----\n- [1] One. https://a.example/1\n- [2] Two. https://a.example/2",
                "## Sources\n\n1. One\n\n   https://a.example/1\n\n2. Two:\n\n[Fares](https://a.example/2)",
                "[1] https://a.example/1\n[2] https://a.example/2",
                "1. One - https://a.example/1\n2. Two - https://a.example/2",
                "## Notes\n\n1\\. One, https://a.example/1\n2\\. Two, https://a.example/2",
                "[^1]: One, <https://a.example/1>\n[^2]: Voss (2020). Fares rose.\n    https://a.example/2"
            })
    void aListIsFoundHoweverItIsLaidOut(String list) {
        assertThat(claims("Fares rose [1][2].\n\n" + list)).containsExactly("Fares rose. {1 2}");
    }

    @Test
    void eachChapterMayNumberItsOwnReferences() {
        assertThat(claims("Fares rose.[1]\n\n[1]: https://a.example/a\n\nRiders left.[1]\n\n[1]: https://a.example/b"))
                .containsExactly("Fares rose. {a}", "Riders left. {b}");
    }

    @Test
    void anAuthorAndYearPointToTheirEntry() {
        assertThat(claims("""
                Fares rose (Voss et al., 2021; Ilvery, 2019). The pier was rebuilt (March 2020).

                ## Bibliography

                Voss, H., & Quill, T. (2021). Why fares rose. https://a.example/v
                """)).containsExactly("Fares rose. {v ?}", "The pier was rebuilt (March 2020).");
    }

    @Test
    void aCitationAtAParagraphsEndReachesBackToTheOneBefore() {
        assertThat(claims(
                        "Trams aged. Fares rose.[1] Riders left. Stops closed.[2]\n\nRails bent. Wires [3] sagged.\n\nDoors stuck.\n\nSource: [1]\n"
                                + Reports.LIST))
                .containsExactly(
                        "Trams aged.",
                        "Fares rose. {1}",
                        "Riders left. {2}",
                        "Stops closed. {2}",
                        "Rails bent.",
                        "Wires sagged. {3}",
                        "Doors stuck. {1}");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "http://a.example/fares?utm_source=x#:~:text=rose",
                "saved.md",
                "./pages/saved.md",
                "file:///tmp/saved.md",
                "Voss, H. “Fares, and why they rose.” The Courier, 2021."
            })
    void aReferenceFindsASavedSourceByItsPageIdFileOrTitle(String entry) {
        Reading read = read("Fares rose.[1]\n\n## Sources\n\n1. " + entry, SAVED);

        assertThat(claims(read)).containsExactly("Fares rose. {saved.md}");
        assertThat(read.sources()).containsExactly(SAVED);
    }

    @Test
    void aNamesakeFromAnotherPageNeverStandsIn() {
        var file = new Source("a.pdf", "Fares rose.");

        assertThat(read("[Fares, and why they rose](https://a.example/saved.md) was read.", SAVED)
                        .claims()
                        .get(0)
                        .sources())
                .containsExactly("https://a.example/saved.md");
        assertThat(read("Fares rose (https://b.example/a.pdf).", file)
                        .claims()
                        .get(0)
                        .sources())
                .containsExactly("a.pdf");
        assertThat(read("Fares rose (https://b.example/a.pdf, https://c.example/a.pdf).", file)
                        .claims()
                        .get(0)
                        .sources())
                .doesNotContain("a.pdf");
    }

    @Test
    void aNumberIsASourcesIdOnlyWhereThereIsNoList() {
        var fourth = new Source("4", "Tolvane has two piers.");

        assertThat(read("Tolvane has two piers.[4]", fourth).claims().get(0).sources())
                .containsExactly("4");
        Reading listed = read("Tolvane has two piers.[4] It rained.\n" + Reports.LIST, fourth);
        assertThat(listed.claims()).extracting(Claim::sources).containsExactly(List.of(), null);
        assertThat(listed.manuscript().statements().get(0).citations())
                .containsExactly(new Statement.Citation<>(new Place(22, 25, 1, 23, 1, 26), List.of(), true, List.of()));
    }

    @Test
    void aPageWithNoSavedCopyIsOneSourceStillToBeFetched() {
        Reading read =
                read("Fares rose (https://a.example/p#:~:text=a). Riders left (http://www.a.example/p/?utm_source=x).");

        assertThat(read.sources()).singleElement().satisfies(source -> {
            assertThat(source.imprint().url()).isEqualTo(source.id()).isEqualTo("https://a.example/p");
            assertThat(source.unreadable()).extracting(Unreadable::state).isEqualTo(Unreadable.State.OFFLINE);
        });
    }

    @Test
    void aFileThatAReportNamesIsNeverOpened(@TempDir Path folder) throws IOException {
        Path secret = Files.writeString(folder.resolve("secret.txt"), "Fares rose.");

        Reading read = read("Fares rose ([a](%s)). Riders left <%s>.".formatted(secret, secret.toUri()));

        assertThat(claims(read)).containsExactly("Fares rose. {-}", "Riders left. {-}");
        assertThat(read.sources()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", textBlock = """
            The line has many riders 2, and is long. => The line has many riders, and is long. {2}
            Fares rose by 4% 2, and riders left. => Fares rose by 4%, and riders left. {2}
            The ferry carries 2, and is small. => The ferry carries 2, and is small.
            It runs in zones 2, 3 and 4. => It runs in zones 2, 3 and 4.
            It reached level 2, and stopped. => It reached level 2, and stopped.
            """)
    void aSpacedNumberCitesOnlyWhereItCountsNothing(String text, String expected) {
        assertThat(claims("Fares rose.1\n\n" + text + "\n\n" + Reports.LIST))
                .containsExactly("Fares rose. {1}", expected);
    }

    @ParameterizedTest
    @ValueSource(strings = {"[(Voss, 2024)]", "[a.example+2]"})
    void aLinksLabelIsNoPartOfItsClaim(String label) {
        assertThat(claims("Fares rose " + label + "(https://a.example/p).")).containsExactly("Fares rose. {p}");
    }
}
