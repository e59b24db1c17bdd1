package dev.sillok.evaluation.score;

import dev.sillok.circuit.Verdict;
import dev.sillok.evaluation.GoldClaim;
import dev.sillok.evaluation.GoldClaim.Excerpt;
import dev.sillok.report.ClaimResult;
import java.util.List;
import java.util.Map;

/**
 * What a system said of one claim, beside the right answer.
 *
 * @param probabilities empty if it gave none; a verdict that is left out has zero
 */
public record Graded(GoldClaim gold, Verdict verdict, Map<Verdict, Double> probabilities, List<Excerpt> quotes) {
    public static Graded of(GoldClaim gold, ClaimResult result) {
        return new Graded(
                gold,
                result.verdict(),
                result.probabilities(),
                result.evidence().stream()
                        .map(quote -> new Excerpt(quote.source(), quote.quote()))
                        .toList());
    }
}
