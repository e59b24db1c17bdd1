package dev.sillok.audit;

import dev.sillok.ledger.Commit;
import dev.sillok.ledger.Entry;
import dev.sillok.ledger.Store;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Which commits hold each type and each actor's entries, and when each was made, so that a filtered page reads only the
 * commits that are on it. It takes about 30 bytes of memory for a commit. Safe for use by several threads.
 */
public final class LogIndex {
    private static final BitSet NONE = new BitSet();

    private final Store store;
    private final Map<String, BitSet> byType = new HashMap<>();
    private final Map<String, BitSet> byActor = new HashMap<>();
    private long[] positions = new long[1_024];
    private long[] millis = new long[1_024];
    private int commits;
    private long size;

    public LogIndex(Store store) {
        this.store = store;
    }

    /** Takes in what the ledger has gained. */
    public synchronized void catchUp() {
        store.commitsFrom(size).map(Commit::entries).forEachOrdered(this::add);
    }

    /** A commit has one actor and one time. */
    private void add(List<Entry> entries) {
        if (commits == positions.length) {
            positions = Arrays.copyOf(positions, commits * 2);
            millis = Arrays.copyOf(millis, commits * 2);
        }
        Entry first = entries.get(0);
        positions[commits] = first.position();
        millis[commits] = first.recordedAt().toEpochMilli();
        byActor.computeIfAbsent(first.actor(), unused -> new BitSet()).set(commits);
        entries.forEach(entry ->
                byType.computeIfAbsent(entry.type(), unused -> new BitSet()).set(commits));
        size = first.position() + entries.size();
        commits++;
    }

    /** The commits that may hold an entry which passes the filter, from the one that holds a position. */
    synchronized Stream<Commit> commits(LogFilter filter, long from) {
        catchUp();
        int found = Arrays.binarySearch(positions, 0, commits, from);
        var chosen = new BitSet();
        chosen.set(found < 0 ? Math.max(0, -found - 2) : found, commits);
        if (filter.by() != null) {
            chosen.and(byActor.getOrDefault(filter.by(), NONE));
        }
        if (!filter.types().isEmpty()) {
            var typed = new BitSet();
            filter.types().forEach(type -> typed.or(byType.getOrDefault(type, NONE)));
            chosen.and(typed);
        }
        // A clock can be set back, so times are in no order that could be searched.
        long since = filter.since() == null ? Long.MIN_VALUE : filter.since().toEpochMilli();
        long until = filter.until() == null ? Long.MAX_VALUE : filter.until().toEpochMilli();
        long[] times = millis;
        long[] starts = positions;
        return chosen.stream()
                .filter(commit -> times[commit] >= since && times[commit] <= until)
                .mapToObj(
                        commit -> store.commitsFrom(starts[commit]).findFirst().orElseThrow());
    }
}
