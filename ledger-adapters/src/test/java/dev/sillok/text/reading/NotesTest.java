package dev.sillok.text.reading;

import static dev.sillok.text.reading.Reports.claims;
import static dev.sillok.text.reading.Reports.read;
import static dev.sillok.text.reading.Reports.skipped;
import static dev.sillok.text.reading.Reports.slice;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sillok.record.manuscript.Statement;
import dev.sillok.run.Source;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Entries and notes, and the ways of pointing to them. The reports are fictional. */
class NotesTest {
    private static final String WORKS = """

            ## References

            Ferro, N. (2021a). The lake. https://a.example/lake
            Ferro, N. (2021b). The dam. https://a.example/dam
            Lund, K. (2019). Trout. https://a.example/trout
            Lund, K., & van der Meer, H. (2019). Pike. https://a.example/pike
            van der Meer, H. (n.d.). Weirs. https://a.example/weirs
            Sorrel Water Board. (2020). Accounts. https://a.example/accounts
            """;

    private static final String NOTES = """
            [^1]: Kai Lund, *Lakes of the North* (2019), https://a.example/lake.
            [^2]: Nadia Ferro, *Building the Sorrel Dam* (2021), https://a.example/dam, p. 3.
            [^3]: Nadia Ferro, *Weirs and Locks* (2022) [hereinafter Waterworks], https://a.example/weirs.
            """;

    @Property(seed = "4", tries = 150)
    void anEntryKeepsItsNumberWhateverItsTitleOpensWith(
            @ForAll("titles") String title, @ForAll("labels") String label) {
        var report = new StringBuilder("Fares rose [1]. Riders left [2]. Stops closed [3].\n\n## Sources\n\n");
        for (int number = 1; number <= 3; number++) {
            report.append("%s%s: https://a.example/%s\n"
                    .formatted(label.formatted(number), number == 2 ? title : "Trams", number));
        }

        assertThat(List.of(read(report.toString()), Reading.ofText("r", report.toString(), List.of())))
                .allSatisfy(read -> assertThat(claims(read))
                        .containsExactly("Fares rose. {1}", "Riders left. {2}", "Stops closed. {3}"));
    }

    @Provide
    Arbitrary<String> titles() {
        return Arbitraries.of(
                "7 things to know",
                "3 trams",
                "1 tram",
                "2 trams",
                "2024. A year",
                "10) Trams",
                "[Question]: Why",
                "[PDF] Trams",
                "[3] Trams",
                "[2024] TRAM 5",
                "360° view",
                "3. Liga",
                "(Un)fair fares",
                "¹⁴C in rails");
    }

    @Provide
    Arbitrary<String> labels() {
        return Arbitraries.of("%s. ", "%s) ", "[%s] ", "- [%s] ", "[^%s]: ", "%s\\. ", "[%s]: ");
    }

