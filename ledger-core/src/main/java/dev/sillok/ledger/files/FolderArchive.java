package dev.sillok.ledger.files;

import dev.sillok.ledger.Archive;
import dev.sillok.ledger.Damage;
import dev.sillok.ledger.transparency.Hash;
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
            new Pass(log, pack, reader).read();
        }
    }

    private static final class Pass {
        private final DataFile log;
        private final DataFile pack;
        private final Reader reader;
        private long logEnd;
        private long contentEnd;

        Pass(DataFile log, DataFile pack, Reader reader) {
            this.log = log;
            this.pack = pack;
            this.reader = reader;
        }

        void read() {
            if (!readCommits()) {
                reader.notice("%s ends in an unfinished commit at byte %s; the next writer will set it aside"
                        .formatted(Folder.LOG, logEnd));
            }
            for (long from = 0; from < contentEnd; ) {
                long to = contentEnd;
                Blob.scan(pack, from, to, this::readContent);
                from = to;
            }
        }

        /**
         * Stops at the length that the log has now, so that a busy writer cannot keep it going.
         *
         * @return whether the last commit was finished
         */
        private boolean readCommits() {
            for (long length = log.length(); logEnd < length; ) {
                Frame frame = Frame.read(log, logEnd).orElse(null);
                if (frame == null) {
                    return false;
                }
                reader.commit(frame.commit()); // Even if it is damaged: the chain can tell in which entry.
                try {
                    frame.checked();
                } catch (Damage e) {
                    reader.problem(String.valueOf(e.getMessage()));
                }
                logEnd = frame.end();
                contentEnd = frame.contentEnd();
            }
            return true;
        }

        private void readContent(Blob blob) {
            byte[] bytes = blob.read(pack);
            if (bytes.length > 0 && bytes[0] == 0) {
                readCommits(); // It may have been redacted since they were read.
            }
            reader.content(blob.hash(), bytes, blob.place());
        }
    }

    @Override
    public Set<Hash> withheld() {
        return Withheld.read(folder.path());
    }
}
