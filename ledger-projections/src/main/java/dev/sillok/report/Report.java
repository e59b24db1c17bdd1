package dev.sillok.report;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.sillok.circuit.Judge;
import dev.sillok.coherence.scan.Findings;
import dev.sillok.ledger.Content;
import dev.sillok.ledger.Words;
import dev.sillok.ledger.transparency.Checkpoint;
import dev.sillok.record.manuscript.Place;
import dev.sillok.record.manuscript.Skip;
import dev.sillok.report.output.Show;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A run as it stood at one position of the ledger.
 *
 * @param answers those that its claims were taken from, if they were
 * @param input the name by which waivers know its claims, if it has one of its own
 * @param checkpoint the ledger at that position
 * @param coherence where its sources disagree with one another
 */
@JsonPropertyOrder({"run", "closed", "opened_at", "submitted_by", "subject", "judge", "manuscript", "claims", "findings"
})
public record Report(
        String run,
        boolean closed,
        @JsonIgnore boolean cancelled,
        Instant openedAt,
        String submittedBy,
        String subject,
        Judge.Identity judge,
        @Nullable ManuscriptResult manuscript,
        @JsonIgnore @Nullable AnswerRows answers,
        @JsonIgnore @Nullable String input,
        List<ClaimResult> claims,
        @JsonIgnore List<Flag> flags,
        @JsonUnwrapped @JsonIgnoreProperties("findings") Findings coherence,
        List<SourceResult> sources,
        List<Response> responses,
        List<Waiver> waivers,
        Coverage coverage,
        ModelUsage usage,
        Checkpoint checkpoint,
        @JsonUnwrapped Edition edition)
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
    public Optional<String> name() {
        return Optional.ofNullable(manuscript != null ? manuscript.name() : answers != null ? answers.name() : input)
                .filter(name -> !name.equals(Content.GONE));
    }

    @Override
    public Optional<String> where(@Nullable Place place) {
        return manuscript == null || place == null
                ? Optional.empty()
                : Optional.of(manuscript.name() + ":" + place.line() + ":" + place.column());
    }

    @Override
    public Optional<String> skippedReasoning() {
        String said = "The model's reasoning was skipped, and not checked";
        if (answers != null) {
            long rows = answers.rows().stream()
                    .filter(row -> row.skips(Skip.Reason.REASONING))
                    .count();
            return rows == 0 ? Optional.empty() : Optional.of(said + ", in " + Words.count(rows, "answer") + ".");
        }
        List<Place> blocks = skipped(Skip.Reason.REASONING);
        int characters =
                blocks.stream().mapToInt(block -> block.end() - block.start()).sum();
        return blocks.stream()
                .findFirst()
                .map(first ->
                        "%s: %s characters, from line %s.".formatted(said, Show.number(characters), first.line()));
    }

    private List<Place> skipped(Skip.Reason reason) {
        return manuscript == null ? List.of() : manuscript.places(reason);
    }

    @Override
    public Optional<String> shortfall() {
        if (!closed) {
            return Optional.of("the run has not closed; `sillok resume " + run + "` finishes it");
        }
        long givenUp = claims.stream().filter(ClaimResult::isCancelled).count();
        if (givenUp > 0) {
            return Optional.of("the run was cancelled, with " + Words.count(givenUp, "claim") + " still to check");
        }
        if (coverage.errors() + coverage.unfinished() > 0) {
            return Optional.of(Words.count(coverage.errors() + coverage.unfinished(), "claim")
                    + " ended in an error or unfinished");
        }
        if (answers != null && answers.rejected() > 0) {
            return Optional.of(Words.count(answers.rejected(), "row") + " rejected");
        }
        if (!skipped(Skip.Reason.CUT_OFF).isEmpty()) {
            return Optional.of("the model did not finish its reply, so only what it had written was checked");
        }
        if (claims.isEmpty()) {
            return Optional.of("there were no claims, so nothing was checked");
        }
        return coverage.checked() == 0
                ? Optional.of("no claim had a readable, admitted source, so nothing was checked")
                : Optional.empty();
    }
}
