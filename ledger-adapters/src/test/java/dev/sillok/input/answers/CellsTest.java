package dev.sillok.input.answers;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.node.TextNode;
import dev.sillok.input.json.JsonFiles;
import dev.sillok.ledger.Refusal;
import dev.sillok.run.Source;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Size;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CellsTest {
    private static List<String> texts(String cell, boolean joined) {
        return Cells.contexts(TextNode.valueOf(cell), joined).stream()
                .map(Source::text)
                .toList();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "['a', 'b']",
                "[\"a\",\"b\"]",
                "['a'\n 'b']",
                "array(['a', 'b'], dtype=object)",
                "[np.str_('a'), np.str_('\\x62')]",
                "('a', 'b')",
                "[{'text': 'a', 'score': 0.5, 'page': None}, {'content': 'b', 'top': True}]",
                "[{\"page_content\": \"a\"}, {\"node\": {\"text\": \"b\"}, \"score\": 1}]",
                "[Document(metadata={'source': 'x.md'}, page_content='a'), Document(page_content='b')]"
            })
    void aListThatWasWrittenIntoACellIsItsItems(String cell) {
        assertThat(texts(cell, false)).containsExactly("a", "b");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "[1] The mill is old.",
                "[Update] It's shut.",
                "{\"name\": \"Orrin\"}",
                "(It is old.)",
                "a|b",
                "[{\"cut\": "
            })
    void anyOtherTextIsOneContext(String cell) {
        assertThat(texts(cell, false)).containsExactly(cell);
    }

    @ParameterizedTest
    @ValueSource(strings = {"['a', 'b", "['a' ... 'z']", "['a'] and more", "['\\xZZ']", "[['a']]x']"})
    void aListThatIsBrokenIsNotTakenForText(String cell) {
        assertThatThrownBy(() -> PythonLiteral.parse(cell))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining("it begins as a list");
    }

    @Test
    void deepEvalsBarsSplitACellButNotATable() {
        assertThat(texts("a|b | c", true)).containsExactly("a", "b | c");
        assertThat(texts("|a|b|\n|---|---|", true)).hasSize(1);
    }

    @Test
    void anObjectGivesItsTextAndMetadataOrIsARecord() {
        List<Source> contexts = Cells.contexts(JsonFiles.value("""
                [{"text": "a", "metadata": {"source": "mill.md", "title": "Mill", "url": "https://orrin.example/"}}, {"cars": 24}]"""), false);

        assertThat(contexts.get(0).imprint())
                .extracting("id", "title", "url")
                .containsExactly("mill.md", "Mill", "https://orrin.example/");
        assertThat(contexts).extracting(Source::text).containsExactly("a", "{\"cars\":24}");
    }

    @Property
    void anyTextsComeBackFromPythonsSpelling(@ForAll @Size(max = 4) List<@StringLength(max = 20) String> given) {
        String printed = given.stream()
                .map(text -> text.codePoints()
                        .mapToObj(c -> c == '\'' || c == '\\'
                                ? "\\" + (char) c
                                : c < ' '
                                        ? "\\x%02x".formatted(c)
                                        : c > 0xFFF ? "\\U%08x".formatted(c) : Character.toString(c))
                        .collect(joining("", "'", "'")))
                .collect(joining(", ", "[", "]"));

        assertThat(texts(printed, true)).isEqualTo(given);
    }
}
