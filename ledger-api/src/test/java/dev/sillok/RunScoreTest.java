package dev.sillok;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sillok.evaluation.Target.Truth;
import dev.sillok.evaluation.score.Bootstrap;
import dev.sillok.evaluation.score.ClaimScore;
import dev.sillok.evaluation.score.Measure;
import dev.sillok.evaluation.score.Metric;
import dev.sillok.evaluation.score.Scorecard;
import dev.sillok.evaluation.score.TargetScore;
import dev.sillok.input.CaseFiles;
import dev.sillok.input.evaluation.GoldFile;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RunScoreTest extends Desk {
    private static final String CASE = """
            {"target": {"id": "t", "text": "The mill grinds barley.", "as_of": "2026-01-15T00:00:00Z"},
             "initial_version_ids": ["news"], "materials": [
              {"version_id": "news", "url": "https://courier.example/1", %1$s,
               "content": "The mill grinds barley. Source: https://orrin.example/log"},
              {"version_id": "log", "url": "https://orrin.example/log", %1$s,
               "content": "Original record of the miller. The mill grinds barley."}]}""".formatted("""
                    "available_at": "2026-01-01T00:00:00Z", "retrieved_at": "2026-03-01T00:00:00Z",
                    "availability_basis": "Fictional.\"""");
    private static final String DIRECT = """
            {"from": "t", "to": "log", "relation": "cites"}""";
    private static final String GOLD = """
            {"schema_version": 1, "dataset_kind": "synthetic", "cases": [
              {"id": "t", "event_id": "e", "as_of": "2026-01-15T01:00:00+01:00", "truth": "true", "high_risk": false,
               "source": {"traceable": true, "acceptable_root_sets": [["log"]], "valid_edges": [%s]},
               "evidence": [{"id": "news", "stance": "supports", "origin": "mill"},
                            {"id": "log", "stance": "supports", "origin": "mill"}]}]}""".formatted(DIRECT);
    private static final String LABELS = """
            {"id": "pond", "label": "supported", "evidence": [{"source": "mill-notice", "quote": "The millpond freezes"}]}
            {"id": "arches", "label": "not_supported"}
            {"id": "ghost", "label": "not_supported"}
            """;

    private static InputStream stdin(String text) {
        return new ByteArrayInputStream(text.getBytes(UTF_8));
    }

    private Scorecard score(String gold) {
        return with(sillok ->
                sillok.evaluation().score(GoldFile.read(Path.of("-"), stdin(gold)), "latest", Bootstrap.USUAL));
    }

    private void trace() {
        check(CaseFiles.read(Path.of("-"), stdin(CASE)));
    }

    @Test
    void aCheckIsScoredAgainstLabels() {
        check(STORY);
        var score = (ClaimScore) score(LABELS);

        assertThat(score.get(Measure.BALANCED_ACCURACY).value()).isEqualTo(0.75);
        assertThat(score.get(Measure.EVIDENCE_RECALL).value()).isEqualTo(1);
        assertThat(score.get(Measure.BRIER).value()).isNotNull();
    }

    @Test
    void quotesThatWereRedactedAreNotScoredAsWrong() {
        check(STORY);
        with(sillok -> sillok.keeper().redactSource("latest", "mill-notice", "asked to"));

        var score = (ClaimScore) score(LABELS);

        assertThat(score.get(Measure.BALANCED_ACCURACY).value()).isEqualTo(0.75);
        assertThat(score.get(Measure.EVIDENCE_PRECISION).value()).isNull();
        assertThat(score.get(Measure.EVIDENCE_RECALL).value()).isNull();
    }

    @Test
    void theRunMustBeClosedAndHaveExactlyTheGoldsClaims() {
        check(STORY);
        assertThatThrownBy(() -> score(LABELS.replace("ghost", "spook")))
                .hasMessageContaining("no claim for the gold's \"spook\"");
        assertThatThrownBy(() -> score(LABELS.lines().findFirst().orElseThrow()))
                .hasMessageContaining("\"arches\", \"ghost\"");

        abandonRun();
        assertThatThrownBy(() -> score(LABELS)).hasMessageContaining("has not closed");
    }

    @Test
    void aTracesPathIsRightWhetherOrNotTheGoldNamesItsFirstPage() {
        trace();
        String through = DIRECT.replace("log", "news") + ", " + DIRECT.replace("\"t\"", "\"news\"");

        for (String gold : List.of(GOLD, GOLD.replace(DIRECT, through))) {
            var score = (TargetScore) score(gold);
            assertThat(score.cases())
                    .singleElement()
                    .matches(one -> one.sourceCorrect() && one.decision() == Truth.TRUE);
            assertThat(requireNonNull(score.metrics().get(Metric.EN)).value()).isEqualTo(1);
        }
    }

    @Test
    void anotherCutoffOrUnjudgedEvidenceIsRefused() {
        trace();

        assertThatThrownBy(() -> score(GOLD.replace("+01:00", "Z"))).hasMessageContaining("cutoff mismatch");
        assertThatThrownBy(() ->
                        score(GOLD.replace("\"id\": \"log\"", "\"id\": \"a\"").replace("\"news\"", "\"b\"")))
                .hasMessageContaining("unjudged evidence");
    }

    @ParameterizedTest
    @ValueSource(strings = {"2026-01-15 00:00:00Z", "2026-01-15T05:30+0530", "2026-01-14T19:00:00.0-05"})
    void theGoldsCutoffMayBeSpeltAsPythonReadsIt(String cutoff) {
        trace();

        assertThat(score(GOLD.replace("2026-01-15T01:00:00+01:00", cutoff))).isInstanceOf(TargetScore.class);
    }

    @Test
    void anErrorDoesNotCountAsKeepingAFalseClaimOut() {
        judge.before = question -> {
            throw new IllegalStateException("the judge broke");
        };
        trace();
        var score = (TargetScore) score(GOLD.replace("\"true\"", "\"false\""));

        assertThat(score.errors()).isEqualTo(1);
        assertThat(requireNonNull(score.metrics().get(Metric.FR)).value()).isZero();
        assertThat(score.aggregate().value()).isNull();
    }
}
