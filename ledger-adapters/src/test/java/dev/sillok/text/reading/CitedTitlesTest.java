package dev.sillok.text.reading;

import static dev.sillok.text.reading.Reports.read;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sillok.run.Source;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CitedTitlesTest {
    private static final Source[] SOURCES = {
        new Source("roads.txt", "County budget 2024\n\nThe county spent 4 million crowns."),
        new Source("2023/roads.txt", "County budget 2023\n\nThe county spent 3 million crowns."),
        new Source("dam.md", "# Building the Sorrel Dam: A History\nBy Nadia Ferro\n\nThe dam is high."),
        new Source("ferry.html", "Fares rose.", null, "Rivers & Ferries of Ostrabäck | The Courier", null, null),
        new Source("p.md", "---\nauthor: Pellmarsh Ltd\n---\n# Annual report\n\nSales rose."),
        new Source("t.txt", "Tolvane Harbour Authority\nAnnual report\n\nSales fell."),
        new Source("tram_safety-review.pdf", "Trams are safe."),
        new Source("lund2019.pdf", "Lakes are deep."),
        new Source("council.html", "Welcome.", null, "County Council", null, null)
    };

    private static String cited(String entry) {
        var citation = read("Fares rose [1].\n\n## References\n\n1. " + entry, SOURCES)
                .manuscript()
                .statements()
                .get(0)
                .citations()
                .get(0);
        return citation.sources().isEmpty()
                ? String.valueOf(citation.candidates())
                : String.join(" ", citation.sources());
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '`', textBlock = """
            County Council, County budget 2024. => roads.txt
            County Council (2023). *County Budget*. Orlow. => 2023/roads.txt
            The 2024 county budget, p. 4, accessed May 2, 2023 => roads.txt
            The Council's County budget 2024 => roads.txt
            County budget 2024 by the County Council => roads.txt
            Ferro, N. (2021). Building the Sorrel Dam. Harbour Press. => dam.md
            N. Ferro, “Building the Sorrel Dam: a history,” 2021, pp. 3–4. => dam.md
            See Building the Sorrel Dam at 7 => dam.md
            Building the Sorrel Dam: A Hist... => dam.md
            Voss H. 'Rivers and ferries of Ostraback'. Courier. 2020. => ferry.html
            Pellmarsh, Annual Report, 2022. => p.md
            Annual report (Tolvane Harbour Authority) => t.txt
            Tram Safety Review (2020) => tram_safety-review.pdf
            Lund (2019) => lund2019.pdf
            The lake survey, LUND2019.PDF, p. 3 => lund2019.pdf
            lund2019.docx => lund2019.pdf
            ./archive/2023/roads.txt => 2023/roads.txt
            County Council => council.html
            """)
    void aReferenceIsMatchedAsPeopleWriteIt(String entry, String source) {
        assertThat(cited(entry)).isEqualTo(source);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '`', textBlock = """
            Annual report, 2022. => [p.md, t.txt]
            County Council, County budget. => [roads.txt, 2023/roads.txt]
            County Council, County budget 2022. => []
            County Council (2022). County budget. => []
            County Council, Parks plan. => []
            Lund, K. Building the Sorrel Dam. => []
            Ferro, N. Building the Sorrel Dam: The Critics. => []
            Orlow Harbour Authority, Annual report. => []
            Voss, H. “Fares.” Tram Safety Review, 2020. => []
            Voss, H. The dam. => []
            Lund (2020) => []
            The county spent 4 million crowns => []
            """)
    void whatFitsSeveralOrNoneCitesNothing(String entry, String candidates) {
        assertThat(cited(entry)).isEqualTo(candidates);
    }
}
