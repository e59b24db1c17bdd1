package dev.sillok.files;

import dev.sillok.ledger.Archive;
import dev.sillok.ledger.Damage;
import dev.sillok.transparency.Hash;
import java.io.Reader;
import java.util.Set;

/** Reads a ledger's folder from end to end, with no index and no lock. */
public final class FolderArchive implements Archive {
    private final Folder folder;

    public FolderArchive(Folder folder) {
        this.folder = folder;
    }

    @Override
    public void read(Reader reader) {
        try (var log = new DataFile(folder.checked().log(), false);
                var pack = new DataFile(folder.pack(), false)) {
            long contentEnd = readCommits(log, reader);
            Blob.scan(pack, 0, contentEnd, blob -> reader.content(blob.hash(), blob.read(pack), blob.place()));
        }
    }

    /** Stops at the length that the log has now, so that a busy writer cannot keep it going. */
    private static long readCommits(DataFile log, Reader reader) {
        long contentEnd = 0;
        for (long offset = 0, length = log.length(); offset < length; ) {
            Frame frame = Frame.read(log, offset).orElse(null);
            if (frame == null) {
                reader.notice("%s ends in an unfinished commit at byte %s; the next writer will set it aside"
                        .formatted(Folder.LOG, offset));
                break;
            }
            reader.commit(frame.commit()); // Even if it is damaged: the chain can tell in which entry.
            try {
                frame.checked();
            } catch (Damage e) {
                reader.problem(String.valueOf(e.getMessage()));
            }
            offset = frame.end();
            contentEnd = frame.contentEnd();
        }
        return contentEnd;
    }

    @Override
    public Set<Hash> withheld() {
        return Withheld.read(folder.path());
    }
}
