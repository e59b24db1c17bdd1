package dev.sillok.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.sillok.ledger.transparency.Hash;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each test breaks one thing in a copy of the project's own gates and corpora. */
class GatesCommandTest {
    private static final String CLAIMS = "fixtures/governor/claims.csv";
    private static final String GOLD = "fixtures/governor/gold.csv";

    private static final String REPLIES = "fixtures/reservoir/recording.jsonl";

    /** Most tests leave it out, as it alone needs a model. */
    private static final String PROSE = "\"prose\": [\"governor\", \"manifestos\"],";

    private Shell shell;

    @BeforeEach
    void copy(@TempDir Path root) throws IOException {
        shell = new Shell(root);
        shell.write("gates.json", Files.readString(Path.of("../gates.json")).replace(PROSE, ""));
        try (Stream<Path> files = Files.walk(Path.of("../fixtures"))) {
            for (Path file : files.toList()) {
                Files.copy(file, root.resolve(Path.of("..").relativize(file)));
            }
        }
    }

    private void change(String file, String from, String to) throws IOException {
        String text = Files.readString(shell.root.resolve(file));
        assertThat(text).contains(from);
        shell.write(file, text.replace(from, to));
    }

    private Shell.Result gates() {
        return shell.run("gates", shell.path("gates.json"), "--model", "fast", "--format", "json");
    }

    private List<String> red() throws IOException {
        Shell.Result result = gates();
        assertThat(result.exit()).isEqualTo(1);
        return result.json().findParents("outcome").stream()
                .filter(gate -> !gate.get("outcome").asText().equals("passed"))
                .map(gate ->
                        gate.get("gate").asText() + " " + gate.get("outcome").asText())
                .toList();
    }

    @Test
    void theProjectsGatesPassWithNothingUnaccountedFor() throws IOException {
        Shell.Result result = gates();

        assertThat(result.exit()).isZero();
        assertThat(result.json().findValuesAsText("outcome")).hasSize(14).containsOnly("passed");
        assertThat(result.json().findValues("false_positives")).allMatch(JsonNode::isEmpty);
        assertThat(result.json().findValues("uncovered")).allMatch(JsonNode::isEmpty);
    }

    @Test
    void theTextsAloneAreHeldToTheGatesOnProse() throws IOException {
        change("gates.json", "\"extractions\"", PROSE + "\"extractions\"");
        assertThat(gates().json().findValuesAsText("outcome")).hasSize(16).containsOnly("passed");

        change("fixtures/manifestos/gold.csv", "planted,t11,t16,R1_uniqueness", "near_miss,t11,t16,");
        change("fixtures/manifestos/gold.csv", "planted,t15,t17,R2_polarity", "near_miss,t15,t17,");
        change("fixtures/governor/sources/interview.txt", "3.1 million", "2.4 million");

        assertThat(red()).contains("prose_recall failed", "prose_near_miss_firings failed");
    }

    @Test
    void aPlantedContradictionThatIsMissedFailsRecall() throws IOException {
        change(CLAIMS, "Ferry Board,2017,2019", "Ferry Board,2000,2001");

        assertThat(red()).containsExactly("recall failed");
    }

    @Test
    void aNearMissThatFiresIsAFalsePositive() throws IOException {
        change("fixtures/manifestos/claims.csv", "tax=income", "");

        assertThat(red()).containsExactly("near_miss_firings failed");
        assertThat(gates().json().at("/corpora/1/false_positives")).hasSize(1);
    }

    @Test
    void aFindingThatLosesItsConditionFailsConditionality() throws IOException {
        change("fixtures/governor/merges.csv", "Kestwick Lines,proposed", "Kestwick Lines,confirmed");

        assertThat(red()).containsExactly("conditionality failed");
    }

    @Test
    void thePressTakenForTheSubjectFailsReception() throws IOException {
        change(CLAIMS, "2013,2013,courier.txt,affirm,stated,addressee", "2013,2013,courier.txt,affirm,stated,utterer");
        change(CLAIMS, "deny,stated,addressee", "deny,stated,utterer");

        assertThat(red()).containsExactly("recall failed", "reception failed");
    }

    @Test
    void aGateWithNothingToTestPassesOnlyIfItIsLeftOutByName() throws IOException {
        change(CLAIMS, "g14,Oda", "g14,Ida");
        change(CLAIMS, "g15,Oda", "g15,Ida");
        change(CLAIMS, "hypothetical", "stated");
        change(CLAIMS, "question", "stated");
        assertThat(red()).containsExactly("unstated_firings untested");

        change("gates.json", "\"name\": \"governor\",", "\"without\": [\"unstated_firings\"],");
        assertThat(gates().exit()).isZero();
    }

