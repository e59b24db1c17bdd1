package dev.sillok.ledger.files;

import static java.util.Objects.requireNonNull;

import dev.sillok.ledger.transparency.Hash;
import java.nio.ByteBuffer;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;

/**
 * An append-only table of fixed-width rows, each with a checksum. The first are saved in a file, and the newest are in
 * memory. A row follows from the log alone, so two processes that save the same row write the same bytes.
 */
final class Rows {
    private final @Nullable DataFile file;
    private final int width;
    private final int salt;
    private final CRC32C crc = new CRC32C();
    private long saved;
    private ByteBuffer fresh = ByteBuffer.allocate(1 << 12);

    Rows(@Nullable DataFile file, int dataBytes, int salt, long saved) {
        this.file = file;
        this.width = dataBytes + Integer.BYTES;
        this.salt = salt;
        this.saved = saved;
    }

    long size() {
        return saved + fresh.position() / width;
    }

    long saved() {
        return saved;
    }

    void add(byte[] row) {
        if (fresh.remaining() < width) {
            fresh = ByteBuffer.allocate(fresh.capacity() * 2).put(fresh.flip());
        }
        int checksum = checksum(row, size());
        fresh.put(row).putInt(checksum);
    }

    ByteBuffer get(long index) {
        return index < saved ? stored(index) : fresh.slice((int) (index - saved) * width, width);
    }

    /** A row from the file, which another process may have saved beyond what this one knows. */
    ByteBuffer stored(long index) {
        byte[] row = requireNonNull(file).read(index * width, width);
        if (row.length < width || ByteBuffer.wrap(row).getInt(width - Integer.BYTES) != checksum(row, index)) {
            throw new BadIndex("row " + index + " of " + file.name());
        }
        return ByteBuffer.wrap(row);
    }

    /** Makes the newest rows durable. They are still read from memory until {@link #settle}. */
    void write() {
        if (fresh.position() > 0) {
            requireNonNull(file).write(saved * width, fresh.array(), fresh.position());
            file.sync();
        }
    }

    void settle() {
        saved = size();
        fresh.clear();
    }

    private int checksum(byte[] row, long index) {
        crc.reset();
        crc.update(row, 0, width - Integer.BYTES);
        return (int) crc.getValue() ^ Long.hashCode(index) ^ salt;
    }

    static Hash hash(ByteBuffer row) {
        byte[] bytes = new byte[Hash.BYTES];
        row.get(bytes);
        return Hash.fromBytes(bytes);
    }
}
