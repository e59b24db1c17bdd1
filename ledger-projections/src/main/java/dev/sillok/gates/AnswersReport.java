package dev.sillok.gates;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.sillok.gates.AnswerResult.Outcome;
import dev.sillok.ledger.Canonical;
import dev.sillok.ledger.Refusal;
import dev.sillok.ledger.Words;
import dev.sillok.record.AnswerGate;
import dev.sillok.report.AnswerRows;
import dev.sillok.report.Report;
import dev.sillok.report.RunReport;
import dev.sillok.report.Waiver;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A run of answers under a gate.
 *
 * @param passed whether the gate is met, and the run is complete
 * @param waived the waivers that kept something from counting
 */
@JsonPropertyOrder({"run", "passed", "summary", "gate", "answers"})
public record AnswersReport(
        String run,
        boolean passed,
        Summary summary,
        AnswerGate gate,
        List<AnswerResult> answers,

        @JsonUnwrapped @JsonIgnoreProperties({"run", "manuscript", "claims"})
        Report report,

        @JsonIgnore List<Waiver> waived) {

    /**
     * @param passed with the abstentions, if they count as passed
     * @param counted the answers that the share is of: all, unless abstentions are ignored
     * @param share null if none is counted
     */
    public record Summary(
            int answers, int passed, int counted, @Nullable Double share, Map<Outcome, Integer> outcomes) {
        static Summary of(List<AnswerResult> answers, AnswerGate gate) {
            var outcomes = new EnumMap<Outcome, Integer>(Outcome.class);
            Stream.of(Outcome.values()).forEach(outcome -> outcomes.put(outcome, 0));
            answers.forEach(answer -> outcomes.merge(answer.outcome(), 1, Integer::sum));
            int passed = (int) answers.stream().filter(AnswerResult::passed).count();
            int counted = answers.size()
                    - (gate.abstentions() == AnswerGate.Abstentions.IGNORED
                            ? outcomes.getOrDefault(Outcome.ABSTAINED, 0)
                            : 0);
            return new Summary(
                    answers.size(), passed, counted, counted == 0 ? null : (double) passed / counted, outcomes);
        }
    }

    /** As the run issued it: under its own gate, and the waivers that it shows. Empty for any other kind of run. */
    public static Optional<AnswersReport> of(RunReport report) {
        return report instanceof Report check && check.answers() != null
                ? Optional.of(of(check, check.answers().gate(), new Concerns(report)))
                : Optional.empty();
    }

    /** @throws Refusal if the run is not one of answers, or the gate names an unknown verdict or rule */
    public static AnswersReport of(Report report, AnswerGate gate, Concerns concerns) {
        if (report.answers() == null) {
            throw new Refusal("run " + report.run() + " is a check of claims, and has no answers");
        }
        Policy policy = Policy.of(gate);
        Map<String, List<Concern>> findings = concerns.findingsByClaim();
        var waived = new LinkedHashSet<Waiver>();
        var answers = new ArrayList<AnswerResult>();
        for (AnswerRows.Row row : report.answers().rows()) {
            List<Concern> named = Stream.concat(
                            row.claims().stream().map(concerns::of),
                            row.claims().stream()
                                    .flatMap(claim -> findings.getOrDefault(claim.id(), List.of()).stream())
                                    .distinct())
                    .filter(policy::names)
                    .toList();
            named.forEach(concern -> Optional.ofNullable(concern.waiver()).ifPresent(waived::add));
            answers.add(AnswerResult.of(
                    row,
                    named.stream().filter(concern -> concern.waiver() == null).toList(),
                    gate));
        }
        Summary summary = Summary.of(answers, gate);
        boolean passed =
                report.shortfall().isEmpty() && failure(gate, summary, answers).isEmpty();
        return new AnswersReport(
                report.run(), passed, summary, gate, List.copyOf(answers), report, List.copyOf(waived));
    }

    /** How the gate was missed, if it was. */
    public Optional<String> failure() {
        return failure(gate, summary, answers);
    }

    private static Optional<String> failure(AnswerGate gate, Summary summary, List<AnswerResult> answers) {
        if (gate.minPassed() == null) {
            long failing = answers.stream().filter(AnswerResult::fails).count();
            return failing == 0
                    ? Optional.empty()
                    : Optional.of("%s of %s (--fail-on %s)"
                            .formatted(
                                    failing,
                                    Words.count(answers.size(), "answer"),
                                    gate.failOn().isEmpty() ? "any" : String.join(", ", gate.failOn())));
        }
        // In decimals, as 0.28 of 25 answers is more than 7 in binary.
        BigDecimal share = new BigDecimal(Canonical.number(gate.minPassed()));
        return share.multiply(BigDecimal.valueOf(summary.counted())).compareTo(BigDecimal.valueOf(summary.passed()))
                        <= 0
                ? Optional.empty()
                : Optional.of("--min-passed %s: %s of %s passed"
                        .formatted(share.toPlainString(), summary.passed(), Words.count(summary.counted(), "answer")));
    }

    /** Why the run cannot count as whole, if it cannot. */
    public Optional<String> shortfall() {
        return report.shortfall();
    }
}
