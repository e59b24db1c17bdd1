package dev.sillok.ledger;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Decodes the next few commits on other cores while a reader takes events. A failure waits for its place in line. */
final class ReadAhead {
    private static final int BATCH_BYTES = 256 << 10;
    private static final int AHEAD_BYTES = 8 * BATCH_BYTES;

    private record Batch(long bytes, Supplier<Stream<Fact>> facts) {}

    private final Iterator<Commit> commits;
    private final Function<Commit, List<Fact>> decode;
    private final Queue<Batch> ahead = new ArrayDeque<>();
    private boolean ended;

    private ReadAhead(Iterator<Commit> commits, Function<Commit, List<Fact>> decode) {
        this.commits = commits;
        this.decode = decode;
    }

    static Stream<Fact> of(Stream<Commit> commits, Function<Commit, List<Fact>> decode) {
        var reader = new ReadAhead(commits.iterator(), decode);
        return Stream.iterate(reader, ReadAhead::fill, same -> same)
                .flatMap(same -> same.ahead.remove().facts().get());
    }

    /** @return whether there is anything left to give */
    private boolean fill() {
        while (!ended && ahead.stream().mapToLong(Batch::bytes).sum() < AHEAD_BYTES) {
            readBatch();
        }
        return !ahead.isEmpty();
    }

    private void readBatch() {
        var batch = new ArrayList<Commit>();
        long bytes = 0;
        try {
            while (bytes < BATCH_BYTES && commits.hasNext()) {
                Commit commit = commits.next();
                batch.add(commit);
                bytes += commit.bytes().length;
            }
            ended = bytes < BATCH_BYTES;
            ahead.add(new Batch(bytes, ended ? () -> here(batch) : elsewhere(batch)));
        } catch (RuntimeException e) {
            ended = true;
            ahead.add(new Batch(bytes, () -> here(batch)));
            ahead.add(new Batch(0, () -> {
                throw e;
            }));
        }
    }

    private Stream<Fact> here(List<Commit> batch) {
        return batch.stream().flatMap(commit -> decode.apply(commit).stream());
    }

    /** A batch that fails is decoded again by the reader, which then meets the failure where it lies. */
    private Supplier<Stream<Fact>> elsewhere(List<Commit> batch) {
        return CompletableFuture.supplyAsync(() -> here(batch).toList().stream())
                .exceptionally(failure -> here(batch))::join;
    }
}
