package dev.sillok.ledger;

import dev.sillok.ledger.transparency.Hash;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One line of the ledger, with its payload still unread.
 *
 * @param actor who signed its commit
 * @param behalf who asked for it, if that is someone else
 * @param blobs the documents that its payload names
 * @param texts the pack that holds its payload's short texts
 */
public record Entry(
        long position,
        String stream,
        long sequence,
        String type,
        int revision,
        String actor,
        @Nullable String behalf,
        Instant recordedAt,
        @Nullable Long cause,
        List<Hash> blobs,
        @Nullable Hash texts,
        Hash prev,
        Slice payload,
        Slice line) {

    /** What the first entry has in place of a previous entry's hash. */
    public static final Hash NO_PREV = Hash.of();

    public static final int MAX_BYTES = 1 << 20;

    /** A part of a commit's bytes. Entries share them, as copying would cost more than parsing. */
    public record Slice(byte[] bytes, int offset, int length) {
        public byte[] copy() {
            return Arrays.copyOfRange(bytes, offset, offset + length);
        }
    }

    public Hash hash() {
        return Hash.leaf(line.bytes(), line.offset(), line.length());
    }

    public boolean isSeal() {
        return type.equals(Seal.TYPE);
    }

    /** The hashes of everything that it keeps beside the chain. */
    public List<Hash> content() {
        return texts == null
                ? blobs
                : Stream.concat(blobs.stream(), Stream.of(texts)).toList();
    }
}
