package dev.sillok.report;

import dev.sillok.circuit.Judge;
import dev.sillok.circuit.Verdict;
import dev.sillok.transparency.Checkpoint;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A run as it stood at one position of the ledger.
 *
 * @param checkpoint the ledger at that position
 * @param findings disagreements within the record; a check does not look for any
 */
public record Report(
        String run,
        boolean closed,
        Instant openedAt,
        String submittedBy,
        String subject,
        Judge.Identity judge,
        List<ClaimResult> claims,
        List<Object> findings,
        List<SourceResult> sources,
        List<Response> responses,
        Coverage coverage,
        Checkpoint checkpoint) {

    /** What a subject or reviewer has put on the record, about one claim or the whole run. */
    public record Response(
            String actor, Instant recordedAt, @Nullable String claim, String text) {}

    /** Whether no claim ended in an error or was left unfinished, and something was checked. */
    public boolean isComplete() {
        return closed && coverage.errors() == 0 && coverage.unfinished() == 0 && coverage.checked() > 0;
    }

    /** The claims that fail a gate on these verdicts. What was not checked never passes one. */
    public List<ClaimResult> failing(Set<Verdict> verdicts) {
        return claims.stream()
                .filter(claim -> verdicts.contains(claim.verdict()) || (!verdicts.isEmpty() && !claim.checked()))
                .toList();
    }
}
