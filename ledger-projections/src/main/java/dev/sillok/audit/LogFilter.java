package dev.sillok.audit;

import dev.sillok.ledger.Entry;
import java.time.Instant;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Which entries to list. A part that is null lets everything through.
 *
 * @param run the run's own entries, its cases, and the atoms of its sources
 * @param by the signer
 */
public record LogFilter(
        @Nullable String run,
        @Nullable String by,
        Set<String> types,
        @Nullable Instant since,
        @Nullable Instant until) {
    public static final LogFilter ALL = new LogFilter(null, null, Set.of(), null, null);

    public LogFilter withRun(String id) {
        return new LogFilter(id, by, types, since, until);
    }

    boolean passes(Entry entry) {
        return (by == null || by.equals(entry.actor()))
                && (types.isEmpty() || types.contains(entry.type()))
                && (since == null || !entry.recordedAt().isBefore(since))
                && (until == null || !entry.recordedAt().isAfter(until));
    }
}
