package dev.sillok.input.answers;

import static dev.sillok.input.answers.AnswerFiles.read;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sillok.ledger.Refusal;
import dev.sillok.run.AnswerRow;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AnswerFileTest {
    private static final String GOOD = "{\"question\": \"Q\", \"contexts\": [\"C\"], \"answer\": \"A\"}";

    private static List<String> shown(String text) {
        return read(text).stream().map(AnswerFiles::shown).toList();
    }

    private static List<String> saved(String name) throws IOException {
        return read(Files.readAllBytes(Path.of("../fixtures/answers", name)), AnswerColumns.USUAL).stream()
                .map(AnswerFiles::shown)
                .toList();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "ragas.csv",
                "pandas.csv",
                "pandas.json",
                "pandas.xlsx",
                "numpy.csv",
                "deepeval.csv",
                "deepeval.json"
            })
    void whatTheRealToolsSavedHasTheRowsOfItsJsonLines(String name) throws IOException {
        assertThat(saved(name)).hasSize(5).isEqualTo(saved("ragas.jsonl"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{'question': 'Q', 'contexts': ['C'], 'answer': 'A', 'ground_truth': 'T'}",
                "{'user_input': 'Q', 'retrieved_contexts': ['C'], 'reference_contexts': ['R'], 'response': 'A'}",
                "{'input': 'Q', 'retrieval_context': ['C'], 'context': ['ideal'], 'actual_output': 'A'}",
                "{'input': 'Q', 'retrieval_context': null, 'context': ['C'], 'actual_output': 'A'}",
                "{'testCases': [{'input': 'Q', 'retrievalContext': ['C'], 'actualOutput': 'A'}]}",
                "{'query': 'Q', 'context': 'C', 'output': 'A'}",
                "{'vars': {'query': 'Q', 'context': 'C'}, 'response': {'output': 'A', 'cached': false}}",
                "{'results': {'results': [{'vars': {'query': 'Q', 'context': 'C'}, 'response': {'output': 'A'}}]}}",
                "[{'question': 'Q', 'contexts': ['C'], 'answer': 'A', 'faithfulness': NaN}]",
                "{'question': ['Q'], 'contexts': [['C']], 'answer': ['A']}",
                "{'columns': ['question', 'contexts', 'answer'], 'index': [0], 'data': [['Q', ['C'], 'A']]}",
                "User Input;Retrieved Contexts;Response\r\nQ;C;A\r\n",
                "Nightly export\n\nquestion\tcontexts\tanswer\n\nQ\tC\tA\n\t\t\n"
            })
    void theColumnsAndLayoutsOfEachToolAreKnown(String file) {
        assertThat(shown(file.replace('\'', '"'))).containsExactly("Q [C] A");
    }

    @ParameterizedTest
    @ValueSource(strings = {"promptfoo.json", "promptfoo.csv"})
    void promptfoosResultsAreReadAsItSavedThem(String name) throws IOException {
        assertThat(saved(name))
                .containsExactly(
                        "Who keeps the Orrin mill? [Ilse Marrow keeps the Orrin mill.] Ilse Marrow keeps the Orrin mill.",
                        "What does the ferry carry? [The Heron ferry carries 24 cars.] The Heron ferry carries 40 cars.");
    }

    @Test
    void optionsNameOtherColumnsAndTheRestAreCarried() {
        byte[] file = """
                {"key": 7.0, "ask": "Q", "trace": {"chunks": ["C"], "ms": 4}, "said": "A", "answer": "T"}""".getBytes(UTF_16);

        AnswerRow row = read(file, new AnswerColumns("key", "ask", "trace.chunks", "said", null))
                .get(0);

        assertThat(row.id() + " " + AnswerFiles.shown(row)).isEqualTo("7 Q [C] A");
        assertThat(row.columns()).hasToString("{trace={\"ms\":4}, answer=\"T\"}");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            question,docs,answer             | no column holds the contexts      | '"question", "docs", "answer"'
            question,contexts,said           | name it with --answer-column      | '"question", "contexts", "said"'
            query,context,[echo] prompt      | no column holds the answer        | '"query", "context", "[echo] prompt"'
            response,contexts,answer         | could each be the answer          | '"response", "contexts", "answer"'
            contexts,contexts,answer         | choose one with --contexts-column | '"contexts", "contexts ", "answer"'
            """)
    void aMissingOrAmbiguousColumnIsRefusedWithThoseThatWereFound(String header, String why, String found) {
        assertThatThrownBy(() -> read(header + "\na,b,c\n"))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining(why)
                .hasMessageEndingWith("The columns here are " + found);
    }

    @ParameterizedTest
    @CsvSource({"reply, there is no column \"reply\"", "question, one column is named for two parts"})
    void anOptionMustNameAColumnOfItsOwn(String answer, String why) {
        assertThatThrownBy(() -> read(GOOD.getBytes(UTF_8), new AnswerColumns(null, null, null, answer, null)))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining(why);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ' '                                                | the file is empty
            question,contexts,answer                           | there is no row to check
            []                                                 | there is no row to check
            {"answer": "A", "contexts"                         | not valid JSON
            [{"answer": "A", "contexts": []}, {"answer"        | not valid JSON
            {"a": [{"answer": "A"}], "b": [{"answer": "B"}]}   | several lists of answers
            """)
    void aFileWithNoRowsToTellApartIsRefused(String file, String why) {
        assertThatThrownBy(() -> read(file)).isInstanceOf(Refusal.class).hasMessageContaining(why);
    }

    @Test
    void aSetWithNoQuestionsIsReadWithANotice() {
        var notices = new ArrayList<String>();
        var file = new ByteArrayInputStream("contexts,answer\nC,A".getBytes(UTF_8));

        assertThat(AnswerFile.read(Path.of("-"), AnswerColumns.USUAL, file, notices::add)
                        .rows())
                .hasSize(1);
        assertThat(notices).singleElement().asString().contains("--question-column");
    }

    @Test
    void aBadLineOfJsonCostsNoOther() {
        List<String> rows = shown(String.join(
                "\n",
                "{\"question\": \"cut",
                "",
                GOOD,
                "[1]",
                GOOD.replace("\"A\"", "[]"),
                GOOD.replace("[\"C\"]", "null"),
                GOOD.replace("\"C\"", "3"),
                "{\"contexts\": []}",
                GOOD.replace("\"A\"", "null")));

        assertThat(rows.get(0)).startsWith("1: not valid JSON");
        assertThat(rows.subList(1, rows.size()))
                .containsExactly(
                        "Q [C] A",
                        "4: expected a JSON object",
                        "5: answer: expected a text, but found a list",
                        "6: contexts: missing; a row for which nothing was retrieved has []",
                        "7: contexts: expected texts or objects, but found a number",
                        "8: answer: missing",
                        "Q [C] ");
    }

    @Test
    void aBadLineOfCsvCostsNoOther() {
        assertThat(shown("""
                question,contexts,answer
                Q1,"C
                C",A
                Q2,C,A,more
                Q3,"C,A
                Q4,C,A
                Q5,"['C', 'D",A
                Q6,C,"A"
                """))
                .containsExactly(
                        "Q1 [C\nC] A",
                        "4: it has 4 fields, and the header has 3",
                        "5: a quote is out of place, or its fields are not those of the header",
                        "Q4 [C] A",
                        "7: contexts: it begins as a list, and is cut short; a spreadsheet keeps only 32,767 characters of a cell",
                        "Q6 [C] A");
    }

    @Test
    void aFileIsTakenForBinaryOnlyByItsFirstLine() {
        assertThat(read("contexts,answer\nC,\0\nC,A")).hasSize(2);
        assertThatThrownBy(() -> read("PAR1\0\0\n")).hasMessageContaining("expected JSON Lines, JSON, CSV or XLSX");
    }

    @Test
    void aWorkbooksSheetIsFoundByItsHeadingsAndNeverGuessed() throws IOException {
        byte[] one = workbook("Notes\nNone", "Export\nquestion,contexts,answer\nQ,C,A");
        byte[] two = workbook("question,contexts,answer\nQ,C,Old", "question,contexts,answer\nQ,C,New");

        assertThat(read(one, AnswerColumns.USUAL))
                .extracting(row -> row.line() + " " + AnswerFiles.shown(row))
                .containsExactly("3 Q [C] A");
        assertThatThrownBy(() -> read(two, AnswerColumns.USUAL))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining("--sheet: \"First\", \"Second\"");
        assertThat(read(two, new AnswerColumns(null, null, null, null, "Second")))
                .extracting(AnswerRow::answer)
                .containsExactly("New");
        assertThatThrownBy(() -> read(Arrays.copyOf(one, 60), AnswerColumns.USUAL))
                .isInstanceOf(Refusal.class);
    }

    private static byte[] workbook(String first, String second) throws IOException {
        Map<String, String> parts = Map.of(
                "workbook.xml",
                "<workbook><sheets><sheet name='First' r:id='a'/><sheet name='Second' r:id='b'/></sheets></workbook>",
                "_rels/workbook.xml.rels",
                "<Relationships><Relationship Id='a' Target='a.xml'/><Relationship Id='b' Target='b.xml'/></Relationships>",
                "a.xml",
                sheet(first),
                "b.xml",
                sheet(second));
        var bytes = new ByteArrayOutputStream();
        try (var zip = new ZipOutputStream(bytes)) {
            for (var part : parts.entrySet()) {
                zip.putNextEntry(new ZipEntry("xl/" + part.getKey()));
                zip.write(part.getValue().getBytes(UTF_8));
            }
        }
        return bytes.toByteArray();
    }

    private static String sheet(String rows) {
        return rows.lines()
                .map(row -> Stream.of(row.split(","))
                        .map("<c t='inlineStr'><is><t>%s</t></is></c>"::formatted)
                        .collect(joining("", "<row>", "</row>")))
                .collect(joining("", "<sheetData>", "</sheetData>"));
    }
}
