package dev.sillok.server.api;

import static java.util.Objects.requireNonNullElseGet;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import dev.sillok.ledger.transparency.Hash;
import dev.sillok.report.views.RunSummary;
import dev.sillok.server.http.HttpCall;
import dev.sillok.server.request.Fields;
import java.util.concurrent.Semaphore;
import java.util.function.Supplier;

/**
 * Caches the rendered reports of closed runs, which are the same for every reader. Rendering verifies each of the run's
 * commits, so only a few are rendered at once, to leave room for quick requests.
 */
final class ReportCache {
    private static final long MOST_BYTES = 32_000_000;
    private static final int KEY_BYTES = 500;

    /** A response, merge, waiver or redaction changes the revision, so nothing is served from before one. */
    private record Key(String run, long revision, Hash query) {}

    private final Cache<Key, byte[]> kept = CacheBuilder.newBuilder()
            .concurrencyLevel(1) // Each segment would have only its share of the room.
            .maximumWeight(MOST_BYTES)
            .<Key, byte[]>weigher((key, bytes) -> KEY_BYTES + bytes.length)
            .build();
    private final Semaphore making =
            new Semaphore(Math.max(2, Runtime.getRuntime().availableProcessors()), true);

    byte[] of(HttpCall call, RunSummary run, Fields query, Supplier<byte[]> maker) {
        if (!run.closed()) {
            return inTurn(maker);
        }
        var key = new Key(run.run(), call.sillok().serving().revision(run.run()), query.digest());
        byte[] found = kept.getIfPresent(key);
        return found != null
                ? found
                : inTurn(() -> {
                    byte[] made = requireNonNullElseGet(kept.getIfPresent(key), maker);
                    kept.put(key, made);
                    return made;
                });
    }

    private byte[] inTurn(Supplier<byte[]> maker) {
        making.acquireUninterruptibly();
        try {
            return maker.get();
        } finally {
            making.release();
        }
    }
}
