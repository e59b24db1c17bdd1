package dev.sillok.gates;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.sillok.circuit.Verdict;
import dev.sillok.record.AnswerGate;
import dev.sillok.report.AnswerRows;
import dev.sillok.report.ClaimResult;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What became of one answer under a gate.
 *
 * @param score the share of its claims that is supported; null if it has none
 * @param failures the verdicts and findings that keep it from passing
 */
@JsonPropertyOrder({"id", "passed", "score", "outcome", "reasons"})
public record AnswerResult(
        String id,
        boolean passed,
        @Nullable Double score,
        Outcome outcome,

        @JsonUnwrapped @JsonIgnoreProperties({"id", "claims"})
        AnswerRows.Row row,

        @JsonIgnore List<Concern> failures) {

    public enum Outcome {
        PASSED,
        FAILED,
        /** It makes no claim, and says that it has no answer. */
        ABSTAINED,
        /** It makes no claim, and does not say why. */
        EMPTY,
        /** One of its claims had no context to be checked against, or ended in an error. */
        NOT_CHECKED,
        /** Its row could not be read. */
        REJECTED
    }

    static AnswerResult of(AnswerRows.Row row, List<Concern> failures, AnswerGate gate) {
        Outcome outcome = outcome(row, failures);
        long supported = row.claims().stream()
                .filter(claim -> claim.checked() && claim.verdict() == Verdict.SUPPORTED)
                .count();
        return new AnswerResult(
                row.id(),
                outcome == Outcome.PASSED
                        || (outcome == Outcome.ABSTAINED && gate.abstentions() == AnswerGate.Abstentions.PASSED),
                row.claims().isEmpty()
                        ? null
                        : (double) supported / row.claims().size(),
                outcome,
                row,
                failures);
    }

    private static Outcome outcome(AnswerRows.Row row, List<Concern> failures) {
        if (row.rejected() != null) {
            return Outcome.REJECTED;
        }
        if (row.claims().isEmpty()) {
            return row.abstains() ? Outcome.ABSTAINED : Outcome.EMPTY;
        }
        if (!row.claims().stream().allMatch(ClaimResult::checked)) {
            return Outcome.NOT_CHECKED;
        }
        return failures.isEmpty() ? Outcome.PASSED : Outcome.FAILED;
    }

    /** With their places in the answer. JSON leaves out their trails, which would be most of a large report. */
    @JsonProperty
    @JsonIgnoreProperties({"provenance", "risk"})
    public List<ClaimResult> claims() {
        return row.claims();
    }

    /** Whether it is neither passed nor an abstention. */
    public boolean fails() {
        return outcome != Outcome.PASSED && outcome != Outcome.ABSTAINED;
    }

    /** Why it did not pass, in a line each, not yet escaped. */
    @JsonProperty
    public List<String> reasons() {
        return switch (outcome) {
            case PASSED -> List.of();
            case ABSTAINED -> passed ? List.of() : List.of("abstained: it says that it has no answer");
            case EMPTY ->
                List.of(row.answer().isBlank() ? "empty: there is no answer" : "empty: the answer makes no claim");
            case REJECTED -> List.of("rejected: " + row.rejected());
            case FAILED, NOT_CHECKED ->
                failures.stream()
                        .map(failure -> failure.rule() + ": "
                                + (failure.isClaim() ? failure.text() : row.naming(failure.text())))
                        .toList();
        };
    }
}
