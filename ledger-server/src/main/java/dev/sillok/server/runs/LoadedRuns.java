package dev.sillok.server.runs;

import com.google.common.cache.CacheBuilder;
import com.google.common.cache.CacheLoader;
import com.google.common.cache.LoadingCache;
import dev.sillok.LoadedRun;
import dev.sillok.report.views.RunSummary;
import java.time.Duration;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Caches recently read runs, as reading one checks the signature of each of its commits. */
public final class LoadedRuns {
    /** Concurrent readers of a run wait for one load. */
    private static final class Slot {
        private @Nullable LoadedRun loaded;

        synchronized LoadedRun current(Supplier<LoadedRun> read) {
            if (loaded == null || !loaded.isCurrent()) {
                loaded = read.get();
            }
            return loaded;
        }
    }

    private final LoadingCache<List<String>, Slot> slots = CacheBuilder.newBuilder()
            .maximumSize(16)
            .softValues()
            .expireAfterWrite(Duration.ofMinutes(5))
            .build(CacheLoader.from(Slot::new));

    /** A closed run is shared. Access to an open one is checked as it loads, so it is cached per actor. */
    LoadedRun of(Caller caller, RunSummary run) {
        return slots.getUnchecked(
                        List.of(run.run(), run.closed() ? "" : caller.token().actor()))
                .current(() -> caller.sillok().load(run.run()));
    }
}
