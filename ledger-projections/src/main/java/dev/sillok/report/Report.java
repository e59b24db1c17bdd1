package dev.sillok.report;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.sillok.circuit.Judge;
import dev.sillok.circuit.Verdict;
import dev.sillok.coherence.Findings;
import dev.sillok.ledger.Words;
import dev.sillok.transparency.Checkpoint;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A run as it stood at one position of the ledger.
 *
 * @param checkpoint the ledger at that position
 * @param coherence where its sources disagree with one another
 */
public record Report(
        String run,
        boolean closed,
        Instant openedAt,
        String submittedBy,
        String subject,
        Judge.Identity judge,
        List<ClaimResult> claims,
        @JsonUnwrapped Findings coherence,
        List<SourceResult> sources,
        List<Response> responses,
        Coverage coverage,
        Checkpoint checkpoint)
        implements RunReport {

    /** What a subject or reviewer has put on the record, about one claim or the whole run. */
    public record Response(
            String actor, Instant recordedAt, @Nullable String claim, String text) {}

    @Override
    public Optional<String> shortfall() {
        if (!closed) {
            return Optional.of("the run has not closed; `sillok resume " + run + "` finishes it");
        }
        if (coverage.errors() + coverage.unfinished() > 0) {
            return Optional.of(Words.count(coverage.errors() + coverage.unfinished(), "claim")
                    + " ended in an error or unfinished");
        }
        if (claims.isEmpty()) {
            return Optional.of("there were no claims, so nothing was checked");
        }
        return coverage.checked() == 0
                ? Optional.of("no claim had a readable, admitted source, so nothing was checked")
                : Optional.empty();
    }

    /** The claims that fail a gate on these verdicts. What was not checked never passes one. */
    public List<ClaimResult> failing(Set<Verdict> verdicts) {
        return claims.stream()
                .filter(claim -> verdicts.contains(claim.verdict()) || (!verdicts.isEmpty() && !claim.checked()))
                .toList();
    }
}
