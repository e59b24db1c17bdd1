package dev.sillok.cli;

import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScoreCommandTest {
    private static final List<String> FILES = List.of("gold", "baseline", "candidate");

    private Shell shell;

    @BeforeEach
    void copyTheFixtures(@TempDir Path root) throws IOException {
        shell = new Shell(root);
        for (String name : FILES) {
            Files.copy(Path.of("../fixtures/scoring", name + ".json"), root.resolve(name));
        }
    }

    private String[] command(String words) {
        return Stream.of(words.split(" "))
                .map(word -> FILES.contains(word) ? shell.path(word) : word)
                .toArray(String[]::new);
    }

    private void edit(String file, String from, String to) throws IOException {
        String text = Files.readString(shell.root.resolve(file));
        assertThat(text).contains(from);
        shell.write(file, text.replaceFirst(Pattern.quote(from), to));
    }

    @Test
    void theResultIsJsonUnlessTextIsAskedForAndNeedsNoLedger() throws IOException {
        Shell.Result result = shell.run(command("score gold baseline"));
        shell.ok(command("score gold baseline --output " + shell.path("out.json")));

        assertThat(result.json().at("/metrics/EN/value").asDouble()).isEqualTo(0.8);
        assertThat(result.json().at("/diagnostics/duplicate_pair_f1").toString())
                .isEqualTo("""
                {"value":0,"tp":0,"fp":1,"fn":2}""");
        assertThat(result.json().at("/confusion_matrix/disputed/true").asInt()).isEqualTo(1);
        assertThat(shell.root.resolve("out.json")).hasContent(result.out());
        assertThat(shell.ok(command("score gold baseline --format text"))).contains("4 of 5");
        assertThat(shell.root.resolve("ledger")).doesNotExist();
    }

    @Test
    void aComparisonDependsOnItsSeedAlone() throws IOException {
        Shell.Result result = shell.run(command("compare gold baseline candidate --seed 3"));

        assertThat(result.json().at("/differences/SR/delta").asDouble()).isEqualTo(0.5);
        assertThat(result.json().at("/per_target_budget/model_tokens").asInt()).isEqualTo(2000);
        assertThat(shell.ok(command("compare gold baseline candidate --seed 3")))
                .isEqualTo(result.out());
        assertThat(shell.run(command("compare gold baseline candidate")).json().get("differences"))
                .isNotEqualTo(result.json().get("differences"));
    }

    @Test
    void oneCaseWithoutProbabilitiesLeavesNoAggregate() throws IOException {
        edit("baseline", """
                {"true": 0, "false": 1, "disputed": 0, "unverifiable": 0}""", "null");
        JsonNode score = shell.run(command("score gold baseline")).json();

        assertThat(score.at("/metrics/CA/probability_cases").asInt()).isEqualTo(4);
        assertThat(score.at("/aggregate/value").isNull()).isTrue();
        assertThat(score.at("/aggregate/missing_metrics").toString()).isEqualTo("[\"CA\"]");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            gold      | "schema_version": 1 | "schema_version": true | "schema_version": expected a whole number
            candidate | "schema_version": 1 | "schema_version": 2    | "schema_version": must be 1
            gold      | "synthetic"         | "real"                 | "dataset_kind": "real" is not one of
            gold      | "truth": "true"     | "truth": true          | "cases[0].truth": expected a string
            gold      | "ferry"             | " "                    | "cases[0].event_id": cannot be blank
            gold      | "id": "seats"       | "id": "opening"        | duplicate id "opening"
            gold      | 00:00Z              | 00:00                  | not a time with an offset
            gold      | 2026-03-01          | 2026-02-30             | not a time with an offset
            gold      | "traceable": true   | "traceable": false     | "cases[0].source.traceable"
            gold      | "traceable": false  | "traceable": true      | "cases[3].source.traceable"
            gold      | [["notice"]]        | [[]]                   | acceptable_root_sets[0]": expected a list of 1
            gold      | [["notice"]]        | [["opening"]]          | its own root
            gold      | [["notice"]]        | [["blog"]]             | no path from "opening" to "blog"
            gold      | [["notice"]]        | [["wire", "wire"]]     | duplicate root
            gold      | "to": "audit"       | "to": "minutes"        | duplicate edge
            gold      | "id": "wire"        | "id": "notice"         | duplicate evidence id "notice"
            candidate | "id": "seats"       | "id": "opening"        | duplicate id "opening"
            candidate | "id": "seats"       | "id": "sails"          | the gold has no case "sails"
            candidate | 00:00Z              | 00:00+00:00            | "cases[0].as_of": cutoff mismatch
            candidate | "id": "wire"        | "id": "radio"          | unjudged evidence
            candidate | "resolved"          | "unresolved"           | "cases[0].source.roots"
            candidate | ["notice"]          | []                     | "cases[0].source.roots"
            candidate | "edges"             | "valid_edges": [], "edges" | "cases[0].source.valid_edges": unknown
            candidate | "probabilities"     | "probabilites"         | "cases[0].probabilites": unknown
            candidate | "true": 0.9         | "true": 0.900000002    | must add up to 1
            candidate | "true": 0.9         | "true": true           | probabilities.true": expected a number
            candidate | "true": 0.9         | "true": 1.9            | probabilities.true": must be 0 to 1
            candidate | "false": 0,         | "false": -0.1,         | not negative
            candidate | "false": 0,         | ''                     | probabilities.false": missing
            candidate | "no-model"          | "another"              | "run.model_id": differs
            candidate | "fictional"         | "another"              | "run.corpus_id": differs
            candidate | "wall_seconds": 30  | "wall_seconds": 31     | "run.per_target_budget": differs
            baseline  | "wall_seconds": 30  | "wall_seconds": 0      | must be more than 0
            baseline  | "wall_seconds": 30  | "wall_seconds": 1e999  | must be finite
            baseline  | "model_tokens": 900 | "model_tokens": 2001   | "cases[0].usage.model_tokens": over the budget
            baseline  | "model_tokens": 900 | "model_tokens": 9.5    | expected a whole number
            baseline  | "model_tokens": 900 | "model_tokens": null   | expected a whole number
            """)
    void aFaultIsRefusedWithItsFileAndField(String file, String from, String to, String message) throws IOException {
        edit(file, from, to);
        Shell.Result result = shell.run(command("compare gold baseline candidate --output " + shell.path("out.json")));

        assertThat(result.exit()).isEqualTo(2);
        assertThat(result.err()).hasLineCount(1).contains(shell.path(file) + ", line ", message);
        assertThat(shell.root.resolve("out.json")).doesNotExist();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            score gold baseline --output gold | | is one of the inputs
            score gold | | either a file of PREDICTIONS or --run
            score gold baseline --run latest | | either a file of PREDICTIONS or --run
            score - - | | only one of the files
            compare gold baseline candidate --bootstrap-samples 19 | | 20 to 10,000
            score gold - | {"schema_version": 1, "cases": []} | no prediction for the gold's "opening"
            score - baseline | {"schema_version": 1, "dataset_kind": "reviewed", "cases": []} | no case to score
            score - baseline | {"id": 1, "label": "supported"} | give --run RUN
            score - --run latest | [] | the file is empty
            score - --run latest | {"id": 1, "lable": "supported"} | "lable": unknown
            score - --run latest | {"id": 1, "label": "error"} | is not one of
            score - --run latest | {"id": 1, "label": "partial"} {"id": "1", "label": "partial"} | duplicate id
            score - --run latest | {"id": 1, "label": "partial", "evidence_sets": [[0]]} | the row has none
            """)
    void aCommandThatCannotBeAnsweredSaysWhy(String words, @Nullable String input, String message) {
        Shell.Result result = shell.pipe(requireNonNullElse(input, ""), command(words));

        assertThat(result.exit()).isEqualTo(2);
        assertThat(result.err()).contains(message);
        assertThat(result.out()).isEmpty();
    }
}
