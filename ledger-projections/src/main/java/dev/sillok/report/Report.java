package dev.sillok.report;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonPropertyOrder;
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
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A run as it stood at one position of the ledger.
 *
 * @param checkpoint the ledger at that position
 * @param coherence where its sources disagree with one another
 */
@JsonPropertyOrder({"run", "closed", "opened_at", "submitted_by", "subject", "judge", "manuscript", "claims", "findings"
})
public record Report(
        String run,
        boolean closed,
        Instant openedAt,
        String submittedBy,
        String subject,
        Judge.Identity judge,
        @Nullable ManuscriptResult manuscript,
        List<ClaimResult> claims,
        @JsonIgnore List<Flag> flags,
        @JsonUnwrapped @JsonIgnoreProperties("findings") Findings coherence,
        List<SourceResult> sources,
        List<Response> responses,
        Coverage coverage,
        ModelUsage usage,
        Checkpoint checkpoint)
        implements RunReport {

    /** What a subject or reviewer has put on the record, about one claim or the whole run. */
    public record Response(
            String actor, Instant recordedAt, @Nullable String claim, String text) {}

    /** Both kinds, which JSON has in one list. */
    @JsonProperty("findings")
    List<Object> allFindings() {
        return Stream.<Object>concat(flags.stream(), coherence.findings().stream())
                .toList();
    }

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
        return failing(verdicts, ClaimResult::verdict);
    }

    public List<ClaimResult> failingInTheWorld(Set<Verdict> verdicts) {
        return failing(verdicts, ClaimResult::world);
    }

    private List<ClaimResult> failing(Set<Verdict> verdicts, Function<ClaimResult, Verdict> layer) {
        return claims.stream()
                .filter(claim -> verdicts.contains(layer.apply(claim)) || (!verdicts.isEmpty() && !claim.checked()))
                .toList();
    }
}
