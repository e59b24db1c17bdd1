package dev.sillok.audit;

import dev.sillok.ledger.Commit;
import dev.sillok.ledger.Entry;
import dev.sillok.ledger.Store;
import dev.sillok.record.Streams;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Which commits hold each type and each actor's entries, and when each was made, so that a filtered page reads only the
 * commits that are on it. It takes about 30 bytes of memory for a commit. Safe for use by several threads.
 */
public final class LogIndex {
    private static final int RUNS_KEPT = 2_000;
    private static final BitSet NONE = new BitSet();

    private final Store store;
    private final Map<String, BitSet> byType = new HashMap<>();
    private final Map<String, BitSet> byActor = new HashMap<>();
    private final Map<String, OfARun> byRun = new HashMap<>();
    private long[] positions = new long[1_024];
    private long[] millis = new long[1_024];
    private int commits;
    private volatile long size;

    public LogIndex(Store store) {
        this.store = store;
    }

    /** Takes in what the ledger has gained. */
    public void catchUp() {
        if (store.head().size() > size) {
            synchronized (this) {
                store.commitsFrom(size).map(Commit::entries).forEachOrdered(this::add);
            }
        }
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
        Streams.runOf(first.stream()).ifPresent(byRun::remove);
        size = first.position() + entries.size();
        commits++;
    }

    /** The commits that may hold an entry which passes the filter, from the one that holds a position. */
    synchronized Stream<Commit> commits(LogFilter filter, long from) {

        var chosen = new BitSet();
        chosen.set(holding(from, positions, commits), commits);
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
                .mapToObj(commit -> commitAt(starts[commit]));
    }

    /** The same for one run's commits, which are gathered once and then remembered until the run gains another. */
    Stream<Commit> commits(String run, long from, Supplier<Stream<Commit>> gather) {
        long[] starts = ofARun(run).starts(gather);
        return Arrays.stream(starts, holding(from, starts, starts.length), starts.length)
                .mapToObj(this::commitAt);
    }

    private synchronized OfARun ofARun(String run) {
        if (byRun.size() > RUNS_KEPT) {
            byRun.clear();
        }
        return byRun.computeIfAbsent(run, unused -> new OfARun());
    }

    /** With a lock of its own, so that gathering a large run holds up no other page. */
    private static final class OfARun {
        private long @Nullable [] starts;

        synchronized long[] starts(Supplier<Stream<Commit>> gather) {
            if (starts == null) {
                starts = gather.get().mapToLong(Commit::position).toArray();
            }
            return starts;
        }
    }

    /** The last of the commits that starts at or before a position, or else the first. */
    private static int holding(long position, long[] starts, int length) {
        int found = Arrays.binarySearch(starts, 0, length, position);
        return found < 0 ? Math.max(0, -found - 2) : found;
    }

    private Commit commitAt(long position) {
        return store.commitsFrom(position).findFirst().orElseThrow();
    }
}