    @Test
    void aFindingThatTheGoldDoesNotCoverIsListedApart() throws IOException {
        change(GOLD, "planted,g03,g11,R1_uniqueness,,,two sole posts at once\n", "");

        Shell.Result result = gates();

        assertThat(result.exit()).isZero();
        assertThat(result.json().at("/corpora/0/uncovered/0/sides").toString()).isEqualTo("[[\"g03\"],[\"g11\"]]");
        assertThat(result.json().at("/corpora/0/false_positives")).isEmpty();
    }

    @Test
    void theHashIsOnRecordBeforeTheRunAndAChangedThresholdIsInTheLog() throws IOException {
        String hash =
                Hash.of(Files.readAllBytes(shell.root.resolve("gates.json"))).toString();
        gates();
        change("gates.json", "\"recall\": 1", "\"recall\": 0.5");
        gates();

        assertThat(shell.ok("log", "--format", "json"))
                .containsSubsequence(hash, "coherence_opened", "gates_judged", "threshold_changed", "coherence_opened");
        assertThat(shell.ok("log", "--type", "threshold_changed"))
                .contains("recall from 1 to 0.5")
                .hasLineCount(1);
        shell.ok("verify");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            gates.json                 | "recall": 1,      |                    | "recall" is missing
            gates.json                 | "recall": 1       | "recall": 90       | from 0 to 1
            gates.json                 | "recall": 1       | "recall": "1"      | "thresholds.recall": expected a number
            gates.json                 | "recall": 1       | "recal": 1         | is not one of
            gates.json                 | "fragmentation": 1, |                  | "fragmentation" is missing
            fixtures/reservoir/gold.csv | 2003,2008        | 2008,2003          | line 5
            gates.json                 | "merges"          | "merge"            | "corpora[0].merge": unknown
            fixtures/governor/gold.csv | near_miss,g02,g03 | near_miss,g02,g3   | no claim has the id
            """)
    void aFaultInTheGatesIsRefusedAndNothingIsRecorded(String file, String from, String to, String message)
            throws IOException {
        change(file, from, to == null ? "" : to);

        Shell.Result result = gates();

        assertThat(result.exit()).isEqualTo(2);
        assertThat(result.err()).contains(message);
        assertThat(shell.root.resolve("ledger")).doesNotExist();
    }

    @Test
    void aRejectedRowIsNoPass() throws IOException {
        change(CLAIMS, "g01,", "g00,Oda\ng01,");

        assertThat(gates().exit()).isEqualTo(3);
    }

    @Test
    void wrongClaimsThatCodeCannotCatchFailPrecision() throws IOException {
        change(REPLIES, "\"conditional\"", "\"hypothetical\"");
        change(REPLIES, "\"valid_from\":\"2015\"", "\"valid_from\":\"\"");
        assertThat(red()).containsExactly("extraction_precision failed");
    }

    @Test
    void claimsThatAreRejectedFailRecall() throws IOException {
        change(REPLIES, "\"subject\":\"Ambrel Reservoir\"", "\"subject\":\"Lake Ambrel\"");
        assertThat(red()).containsExactly("extraction_recall failed");
    }

    @Test
    void oneMoreLabelForARelationFailsFragmentation() throws IOException {
        // In the last source, because a new label changes every later prompt, and so its key.
        String before = "Tollen.\",\"subject\":\"Ambrel Water Trust\",\"relation\":";
        change(REPLIES, before + "\"levy\"", before + "\"charges\"");
        assertThat(red()).containsExactly("fragmentation failed");
    }

    @Test
    void aDroppedDateThatMakesTwoHomesOverlapIsAManufacturedFinding() throws IOException {
        change(REPLIES, "\"valid_to\":\"2012\"", "\"valid_to\":\"\"");
        assertThat(red()).containsExactly("manufactured_findings failed");
        assertThat(gates().json().at("/corpora/2/false_positives/0/relation").asText())
                .isEqualTo("lives_in");
    }

    @Test
    void aSourceThatTheRecordingHasNoReplyForIsNoPass() throws IOException {
        change("fixtures/reservoir/sources/notice.txt", "corrupt", "honest");
        assertThat(gates().exit()).isEqualTo(3);
    }

    @Test
    void theReportSaysThatScriptedRepliesMeasureNoModel() {
        assertThat(shell.ok("gates", shell.path("gates.json")))
                .contains("reservoir (scripted replies, which measure no model)");
    }
}
