package dev.sillok.verify;

import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * A map from uniformly random 64-bit keys to numbers, at a fifth of a {@code HashMap}'s size, so that a ledger of
 * millions of streams can be verified in a small heap. It grows by a quarter, a shard at a time.
 */
final class LongTable {
    static final long ABSENT = -1;

    private static final int SHARDS = 256;
    private static final double FULLEST = 0.85;

    private final long[][] shards =
            new long[SHARDS][16]; // Pairs of a key and its value plus one; zero is an empty slot.
    private final int[] sizes = new int[SHARDS];

    long get(long key) {
        long[] shard = shards[(int) (key >>> 56)];
        return shard[slot(shard, key) + 1] - 1;
    }

    /** The value must not be negative. */
    void put(long key, long value) {
        int number = (int) (key >>> 56);
        long[] shard = shards[number];
        int slot = slot(shard, key);
        sizes[number] += shard[slot + 1] == 0 ? 1 : 0;
        shard[slot] = key;
        shard[slot + 1] = value + 1;
        if (sizes[number] * 2L > shard.length * FULLEST) {
            long[] larger = new long[2 * (shard.length * 5 / 8)];
            for (int i = 0; i < shard.length; i += 2) {
                if (shard[i + 1] != 0) {
                    System.arraycopy(shard, i, larger, slot(larger, shard[i]), 2);
                }
            }
            shards[number] = larger;
        }
    }

    LongStream values() {
        return Stream.of(shards)
                .flatMapToLong(shard -> IntStream.range(0, shard.length / 2).mapToLong(i -> shard[2 * i + 1] - 1))
                .filter(value -> value != ABSENT);
    }

    private static int slot(long[] shard, long key) {
        int slot = 2 * (int) (((key & 0xffffffffL) * (shard.length / 2)) >>> 32);
        while (shard[slot + 1] != 0 && shard[slot] != key) {
            slot = slot + 2 == shard.length ? 0 : slot + 2;
        }
        return slot;
    }
}
