package dev.sillok.input;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.sillok.input.values.Times;
import dev.sillok.ledger.Refusal;
import dev.sillok.run.Claim;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The claims are fictional. Single quotes stand for double ones. */
class ClaimReaderTest {
    private static final String FIRST = "{'id':'1','text':'Café Orrin shut.','as_of':'2021-03-04','sources':['7']}";
    private static final String SECOND = "{'id':'b','text':' 𠮷 sails. '}";
    private static final List<Claim> BOTH = List.of(
            new Claim("1", "Café Orrin shut.", Times.end("2021-03-04"), List.of("7")), new Claim("b", " 𠮷 sails. "));

    @TempDir
    Path folder;

    private Path sources;

    @BeforeEach
    void writeSources() throws IOException {
        sources = Files.writeString(
                folder.resolve("sources.jsonl"), json("{'id':7,'text':'It shut.'}\n{'id':'notes/a.md','text':'x'}"));
    }

    static Stream<String> waysToSaveThem() {
        return Stream.of(
                FIRST + "\n" + SECOND + "\n",
                "\uFEFF" + FIRST + "\r\n\r\n  \r\n" + SECOND,
                FIRST + "\r" + SECOND,
                "[\n" + FIRST.replace(",", ",\n  ") + ",\n" + SECOND + ",\n]",
                "{'ID':1,'Text':'Café Orrin shut.','As Of':'4 March 2021','SOURCES':7}" + SECOND,
                "{'id':1.0,'text':'Caf\\u00e9 Orrin shut.','asof':20210304,'sources':[' 7 ',7]}" + SECOND,
                FIRST + SECOND.replace("}", ",'as_of':'','sources':null,'source':'a blog','label':{'by':[1]}}"),
                FIRST.replace("}", ",'date':'1999'}") + SECOND.replace("}", ",'updated':1,'score':2,'notes':3}"));
    }

    @ParameterizedTest
    @MethodSource("waysToSaveThem")
    void aFileAsPeopleSaveItGivesTheSameClaims(String file) throws IOException {
        assertThat(read(file)).isEqualTo(BOTH);
    }

    @Test
    void whatPowerShellRedirectsGivesTheSameClaims() throws IOException {
        assertThat(read(json("\uFEFF" + FIRST + "\r\n" + SECOND).getBytes(UTF_16LE)))
                .isEqualTo(BOTH);
    }

    static Stream<Arguments> faults() {
        return Stream.of(
                arguments("{'id':'x','text':'cut", ": not valid JSON"),
                arguments("{'id':'x','text':'no brace'", ": not valid JSON"),
                arguments("The ferry sails.", ": not valid JSON"),
                arguments("'The ferry sails.'", ": expected a JSON object"),
                arguments("[['x']]", ": expected a JSON object"),
                arguments("{'id':'x','text':'a','text':'b'}", ": not valid JSON: Duplicate field"),
                arguments("{'id':'x','text':'a','Text':'b'}", ", field 'text': given twice"),
                arguments("{'id':1,'text':'a'}", ", field 'id': duplicate id '1', first used at"),
                arguments("{'text':'a'}", ", field 'id': missing"),
                arguments("{'id':' ','text':'a'}", ", field 'id': an id cannot be empty"),
                arguments("{'id':1.5,'text':'a'}", ", field 'id': expected a string, but found a number"),
                arguments("{'id':'\\ud800','text':'a'}", ", field 'id': holds a lone surrogate"),
                arguments("{'id':'x','claim':'a'}", ", field 'text': missing; the keys here are ['id', 'claim']"),
                arguments("{'id':'x','text':['a']}", ", field 'text': expected a string, but found a list"),
                arguments("{'id':'x','text':'\u00a0 '}", ", field 'text': the claim is empty"),
                arguments("{'id':'x','text':'a\\u0000'}", ", field 'text': holds a NUL"),
                arguments("{'id':'x','text':'a\\udc00'}", ", field 'text': holds a lone surrogate"),
                arguments("{'id':'x','text':'" + "a".repeat(10_001) + "'}", ", field 'text': over the limit of 10,000"),
                arguments("{'id':'x','text':'a','as_of':'03/04/2021'}", ", field 'as_of': cannot read the date"),
                arguments("{'id':'x','text':'a','as_of':true}", ", field 'as_of': expected a string, but found true"),
                arguments("{'id':'x','text':'a','sources':['8']}", ", field 'sources': no source has the id '8'"),
                arguments(
                        "{'id':'x','text':'a','sources':'a.md'}",
                        ", field 'sources': no source has the id 'a.md'; did you mean 'notes/a.md'?"),
                arguments("{'id':'x','text':'a','sources':''}", ", field 'sources': an id cannot be empty"),
                arguments("{'id':'x','text':'a','sources':[null]}", ", field 'sources': expected a string"),
                arguments(
                        "{'id':'x','text':'a','more':" + "[".repeat(100_000),
                        ": over the limit of 50 levels of nesting"));
    }

