package dev.sillok.ledger.files;

import dev.sillok.ledger.Commit;
import dev.sillok.ledger.Damage;
import dev.sillok.ledger.Head;
import dev.sillok.ledger.transparency.Frontier;
import dev.sillok.ledger.transparency.Hash;
import dev.sillok.ledger.transparency.Tree;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Finds commits by stream or position, content by hash, and the tree's hashes. The side files cover the log up to a
 * mark, and what was committed since is held in memory, so opening a ledger reads only its tail. Not thread-safe.
 */
final class Index implements AutoCloseable {
    /** Where a commit lies in the log file and in the ledger, and the sequence of its last event. */
    record Place(long offset, long position, long size, long sequence) {
        static Place of(long[] row) {
            return new Place(row[0], row[1], row[2], row[3]);
        }
    }

    /**
     * How far the side files reach.
     *
     * @param salt drawn when they were made, and part of every checksum, so that no other index's file passes for one
     */
    private record Mark(int salt, long size, long logEnd, long contentEnd, long commits, long blobs) {
        static final int BYTES = Integer.BYTES + 5 * Long.BYTES;

        static Mark empty() {
            return new Mark(ThreadLocalRandom.current().nextInt(), 0, 0, 0, 0, 0);
        }

        static Mark read(@Nullable DataFile file) {
            ByteBuffer row = new Rows(file, BYTES, 0, 1).get(0);
            return new Mark(row.getInt(), row.getLong(), row.getLong(), row.getLong(), row.getLong(), row.getLong());
        }

        void write(@Nullable DataFile file) {
            ByteBuffer row = ByteBuffer.allocate(BYTES).putInt(salt);
            row.asLongBuffer().put(new long[] {size, logEnd, contentEnd, commits, blobs});
            var rows = new Rows(file, BYTES, 0, 0);
            rows.add(row.array());
            rows.write();
        }
    }

    private static final List<String> FILES = List.of("mark", "tree", "commits", "commit-heads", "blobs", "blob-heads");

    private final Map<String, DataFile> files;
    private final Rows tree;
    private final KeyedRows commits;
    private final KeyedRows blobs;
    private final Frontier frontier;
    private Mark mark;
    private Head head;
    private long logEnd;
    private long contentEnd;
    private boolean saving;

    private Index(Map<String, DataFile> files, Mark mark, boolean saving) {
        this.files = files;
        this.mark = mark;
        this.saving = saving;
        logEnd = mark.logEnd();
        contentEnd = mark.contentEnd();
        commits = new KeyedRows(files.get("commits"), files.get("commit-heads"), 4, mark.salt(), mark.commits());
        blobs = new KeyedRows(files.get("blobs"), files.get("blob-heads"), 2, mark.salt(), mark.blobs());
        tree = new Rows(files.get("tree"), Hash.BYTES, mark.salt(), Tree.storedCount(mark.size()));
        frontier = Frontier.of(mark.size(), this::node);
        head = mark.size() == 0 ? Head.EMPTY : new Head(mark.size(), node(Tree.storedIndex(0, mark.size() - 1)));
    }

    /** An index that is never saved, for a ledger that cannot be written to. */
    static Index inMemory() {
        return new Index(Map.of(), Mark.empty(), false);
    }

    /** Starts again in new files, so that a process which still has the old ones open does no harm with them. */
    static Index create(Path folder, DataFile log) {
        Mark mark = Mark.empty();
        Io.run("rebuild", folder, () -> {
            PrivateFiles.createFolder(folder);
            for (String name : FILES) {
                byte[] bytes = name.endsWith("-heads") ? KeyedRows.emptyHeads(mark.salt()) : new byte[0];
                PrivateFiles.replace(folder.resolve(name), bytes);
            }
        });
        try (var file = new DataFile(folder.resolve("mark"), true)) {
            mark.write(file);
        }
        return open(folder, true, log);
    }

    /** @throws BadIndex unless the side files are there, and were made from this log */
    static Index open(Path folder, boolean writable, DataFile log) {
        var files = new HashMap<String, DataFile>();
        try {
            for (String name : FILES) {
                if (!Files.isRegularFile(folder.resolve(name))) {
                    throw new BadIndex(name + " is missing");
                }
                files.put(name, new DataFile(folder.resolve(name), writable));
            }
            var index = new Index(files, Mark.read(files.get("mark")), writable);
            if (!index.endsLike(log)) {
                throw new BadIndex("it is of another log");
            }
            return index;
        } catch (BadIndex | UncheckedIOException e) {
            files.values().forEach(DataFile::close);
            throw e instanceof BadIndex bad ? bad : new BadIndex(String.valueOf(e.getMessage()));
        }
    }

    private boolean endsLike(DataFile log) {
        try {
            return head.size() == 0
                    || Frame.read(log, place(commits.size() - 1).offset())
                            .filter(frame -> frame.end() == logEnd)
                            .filter(frame ->
                                    frame.checked().commit().sealed().hashes().contains(head.last()))
                            .isPresent();
        } catch (Damage e) {
            return false; // If the fault is the log's, rebuilding will meet it again and report it.
        }
    }

    void add(Frame frame, Commit.Sealed commit, List<Blob> content) {
        content.forEach(blob -> blobs.add(blob.hash(), blob.offset(), blob.length()));
        List<Hash> hashes = commit.hashes();
        commits.add(Hash.of(commit.stream()), frame.offset(), head.size(), hashes.size(), commit.sequence());
        Consumer<Hash> keep = node -> tree.add(node.bytes());
        hashes.forEach(hash -> frontier.add(hash, keep));
        head = new Head(frontier.size(), hashes.get(hashes.size() - 1));
        logEnd = frame.end();
        contentEnd = frame.contentEnd();
    }

    /** The mark is written last, so a crash leaves the old one, which is still true. The log must be synced first. */
    void save() {
        var next = new Mark(mark.salt(), head.size(), logEnd, contentEnd, commits.size(), blobs.size());
        try {
            tree.write();
            commits.write();
            blobs.write();
            next.write(files.get("mark"));
        } catch (UncheckedIOException e) {
            saving = false; // The files are only a shortcut, so on a full disk the rest stays in memory.
            return;
        }
        mark = next;
        tree.settle();
        commits.settle();
        blobs.settle();
    }

    /** How many entries a save would add to the side files. */
    long unsaved() {
        return saving ? head.size() - mark.size() : 0;
    }

    Head head() {
        return head;
    }

    long logEnd() {
        return logEnd;
    }

    long contentEnd() {
        return contentEnd;
    }

    /** A stream's commits, newest first. */
    List<Place> places(String stream, int most) {
        return commits.find(Hash.of(stream), most).stream().map(Place::of).toList();
    }

    /** The commit that holds a position below the head. */
    Place placeOf(long position) {
        long low = 0;
        for (long high = commits.size() - 1; low < high; ) {
            long middle = (low + high + 1) >>> 1;
            if (place(middle).position() <= position) {
                low = middle;
            } else {
                high = middle - 1;
            }
        }
        return place(low);
    }

    private Place place(long commit) {
        return Place.of(commits.get(commit));
    }

    Optional<Blob> blob(Hash hash) {
        return blobs.find(hash, 1).stream().findFirst().map(row -> new Blob(hash, row[0], (int) row[1]));
    }

    Hash node(long index) {
        return Rows.hash(tree.get(Objects.checkIndex(index, tree.size())));
    }

    @Override
    public void close() {
        files.values().forEach(DataFile::close);
    }
}
