package dev.sillok.server;

import static java.util.Objects.requireNonNullElseGet;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import dev.sillok.ledger.transparency.Hash;
import dev.sillok.report.views.RunSummary;
import java.util.concurrent.Semaphore;
import java.util.function.Supplier;

/**
 * Keeps the reports that were projected of closed runs, which read alike to all who may see them. Making one means checking the signature
 * of each of the run's commits, so only a few are made at once, and quick requests are not crowded out.
 */
final class Renderings {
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
