package dev.sillok.files;

import dev.sillok.ledger.Commit;
import dev.sillok.ledger.Content;
import dev.sillok.ledger.Damage;
import dev.sillok.ledger.Head;
import dev.sillok.ledger.Refusal;
import dev.sillok.ledger.Store;
import dev.sillok.ledger.StreamEnd;
import dev.sillok.transparency.Hash;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The store in a folder. Writers take turns by commit, and wait for the disk after giving up their turn, so that one
 * sync serves all of them. Once open, a reader takes no turn: it reads whatever whole commits the log has gained.
 */
public final class FileStore implements Store {
    /** The most entries that opening a ledger has to read, after a writer was killed. */
    private static final int SAVE_EVERY = 1 << 16;

    private final Folder folder;
    private final DataFile log;
    private final DataFile pack;
    private final SharedSync sync;
    private final @Nullable Turn turn;
    private Index index = Index.inMemory();

    private FileStore(Folder folder) {
        boolean writable = folder.checked().isWritable();
        this.folder = folder;
        this.log = new DataFile(folder.log(), writable);
        this.pack = new DataFile(folder.pack(), writable);
        this.sync = new SharedSync(log);
        this.turn = writable ? new Turn(folder.lock()) : null;
    }

    public static FileStore open(Folder folder) {
        var store = new FileStore(folder);
        try {
            store.loadIndex(false);
            return store;
        } catch (RuntimeException e) {
            store.closeFiles();
            throw e;
        }
    }

    @Override
    public Head head() {
        return current(Index::head);
    }

    @Override
    public Optional<StreamEnd> end(String stream) {
        return current(index -> index.places(stream, 1)).stream()
                .findFirst()
                .map(last -> new StreamEnd(last.sequence(), last.position() + last.size() - 2));
    }

    @Override
    public List<Commit> commits(String stream) {
        var commits = new ArrayList<Commit>();
        current(index -> index.places(stream, Integer.MAX_VALUE))
                .forEach(place -> commits.add(frameAt(place.offset()).commit()));
        Collections.reverse(commits);
        return commits;
    }

    @Override
    public Stream<Commit> commitsFrom(long position) {
        if (position < 0 || position >= head().size()) {
            return Stream.empty();
        }
        long end = indexed(Index::logEnd);
        Frame first = frameAt(indexed(index -> index.placeOf(position)).offset());
        return Stream.iterate(first, Objects::nonNull, frame -> frame.end() < end ? frameAt(frame.end()) : null)
                .map(Frame::commit);
    }

    @Override
    public Hash node(long at) {
        return indexed(index -> index.node(at));
    }

    @Override
    public Optional<byte[]> content(Hash hash) {
        return current(index -> index.blob(hash)).flatMap(blob -> Content.checked(hash, blob.read(pack), blob.place()));
    }

    @Override
    public <T> T exclusively(Supplier<T> work) {
        if (turn == null) {
            throw new Refusal("the ledger at " + folder.path() + " is read-only");
        }
        if (turn.isMine()) {
            return work.get();
        }
        T result = turn.take(() -> {
            indexed(unused -> catchUp());
            return work.get();
        });
        sync.await();
        return result;
    }

    /** Content is durable before the commit that names it is written. After a failure, the disk is the truth. */
    @Override
    public void append(Commit.Sealed commit, Map<Hash, byte[]> content) {
        indexed(unused -> {
            if (commit.commit().position() == index.head().size()) { // Not so on a second try that found it written.
                write(commit, content);
            }
            return commit;
        });
    }

    private void write(Commit.Sealed commit, Map<Hash, byte[]> content) {
        if (index.unsaved() >= SAVE_EVERY) {
            saveIndex();
        }
        setAsideUnfinished(log, index.logEnd());
        var blobs = new ArrayList<Blob>();
        long contentEnd = index.contentEnd();
        if (!content.isEmpty()) {
            setAsideUnfinished(pack, contentEnd);
            for (var piece : content.entrySet()) {
                if (index.blob(piece.getKey()).isEmpty()) {
                    Blob blob = Blob.write(pack, contentEnd, piece.getKey(), piece.getValue());
                    blobs.add(blob);
                    contentEnd = blob.end();
                }
            }
            pack.sync();
        }
        var frame = new Frame(index.logEnd(), commit.commit(), contentEnd, true);
        log.write(frame.offset(), frame.bytes());
        sync.wrote(frame.end());
        index.add(frame, commit, blobs);
    }

