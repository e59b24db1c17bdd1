package dev.sillok.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.ObjectArrays;
import dev.sillok.format.Format;
import dev.sillok.report.output.JsonOutput;
import dev.sillok.server.HeldJudge;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javax.xml.xpath.XPathExpressionException;
import javax.xml.xpath.XPathFactory;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.xml.sax.InputSource;

/** The answers of a fictional retrieval system, before a judge that looks for their words. */
class AnswersCommandTest {
    private static final String FERRY = "The Heron ferry carries 24 cars.";
    private static final Map<String, String> ROWS = Map.of(
            "right",
            row(FERRY),
            "wrong",
            row(FERRY.replace("24", "40")),
            "baseless",
            row("A ghost haunts the weir."),
            "empty",
            row(""),
            "unsure",
            row("The context does not say."),
            "alone",
            JsonOutput.line(Map.of("question", "What now?", "contexts", List.of(), "answer", FERRY)),
            "broken",
            "{\"question\": \n");

    @TempDir
    Path root;

    private Shell shell;

    @BeforeEach
    void open() {
        shell = new Shell(root);
        shell.setup = settings -> settings.judge(new HeldJudge());
    }

    private static String row(String answer) {
        return JsonOutput.line(Map.of("question", "What does it carry?", "contexts", List.of(FERRY), "answer", answer));
    }

