package dev.sillok;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sillok.gates.Concerns;
import dev.sillok.gates.GateCheck;
import dev.sillok.gates.Policy;
import dev.sillok.gates.thresholds.CheckGates;
import dev.sillok.gates.thresholds.Gate;
import dev.sillok.ledger.transparency.Hash;
import dev.sillok.report.Flag;
import dev.sillok.report.Report;
import dev.sillok.run.Claim;
import dev.sillok.run.Submission;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ThresholdTest extends Desk {
    private static List<Gate> rules() {
        return Gate.OF_RULES;
    }

    private static List<Gate> failed(Report report, Gate gate, double threshold) {
        var thresholds = new HashMap<>(
                Map.of(Gate.SUPPORTED, 0.0, Gate.CHECKED, 0.0, Gate.CONTRADICTED, 9.0, Gate.OTHER_FINDINGS, 9.0));
        thresholds.put(gate, threshold);
        var policy = new Policy(List.of(), Set.of(), false, new CheckGates(Hash.of("file"), thresholds));
        return GateCheck.of(new Concerns(report), policy).failures().stream()
                .map(GateCheck.Failure::gate)
                .toList();
    }

    /** The story's report, as if it had two findings under a rule. */
    private Report flagged(String rule) {
        Report real = check(STORY);
        List<Flag> flags = Stream.of("a", "b")
                .map(id -> new Flag(id, rule, List.of("pond"), List.of(), null, "So."))
                .toList();
        return new Report(
                real.run(),
                true,
                false,
                real.openedAt(),
                real.submittedBy(),
                real.subject(),
                real.judge(),
                null,
                null,
                null,
                real.claims(),
                flags,
                real.coherence(),
                real.sources(),
                real.responses(),
                real.waivers(),
                real.coverage(),
                real.usage(),
                real.checkpoint(),
                real.edition());
    }

    @ParameterizedTest
    @MethodSource("rules")
    void eachRuleFailsJustPastItsThresholdAndWhenItIsNamed(Gate rule) {
        Report report = flagged(rule.word());

        assertThat(failed(report, rule, 2)).isEmpty();
        assertThat(failed(report, rule, 1)).containsExactly(rule);
        assertThat(GateCheck.of(
                                new Concerns(report),
                                Policy.failingOn(rule.word().toUpperCase(Locale.ROOT)))
                        .failures())
                .hasSize(1);
    }

    @Test
    void aRuleWithNoThresholdOfItsOwnCannotSlipThrough() {
        assertThat(failed(flagged("unheard_of"), Gate.OTHER_FINDINGS, 1)).containsExactly(Gate.OTHER_FINDINGS);
    }

    @Test
    void aShareThatIsExactlyMetPasses() {
        List<Claim> claims = IntStream.range(0, 25)
                .mapToObj(i -> new Claim("c" + i, (i < 7 ? POND : GHOST).text()))
                .toList();
        Report report = check(new Submission(claims, STORY.sources()));

        assertThat(failed(report, Gate.SUPPORTED, 0.28)).isEmpty();
        assertThat(failed(report, Gate.SUPPORTED, 0.281)).containsExactly(Gate.SUPPORTED);
    }
}
