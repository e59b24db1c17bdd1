package dev.sillok.server;

import com.google.common.cache.CacheBuilder;
import com.google.common.cache.CacheLoader;
import com.google.common.cache.LoadingCache;
import dev.sillok.LoadedRun;
import dev.sillok.report.views.RunSummary;
import java.time.Duration;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Keeps the runs that were lately read, as reading one checks the signature of each of its commits. */
final class LoadedRuns {
    /** Those who come while a run is being read wait for that reading, and make none of their own. */
    private static final class Slot {
        private @Nullable LoadedRun held;

        synchronized LoadedRun current(Supplier<LoadedRun> read) {
            if (held == null || !held.isCurrent()) {
                held = read.get();
            }
            return held;
        }
    }

    private final LoadingCache<List<String>, Slot> slots = CacheBuilder.newBuilder()
            .maximumSize(16)
            .softValues()
            .expireAfterWrite(Duration.ofMinutes(5))
            .build(CacheLoader.from(Slot::new));

    /** A closed run reads alike to all. Who may read an open one is settled when it is read, so each actor reads it. */
    LoadedRun of(Caller caller, RunSummary run) {
        return slots.getUnchecked(
                        List.of(run.run(), run.closed() ? "" : caller.token().actor()))
                .current(() -> caller.sillok().load(run.run()));
    }
}
