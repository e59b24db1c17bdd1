package dev.sillok.report;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.sillok.circuit.Layer;
import dev.sillok.circuit.Stance;
import dev.sillok.circuit.Verdict;
import dev.sillok.ledger.Words;
import dev.sillok.record.Consensus;
import dev.sillok.record.StopReason;
import dev.sillok.record.manuscript.Place;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What the sources say about one claim.
 *
 * @param findingId names its verdict, and is the same in every run that has this wording with these sources
 * @param written its wording in the manuscript, if it was reworded to stand alone
 * @param verdict whether these sources say so
 * @param checked whether its sources were weighed, and its case came to an end without an error
 * @param traced whether its sources came in answer to its tasks
 * @param world whether it happened
 * @param independentSources how many independent origins were found to state it
 * @param doubt how likely it is that its sources do not back it; null if it has no verdict, or is from a run of 0.1.0
 * @param nearest for an unresolved claim, the sentence that came closest, which is no evidence
 * @param origins the originals that a direct path leads to
 * @param stopReason null while its case is unfinished
 */
public record ClaimResult(
        String id,
        String findingId,
        String text,
        @Nullable String written,
        @JsonUnwrapped @Nullable Place place,
        List<Citation> citations,
        @Nullable Instant asOf,
        Verdict verdict,
        boolean checked,
        boolean traced,
        Verdict world,
        Consensus consensus,
        int independentSources,
        Map<Verdict, Double> probabilities,
        @Nullable Double doubt,
        List<Unsupported> unsupported,
        List<Quote> evidence,
        @Nullable Quote nearest,
        List<String> origins,
        List<Objection> objections,
        List<Gap> gaps,
        Provenance provenance,
        Risk risk,
        int sourcesAdmitted,
        int sourcesRead,
        @Nullable StopReason stopReason,
        @Nullable String error) {

    public static final String NOT_CHECKED = "not_checked";
    public static final String CANCELLED = "cancelled";

    /** Its verdict, or that it was not checked. */
    public String outcome() {
        return checked || error != null ? Words.of(verdict) : NOT_CHECKED;
    }

    @JsonIgnore
    public boolean isCancelled() {
        return StopReason.CANCELLED.equals(stopReason);
    }

    /** The same for a reader, to whom a claim that was given up has met no error. */
    public String standing() {
        return isCancelled() ? CANCELLED : outcome();
    }

    /** Those of its verdict, then any others that its world verdict rests on. */
    public List<Quote> quotes() {
        return Stream.concat(evidence.stream(), provenance.evidence().stream())
                .distinct()
                .toList();
    }

    /** @param source the id of what it cites, if that is known */
    public record Citation(
            String marker,
            @JsonUnwrapped Place place,
            @Nullable String url,
            @Nullable String source) {}

    /**
     * A source's text from {@code start} to {@code end}, in code points.
     *
     * @param page where it starts, in a source that has pages
     * @param context the other words of the source that govern it
     */
    public record Quote(
            String source,
            int start,
            int end,
            @Nullable Integer page,
            String quote,
            Stance stance,
            @JsonInclude(JsonInclude.Include.NON_EMPTY) List<Context> context,
            @JsonIgnore Setting setting) {
        public record Context(int start, int end, String quote) {}

        /** Its source, with its page if it has one. */
        public String where() {
            return page == null ? source : source + ", page " + page;
        }
    }

    /**
     * Words that the sources were not found to back. They lie in the same text as the claim's place, or else in the claim.
     *
     * @param text as they were checked, without markup
     */
    public record Unsupported(int start, int end, String text) {}

    /** Where a code critic objected: the claim's words, and the source's if they say otherwise. */
    public record Objection(
            String critic, String claimed, @Nullable String found) {}

    /** What the sources were not found to state, or what the claim's provenance lacks. */
    public record Gap(Layer layer, String action, String about) {}
}
