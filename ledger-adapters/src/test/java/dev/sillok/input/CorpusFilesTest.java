package dev.sillok.input;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sillok.coherence.Corpus;
import dev.sillok.input.coherence.DateOrder;
import dev.sillok.ledger.Refusal;
import dev.sillok.record.coherence.Period;
import dev.sillok.record.coherence.Rejection;
import dev.sillok.record.coherence.Scope;
import dev.sillok.record.coherence.StructuredClaim;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CorpusFilesTest {
    private static final String HEADER = "id,subject,relation,object,valid_from,valid_to,source\n";
    private static final String GOOD = "c1,Oda,office,\"Mayor, acting\",2020-01-31,2021,memo\n";
    private static final StructuredClaim CLAIM =
            new StructuredClaim("c1", "Oda", "office", "Mayor, acting", Period.of("2020-01-31", "2021"), "memo");

    @TempDir
    Path folder;

    private final List<String> notices = new ArrayList<>();

    private Corpus read(String text, DateOrder order) {
        return new CorpusFiles(Path.of("-"), null, null, List.of(), order)
                .read(new ByteArrayInputStream(text.getBytes(UTF_8)), notices::add)
                .corpus();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                HEADER + GOOD,
                "\uFEFFID;Subject;Relation;Object;Valid from;Valid To ;Source;\r\n;;;;;;;\r\nc1;Oda;office;Mayor, acting;31.01.2020;2021.0;memo;\r\n",
                "Export of May\n\nsource\tid\tsubject\trelation\tobject\tvalidFrom\tvalidTo\tnote\nmemo\tc1\t Oda \toffice\tMayor, acting\t31 Jan 2020\t2021\tx",
                HEADER + "\"c1\", \"Oda\", office, \"Mayor, acting\" , 1/31/2020 0:00, 2021, memo\n   \n",
                "{\"id\":\"c1\",\"subject\":\"Oda\",\"relation\":\"office\",\"object\":\"Mayor, acting\",\"valid_from\":\"2020-01-31T00:00:00Z\",\"valid_to\":2021,\"source\":\"memo\",\"role\":null,\"scope\":NaN}",
                "[\n{\n\"id\":\"c1\",\"subject\":\"Oda\",\"relation\":\"office\",\"object\":\"Mayor, acting\",\n\"valid_from\":\"2020/01/31\",\"valid_to\":\"2021\",\"source\":\"memo\"}]"
            })
    void aFileAsPeopleSaveItGivesTheSameClaim(String text) {
        assertThat(read(text, null)).isEqualTo(new Corpus(List.of(CLAIM), List.of()));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            c0,Oda,office,clerk,2021,2020,memo        | ends (2020) before it begins (2021)
            c0,Oda,office,clerk,2021-02-30,,memo      | valid_from: cannot read the date
            c0,Oda,office,clerk,,45322,memo           | valid_to: cannot read the date
            c0,Oda,office,clerk,2021-03-04T09:30,,m   | without a time
            c0,,office,clerk,,,memo                   | subject: missing
            c0,Oda,office,clerk, acting,,,memo        | it has 8 fields, and the header has 7
            c0,Oda,office                             | it has 3 fields
            c0,Oda,office,"clerk,,,memo               | a quote is not closed
            c0,Od\uFFFD,office,clerk,,,memo           | cannot be read
            """)
    void aBadRowIsSetAsideAndCostsNoOther(String row, String reason) {
        Corpus corpus = read(HEADER + row + "\nc2,Oda,office,envoy,,,memo\n" + GOOD, null);

        assertThat(corpus.claims()).extracting(StructuredClaim::id).containsExactly("c2", "c1");
        assertThat(corpus.rejected()).singleElement().satisfies(rejected -> {
            assertThat(rejected.line()).isEqualTo(2);
            assertThat(rejected.row()).isEqualTo(row);
            assertThat(rejected.reason()).contains(reason);
        });
    }

    @Test
    void linesAreCountedThroughAFieldThatSpansThem() {
        Corpus corpus = read(HEADER + "c1,Oda,office,\"two\n\"\"lines\"\"\",,,memo\n" + GOOD, null);

        assertThat(corpus.claims().get(0).object()).isEqualTo("two\n\"lines\"");
        assertThat(corpus.rejected())
                .containsExactly(new Rejection(4, "id: \"c1\" was first used on line 2", GOOD.strip()));
    }

    @Test
    void aSpanMustLieWithinItsSource() throws IOException {
        Files.writeString(folder.resolve("memo"), "🌾 Oda is mayor.");
        String rows = HEADER.strip()
                + ",span_start,span_end\nc1,Oda,r,x,,,memo,2.0,1.5E+01\nc2,Oda,r,x,,,memo,2,16\nc3,Oda,r,x,,,memo,2,end";

        Corpus corpus = new CorpusFiles(Path.of("-"), null, null, List.of(folder), null)
                .read(new ByteArrayInputStream(rows.getBytes(UTF_8)), notices::add)
                .corpus();

        assertThat(corpus.claims())
                .extracting(StructuredClaim::span)
                .containsExactly(new StructuredClaim.Extent(2, 15));
        assertThat(corpus.rejected())
                .extracting(Rejection::reason)
                .containsExactly(
                        "the span [2, 16) is not within its source", "span_end: \"end\" is not a count of characters");
    }

    @Test
    void aBadLineOfJsonCostsNoOther() {
        String row = "{\"id\":%s,\"subject\":\"Oda\",\"relation\":\"tax\",\"object\":2400000.0,%s}\n";

        Corpus corpus = read(
                "{\"id\":0,\n" + row.formatted(1, "\"scope\":{\"Tax\":\"income\"},\"polarity\":\"Deny\"")
                        + row.formatted(2, "\"role\":\"author\"") + "7\n",
                null);

        assertThat(corpus.rejected()).extracting(Rejection::line).containsExactly(1, 3, 4);
        assertThat(corpus.claims()).singleElement().satisfies(claim -> {
            assertThat(claim.object()).isEqualTo("2400000");
            assertThat(claim.scope()).isEqualTo(Scope.parse("tax = Income"));
            assertThat(claim.polarity()).isEqualTo(StructuredClaim.Polarity.DENY);
        });
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            id,subject,relation,valid_from,valid_to,source                | missing column "object"
            id,subject,relation,object,from,valid_to,source               | missing column "valid_from"
            id,subject,relation,object,valid_from,valid_to,source,polarty | did you mean "polarity"
            id,subject,relation,object,valid_from,valid_to,source,Object  | "object" is given twice
            {"id":"c1","subject":"Oda","object":"mayor"}                  | missing column "relation"
            ` `                                                           | the file is empty
            """)
    void aFaultInTheColumnsRefusesTheFile(String text, String message) {
        assertThatThrownBy(() -> read(text, null)).isInstanceOf(Refusal.class).hasMessageContaining(message);
    }

    @Test
    void aDateOrderIsGivenOrShownByTheFileAndIsNeverGuessed() {
        String ambiguous = HEADER + "c1,Oda,born,03/04/1968,01/02/2020,,memo\n";

        assertThatThrownBy(() -> read(ambiguous, null)).hasMessageContainingAll("line 2", "ambiguous", "--date-order");
        assertThatThrownBy(() -> read(ambiguous + "c2,Oda,r,x,13/01/2020,01/14/2020,m", null))
                .hasMessageContaining("ambiguous");
        assertThat(read(ambiguous, DateOrder.MDY).claims().get(0).period().from())
                .isEqualTo("2020-01-02");
        assertThat(read(ambiguous + "c2,Oda,r,x,13/01/2020,,m", null)
                        .claims()
                        .get(0)
                        .object())
                .isEqualTo("1968-04-03");
        assertThat(notices).singleElement().asString().contains("day first");
    }

    @ParameterizedTest
    @CsvSource({
        "3.2020,3.2020",
        "1234.5,1234.5",
        "20240131,20240131",
        "March 1968,1968-03",
        "Expo 2020,Expo 2020",
        "Mars 2020,Mars 2020"
    })
    void anObjectIsRespeltOnlyIfItMustBeADate(String written, String kept) {
        assertThat(read(HEADER + "c1,Oda,r," + written + ",,,m", null)
                        .claims()
                        .get(0)
                        .object())
                .isEqualTo(kept);
    }

    @Test
    void aFaultInTheRelationsOrMergesRefusesTheRun() throws IOException {
        Path claims = Files.writeString(folder.resolve("claims.csv"), HEADER + GOOD);
        Path relations = Files.writeString(folder.resolve("relations.csv"), "relation,cardinality\noffice,single\n");
        Path merges =
                Files.writeString(folder.resolve("merges.csv"), "id,kind,a,b,status\nm1,entity,a,b,\nm1,entity,a,c,\n");

        assertThatThrownBy(() -> new CorpusFiles(claims, relations, null, List.of(), null)
                        .read(InputStream.nullInputStream(), notices::add))
                .hasMessageContainingAll("relations.csv, line 2", "cardinality", "functional, multi");
        assertThatThrownBy(() -> new CorpusFiles(claims, null, merges, List.of(), null)
                        .read(InputStream.nullInputStream(), notices::add))
                .hasMessageContainingAll("merges.csv, line 3", "used twice");
    }
}
