package dev.sillok.report;

import com.fasterxml.jackson.annotation.JsonIgnore;
import dev.sillok.circuit.Verdict;
import dev.sillok.record.LineageEvent.Edge;
import dev.sillok.record.LineageEvent.Mark;
import dev.sillok.record.Voice;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where one claim comes from.
 *
 * @param voices the independent origins that were heard, for it or against
 * @param trail the sources on the way to them, each after the one that led to it
 * @param evidence the quotes that the world verdict rests on
 * @param values the figures that the sources give for the claim's, if they disagree
 * @param links every edge among the sources on the trail, which itself has just one to each; then some from their copies
 */
public record Provenance(
        Status status,
        List<Origin> voices,
        List<Step> trail,
        List<ClaimResult.Quote> evidence,
        List<Objection> objections,
        List<Value> values,
        @JsonIgnore List<Link> links) {

    public enum Status {
        /** A direct path leads to a source that says it is an original. */
        LOCATED,
        PARTIAL,
        /** Nothing was read, or the case failed. */
        UNRESOLVED
    }

    /** @param texts how many sources are known to carry it, copies that were not read included */
    public record Origin(
            Voice.Standing standing, Verdict verdict, List<String> sources, List<String> echoes, int texts) {}

    /**
     * @param by the source that led to it, and {@code kind} how
     * @param origin what it says that it is, if it is one of the claim's origins
     * @param figures those of the claimed kind in its quote
     * @param changed whether they differ from those of the source that led to it
     * @param missing the upstreams that it has for the claim, and that are not in hand
     */
    public record Step(
            String source,
            @Nullable String by,
            Edge.@Nullable Kind kind,
            boolean direct,
            Mark.@Nullable Nature origin,
            @Nullable Integer start,
            @Nullable Integer end,
            @Nullable String quote,
            List<String> figures,
            boolean changed,
            List<Missing> missing) {}

    /** @param locator null if the source does not say what it is */
    public record Missing(Edge.Status status, @Nullable String locator) {}

    public record Objection(String critic, List<String> sources) {}

    public record Value(String value, List<String> sources) {}

    public record Link(String from, String to, Edge.Kind kind, Edge.Status status) {}
}
