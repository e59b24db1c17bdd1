package dev.sillok.gates.trials;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sillok.coherence.Corpus;
import dev.sillok.coherence.CorpusSubmission;
import dev.sillok.coherence.scan.Finding;
import dev.sillok.coherence.scan.Findings;
import dev.sillok.coherence.scan.Index;
import dev.sillok.coherence.scan.Quotes;
import dev.sillok.coherence.scan.Scan;
import dev.sillok.findings.FindingRule;
import dev.sillok.gates.thresholds.Gate;
import dev.sillok.gates.thresholds.GatePlan;
import dev.sillok.ledger.transparency.Hash;
import dev.sillok.record.coherence.Period;
import dev.sillok.record.coherence.Relation;
import dev.sillok.record.coherence.Scope;
import dev.sillok.record.coherence.StructuredClaim;
import dev.sillok.text.Values;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

/** The gates that no corpus can turn red, since only a fault in the rules would: each is given a doctored finding. */
class GraderTest {
    private static final Map<Gate, Double> STRICT =
            Gate.ALL.stream().collect(toMap(Function.identity(), gate -> gate.isShare() ? 1.0 : 0.0));

    private final StructuredClaim mayor = new StructuredClaim("a", "Oda", "office", "mayor", Period.UNDATED, "");
    private final StructuredClaim clerk = new StructuredClaim("b", "Oda", "office", "clerk", Period.UNDATED, "");
    private final Findings found = Scan.of(
                    new Index(
                            List.of(mayor, clerk),
                            List.of(new Relation("office", Relation.Cardinality.FUNCTIONAL)),
                            Values::of),
                    List.of(),
                    null)
            .findings(Quotes.NONE);
    private final Finding finding = found.findings().get(0);

    private GateResult grade(Gate gate, StructuredClaim second, Finding reported) {
        var submission = new CorpusSubmission(new Corpus(List.of(mayor, second), List.of()), List.of());
        var trial = new GatePlan.Trial("t", submission, List.of(), Hash.of(), Set.of());
        return Grader.grade(trial, STRICT, "run", null, List.of(reported)).gates().stream()
                .filter(result -> result.gate().equals(gate))
                .findFirst()
                .orElseThrow();
    }

    private Finding worded(FindingRule rule, String detail) {
        return new Finding(
                finding.id(),
                rule,
                "Oda",
                "office",
                finding.sides(),
                List.of(),
                false,
                List.of(),
                false,
                List.of(),
                false,
                finding.timing(),
                finding.severity(),
                detail,
                finding.statements(),
                null);
    }

    @Test
    void aFindingOnAQuestionTurnsItsGateRed() {
        var asked = new StructuredClaim(
                "b",
                "Oda",
                "office",
                "clerk",
                Period.UNDATED,
                clerk.polarity(),
                StructuredClaim.Modality.QUESTION,
                clerk.role(),
                Scope.NONE,
                "",
                null);

        GateResult result = grade(Gate.UNSTATED_FIRINGS, asked, finding);

        assertThat(result.outcome()).isEqualTo(GateResult.Outcome.FAILED);
        assertThat(result.faults()).containsExactly("b is not stated, and is in a finding");
    }

    @Test
    void aReceptionFindingThatBlamesTheSubjectTurnsItsGateRed() {
        assertThat(grade(Gate.RECEPTION, clerk, finding).outcome()).isEqualTo(GateResult.Outcome.PASSED);
        assertThat(List.of(
                        worded(FindingRule.UNIQUENESS, finding.detail()),
                        worded(FindingRule.RECEPTION, finding.detail().replace(Finding.ON_THE_RECORD, "")),
                        worded(FindingRule.RECEPTION, finding.detail().replace(Finding.NOT_THE_SUBJECT, ""))))
                .allMatch(doctored -> grade(Gate.RECEPTION, clerk, doctored).outcome() == GateResult.Outcome.FAILED);
    }

    @Test
    void theThresholdOfAShareDoesNotReadAsACount() {
        assertThat(GateResult.of(Gate.RECALL, 1, false, 4, List.of("missed")).text())
                .contains("FAILED", "3 of 4, at least 100%");
        assertThat(GateResult.of(Gate.NEAR_MISS_FIRINGS, 1, false, 4, List.of()).text())
                .endsWith("0 of 4, at most 1\n");
    }
}