    @ParameterizedTest(name = "{1}")
    @MethodSource("faults")
    void aFaultIsRefusedByFileLineAndField(String row, String message) {
        assertThatThrownBy(() -> read(FIRST + "\r\n\r\n" + row + "\r\n" + SECOND))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining("claims.jsonl, line 3" + json(message))
                .hasMessageNotContainingAny("`", "Source:", "\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"source", "soruces", "sourceIds", "citations", "as_off", "as_at", "cutoff", "claim_date"})
    void aMisspeltKeyDoesNotWidenTheCheck(String key) {
        assertThatThrownBy(() -> read("{'id':'x','text':'a','" + key + "':'7'}"))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining(json("line 1: unknown field '" + key + "'; did you mean"));
    }

    @Test
    void aFileInAWesternEncodingIsRead() throws IOException {
        assertThat(read(json("{'id':'c1','text':'The café shut.'}").getBytes(ISO_8859_1)))
                .containsExactly(new Claim("c1", "The café shut."));
    }

    @Test
    void anEmptyListOfSourcesMeansNoneAndNotAll() throws IOException {
        assertThat(read("{'id':'x','text':'a','sources':[]}").get(0).sources()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "\n \n", "\uFEFF\r\n", "[]"})
    void anEmptyFileHasNoClaims(String file) throws IOException {
        assertThat(read(file)).isEmpty();
    }

    @Test
    void anArrayThatIsCutBetweenRowsIsRefused() {
        assertThatThrownBy(() -> read("[" + FIRST + "\n")).hasMessageContaining("line 2: not valid JSON");
    }

    @Test
    void theLimitOfAClaimCountsCharactersAndNotTheirHalves() throws IOException {
        assertThat(read("{'id':'x','text':'" + "𠮷".repeat(10_000) + "'}")).hasSize(1);
    }

    @Test
    void aMissingFileIsNamed() {
        Path missing = folder.resolve("gone.jsonl");
        assertThatThrownBy(() -> Inputs.read(List.of(), missing, InputStream.nullInputStream(), notice -> {}))
                .isInstanceOf(Refusal.class)
                .hasMessage(missing + ": no such file or folder");
    }

    @Test
    void standardInputHoldsTheClaimsOrTheSourcesButNotBoth() {
        Path dash = Path.of("-");
        assertThat(Inputs.read(List.of(sources), dash, stdin(FIRST + SECOND), notice -> {})
                        .claims())
                .isEqualTo(BOTH);
        assertThat(Inputs.of(List.of("a"), List.of(dash), stdin(SECOND)).sources())
                .hasSize(1);
        assertThatThrownBy(() -> Inputs.read(List.of(), dash, stdin("{"), notice -> {}))
                .hasMessageStartingWith("standard input");
        assertThatThrownBy(() -> Inputs.read(List.of(dash), dash, stdin(SECOND), notice -> {}))
                .hasMessageContaining("not both");
    }

    @Test
    void claimsGivenAsTextsAreNumberedAndChecked() {
        assertThat(Inputs.of(List.of("a", "a"), List.of(), stdin("")).claims())
                .containsExactly(new Claim("c1", "a"), new Claim("c2", "a"));
        assertThatThrownBy(() -> Inputs.of(List.of("a", " "), List.of(), stdin("")))
                .hasMessage("claim 2: the claim is empty");
    }

    private List<Claim> read(String file) throws IOException {
        return read(json(file).getBytes(UTF_8));
    }

    private List<Claim> read(byte[] file) throws IOException {
        Path claims = Files.write(folder.resolve("claims.jsonl"), file);
        return Inputs.read(List.of(sources), claims, stdin(""), notice -> {}).claims();
    }

    private static InputStream stdin(String text) {
        return new ByteArrayInputStream(json(text).getBytes(UTF_8));
    }

    private static String json(String singleQuoted) {
        return singleQuoted.replace('\'', '"');
    }
}
