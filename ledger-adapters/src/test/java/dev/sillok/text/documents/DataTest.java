package dev.sillok.text.documents;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sillok.run.Source;
import dev.sillok.snapshot.Unreadable;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** CSV and JSON as sources. The data are fictional. */
class DataTest {
    private static Source read(String name, String text) {
        return Documents.read("s", text.getBytes(UTF_8), name, null);
    }

    private static String csv(String text) {
        return read("a.csv", text).text();
    }

    private static String json(String text) {
        return read("a.json", text.replace('\'', '"')).text();
    }

    @Property(tries = 100, seed = "16")
    void everyCellStaysUnderItsHeader(
            @ForAll @IntRange(max = 3) int separator,
            @ForAll boolean spaced,
            @ForAll @Size(min = 1, max = 6) List<@IntRange(max = 999) Integer> figures) {
        String saved = figures.stream()
                .map(figure -> "\"Quill,haven\"~\"%d,5\"~%1$d".formatted(figure))
                .collect(Collectors.joining(spaced ? "\r\n~~\r\n" : "\n", "Fares\nport~fare_eur~seats\n", ""));
        assertThat(csv(saved.replace('~', ",;\t|".charAt(separator))))
                .isEqualTo(figures.stream()
                        .map("\n| Quill,haven | %1$d,5 | %1$d |"::formatted)
                        .collect(Collectors.joining(
                                "", "Fares\n\n| port | fare_eur | seats |\n| --- | --- | --- |", "")));
    }

    @Test
    void aScaleStandsAboveItsTableAndANoteBelow() {
        byte[] saved = "sep=;\nin € thousands;;\n;;\nPort;2023;2024\nMalmö;1,5;\nSource: the board;;".getBytes(UTF_16);
        assertThat(Documents.read("s", saved, "a.csv", null).text())
                .isEqualTo(
                        "in € thousands\n\n| Port | 2023 | 2024 |\n| --- | --- | --- |\n| Malmö | 1,5 | |\n\nSource: the board");
    }

    @Test
    void headersThatWereMergedAreJoined() {
        assertThat(csv("Exported,2024-05-01\n,2023,,2024,\nschool,pupils,staff,pupils,staff\nBirchley,412,27,398,26"))
                .startsWith(
                        "- Exported: 2024-05-01\n\n| school | 2023 pupils | 2023 staff | 2024 pupils | 2024 staff |");
    }

    @Test
    void aRowOfGroupsIsNoHeaderByItself() {
        assertThat(csv("```csv\nDetails,,Values,\nschool,town,pupils,fee\nBirchley,Varnow,412,7\n```"))
                .isEqualTo("| Details school | town | Values pupils | Values fee |\n| --- | --- | --- | --- |\n"
                        + "| Birchley | Varnow | 412 | 7 |");
    }

    @Test
    void aTitleMayShareItsRowAndASummaryNeedsNoHeader() {
        assertThat(csv("Income,,£ thousands\nPort,2023,2024\nVarnow,41,39\n\nSummary\nBoats,3\nCrew,12"))
                .isEqualTo("Income\n\n£ thousands\n\n| Port | 2023 | 2024 |\n| --- | --- | --- |\n| Varnow | 41 | 39 |"
                        + "\n\nSummary\n\n- Boats: 3\n\n- Crew: 12");
    }

    @Test
    void aSecondTableHasItsOwnHeader() {
        assertThat(csv("Depot,Crew,,Boat,Seats\nVarnow,12,,Heron,240\n\nElsted,n/a,,,\n\nName,Role\nAda,Mate"))
                .isEqualTo("| Depot | Crew |\n| --- | --- |\n| Varnow | 12 |\n| Elsted | n/a |\n\n"
                        + "| Boat | Seats |\n| --- | --- |\n| Heron | 240 |\n\n"
                        + "| Name | Role |\n| --- | --- |\n| Ada | Mate |");
    }

