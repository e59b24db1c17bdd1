package dev.sillok.ledger.files;

import dev.sillok.ledger.Damage;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Keeps an {@link Index} in step with the log, and replaces it when it fails.
 *
 * <p>Every process that has the side files open relies on what they hold up to the mark, so a save must never take
 * them backwards. It is made only in the writers' turn, and only at the log's end or onwards from the mark.
 */
final class LiveIndex implements AutoCloseable {
    /** About the most entries that are held in memory, or read on opening after a writer was killed. */
    static final int SAVE_EVERY = 1 << 16;

    private final Path folder;
    private final DataFile log;
    private final DataFile pack;
    private final SharedSync sync;
    private final @Nullable Turn turn;
    private @Nullable Index index;
    private boolean closed;

    /** @param turn none, if the ledger is read-only */
    LiveIndex(Path folder, DataFile log, DataFile pack, SharedSync sync, @Nullable Turn turn) {
        this.folder = folder;
        this.log = log;
        this.pack = pack;
        this.sync = sync;
        this.turn = turn;
    }

    /** Puts a query to an index of all the log's whole commits. It is put again if the index fails under it. */
    <T> T ask(Function<Index, T> query) {
        try {
            return attempt(this::saved, query);
        } catch (BadIndex first) {
            try {
                return attempt(this::saved, query); // Another process may have left better files.
            } catch (BadIndex second) {
                return turn == null ? mend(query) : turn.take(() -> mend(query));
            }
        }
    }

    /** Only in the writers' turn. */
    void saveIf(long unsaved) {
        ask(current -> current.unsaved() >= unsaved ? save(current) : current);
    }

    private synchronized <T> T mend(Function<Index, T> query) {
        drop();
        try {
            return attempt(() -> load(saved()), query);
        } catch (BadIndex e) {
            return attempt(() -> load(empty()), query);
        }
    }

    private synchronized <T> T attempt(Supplier<Index> source, Function<Index, T> query) {
        if (closed) {
            throw new IllegalStateException("the ledger has been closed");
        }
        try {
            if (index == null) {
                index = source.get();
            }
            if (!catchUp(index)) {
                throw new BadIndex("it is far behind the log");
            }
            return query.apply(index);
        } catch (BadIndex e) {
            drop();
            throw e;
        }
    }

    private Index saved() {
        return Index.open(folder, turn != null, log);
    }

    private Index empty() {
        try {
            return turn == null ? Index.inMemory() : Index.create(folder, log);
        } catch (UncheckedIOException e) {
            return Index.inMemory(); // A ledger on a full disk can still be read.
        }
    }

    private Index load(Index fresh) {
        index = fresh;
        while (!catchUp(fresh)) {
            save(fresh);
        }
        return fresh;
    }

    /** @return whether it reached the log's end before it was due to be saved */
    private boolean catchUp(Index behind) {
        while (true) {
            Optional<Frame> next = Frame.read(log, behind.logEnd());
            if (next.isEmpty() || behind.unsaved() >= SAVE_EVERY) {
                return next.isEmpty();
            }
            Frame frame = next.get().checked();
            long position = frame.commit().position();
            if (position != behind.head().size()) {
                throw new Damage("the commit at byte %s of %s starts at entry %s, where entry %s belongs"
                        .formatted(
                                frame.offset(),
                                Folder.LOG,
                                position,
                                behind.head().size()));
            }
            var blobs = new ArrayList<Blob>();
            Blob.scan(pack, behind.contentEnd(), frame.contentEnd(), blobs::add);
            behind.add(frame, frame.commit().sealed(), blobs);
        }
    }

    private Index save(Index current) {
        sync.wrote(current.logEnd());
        sync.await();
        current.save();
        return current;
    }

    /** How many entries the side files lack, of those that have been read. */
    synchronized long unsaved() {
        return index == null ? 0 : index.unsaved();
    }

    @Override
    public synchronized void close() {
        closed = true;
        drop();
    }

    private void drop() {
        if (index != null) {
            index.close();
            index = null;
        }
    }
}