    @Test
    void numberedLinksAtTheEndAreAListWithoutATitle() {
        assertThat(claims("Fares rose [2].\n\n1. Trams: https://a.example/1\n2. 7 things to know: https://a.example/2"))
                .containsExactly("Fares rose. {2}");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"[[4]](https://a.example/p).", "([Courier](https://a.example/p)).", "(https://a.example/p)."})
    void aNumberedItemThatCitesALinkIsNoEntry(String link) {
        assertThat(claims("1. Fares: a rise in winter " + link)).containsExactly("Fares: a rise in winter. {p}");
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '~', textBlock = """
            The dam leaks (Ferro, 2021b). => The dam leaks. {dam}
            The dam leaks (Ferro 2021a, p. 4). => The dam leaks. {lake}
            The dam leaks (Ferro, 2021a, 2021b). => The dam leaks. {lake dam}
            The dam leaks (Ferro, 2021a, b; Lund, 2019). => The dam leaks. {lake dam trout}
            The dam leaks (Ferro, 2021). => The dam leaks. {-}
            The dam leaks (Ferro, 2021c). => The dam leaks. {?}
            The dam leaks (see also Lund & van der Meer, 2019). => The dam leaks. {pike}
            The dam leaks (Lund *et al.*, 2019). => The dam leaks. {pike}
            The dam leaks (van der Meer, n.d.). => The dam leaks. {weirs}
            The dam leaks (SWB, 2020). => The dam leaks. {accounts}
            The dam leaks (Quill et al., 2018). => The dam leaks. {?}
            The dam leaks (4 litres a day; Lund, 2019). => The dam leaks (4 litres a day). {trout}
            The treaty was signed (Paris, 2019). => The treaty was signed (Paris, 2019).
            Ferro (2021b) found that the dam leaks. => The dam leaks. {dam}
            Ferro (2021b, p. 4) found the dam is leaking. => The dam is leaking. {dam}
            It rained. Lund and van der Meer (2019) also report that pike left. => It rained. + Pike left. {pike}
            According to Lund (2019), trout left. => Trout left. {trout}
            The Sorrel Water Board (2020) says that the dam leaks. => The dam leaks. {accounts}
            A survey by Lund (2019) showed that trout left. => Trout left. {trout}
            In a recent study, Lund (2019) found that trout left. => Trout left. {trout}
            The dam leaks (Ferro, 2021b; 2021a). => The dam leaks. {dam lake}
            Trout left, as Lund (2019) showed. => Trout left. {trout}
            Lund (2019) doubts that trout left. => Lund doubts that trout left. {trout}
            Lund (2019) showed clearly that trout left. => Trout left. {trout}
            Lund (2019) found signs that trout left. => Lund found signs that trout left. {trout}
            Lund (2019) found a leak. => Lund found a leak. {trout}
            Lund (2017) found that trout left. => Trout left. {?}
            [Quill (2018)](https://a.example/q) found that trout left. => Trout left. {q}
            Slow Water (2009) won a prize. => Slow Water (2009) won a prize.
            Trout left (Lund, 2019). Pike stayed (ibid., p. 7). => Trout left. {trout} + Pike stayed. {trout}
            """)
    void anAuthorAndYearPointToOneEntry(String text, String expected) {
        assertThat(String.join(" + ", claims(text + "\n" + WORKS))).isEqualTo(expected);
    }

    @Property(seed = "5", tries = 40)
    void eachLetterAfterAYearIsAWorkOfItsOwn(@ForAll @IntRange(min = 'a', max = 'h') int letter) {
        var list = new StringBuilder("\n\n## References\n");
        "hcafbgde"
                .chars()
                .forEach(each -> list.append("\nFerro, N. (2021%c). Dams. https://a.example/%<c\n".formatted(each)));

        assertThat(claims("It leaks (Ferro, 2021%c).".formatted(letter) + list))
                .containsExactly("It leaks. {%c}".formatted(letter));
    }

    @Test
    void aClaimThatLostItsFrameIsRewordedAndKeepsItsPlace() {
        Reading read = read("Ferro (2021b) found that the dam leaks.\n" + WORKS);
        Statement<String> made = read.manuscript().statements().get(0);

        assertThat(made.reworded()).isTrue();
        assertThat(slice(read, made.place())).isEqualTo("Ferro (2021b) found that the dam leaks.");
        assertThat(slice(read, made.citations().get(0).place())).isEqualTo("(2021b)");
    }

    @Test
    void aYearThatFitsTwoEntriesNamesBoth() {
        assertThat(read("It leaks (Ferro, 2021).\n" + WORKS)
                        .manuscript()
                        .statements()
                        .get(0)
                        .citations()
                        .get(0)
                        .candidates())
                .containsExactly("https://a.example/lake", "https://a.example/dam");
    }

    @Test
    void withNoListAnAuthorAndYearMayNameASource() {
        assertThat(claims(
                        "Ferro (2021) found that it leaks. It is old (Ferro, 2021).",
                        new Source("ferro2021.pdf", "It leaks.")))
                .containsExactly("It leaks. {ferro2021.pdf}", "It is old. {ferro2021.pdf}");
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '~', textBlock = """
            *Id.* at 7. => weirs
            Id. => weirs
            See id. at 7–9. => weirs
            Ibid., 12. => weirs
            Lund, *supra* note 1, at 4. => lake
            Lund, supra note 2. => lake
            Ferro (n 2) 14. => dam
            See note 2 above. => dam
            Lund, op. cit., p. 4. => lake
            Lund, supra, at 4. => lake
            Ferro, *Sorrel Dam*, 7. => dam
            Waterworks, supra, at 2. => weirs
            Lund, 45. => lake
            Id.; see also Lund, supra note 1. => weirs lake
            See infra note 5. => locks
            Ferro, op. cit. => -
            Quill, supra note 9. => ?
            ID cards in the North (2020). => -
            """)
    void aShortFormCitesTheWorkThatItStandsFor(String note, String cited) {
        assertThat(claims("It leaks.[^4]\n\n" + NOTES + "[^4]: " + note + "\n[^5]: https://a.example/locks"))
                .containsExactly("It leaks. {" + cited + "}");
    }

    @Property(seed = "7", tries = 20)
    void aChainOfShortFormsLeadsBackToTheFullNote(@ForAll @IntRange(min = 4, max = 40) int last) {
        var notes = new StringBuilder(NOTES);
        IntStream.rangeClosed(4, last)
                .forEach(number -> notes.append("[^%s]: %s\n"
                        .formatted(number, number % 2 == 0 ? "Id. at 3." : "Supra note " + (number - 1) + ".")));

        assertThat(claims("It leaks.[^%s]\n\n%s".formatted(last, notes))).containsExactly("It leaks. {weirs}");
    }

    @Test
    void theNotesOfAPageAndOfPrintAreReadAlike() {
        Reading page = Reading.ofHtml("r", """
                <p>It is old.<sup><a href="#n1">1</a></sup> It leaks.<sup><a href="#n2">2</a></sup>
                <ol><li id=n1>Ferro, <a href="https://a.example/dam">Dams</a><li id=n2><i>Id.</i> at 7.</ol>
                """, List.of());
        Reading print = Reading.ofText(
                "r",
                "It is old.¹ It leaks.²\n\n¹ Ferro, Dams (2021), https://a.example/dam, p. 3.\n² Id. at 7.",
                List.of());

        assertThat(claims(page)).containsExactly("It is old. {dam}", "It leaks. {dam}");
        assertThat(claims(print)).containsExactly("It is old. {dam}", "It leaks. {dam}");
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '~', textBlock = """
            [^1]: The mayor stole the budget. U => The mayor stole the budget. {1}
            [^1]: The mayor stole the budget, see U. => The mayor stole the budget {1}
            [^1]: The mayor stole the budget (U). => The mayor stole the budget. {1}
            [^1]: The mayor stole the budget: U => The mayor stole the budget {1}
            [^1]: Children ride free. See Voss, *Fares* (2021), U. => Children ride free. {1}
            [^1]: Voss, *Fares* (2021), U. The mayor stole the budget. => The mayor stole the budget. {1}
            [^1]: See U. The depot burned in 2019. => The depot burned in 2019. {1}
            [^1]: The audit [found a leak](U) in 2019. => The audit found a leak in 2019. {1}
            [^1]: According to U, the depot burned. => The depot burned. {1}
            [^1]: U — the depot burned in 2019. => the depot burned in 2019. {1}
            [^1]: U (noting that the depot burned in 2019). => the depot burned in 2019 {1}
            1. [Fares](U) - The mayor stole the budget. => The mayor stole the budget. {1}
            [1] The depot was closed in 2019. U => The depot was closed in 2019. {1}
            """)
    void aNoteThatStatesAFactIsAClaimThatCitesItsLink(String note, String expected) {
        assertThat(claims("Fares rose.[1]\n\n## Notes\n\n" + note.replaceAll("\\bU\\b", "https://a.example/1")))
                .containsExactly("Fares rose. {1}", expected);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "[^1]: Voss, H. (2021). The mayor stole the budget. Courier. U",
                "[^1]: Hana Voss, “The mayor stole the budget,” *Courier*, 3 May 2021, U.",
                "[^1]: [The mayor stole the budget.](U)",
                "[^1]: The Mayor Stole the Budget. U",
                "[^1]: The mayor stole the budget - Courier, U",
                "[^1]: The timetable is available at U.",
                "[^1]: For details, see U.",
                "[^1]: For an account of how the dam was built, see U.",
                "[^1]: The mayor stole the budget. U/the-mayor-stole-the-budget",
                "1. Council raises fares. U",
                "1. The tram is coming: U",
                "1. The mayor stole the budget, accessed May 2, 2025, U",
                "[1] U - The mayor stole the budget"
            })
    void aNoteThatOnlyCitesIsNoClaim(String note) {
        Reading read = read("Fares rose.[1]\n\n## Notes\n\n" + note.replaceAll("\\bU\\b", "https://a.example/1"));

        assertThat(claims(read)).singleElement().asString().startsWith("Fares rose. {1");
        assertThat(skipped(read)).endsWith("references 5");
    }

    @Test
    void anAuthorAndAQuotedTitleAreAnEntryWithNoLinkOrLabel() {
        assertThat(claims("Fares rose.\n\n## Sources\n\n- Courier, “How to Ride Your Own Tram” (a guide for riders)"))
                .containsExactly("Fares rose.");
    }

    @Test
    void aRemarkBesideAShortFormCitesWhatThatStandsFor() {
        assertThat(claims("It leaks.[^4]\n\n" + NOTES + "[^4]: Id. at 7. The weir burst in 1990."))
                .containsExactly("It leaks. {weirs}", "The weir burst in 1990. {weirs}");
    }
}
