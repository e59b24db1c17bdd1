package dev.sillok.ledger;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CanonicalTest {
    private static final Path VECTORS = Path.of(System.getProperty("sillok.data", ""), "vectors/rfc8785");

    @Test
    void spaceGoesAndMembersAreSortedAtEveryDepth() throws IOException {
        assertThat(canonical("{ \"b\": [ {\"z\": null, \"y\": true}, 2 ],\n \"a\": false, \"\": {} }"))
                .isEqualTo("{\"\":{},\"a\":false,\"b\":[{\"y\":true,\"z\":null},2]}");
    }

    @Test
    void keysAreSortedByUtf16UnitsSoAnEmojiComesBeforeALigature() throws IOException {
        assertThat(canonical("{\"ﬁ\":1,\"😀\":2,\"€\":3,\"1\":4}")).isEqualTo("{\"1\":4,\"€\":3,\"😀\":2,\"ﬁ\":1}");
    }

    @Test
    void onlyControlCharactersQuotesAndBackslashesAreEscaped() throws IOException {
        assertThat(canonical("\"\\u20ac\\u000F\\u000a\\u0042\\u0022\\u005c\\/\\u007f\\ud83d\\ude00\""))
                .isEqualTo("\"€\\u000f\\nB\\\"\\\\/\u007f😀\"");
    }

    @ParameterizedTest
    @CsvSource({
        "-0.0, 0",
        "4.50, 4.5",
        "2e-3, 0.002",
        "0.000001, 0.000001",
        "0.0000001, 1e-7",
        "1E20, 100000000000000000000",
        "1E21, 1e+21",
        "1E23, 1e+23",
        "4.9e-324, 5e-324",
        "333333333.33333329, 333333333.3333333",
        "9007199254740993, 9007199254740992",
        "-1.7976931348623157E308, -1.7976931348623157e+308"
    })
    void numbersAreWrittenAsEcmaScriptWritesThem(String given, String written) throws IOException {
        assertThat(canonical(given)).isEqualTo(written);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "{", "{} {}", "[1,]", "NaN", "1e999"})
    void whatIsNotJsonHasNoCanonicalForm(String text) {
        assertThatThrownBy(() -> canonical(text)).isInstanceOfAny(IOException.class, IllegalArgumentException.class);
    }

    @Property(seed = "8785")
    void everyNumberReadsBackAsItself(@ForAll long bits) {
        double number = Double.longBitsToDouble(bits);
        Assume.that(Double.isFinite(number) && number != 0);
        assertThat(Double.parseDouble(Canonical.number(number))).isEqualTo(number);
    }

    @ParameterizedTest
    @ValueSource(strings = {"arrays", "french", "structures", "unicode", "values", "weird"})
    @EnabledIfSystemProperty(
            named = "sillok.data",
            matches = ".+",
            disabledReason = "-Dsillok.data names no folder of public data")
    void thePublishedDocumentsMatch(String name) throws IOException {
        assertThat(Canonical.of(Files.readAllBytes(VECTORS.resolve("input/" + name + ".json"))))
                .isEqualTo(Files.readAllBytes(VECTORS.resolve("output/" + name + ".json")));
    }

    @Test
    @EnabledIfSystemProperty(
            named = "sillok.data",
            matches = ".+",
            disabledReason = "-Dsillok.data names no folder of public data")
    void thePublishedNumbersMatch() throws IOException {
        List<String> lines = Files.readAllLines(VECTORS.resolve("es6-numbers-10k.txt"));
        assertThat(lines).hasSize(10_000).allSatisfy(line -> {
            String[] fields = line.split(",");
            assertThat(Canonical.number(Double.longBitsToDouble(Long.parseUnsignedLong(fields[0], 16))))
                    .isEqualTo(fields[1]);
        });
    }

    private static String canonical(String json) throws IOException {
        return new String(Canonical.of(json.getBytes(UTF_8)), UTF_8);
    }
}