    @Test
    void aRowWithACellTooManyIsUnderNoHeader() {
        assertThat(csv("school,pupils,staff\nBirchley,1,200,27\nDunmoor,655,44"))
                .endsWith("| Dunmoor | 655 | 44 |\n\nBirchley, 1, 200, 27");
    }

    @Test
    void aRecordIsReadByFieldAndNullIsUnknown() {
        assertThat(json("{'name':'Heron Cafe','boats':[{'name':'Tern','hours':{'Monday':'9-5'}}],"
                        + "'has':{'outdoorSeating':false,'take_out':true,'WiFi':null,'rating':NaN},'fare':1.50,"
                        + "'menu':[{'item':'Tea','price':2},{'item':'Bun','price':null}]}"))
                .isEqualTo("""
                        # Heron Cafe

                        - Name: Heron Cafe

                        - Has outdoor seating: no

                        - Has take out: yes

                        - Fare: 1.50

                        Menu

                        | Item | Price |
                        | --- | --- |
                        | Tea | 2 |
                        | Bun | |

                        ## Boats

                        ### Tern

                        - Name: Tern

                        - Hours Monday: 9-5""");
    }

    @Test
    void rowsAreATableHoweverTheyAreLaidOut() {
        assertThat(List.of(
                        "[{'port':'Varnow','seats':240},{'seats':90,'port':'Elsted'}]",
                        "{'port':'Varnow','seats':240}\n{'port':'Elsted','seats':90}",
                        "[['Port','Seats'],['Varnow',240],['Elsted',90]]",
                        "{'columns':['Port','Seats'],'data':[['Varnow',240],['Elsted',90]]}"))
                .allSatisfy(saved -> assertThat(json(saved))
                        .endsWith("| Port | Seats |\n| --- | --- |\n| Varnow | 240 |\n| Elsted | 90 |"));
    }

    @ParameterizedTest
    @CsvSource({"hasWiFi,has WiFi", "peak_kWh,peak kWh", "capacityMW,capacity MW", "revenue2023,revenue 2023", "co2,co2"
    })
    void aKeyKeepsTheCapitalsOfItsUnits(String key, String words) {
        assertThat(Keys.inWords(key)).isEqualTo(words);
    }

    @ParameterizedTest
    @CsvSource({
        "https://a.example/export,text/csv; charset=utf-8,'a,b\n1,2'",
        "https://a.example/x.tsv?raw=1,text/plain,'a\tb\n1\t2'",
        "https://a.example/api,application/vnd.api+json,'[{\"a\":1,\"b\":2}]'"
    })
    void fetchedDataAreKnownByTheirTypeOrName(String url, String type, String body) {
        assertThat(Documents.read("s", body.getBytes(UTF_8), url, type).text()).endsWith("| 1 | 2 |");
    }

    @Test
    void damageAndLimitsAreNamed() {
        String sparse =
                IntStream.range(0, 3_000).mapToObj("{\"k%d\":1}"::formatted).collect(Collectors.joining());
        assertThat(List.of(
                        read("a.csv", "a,b\n1,\"2\n3,4"),
                        read("a.csv", ",".repeat(5_000_001)),
                        read("a.csv", "a" + "\n".repeat(1_000_001)),
                        read("a.json", "{\"a\":[1,"),
                        read("a.json", "{\"a\":1,\"a\":2}"),
                        read("a.json", "[".repeat(100_000)),
                        read("a.json", "1 ".repeat(2_000_001)),
                        read("a.json", sparse),
                        read("a.json", "{\"a\":null}")))
                .map(source -> String.valueOf(source.unreadable()).replaceAll(", column.*", ""))
                .containsExactly(
                        "corrupt: a quote on line 2 is not closed",
                        "oversized: over the limit of 5,000,000 cells",
                        "oversized: over the limit of 1,000,000 rows",
                        "corrupt: not valid JSON at line 1",
                        "corrupt: a key is given twice at line 1",
                        "oversized: over the limit of 50 levels of nesting",
                        "oversized: over the limit of 2,000,000 JSON tokens",
                        "oversized: over the limit of 5,000,000 cells",
                        Unreadable.EMPTY.toString());
    }
}
