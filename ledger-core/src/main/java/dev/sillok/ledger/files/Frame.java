package dev.sillok.ledger.files;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.sillok.ledger.Commit;
import dev.sillok.ledger.Damage;
import java.nio.ByteBuffer;
import java.util.HexFormat;
import java.util.Optional;
import java.util.zip.CRC32C;

/**
 * A commit in the log file: a header line, then the commit's bytes. The header has a checksum of its own, so a damaged
 * length is never taken for a write that was cut short.
 *
 * @param contentEnd how long the content pack was once this commit's content had been added
 * @param intact whether the commit's bytes have the checksum that the header gives
 */
record Frame(long offset, Commit commit, long contentEnd, boolean intact) {
    /** {@code #}, then in hex: position (12 digits), content end (12), length (8), two checksums (8 each). */
    private static final int HEADER = 54;

    private static final int CHECKED = HEADER - 9;
    private static final HexFormat HEX = HexFormat.of();

    long end() {
        return offset + HEADER + commit.bytes().length;
    }

    /** @throws Damage unless the frame is intact */
    Frame checked() {
        if (!intact) {
            throw new Damage("the commit that starts at entry %s (%s, byte %s) fails its checksum"
                    .formatted(commit.position(), Folder.LOG, offset));
        }
        return this;
    }

    byte[] bytes() {
        byte[] body = commit.bytes();
        byte[] fields = ("#" + HEX.toHexDigits(commit.position(), 12) + " " + HEX.toHexDigits(contentEnd, 12) + " "
                        + HEX.toHexDigits(body.length) + " " + checksum(body, body.length) + " ")
                .getBytes(US_ASCII);
        return ByteBuffer.allocate(HEADER + body.length)
                .put(fields)
                .put((checksum(fields, CHECKED) + "\n").getBytes(US_ASCII))
                .put(body)
                .array();
    }

    /**
     * The frame at this offset, unless the file ends before the frame does, or holds only zeros from here on, as after
     * a power cut. Zeros that begin inside a frame cannot be told from damage, and count as such.
     *
     * @throws Damage if its header is complete, and wrong
     */
    static Optional<Frame> read(DataFile log, long offset) {
        try {
            return readOnce(log, offset).map(Frame::checked);
        } catch (Damage e) {
            return readOnce(log, offset); // A writer may have replaced an unfinished commit during the first reading.
        }
    }

    private static Optional<Frame> readOnce(DataFile log, long offset) {
        long room = log.length() - offset - HEADER;
        byte[] bytes = room < 0 ? new byte[0] : log.read(offset, HEADER);
        if (bytes.length < HEADER || (bytes[0] == 0 && log.isZeroFrom(offset))) {
            return Optional.empty();
        }
        String header = new String(bytes, ISO_8859_1);
        try {
            int length = HexFormat.fromHexDigits(header, 27, 35);
            if (!header.endsWith(checksum(bytes, CHECKED) + "\n") || length <= 0 || length > Commit.MAX_BYTES) {
                throw new IllegalArgumentException("wrong checksum or length");
            }
            if (length > room) {
                return Optional.empty();
            }
            byte[] body = log.read(offset + HEADER, length);
            var commit = new Commit(HexFormat.fromHexDigitsToLong(header, 1, 13), body);
            long contentEnd = HexFormat.fromHexDigitsToLong(header, 14, 26);
            return Optional.of(
                    new Frame(offset, commit, contentEnd, header.startsWith(checksum(body, body.length), 36)));
        } catch (IllegalArgumentException e) {
            throw new Damage("the commit header at byte " + offset + " of " + Folder.LOG + " is damaged", e);
        }
    }

    private static String checksum(byte[] bytes, int length) {
        var crc = new CRC32C();
        crc.update(bytes, 0, length);
        return HEX.toHexDigits((int) crc.getValue());
    }
}
