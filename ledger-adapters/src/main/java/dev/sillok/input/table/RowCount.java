package dev.sillok.input.table;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sillok.coherence.Corpus;
import dev.sillok.input.files.InputFile;
import dev.sillok.input.files.Limits;
import dev.sillok.input.json.JsonFiles;
import java.io.IOException;
import java.io.InputStream;

/** Refuses a file of too many rows as it streams by, where holding it to count them could exhaust the heap. */
public final class RowCount {
    /** Anything smaller is counted once it is held. So is a pipe, which cannot be read twice. */
    private static final int LARGE = 8 << 20;

    private RowCount() {}

    /** @param file not yet opened */
    public static void check(InputFile file) {
        long size = file.knownSize();
        if (size > LARGE && size <= Limits.TABLE_BYTES) {
            file.place().check(file.read(RowCount::atLeast) - Table.HEADER_LINES, Corpus.MAX_ROWS, "rows");
        }
    }

    /**
     * Counts the lines that end outside quotes and hold a letter or digit. Neither UTF-16 nor JSON that is spread over
     * lines can be counted that way, so they give none.
     */
    private static long atLeast(InputStream bytes) throws IOException {
        byte[] block = new byte[1 << 16];
        long rows = 0;
        boolean quoted = false;
        boolean filled = false;
        boolean first = true;
        for (int read; (read = bytes.readNBytes(block, 0, block.length)) > 0; first = false) {
            if (first && !isOneRowToALine(new String(block, 0, read, UTF_8))) {
                return 0;
            }
            for (int at = 0; at < read; at++) {
                quoted ^= block[at] == '"';
                filled |= block[at] > 0 && Character.isLetterOrDigit(block[at]);
                if (!quoted && filled && (block[at] == '\n' || block[at] == '\r')) {
                    rows++;
                    filled = false;
                }
            }
        }
        return rows;
    }

    private static boolean isOneRowToALine(String start) {
        return start.indexOf(0) < 0 && !JsonFiles.isDocument(start.replace("\uFEFF", ""));
    }
}
