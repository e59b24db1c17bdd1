package dev.sillok.files;

import dev.sillok.ledger.Commit;
import dev.sillok.ledger.Damage;
import dev.sillok.ledger.Head;
import dev.sillok.transparency.Frontier;
import dev.sillok.transparency.Hash;
import dev.sillok.transparency.Tree;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;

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

    private static final List<String> FILES = List.of("mark", "tree", "commits", "commit-heads", "blobs", "blob-heads");
    private static final int MARK_BYTES = 5 * Long.BYTES;

    private final Map<String, DataFile> files;
    private final Rows tree;
    private final KeyedRows commits;
    private final KeyedRows blobs;
    private final Frontier frontier;
    private Head head;
    private long logEnd;
    private long contentEnd;
    private long savedSize;

    private Index(Map<String, DataFile> files, ByteBuffer mark) {
        this.files = files;
        savedSize = mark.getLong();
        logEnd = mark.getLong();
        contentEnd = mark.getLong();
        commits = new KeyedRows(files.get("commits"), files.get("commit-heads"), 4, mark.getLong());
        blobs = new KeyedRows(files.get("blobs"), files.get("blob-heads"), 2, mark.getLong());
        tree = new Rows(files.get("tree"), Hash.BYTES, Tree.storedCount(savedSize));
        frontier = Frontier.of(savedSize, this::node);
        head = savedSize == 0 ? Head.EMPTY : new Head(savedSize, node(Tree.storedIndex(0, savedSize - 1)));
    }

    /** An index that is never saved, for a ledger that cannot be written to. */
    static Index inMemory() {
        return new Index(Map.of(), ByteBuffer.allocate(MARK_BYTES));
    }

    /** Starts again in new files, so that a process which still has the old ones open does no harm with them. */
    static Index create(Path folder) {
        Io.run("rebuild", folder, () -> {
            Files.deleteIfExists(folder.resolve("mark"));
            PrivateFiles.deleteTree(folder);
            PrivateFiles.createFolder(folder);
            PrivateFiles.replace(folder.resolve("commit-heads"), KeyedRows.emptyHeads());
            PrivateFiles.replace(folder.resolve("blob-heads"), KeyedRows.emptyHeads());
        });
        var index = new Index(openFiles(folder, true), ByteBuffer.allocate(MARK_BYTES));
        index.save();
        return index;
    }

    /** @throws BadIndex unless the side files are there, and were made from this log */
    static Index open(Path folder, boolean writable, DataFile log) {
        if (!FILES.stream().allMatch(name -> Files.isRegularFile(folder.resolve(name)))) {
            throw new BadIndex("a file is missing");
        }
        Map<String, DataFile> files = openFiles(folder, writable);
        try {
            var index = new Index(files, new Rows(files.get("mark"), MARK_BYTES, 1).get(0));
            if (!index.endsLike(log)) {
                throw new BadIndex("it is of another log");
            }
            return index;
        } catch (BadIndex e) {
            files.values().forEach(DataFile::close);
            throw e;
        }
    }

    private static Map<String, DataFile> openFiles(Path folder, boolean writable) {
        return FILES.stream()
                .collect(Collectors.toMap(name -> name, name -> new DataFile(folder.resolve(name), writable)));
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
        tree.save();
        commits.save();
        blobs.save();
        var mark = new Rows(files.get("mark"), MARK_BYTES, 0);
        ByteBuffer row = ByteBuffer.allocate(MARK_BYTES);
        row.asLongBuffer().put(new long[] {head.size(), logEnd, contentEnd, commits.size(), blobs.size()});
        mark.add(row.array());
        mark.save();
        savedSize = head.size();
    }

    long unsaved() {
        return head.size() - savedSize;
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
