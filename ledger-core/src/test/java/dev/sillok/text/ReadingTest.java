package dev.sillok.text;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReadingTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            on 14 March 2024, or March 14th, 2024, or 2024-03-14 | 2024/3/14 2024/3/14 2024/3/14
            2024年3月14日 | 2024/3/14
            in Sept. 1999 and on 2 May | 1999/9/0 0/5/2
            3/4/2024 | 2024/4/3 2024/3/4
            Theresa May spoke in May | 0/5/0
            $2000, 2000 metres, 12024 and 1.2024 | ''
            """)
    void datesAreAsPreciseAsTheyAreWritten(String text, String dates) {
        assertThat(Dates.of(text).stream()
                        .map(date -> date.year() + "/" + date.month() + "/" + date.day())
                        .collect(joining(" ")))
                .isEqualTo(dates);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            The ferry runs on batteries and has a bar. | The ferry runs on batteries. The ferry has a bar.
            The mill opened in 2003, holds flour and sells bread. | The mill opened in 2003. The mill holds flour. The mill sells bread.
            The mill opened in 2003, and it has a shop. | The mill opened in 2003. The mill has a shop.
            The pier was built in 1911 and designed by Voss. | The pier was built in 1911. The pier was designed by Voss.
            The bridge has four lanes and a path. | The bridge has four lanes. The bridge has a path.
            Hanna Voss, an engineer, drew the pier. | Hanna Voss drew the pier. Hanna Voss is an engineer.
            The Selby mill, which opened in 1998, has a shop. | The Selby mill has a shop. The Selby mill opened in 1998.
            The pier opened in May, creating many jobs. | The pier opened in May.
            In 1911, the Brindle harbour board built a new stone pier with money from the sale of its dredger. | The Brindle harbour board built a new stone pier.
            The Brindle harbour board did not build a new stone pier with money from the sale of its dredger. | ''
            The board built a new stone pier with its savings. | ''
            Voss denied that she drew the pier and sold the plans. | ''
            Voss was born in Trinidad and Tobago. | ''
            Voss and Pike drew the pier. | ''
            The board will combine weekly flu and covid reports. | ''
            In March, a storm hit the coast. | ''
            Selby, a boat, and two barges were lost. | ''
            Voss said the pier was safe and Pike agreed. | ''
            On Monday, a fire destroyed the mill and injured two workers. | On Monday, a fire destroyed the mill. On Monday, a fire injured two workers.
            """)
    void aStatementIsCutOnlyWhereEachPartIsClaimed(String statement, String parts) {
        assertThat(String.join(" ", Clauses.of(statement))).isEqualTo(parts);
    }

    @Test
    void tidyingLeavesWordsAndFiguresAsTheyWere() {
        assertThat(Tidy.of("The **oﬃce** won’t reser-\nvoir [a link](http://a.example) 10⁵ −3[1][2]【23†source】"))
                .isEqualTo("The office won't reservoir a link 10^5 -3");
    }

    @Test
    void inflectionsAndSpellingsOfANumberShareAStem() {
        assertThat(ContentWords.stems("organized carries employed built café twelve 1,250"))
                .isEqualTo(ContentWords.stems("organisation carried employs build cafe 12 1250"));
    }

    @Test
    void wordsThatOnlyBeginAlikeKeepTheirOwnStems() {
        assertThat(ContentWords.stems("million mill mile employer employee president presence"))
                .hasSize(7);
    }

    @Provide
    Arbitrary<String> jumbles() {
        return Arbitraries.of(
                        "and ",
                        "a ",
                        "the ",
                        "has ",
                        "was ",
                        "built ",
                        "which ",
                        "by ",
                        "Voss",
                        "May",
                        "twenty",
                        "hundred ",
                        "million",
                        "m",
                        " ",
                        " ",
                        ", ",
                        ";",
                        ".",
                        "-",
                        "/",
                        "^",
                        "%",
                        "$",
                        "0",
                        "1",
                        "10",
                        "2024",
                        "000",
                        "not ",
                        "İ",
                        "ß",
                        "𠮷",
                        "\u0301",
                        "٣",
                        "🎉",
                        " to ",
                        "half ",
                        " per ",
                        "km",
                        "e",
                        "\uFFFD",
                        "between ",
                        "+",
                        "<",
                        " a year",
                        "⁄",
                        "over ")
                .list()
                .ofMaxSize(24)
                .map(pieces -> Tidy.of(String.join("", pieces)));
    }

    @Property(tries = 5000, seed = "1")
    void whateverIsReadFromAnyTextStandsInIt(@ForAll("jumbles") String text) {
        assertThat(Quantities.of(text))
                .allMatch(
                        figure -> figure.interval().low() <= figure.interval().high() && figure.end() <= text.length());
        assertThat(Dates.of(text)).allMatch(date -> text.contains(date.text()));
        assertThat(Names.of(text)).allMatch(name -> text.startsWith(name.text(), name.start()));
        assertThat(ContentWords.of(text))
                .allMatch(word -> text.contains(word.text()) && !word.stem().isEmpty());
        assertThat(Clauses.of(text)).hasSizeLessThan(5).noneMatch(String::isBlank);
    }
}
