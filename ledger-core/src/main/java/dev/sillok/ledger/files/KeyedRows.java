package dev.sillok.ledger.files;

import static java.util.Objects.requireNonNull;

import dev.sillok.ledger.transparency.Hash;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Rows of numbers that can be found by a hash. Each row points to the one before it in its bucket, and a fixed table
 * points to each bucket's newest, so nothing is ever moved and a reader needs no lock.
 */
final class KeyedRows {
    private static final int BUCKETS = 1 << 16;
    private static final long NONE = -1;
    private static final int VALUES_AT = Hash.BYTES + Long.BYTES;

    /** A slot after the last bucket's, for the newest row of all. It gives away a table that is older than the rows. */
    private static final int NEWEST = BUCKETS;

    private final Rows rows;
    private final @Nullable DataFile heads;
    private final int columns;
    private final int salt;
    private final Map<Integer, Long> freshHeads = new HashMap<>();

    KeyedRows(@Nullable DataFile file, @Nullable DataFile heads, int columns, int salt, long saved) {
        this.rows = new Rows(file, VALUES_AT + columns * Long.BYTES, salt, saved);
        this.heads = heads;
        this.columns = columns;
        this.salt = salt;
    }

    /** A table of heads with no rows. Its slots are not zero, so that lost pages show as damage. */
    static byte[] emptyHeads(int salt) {
        ByteBuffer slots = ByteBuffer.allocate((NEWEST + 1) * Long.BYTES);
        IntStream.rangeClosed(0, NEWEST).forEach(bucket -> slots.putLong(slot(bucket, NONE, salt)));
        return slots.array();
    }

    long size() {
        return rows.size();
    }

    void add(Hash key, long... values) {
        ByteBuffer row = ByteBuffer.allocate(VALUES_AT + columns * Long.BYTES)
                .put(key.bytes())
                .putLong(head(bucket(key)));
        row.asLongBuffer().put(values);
        freshHeads.put(bucket(key), rows.size());
        rows.add(row.array());
    }

    long[] get(long index) {
        return values(rows.get(index));
    }

    private long[] values(ByteBuffer row) {
        long[] values = new long[columns];
        row.position(VALUES_AT).asLongBuffer().get(values);
        return values;
    }

    /** The rows with this key, newest first. */
    List<long[]> find(Hash key, int most) {
        var found = new ArrayList<long[]>();
        int bucket = bucket(key);
        for (long index = head(bucket); index != NONE && found.size() < most; ) {
            ByteBuffer row = rows.get(index);
            if (Rows.hash(row).equals(key)) {
                found.add(values(row));
            }
            index = before(index, row, bucket);
        }
        return found;
    }

    /** Rows go to disk before the heads that point to them. */
    void write() {
        if (!freshHeads.isEmpty()) {
            checkAge();
            rows.write();
            freshHeads.forEach(this::writeSlot);
            writeSlot(NEWEST, rows.size() - 1);
            requireNonNull(heads).sync();
        }
    }

    void settle() {
        rows.settle();
        freshHeads.clear();
    }

    private long head(int bucket) {
        Long fresh = freshHeads.get(bucket);
        if (fresh != null || rows.saved() == 0) {
            return fresh == null ? NONE : fresh;
        }
        long index = readSlot(bucket);
        checkAge();
        while (index >= rows.saved()) { // Saved by a process that has read further than this one.
            index = before(index, rows.stored(index), bucket);
        }
        return index;
    }

    private void checkAge() {
        if (readSlot(NEWEST) < rows.saved() - 1) {
            throw new BadIndex("a table of heads is older than its rows");
        }
    }

    private long readSlot(int bucket) {
        byte[] bytes = requireNonNull(heads).read((long) bucket * Long.BYTES, Long.BYTES);
        long slot = bytes.length == Long.BYTES ? ByteBuffer.wrap(bytes).getLong() : 0;
        long index = slot >> 24;
        if (index < NONE || slot != slot(bucket, index, salt)) {
            throw new BadIndex("slot " + bucket + " of " + heads.name());
        }
        return index;
    }

    private void writeSlot(int bucket, long index) {
        ByteBuffer slot = ByteBuffer.allocate(Long.BYTES).putLong(slot(bucket, index, salt));
        requireNonNull(heads).write((long) bucket * Long.BYTES, slot.array());
    }

    private static long before(long index, ByteBuffer row, int bucket) {
        long before = row.getLong(Hash.BYTES);
        if (before >= index || before < NONE || row.getChar(0) != bucket) {
            throw new BadIndex("row " + index + " is out of place");
        }
        return before;
    }

    /** Forty bits of row number, and twenty-four of check that are never all zero. */
    private static long slot(int bucket, long index, int salt) {
        return index << 24 | ((index * (NEWEST + 1) + bucket + salt) * 0x9E3779B97F4A7C15L) >>> 40 | 1;
    }

    private static int bucket(Hash key) {
        return (int) (key.prefix() >>> 48);
    }
}