    private void setAsideUnfinished(DataFile file, long end) {
        long length = file.length();
        if (length < end) {
            throw new Damage(file.name() + " has been cut to " + length + " bytes, from " + end);
        }
        if (length > end) {
            file.setAside(end, folder.setAside());
        }
    }

    /** Content that was set aside belongs to no commit, and may hold the same words, so it goes too. */
    @Override
    public void erase(Set<Hash> content) {
        flush(); // The event that says why must be durable before the content is gone.
        setAsideUnfinished(pack, indexed(Index::contentEnd));
        content.forEach(hash -> indexed(index -> index.blob(hash)).ifPresent(blob -> blob.erase(pack)));
        pack.sync();
        Io.run("clear", folder.setAside(), () -> {
            for (String name : PrivateFiles.names(folder.setAside())) {
                if (name.startsWith(Folder.PACK)) {
                    Files.delete(folder.setAside().resolve(name));
                }
            }
        });
    }

    @Override
    public void flush() {
        if (turn != null) {
            sync.wrote(indexed(Index::logEnd)); // It may hold the commits of a writer that died before its sync.
            sync.await();
        }
    }

    private <T> T current(Function<Index, T> query) {
        return indexed(unused -> query.apply(turn != null && turn.isMine() ? index : catchUp()));
    }

    private <T> T indexed(Function<Index, T> query) {
        try {
            synchronized (this) {
                return query.apply(index);
            }
        } catch (BadIndex e) {
            loadIndex(true);
            synchronized (this) {
                return query.apply(index);
            }
        }
    }

    /** Takes a turn, so as not to open the side files while another process is replacing them. */
    private Index loadIndex(boolean rebuild) {
        Supplier<Index> load = () -> {
            synchronized (this) {
                try {
                    return use(rebuild ? emptyIndex() : Index.open(folder.index(), turn != null, log));
                } catch (BadIndex e) {
                    return use(emptyIndex());
                }
            }
        };
        return turn == null ? load.get() : turn.take(load);
    }

    private Index emptyIndex() {
        return turn == null ? Index.inMemory() : Index.create(folder.index());
    }

    private Index use(Index fresh) {
        index.close();
        index = fresh;
        return catchUp();
    }

    private Index catchUp() {
        for (Optional<Frame> next = nextFrame(); next.isPresent(); next = nextFrame()) {
            Frame frame = next.get();
            if (frame.commit().position() != index.head().size()) {
                throw new Damage("the commit at byte %s of %s starts at entry %s, where entry %s belongs"
                        .formatted(
                                frame.offset(),
                                Folder.LOG,
                                frame.commit().position(),
                                index.head().size()));
            }
            var blobs = new ArrayList<Blob>();
            Blob.scan(pack, index.contentEnd(), frame.contentEnd(), blobs::add);
            index.add(frame, frame.commit().sealed(), blobs);
            if (index.unsaved() >= SAVE_EVERY && turn != null && turn.isMine()) {
                saveIndex();
            }
        }
        return index;
    }

    private Optional<Frame> nextFrame() {
        try {
            return Frame.read(log, index.logEnd()).map(Frame::checked);
        } catch (Damage e) {
            // A writer may have replaced an unfinished commit between the two halves of that read.
            return Frame.read(log, index.logEnd()).map(Frame::checked);
        }
    }

    private Frame frameAt(long offset) {
        return Frame.read(log, offset)
                .orElseThrow(() -> new Damage(Folder.LOG + " has been cut short of byte " + offset))
                .checked();
    }

    private Index saveIndex() {
        log.sync();
        index.save();
        return index;
    }

    @Override
    public void close() {
        try {
            if (turn != null && indexed(Index::unsaved) > 0) {
                exclusively(() -> indexed(unused -> saveIndex()));
            }
        } catch (UncheckedIOException ignored) {
            // The index is only a shortcut: on a full disk, the next process reads the log's tail instead.
        } finally {
            closeFiles();
        }
    }

    private void closeFiles() {
        index.close();
        log.close();
        pack.close();
        if (turn != null) {
            turn.close();
        }
    }
}
