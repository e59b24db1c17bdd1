package dev.sillok.text.reading;

import static dev.sillok.text.reading.Reports.claims;
import static dev.sillok.text.reading.Reports.read;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sillok.run.Source;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CitedUrlsTest {
    private static final String LONG = "https://a.example/papers/hp.2019.0417/north-valleys_2?id=7&part=dams";

    private static Source saved(String id, String url) {
        return new Source(id, "Fares rose.", url, null, null, null);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '`', textBlock = """
            https://a.example/Barrage_%C3%A9lev%c3%a9 => https://a.example/Barrage_élevé
            https://a.example/e%CC%81 => https://a.example/é
            https://a.example/Dam_%28Sorrel%29%27s => https://a.example/Dam_(Sorrel)'s
            https://a.example/%7Eferro/a%20b => https://a.example/~ferro/a b
            https://a.example/a%2fb%e9 => https://a.example/a%2Fb%E9
            https://a.example/s?q=a+b&n=1&srsltid=x => https://a.example/s?n=1&q=a%20b
            https://A.example:443/p/ => http://a.example/p
            https://xn--mller-kva.example/p => https://müller.example/p
            http://dx.doi.org/10.5555%2FHP.17 => https://doi.org/10.5555/hp.17
            https://a.example/#/plans/basic/:~:text=fares => https://a.example#/plans/basic
            https://a.example/#!/plans#fares => https://a.example/#!plans
            https://a.example/#/plans?id=fares => https://a.example/#/plans
            https://a.example/#/ => https://a.example
            https://a.example/p#fares => https://a.example/p#riders
            """)
    void twoSpellingsNameOnePage(String cited, String own) {
        assertThat(claims("Fares rose ([source](" + cited + ")).", saved("s", own)))
                .containsExactly("Fares rose. {s}");
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", textBlock = """
            https://a.example/a%2Fb => https://a.example/a/b
            https://a.example/a%2520b => https://a.example/a%20b
            https://a.example/s?q=a%26b => https://a.example/s?q=a&b
            https://a.example/s?q=c%2B => https://a.example/s?q=c+
            https://a.example/%E9 => https://a.example/%E8
            https://a.example/Dam => https://a.example/dam
            https://a.example:8443/p => https://a.example/p
            https://a.example/#/plans => https://a.example/#/archive
            https://a.example/#!plans => https://a.example/
            https://a.example/#/plan?tier=1 => https://a.example/#/plan?tier=2
            """)
    void anotherPageNeverStandsIn(String cited, String own) {
        assertThat(read("Fares rose ([source](" + cited + ")).", saved("s", own))
                        .claims()
                        .get(0)
                        .sources())
                .containsExactly(cited);
    }

    @Test
    void copiesThatDifferInTheirFragmentsAreToldApartByThem() {
        assertThat(claims(
                        "Fares rose (https://a.example/#plans/basic).",
                        saved("old", "https://a.example/#archive"),
                        saved("basic", "https://a.example/#plans/basic")))
                .containsExactly("Fares rose. {basic}");
    }

    @Property(seed = "17", tries = 60)
    void aSavedPagesUrlMayWrapAnywhere(@ForAll @IntRange(min = 6, max = 66) int at, @ForAll boolean plain) {
        String report =
                "Fares rose [1]. Riders left [2].\n\nReferences\n\n[1] Voss. Fares. %s\n    %s.\n[2] https://a.example/2"
                        .formatted(LONG.substring(0, at), LONG.substring(at));
        Source page = saved("s", LONG);

        assertThat(claims(plain ? Reading.ofText("r", report, List.of(page)) : read(report, page)))
                .containsExactly("Fares rose. {s}", "Riders left. {2}");
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", textBlock = """
            Fares rose (https://a.example/north-¶valleys). => Fares rose. {north-valleys}
            Fares rose (https://a.example/¶news/¶2019/dams.¶html) in May. => Fares rose in May. {news/2019/dams.html}
            Fares rose <https://a.¶example/p?¶id=7>. => Fares rose. {p?id=7}
            Fares rose (https://¶a.example/p¶/q). => Fares rose. {p/q}
            Fares rose (doi:10.5555/hp.¶2019.0417). => Fares rose. {https://doi.org/10.5555/hp.2019.0417}
            Fares [rose](https://a.example/north-¶valleys). => Fares rose. {north-valleys}
            Fares rose (https://a.example/no\u00ADrth/\u200Bp). => Fares rose. {north/p}
            Fares rose https://a.example/p.¶Riders left. => Fares rose. {p} + Riders left.
            Fares rose https://a.example/p.¶2019 was a bad year. => Fares rose. {p} + 2019 was a bad year.
            Fares rose https://a.example/p/¶and riders left. => Fares rose and riders left. {p/}
            Fares rose https://a.example/p¶and/or riders left. => Fares rose and/or riders left. {p}
            Fares rose https://a.example/p.¶4.5% of riders left. => Fares rose. {p} + 4.5% of riders left.
            Fares rose https://a.example/p/¶https://a.example/q => Fares rose {p/ q}
            Fares rose [1].¶¶Sources¶1. https://a.example/p/¶2. https://a.example/q => Fares rose. {p/}
            """)
    void withNoSavedCopyTheShapeOfBothHalvesDecides(String text, String expected) {
        assertThat(String.join(" + ", claims(Reading.ofText("r", text.replace('¶', '\n'), List.of()))))
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @ValueSource(strings = {"north-val leys", "north-val-leys", "north-val-\nleys", "north-\n\nvalleys"})
    void whatTypesettingLeftInASavedPagesUrlIsTakenOut(String path) {
        String report = "Fares rose [1].\n\n[1] https://a.example/" + path;

        assertThat(claims(Reading.ofText("r", report, List.of(saved("s", "https://a.example/north-valleys")))))
                .containsExactly("Fares rose. {s}");
    }
}
