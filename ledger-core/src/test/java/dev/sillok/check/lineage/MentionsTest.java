package dev.sillok.check.lineage;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sillok.record.LineageEvent.Edge;
import dev.sillok.snapshot.Locators;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MentionsTest {

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            It rose. Source: https://a.example/r.                      | CITES DECLARED whole <https://a.example/r>
            It rose (source: https://a.example/r)                      | CITES DECLARED whole <https://a.example/r>
            It rose.\\n**Source:** [the log](https://a.example/r)      | CITES DECLARED whole <https://a.example/r>
            It rose.\\nSources:\\n- The log, https://a.example/r       | CITES DECLARED whole <https://a.example/r>
            It rose. Source: Harbour log, https://a.example/r          | CITES DECLARED whole <https://a.example/r>
            It rose. Source: harbour-log.txt                           | CITES DECLARED whole <harbour-log.txt>
            It rose.\\nWith files from Reuters                          | CITES DECLARED whole <Reuters>
            It rose. The Associated Press contributed to this report.  | CITES DECLARED whole <Associated Press>
            It rose. This is based on https://a.example/r              | CITES DECLARED whole <https://a.example/r>
            It rose, via https://a.example/r                           | CITES DECLARED whole <https://a.example/r>
            ---\\nIt rose, via https://a.example/r\\n---\\nThe end.     | CITES DECLARED whole <https://a.example/r>
            Adapted from the Vell Courier.                             | CITES DECLARED whole <Vell Courier>
            Originally published at www.a.example/r                    | REPRINTS DECLARED whole <www.a.example/r>
            This article was first published in the Vell Courier.      | REPRINTS DECLARED whole <Vell Courier>
            Republished from https://a.example/r                       | REPRINTS DECLARED whole <https://a.example/r>
            It rose (see https://a.example/Tide_(sea)).                | CITES DECLARED <https://a.example/Tide_(sea)>
            It [rose](https://a.example/r "The log"), then fell.       | CITES DECLARED <https://a.example/r>
            It rose, doi:10.5555/tide.12.                              | CITES DECLARED <doi:10.5555/tide.12>
            潮位见https://a.example/r。其余不详。                       | CITES DECLARED <https://a.example/r>
            It rose, according to the Bank of Vell's figures.          | QUOTES DECLARED <Bank of Vell>
            It rose, according to Vell's Tide Office.                  | QUOTES DECLARED <Vell's Tide Office>
            According to a report by Vell Courier, it rose.            | QUOTES DECLARED <Vell Courier>
            On Monday the Vell Courier reported that it rose.          | QUOTES DECLARED <Vell Courier>
            It rose, as first reported by The Vell Courier.            | QUOTES DECLARED <Vell Courier>
            It rose, the mayor told Reuters.                           | QUOTES DECLARED <Reuters>
            It rose, he wrote, citing Dr. Ana Voss.                    | QUOTES DECLARED <Dr. Ana Voss>
            It rose, according to a statement.                         | QUOTES UNRESOLVED
            It reportedly rose, sources say.                           | QUOTES UNRESOLVED
            (AP) It rose.                                              | REPRINTS DECLARED whole <AP>
            LONDON (Reuters) - It rose.                                | REPRINTS DECLARED whole <Reuters>
            Tide up\\n\\nPORT VELL, May 3 (Northline) — It rose.       | REPRINTS DECLARED whole <Northline>
            ST. ORRIN, Fla. (NWA) -- It rose.                          | REPRINTS DECLARED whole <NWA>
            By The Associated Press\\nIt rose.                         | REPRINTS DECLARED whole <Associated Press>
            By Ann Lee, Coastal Wire\\nIt rose.                        | REPRINTS DECLARED whole <Coastal Wire>
            It rose. — AFP                                             | REPRINTS DECLARED whole <AFP>
            """)
    void aTextSaysWhereItComesFrom(String text, String edge) {
        assertThat(new Desk().with(text.replace("\\n", "\n")).lines()).containsExactly("0 " + edge);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "![The quay](https://a.example/quay) and https://a.example/quay.JPG",
                "---\r\nurl: https://a.example/r\r\n---\r\nIt rose.",
                "The town has one water source: Lake Orrin.",
                "It rose. Ann Lee contributed to this report.",
                "Photo source: Ann Lee",
                "Ferries sail via Port Vell.",
                "The novel was first published in London.",
                "It was adapted from Hamlet.",
                "He reported for duty. Police reported no injuries. Damage was reported by Monday.",
                "The World Tide Council (WTC) met on Monday.",
                "The World Tide Council (WTC) - a charity - met on Monday.",
                "By Ann Lee\nIt rose by 10.5 metres.",
                "The mayor told reporters that it rose.",
                ""
            })
    void otherWordsAreNoEdge(String text) {
        assertThat(new Desk().with(text).lines()).isEmpty();
    }

    @Test
    void aTextDoesNotRestOnItself() {
        Desk desk = new Desk()
                .with(Desk.page("https://a.example/r", 1), "Source: http://www.a.example/r/?utm_source=x")
                .with(Desk.outlet("Associated Press"), "VELL (AP) — It rose, the mayor told The Associated Press.");
        assertThat(desk.lines()).isEmpty();
    }

    @Test
    void spansCountCodePoints() {
        Desk desk = new Desk().with("🌊🌊 High water. The 🌊 rose, says https://a.example/r. It fell.");
        Edge edge = desk.edges().get(0);
        assertThat(edge.basis()).map(desk::quote).containsExactly("The 🌊 rose, says https://a.example/r.");
    }

    @Test
    void aSourceStatementOutlastsTheLimitOnLinks() {
        String links = IntStream.range(0, 500)
                .mapToObj(number -> "See https://a.example/" + number)
                .collect(Collectors.joining("\n"));
        assertThat(new Desk().with(links + "\nSource: https://b.example/").lines())
                .hasSize(Mentions.LIMIT + 1)
                .endsWith("0 CITES DECLARED whole <https://b.example/>");
    }

    @ParameterizedTest
    @CsvSource({
        "the AP,Associated Press",
        "AFP,Agence France-Presse",
        "The Vell Courier's,vell-courier",
        "doi:10.5555/Tide,https://dx.doi.org/10.5555/tide",
        "www.a.example/r,HTTPS://a.example/r/#top"
    })
    void spellingsOfOneLocatorHaveOneKey(String one, String other) {
        assertThat(Locators.key(one)).isEqualTo(Locators.key(other)).isNotEqualTo(Locators.key("Vell Herald"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"httpd", "http://", "https://a.example/r and more", "10.5", "log.txt"})
    void aNameIsNoUrl(String name) {
        assertThat(Locators.isUrl(name)).isFalse();
    }
}