    /** @param rows the names of some of {@link #ROWS} */
    private Shell.Result answers(String rows, String... options) {
        String file =
                String.join("", List.of(rows.split(" ")).stream().map(ROWS::get).toList());
        return shell.pipe(file, ObjectArrays.concat(new String[] {"answers", "-"}, options, String.class));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            right wrong          | --offline                                 | 0 | Took
            right                | --fail-on any                             | 0 | Took
            right baseless       | --fail-on any                             | 1 | Gate failed by 1 of 2 answers
            right baseless       | --fail-on contradicted                    | 0 | Took
            right wrong          | --fail-on contradicted                    | 1 | Gate failed by 1 of 2 answers
            right empty          | --fail-on contradicted                    | 1 | Gate failed by 1 of 2 answers
            right alone          | --fail-on contradicted                    | 1 | Gate failed by 1 of 2 answers
            right wrong          | --min-passed 0.5                          | 0 | Took
            right wrong alone    | --min-passed 0.5                          | 1 | 1 of 3 answers passed
            baseless wrong       | --min-passed 0.5 --fail-on contradicted   | 0 | Took
            right unsure         | --fail-on any                             | 0 | Took
            right unsure         | --min-passed 1                            | 1 | 1 of 2 answers passed
            right unsure         | --min-passed 1 --abstentions passed       | 0 | Took
            right unsure wrong   | --min-passed 0.6 --abstentions ignored    | 1 | 1 of 2 answers passed
            unsure               | --min-passed 1 --abstentions passed       | 3 | nothing was checked
            right broken         | --min-passed 0.5                          | 3 | 1 row rejected
            wrong broken         | --fail-on any                             | 3 | Gate failed by 2 of 2 answers
            empty                | --min-passed 0                            | 3 | nothing was checked
            alone                | --offline                                 | 3 | nothing was checked
            right                | --min-passed 95                           | 2 | a share from 0 to 1
            right                | --fail-on wrong                           | 2 | is not one of
            right                | --answer-column said                      | 2 | The columns here are
            """)
    void theExitCodeFollowsTheGateAndWhatWasChecked(String rows, String options, int exit, String said) {
        Shell.Result result = answers(rows, options.split(" "));

        assertThat(result.exit()).as(result.err()).isEqualTo(exit);
        assertThat(result.err()).contains(said);
        assertThat(root.resolve("ledger").toFile().exists()).isEqualTo(exit != 2);
    }

    @Test
    void aRunIsHeldToAnotherGateWithoutBeingRunAgain() {
        answers("right baseless empty");

        assertThat(shell.run("report", "latest", "--min-passed", "0.6").exit()).isEqualTo(1);
        assertThat(shell.run("report", "latest", "--min-passed", "0.6", "--fail-on", "contradicted")
                        .exit())
                .isZero();
        assertThat(shell.run("report", "latest", "--fail-on", "contradicted").exit())
                .isEqualTo(1);
        assertThat(shell.run("report", "latest", "--min-passed", "0.6", "--fail-on-findings")
                        .exit())
                .isEqualTo(2);
        shell.run("check", "--claim", FERRY);
        assertThat(shell.run("report", "latest", "--min-passed", "0.6").err()).contains("is not one");
    }

    @Test
    void theTerminalHasTheSummaryAndThenOnlyTheRowsThatFailed() {
        assertThat(answers("right wrong broken unsure").out())
                .containsSubsequence(
                        "Passed 1 of 4 answers (25.0%); 1 failed, 1 abstained, 1 rejected.",
                        "Answers that did not pass (2)",
                        "2 (line 2), failed with a score of 0.00: What does it carry?",
                        "context 1 contradicts: “" + FERRY,
                        "3 (line 3), rejected",
                        "not valid JSON",
                        "Answers that abstained (1)")
                .doesNotContain("(line 1)");
        assertThat(answers("empty ".repeat(103) + "right").out())
                .contains("100 (line 100)", "3 more, which --format csv")
                .doesNotContain("(line 101)");
    }

    @Test
    void theJsonHasEachAnswerWithItsClaims() throws IOException {
        JsonNode json = answers("wrong empty", "--format", "json").json();

        assertThat(json.get("run").asText()).hasSize(12);
        assertThat(json.get("answers"))
                .extracting(answer -> "%s %s %s".formatted(answer.get("id"), answer.get("passed"), answer.get("score")))
                .containsExactly("\"1\" false 0", "\"2\" false null");
        assertThat(json.at("/answers/0/claims/0").fieldNames())
                .toIterable()
                .contains(
                        "id",
                        "text",
                        "start",
                        "end",
                        "verdict",
                        "world",
                        "consensus",
                        "independent_sources",
                        "probabilities",
                        "evidence",
                        "origins",
                        "gaps",
                        "stop_reason");
        assertThat(json.at("/answers/0/claims/0/evidence/0/source")).isEqualTo(json.at("/answers/0/contexts/0"));
    }

    @ParameterizedTest
    @EnumSource
    void answersReportAndReplayPrintTheSameBytes(Format format) {
        String printed = answers("right wrong empty alone", "--min-passed", "0.9", "--format", format.name())
                .out();

        assertThat(shell.ok("report", "latest", "--format", format.name()))
                .isEqualTo(printed)
                .contains("40 cars");
        assertThat(shell.ok("replay", "latest", "--execute", "--format", format.name()))
                .isEqualTo(printed);
    }

    @Test
    void theCsvKeepsTheSetsColumnsAndCanBeCheckedAgain() {
        String csv = shell.pipe(
                        "user_input,retrieved_contexts,response,score,lag\n\"Which; \"\"one\"\"?\",%s,%<s,0.7,-1.5\n"
                                .formatted(FERRY),
                        "answers",
                        "-",
                        "--format",
                        "csv")
                .out();

        assertThat(csv.lines())
                .containsExactly(
                        "id,user_input,retrieved_contexts,response,input_score,lag,passed,score,outcome,claims,reasons",
                        "1,\"Which; \"\"one\"\"?\",\"[\"\"%s\"\"]\",%<s,0.7,-1.5,true,1,passed,1,".formatted(FERRY));
        assertThat(shell.pipe(csv, "answers", "-", "--fail-on", "any").exit()).isZero();
    }

    @ParameterizedTest
    @ValueSource(strings = {"=1+1", "+A1", "-A1", "@SUM(A1)", " =1+1", "\t=1+1", "＝1+1"})
    void aFormulaStaysTextInEveryCellOfTheCsv(String formula) {
        String file = JsonOutput.line(
                Map.of("id", formula, "question", formula, "contexts", formula, "answer", formula, formula, formula));

        String csv = shell.pipe(file, "answers", "-", "--format", "csv").out();

        assertThat(csv.split("[,\n]"))
                .noneMatch(cell -> cell.matches("\"?\\s*[=+\\-@＝].*\\s*"))
                .filteredOn(cell -> cell.matches("\"?'.*"))
                .hasSize(5);
    }

    @Test
    void junitHasACaseForEachRow() throws XPathExpressionException {
        String xml = answers("right wrong empty alone broken unsure", "--format", "junit")
                .out();

        assertThat(xpath(xml, "concat(count(//testcase), /*/@tests, /*/@failures, /*/@errors, /*/@skipped)"))
                .isEqualTo("66221");
        assertThat(xpath(xml, "//testcase[@name='2: What does it carry?']/failure"))
                .contains("contradicted", "40 cars");
        assertThat(xpath(
                        answers("empty", "--format", "junit").out(), "//testsuite[@name='sillok.run']//error/@message"))
                .contains("nothing was checked");
    }

    private static String xpath(String xml, String path) throws XPathExpressionException {
        return XPathFactory.newDefaultInstance().newXPath().evaluate(path, new InputSource(new StringReader(xml)));
    }

    @Test
    void thePageMarksTheClaimsOfEachRowAndItsTextStaysText() {
        String marked = JsonOutput.line(Map.of(
                "id",
                Hostile.MARKUP,
                "question",
                Hostile.MARKUP,
                "contexts",
                Hostile.MARKUP,
                "answer",
                "It says " + Hostile.MARKUP));

        Document page = Jsoup.parse(
                shell.pipe(ROWS.get("right") + marked + ROWS.get("broken"), "answers", "-", "--format", "html")
                        .out());

        assertThat(page.select(".answer")).hasSize(3);
        assertThat(page.select("#answer-1 .prose a").text()).contains(FERRY);
        assertThat(page.select("#claim-1 figcaption").text()).startsWith("supports context 1");
        assertThat(page.select("#answer-2").text()).contains(Hostile.MARKUP);
        assertThat(page.select("#answer-3").text()).contains("rejected", "not valid JSON");
        assertThat(page.select(".failing a").eachAttr("href")).containsExactly("#answer-2", "#answer-3");
        assertThat(page.select("img, [onerror], script:containsData(document.title)"))
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"pandas.csv", "pandas.xlsx"})
    void whatRagasSavedThroughPandasGivesTheResultOfItsJsonLines(String name) {
        assertThat(shell.ok("answers", "../fixtures/answers/" + name, "--format", "csv"))
                .isEqualTo(shell.ok("answers", "../fixtures/answers/ragas.jsonl", "--format", "csv"))
                .contains("true,1,passed", "false,0.5,failed");
    }
}
