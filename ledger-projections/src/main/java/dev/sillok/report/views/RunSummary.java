package dev.sillok.report.views;

import com.fasterxml.jackson.annotation.JsonIgnore;
import dev.sillok.ledger.Words;
import dev.sillok.report.output.Show;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * One run in a list of runs.
 *
 * @param position where it was opened
 * @param model none for a coherence run
 * @param issued whether its report is on record, which is the last step of a run
 * @param done how many of its claims' cases have stopped
 * @param verdicts how many of its finished claims have each verdict, or were {@code not_checked};
 *     null if the reader may not see them yet
 */
public record RunSummary(
        String run,
        long position,
        Kind kind,
        Instant openedAt,
        String submittedBy,
        String subject,
        @Nullable String model,
        boolean closed,
        boolean issued,
        boolean cancelled,
        int claims,
        int done,
        @Nullable Map<String, Integer> verdicts) {
    public enum Kind {
        CHECK,
        COHERENCE
    }

    @JsonIgnore
    public boolean isCheck() {
        return kind == Kind.CHECK;
    }

    public String text() {
        String counts = verdicts == null
                ? ": hidden from its subject until it closes"
                : verdicts.entrySet().stream()
                        .map(count -> ", " + count.getValue() + " "
                                + (cancelled && count.getKey().equals("error")
                                        ? "cancelled"
                                        : Show.words(count.getKey())))
                        .collect(Collectors.joining());
        return String.format(
                Locale.ROOT,
                "%s  %tFT%<tTZ  %-6s  %s  %s%s",
                run,
                openedAt.atOffset(ZoneOffset.UTC),
                closed ? "closed" : "open",
                subject,
                Words.count(claims, isCheck() ? "claim" : "structured claim"),
                counts);
    }
}
