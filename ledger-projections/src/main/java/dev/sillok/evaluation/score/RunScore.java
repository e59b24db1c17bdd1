package dev.sillok.evaluation.score;

import static java.util.Objects.requireNonNull;

import dev.sillok.evaluation.AnswerKey;
import dev.sillok.evaluation.GoldClaim;
import dev.sillok.evaluation.Target;
import dev.sillok.ledger.Refusal;
import dev.sillok.report.Report;
import dev.sillok.run.RunState;
import java.util.Map;

/** A run's report against gold of any layout. */
public final class RunScore {
    private RunScore() {}

    /**
     * @param bootstrap used only with labels and spans
     * @throws Refusal unless the run has closed, with exactly the gold's claims and cutoffs, and only judged evidence
     */
    public static Scorecard of(AnswerKey gold, Report report, RunState run, Bootstrap bootstrap) {
        if (!report.closed()) {
            throw new Refusal(report.shortfall().orElseThrow());
        }
        if (gold instanceof AnswerKey.Spans spans) {
            return AnswerScore.of(spans.answers(), report, bootstrap);
        }
        if (gold instanceof AnswerKey.Labels labels) {
            Map<String, Said> said = Said.of(
                    report, run, labels.claims().stream().map(GoldClaim::id).toList());
            return ClaimScore.of(
                    labels.claims().stream()
                            .map(claim -> Graded.of(
                                    claim, requireNonNull(said.get(claim.id())).result()))
                            .toList(),
                    bootstrap);
        }
        var targets = (AnswerKey.Targets) gold;
        Map<String, Said> said =
                Said.of(report, run, targets.cases().stream().map(Target::id).toList());
        return TargetScore.of(
                targets.kind(),
                targets.cases().stream()
                        .map(target -> new Predictor(requireNonNull(said.get(target.id())), target).prediction())
                        .toList());
    }
}
