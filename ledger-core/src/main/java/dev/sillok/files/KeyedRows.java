package dev.sillok.files;

import static java.util.Objects.requireNonNull;

import dev.sillok.transparency.Hash;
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

    private final Rows rows;
    private final @Nullable DataFile heads;
    private final int columns;
    private final Map<Integer, Long> freshHeads = new HashMap<>();

    KeyedRows(@Nullable DataFile file, @Nullable DataFile heads, int columns, long saved) {
        this.rows = new Rows(file, VALUES_AT + columns * Long.BYTES, saved);
        this.heads = heads;
        this.columns = columns;
    }

    /** A table of heads with no rows. Its slots are not zero, so that lost pages show as damage. */
    static byte[] emptyHeads() {
        ByteBuffer slots = ByteBuffer.allocate(BUCKETS * Long.BYTES);
        IntStream.range(0, BUCKETS).forEach(bucket -> slots.putLong(slot(bucket, NONE)));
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
        long[] values = new long[columns];
        rows.get(index).position(VALUES_AT).asLongBuffer().get(values);
        return values;
    }

    /** The rows with this key, newest first. */
    List<long[]> find(Hash key, int most) {
        var found = new ArrayList<long[]>();
        for (long index = head(bucket(key)); index != NONE && found.size() < most; ) {
            ByteBuffer row = rows.get(index);
            if (Rows.hash(row).equals(key)) {
                found.add(get(index));
            }
            index = before(index, row);
        }
        return found;
    }

    /** Rows go to disk before the heads that point to them. */
    void save() {
        rows.save();
        if (!freshHeads.isEmpty()) {
            DataFile file = requireNonNull(heads);
            freshHeads.forEach((bucket, index) -> file.write(
                    (long) bucket * Long.BYTES,
                    ByteBuffer.allocate(Long.BYTES).putLong(slot(bucket, index)).array()));
            file.sync();
            freshHeads.clear();
        }
    }

    private long head(int bucket) {
        Long fresh = freshHeads.get(bucket);
        if (fresh != null || rows.saved() == 0) {
            return fresh == null ? NONE : fresh;
        }
        byte[] bytes = requireNonNull(heads).read((long) bucket * Long.BYTES, Long.BYTES);
        long slot = bytes.length == Long.BYTES ? ByteBuffer.wrap(bytes).getLong() : 0;
        long index = slot >> 24;
        if (slot != slot(bucket, index)) {
            throw new BadIndex("slot " + bucket + " of " + heads.name());
        }
        while (index >= rows.saved()) { // Saved by a process that has read further than this one.
            index = before(index, rows.stored(index));
        }
        return index;
    }

    private static long before(long index, ByteBuffer row) {
        long before = row.getLong(Hash.BYTES);
        if (before >= index || before < NONE) {
            throw new BadIndex("row " + index + " points forwards");
        }
        return before;
    }

    /** Forty bits of row number, and twenty-four of check that are never all zero. */
    private static long slot(int bucket, long index) {
        return index << 24 | ((index * BUCKETS + bucket) * 0x9E3779B97F4A7C15L) >>> 40 | 1;
    }

    private static int bucket(Hash key) {
        return (int) (key.prefix() >>> 48);
    }
}
