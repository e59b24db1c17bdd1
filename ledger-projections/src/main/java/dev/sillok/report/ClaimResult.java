package dev.sillok.report;

import dev.sillok.circuit.Stance;
import dev.sillok.circuit.StopReason;
import dev.sillok.circuit.Verdict;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What the sources say about one claim.
 *
 * @param checked whether its sources were searched, and its case came to an end without an error
 * @param world whether it happened; null, as are the consensus and the count of sources, while lineage is not assessed
 * @param stopReason null while its case is unfinished
 */
public record ClaimResult(
        String id,
        String text,
        @Nullable Instant asOf,
        Verdict verdict,
        boolean checked,
        @Nullable Verdict world,
        @Nullable String consensus,
        @Nullable Integer independentSources,
        Map<Verdict, Double> probabilities,
        List<Quote> evidence,
        List<String> origins,
        List<Objection> objections,
        List<Gap> gaps,
        int sourcesAdmitted,
        int sourcesRead,
        @Nullable StopReason stopReason,
        @Nullable String error) {

    /** A source's text from {@code start} to {@code end}, in code points. */
    public record Quote(String source, int start, int end, String quote, Stance stance) {}

    /** Where a code critic objected: the claim's words, and the source's if they say otherwise. */
    public record Objection(
            String critic, String claimed, @Nullable String found) {}

    /** What the sources were not found to state. */
    public record Gap(String action, String about) {}
}
