package dev.sillok.ledger.files;

import dev.sillok.ledger.Commit;
import dev.sillok.ledger.Damage;
import dev.sillok.ledger.Head;
import dev.sillok.ledger.transparency.Hash;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Adds commits to the files. Content is durable before the frame that names it is written, so frames are held back until
 * one sync has served all of theirs. Nobody else sees a commit until then. Only for the thread whose turn it is.
 */
final class Appender {
    private record Held(Commit.Sealed commit, List<Blob> blobs, long contentEnd) {}

    private final Folder folder;
    private final DataFile log;
    private final DataFile pack;
    private final LiveIndex index;
    private final List<Held> held = new ArrayList<>();
    private final Set<Hash> heldContent = new HashSet<>();
    private @Nullable RuntimeException lost;

    Appender(Folder folder, DataFile log, DataFile pack, LiveIndex index) {
        this.folder = folder;
        this.log = log;
        this.pack = pack;
        this.index = index;
    }

    /** With the commits that are held. */
    Head head() {
        if (held.isEmpty()) {
            return index.ask(Index::head);
        }
        Commit.Sealed last = held.get(held.size() - 1).commit();
        List<Hash> hashes = last.hashes();
        return new Head(last.commit().position() + hashes.size(), hashes.get(hashes.size() - 1));
    }

    boolean holds(String stream) {
        return held.stream().anyMatch(one -> one.commit().stream().equals(stream));
    }

    void hold(Commit.Sealed commit, Map<Hash, byte[]> content) {
        if (commit.commit().position() != head().size()) {
            throw new IllegalArgumentException("a commit must start at the head");
        }
        long end = held.isEmpty() ? tidy() : held.get(held.size() - 1).contentEnd();
        var blobs = new ArrayList<Blob>();
        for (var piece : content.entrySet()) {
            Hash hash = piece.getKey();
            if (!heldContent.contains(hash) && index.ask(now -> now.blob(hash)).isEmpty()) {
                Blob blob = Blob.write(pack, end, hash, piece.getValue());
                blobs.add(blob);
                end = blob.end();
            }
        }
        blobs.forEach(blob -> heldContent.add(blob.hash()));
        held.add(new Held(commit, blobs, end));
    }

    /** Sets aside what a crash left, and gives the end of the content. */
    long tidy() {
        index.saveIf(LiveIndex.SAVE_EVERY);
        setAsideUnfinished(log, index.ask(Index::logEnd));
        long contentEnd = index.ask(Index::contentEnd);
        setAsideUnfinished(pack, contentEnd);
        return contentEnd;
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

    /** Writes the frames that are held. After a failure, the disk is the truth. */
    void write() {
        try {
            if (!heldContent.isEmpty()) {
                pack.sync();
            }
            held.forEach(this::write);
        } catch (RuntimeException e) {
            lost = e;
            throw e;
        } finally {
            held.clear();
            heldContent.clear();
        }
    }

    private void write(Held one) {
        long logEnd = index.ask(Index::logEnd);
        var frame = new Frame(logEnd, one.commit().commit(), one.contentEnd(), true);
        index.ask(now -> {
            if (now.logEnd() == logEnd) { // Not so if the index failed after the write, and its successor has read it.
                log.write(logEnd, frame.bytes());
                now.add(frame, one.commit(), one.blobs());
            }
            return frame;
        });
    }

    /** Does work that may hold commits, and writes them. It fails if any was lost, even by a write that the work itself asked for. */
    void together(Runnable work) {
        lost = null;
        work.run();
        write();
        if (lost != null) {
            throw lost;
        }
    }
}
