package dev.sillok.ledger.files;

import static java.util.Objects.requireNonNull;

import dev.sillok.ledger.Commit;
import dev.sillok.ledger.Content;
import dev.sillok.ledger.Damage;
import dev.sillok.ledger.Head;
import dev.sillok.ledger.Refusal;
import dev.sillok.ledger.Store;
import dev.sillok.ledger.StreamEnd;
import dev.sillok.ledger.transparency.Hash;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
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
 * The store in a folder. Writers take turns, and wait for the log's sync after giving up theirs, so that one serves all of
 * them. Threads that append at once also share a turn, and with it the sync of their content. A reader takes no turn, unless the index needs mending: it reads whatever whole commits the
 * log has gained.
 */
public final class FileStore implements Store {
    private final Folder folder;
    private final @Nullable Turn turn;
    private final DataFile log;
    private final DataFile pack;
    private final SharedSync sync;
    private final LiveIndex index;
    private final Appender appender;
    private final SharedTurn appends = new SharedTurn(this::together);
    private boolean sharing;

    private FileStore(Folder folder) {
        boolean writable = folder.checked().isWritable();
        this.folder = folder;
        this.turn = writable ? new Turn(folder.lock()) : null;
        this.log = new DataFile(folder.log(), writable);
        this.pack = new DataFile(folder.pack(), writable);
        this.sync = new SharedSync(log);
        this.index = new LiveIndex(folder.index(), log, pack, sync, turn);
        this.appender = new Appender(folder, log, pack, index);
    }

    /** @throws Damage if the end of the log, or whatever else the index does not cover, is damaged */
    public static FileStore open(Folder folder) {
        var store = new FileStore(folder);
        try {
            store.head();
            return store;
        } catch (RuntimeException e) {
            store.closeFiles();
            throw e;
        }
    }

    @Override
    public Head head() {
        return isWriting() ? appender.head() : index.ask(Index::head);
    }

    @Override
    public Optional<StreamEnd> end(String stream) {
        return places(stream, 1).stream()
                .findFirst()
                .map(last -> new StreamEnd(last.sequence(), last.position() + last.size() - 2));
    }

    @Override
    public List<Commit> commits(String stream) {
        var commits = new ArrayList<Commit>();
        places(stream, Integer.MAX_VALUE)
                .forEach(place -> commits.add(frameAt(place.offset()).commit()));
        Collections.reverse(commits);
        return commits;
    }

    private List<Index.Place> places(String stream, int most) {
        if (isWriting() && appender.holds(stream)) {
            appender.write();
        }
        return index.ask(now -> now.places(stream, most));
    }

    /** A writer sees the commits that it holds back, so those are written first. */
    private <T> T ask(Function<Index, T> query) {
        if (isWriting()) {
            appender.write();
        }
        return index.ask(query);
    }

    @Override
    public Stream<Commit> commitsFrom(long position) {
        record Extent(long start, long end) {}
        Optional<Extent> rest =
                ask(now -> position < 0 || position >= now.head().size()
                        ? Optional.empty()
                        : Optional.of(new Extent(now.placeOf(position).offset(), now.logEnd())));
        return rest.map(bytes -> Stream.iterate(
                                frameAt(bytes.start()),
                                Objects::nonNull,
                                frame -> frame.end() < bytes.end() ? frameAt(frame.end()) : null)
                        .map(Frame::commit))
                .orElseGet(Stream::empty);
    }

    private Frame frameAt(long offset) {
        return Frame.read(log, offset)
                .orElseThrow(() -> new Damage(Folder.LOG + " has been cut short of the commit at byte " + offset))
                .checked();
    }

    @Override
    public Hash node(long at) {
        return ask(now -> now.node(at));
    }

    @Override
    public Optional<byte[]> content(Hash hash) {
        return blob(hash).flatMap(blob -> Content.checked(hash, blob.read(pack), blob.place()));
    }

    /** A commit's texts lie in the pack in the order of its entries, so one look in the index finds many. */
    @Override
    public Map<Hash, byte[]> contents(Set<Hash> hashes) {
        var found = new HashMap<Hash, byte[]>();
        var wanted = new HashSet<>(hashes);
        for (Hash hash : hashes) {
            if (wanted.contains(hash)) {
                blob(hash)
                        .ifPresent(first -> first.readOn(pack, (blob, bytes) -> {
                            boolean taken = wanted.remove(blob.hash());
                            if (taken) {
                                Content.checked(blob.hash(), bytes, blob.place())
                                        .ifPresent(whole -> found.put(blob.hash(), whole));
                            }
                            return taken;
                        }));
            }
        }
        return found;
    }

    private Optional<Blob> blob(Hash hash) {
        return ask(now -> now.blob(hash));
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
            T done = work.get();
            sync.wrote(index.ask(Index::logEnd)); // The work may rest on a commit whose writer died before its sync.
            return done;
        });
        sync.await();
        return result;
    }

    @Override
    public <T> T appending(String stream, long sequence, Supplier<T> work) {
        if (turn == null || turn.isMine()) {
            return exclusively(work);
        }
        T result = appends.run(work);
        sync.await();
        return result;
    }

    private void together(Runnable works) {
        requireNonNull(turn).take(() -> {
            sharing = true;
            try {
                appender.together(works);
            } finally {
                sharing = false;
            }
            sync.wrote(index.ask(Index::logEnd));
            return works;
        });
    }

    @Override
    public void append(Commit.Sealed commit, Map<Hash, byte[]> content) {
        requireTurn();
        appender.hold(commit, content);
        if (!sharing) {
            appender.write();
        }
    }

    /** Content that was set aside, or that a killed import left, belongs to no commit, and may hold the same words, so it goes too. */
    @Override
    public void erase(Set<Hash> content) {
        requireTurn();
        flush(); // The event that says why must be durable before the content is gone.
        appender.tidy();
        content.forEach(hash -> blob(hash).ifPresent(blob -> blob.erase(pack)));
        pack.sync();
        Io.run("clear", folder.draft(), () -> PrivateFiles.deleteTree(folder.draft()));
        Io.run("clear", folder.setAside(), () -> {
            for (String name : PrivateFiles.names(folder.setAside())) {
                if (name.startsWith(Folder.PACK)) {
                    Files.delete(folder.setAside().resolve(name));
                }
            }
        });
    }

    private boolean isWriting() {
        return turn != null && turn.isMine();
    }

    private void requireTurn() {
        if (!isWriting()) {
            throw new IllegalStateException("the ledger is changed only within Store.exclusively");
        }
    }

    @Override
    public void flush() {
        if (turn != null) {
            sync.wrote(index.ask(Index::logEnd));
            sync.await();
        }
    }

    @Override
    public void close() {
        try {
            if (turn != null && index.unsaved() > 0) {
                turn.take(() -> {
                    index.saveIf(1);
                    return index;
                });
            }
        } catch (UncheckedIOException | Damage ignored) {
            // The index is only a shortcut. The next process reads the log's tail instead, and meets any damage there.
        } finally {
            closeFiles();
        }
    }

    private void closeFiles() {
        index.close();
        log.close();
        pack.close();
    }
}
