package dev.sillok.ledger.files;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.sillok.ledger.Damage;
import dev.sillok.ledger.transparency.Hash;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A piece of content in the pack file: a line with its hash and its length in hex, then its bytes and a newline. */
record Blob(Hash hash, long offset, int length) {
    private static final int HEADER = 74;
    private static final int READ_AHEAD = 1 << 14;
    private static final Pattern FORM = Pattern.compile("([0-9a-f]{64}) (0[0-9a-f]{7})\n");

    long end() {
        return offset + HEADER + length + 1;
    }

    String place() {
        return Folder.PACK + ", byte " + offset;
    }

    static Blob write(DataFile pack, long offset, Hash hash, byte[] bytes) {

        byte[] header = (hash + " " + HexFormat.of().toHexDigits(bytes.length) + "\n").getBytes(US_ASCII);
        pack.write(
                offset,
                ByteBuffer.allocate(HEADER + bytes.length + 1)
                        .put(header)
                        .put(bytes)
                        .put((byte) '\n')
                        .array());
        return new Blob(hash, offset, bytes.length);
    }

    /** Gives each blob between two offsets, without reading its bytes. */
    static void scan(DataFile pack, long from, long to, Consumer<Blob> each) {
        for (long offset = from; offset < to; ) {
            Blob blob = parse(new String(pack.read(offset, HEADER), ISO_8859_1), offset);
            if (blob == null || blob.end() > to || !Arrays.equals(pack.read(blob.end() - 1, 1), new byte[] {'\n'})) {
                throw new Damage("the content at byte " + offset + " of " + Folder.PACK + " is damaged or cut short");
            }
            each.accept(blob);
            offset = blob.end();
        }
    }

    private static @Nullable Blob parse(String line, long offset) {
        Matcher header = FORM.matcher(line);
        return header.matches()
                ? new Blob(Hash.fromHex(header.group(1)), offset, HexFormat.fromHexDigits(header.group(2)))
                : null;
    }

    /** Gives this blob's bytes, and from the same read those of the next ones, for as long as {@code take} wants more. */
    void readOn(DataFile pack, BiPredicate<Blob, byte[]> take) {
        byte[] window = pack.read(offset, HEADER + length + READ_AHEAD);
        for (Blob blob = this; blob != null && blob.end() - offset <= window.length; ) {
            int end = (int) (blob.end() - offset);
            if (!take.test(blob, Arrays.copyOfRange(window, end - 1 - blob.length, end - 1))) {
                return;
            }
            blob = parse(new String(window, end, Math.min(HEADER, window.length - end), ISO_8859_1), blob.end());
        }
    }

    byte[] read(DataFile pack) {
        return pack.read(offset + HEADER, length);
    }

    void erase(DataFile pack) {
        pack.write(offset + HEADER, new byte[length]);
    }
}
