package dev.sillok.text.grammar;

import java.util.Arrays;

/** What a model sees of one decision. A feature is known by its values and its place in the list. */
final class Features {
    private int[] hashes = new int[32];
    private int count;

    /** Adds one feature, which is these values together. */
    Features with(int... values) {
        int hash = count + 1;
        for (int value : values) {
            hash = mix(hash, value);
        }
        hashes = count < hashes.length ? hashes : Arrays.copyOf(hashes, count * 3);
        hashes[count++] = hash;
        return this;
    }

    int count() {
        return count;
    }

    /** Of 27 bits: enough that few features meet, and few enough to keep the files small. */
    int hash(int feature) {
        return hashes[feature] >>> 5;
    }

    static int mix(int hash, int value) {
        long mixed = (((long) hash << 32) ^ (value & 0xFFFFFFFFL)) * 0x9E3779B97F4A7C15L;
        return (int) (((mixed ^ (mixed >>> 29)) * 0xBF58476D1CE4E5B9L) >>> 32);
    }

    static int flag(boolean value) {
        return value ? 1 : 0;
    }
}
