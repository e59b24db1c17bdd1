package dev.sillok.ledger.bundle;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.sillok.ledger.Commit;
import dev.sillok.ledger.Entry;
import dev.sillok.ledger.Refusal;
import dev.sillok.ledger.Seal;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.function.Consumer;

/** Cuts lines of entries into commits, each ending at a seal, and never holds more than one commit's limit. */
final class CommitSplitter {
    private static final byte[] SEAL_END = ("\"type\":\"" + Seal.TYPE + "\"}\n").getBytes(US_ASCII);

    private final Path name;
    private final Consumer<Commit> each;
    private byte[] buffer = new byte[1 << 16];
    private int filled;
    private int lineStart;
    private long lines;
    private long commitLine;

    CommitSplitter(Path name, Consumer<Commit> each) {
        this.name = name;
        this.each = each;
    }

    void split(InputStream in) throws IOException {
        for (int read; (read = in.read(buffer, filled, buffer.length - filled)) > 0; ) {
            int used = cut(filled, filled + read);
            filled += read - used;
            lineStart -= used;
            System.arraycopy(buffer, used, buffer, 0, used == 0 ? 0 : filled);
            if (filled - lineStart > Entry.MAX_BYTES || filled >= Commit.MAX_BYTES) {
                throw new Refusal("%s, line %s is too large: an entry may hold 1 MiB, and a commit 64 MiB"
                        .formatted(name, lines + 1));
            }
            if (filled == buffer.length) {
                buffer = Arrays.copyOf(buffer, buffer.length * 2);
            }
        }
        if (filled > 0) {
            each.accept(new Commit(commitLine, Arrays.copyOf(buffer, filled))); // Unsealed, as its reader will find.
        }
    }

    /** Gives the commits that end in the new bytes, and says where the next one starts. */
    private int cut(int from, int to) {
        int start = 0;
        for (int at = from; at < to; at++) {
            if (buffer[at] == '\n') {
                lines++;
                lineStart = at + 1;
                int tail = lineStart - SEAL_END.length;
                if (tail >= start && Arrays.equals(buffer, tail, lineStart, SEAL_END, 0, SEAL_END.length)) {
                    each.accept(new Commit(commitLine, Arrays.copyOfRange(buffer, start, lineStart)));
                    start = lineStart;
                    commitLine = lines;
                }
            }
        }
        return start;
    }
}
