package dev.sillok.ledger.transparency;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;

/** A SHA-256 value. Its text form is 64 lower-case hex digits. */
public final class Hash implements Comparable<Hash> {
    public static final int BYTES = 32;

    private static final ThreadLocal<MessageDigest> SHA_256 = ThreadLocal.withInitial(Hash::newDigest);

    private final byte[] bytes;

    private Hash(byte[] bytes) {
        this.bytes = bytes;
    }

    /** The hash of the parts, one after another. */
    public static Hash of(byte[]... parts) {
        MessageDigest digest = SHA_256.get();
        for (byte[] part : parts) {
            digest.update(part);
        }
        return new Hash(digest.digest());
    }

    public static Hash of(String text) {
        return of(text.getBytes(UTF_8));
    }

    /** The RFC 6962 hash of a leaf, which is also an entry's hash in the chain. */
    public static Hash leaf(byte[] data, int offset, int length) {
        MessageDigest digest = SHA_256.get();
        digest.update((byte) 0);
        digest.update(data, offset, length);
        return new Hash(digest.digest());
    }

    public static Hash leaf(byte[] data) {
        return leaf(data, 0, data.length);
    }

    /** The RFC 6962 hash of an inner node. */
    public static Hash node(Hash left, Hash right) {
        return of(new byte[] {1}, left.bytes, right.bytes);
    }

    public static Hash fromBytes(byte[] bytes) {
        if (bytes.length != BYTES) {
            throw new IllegalArgumentException("a hash has 32 bytes, not " + bytes.length);
        }
        return new Hash(bytes.clone());
    }

    /** Takes only the one spelling that {@link #toString} gives, so that equal hashes are equal text. */
    public static Hash fromHex(String hex) {
        for (int i = 0; i < hex.length(); i++) {
            if ((char) (hex.charAt(i) - 'A') < 6) { // One test, as the first of two would go either way at random.
                throw new IllegalArgumentException("a hash is written in lower case");
            }
        }
        return fromBytes(HexFormat.of().parseHex(hex));
    }

    /** A digest of the same function, for data too large to hold. */
    public static MessageDigest newDigest() {
        try {
            return MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new AssertionError("every JDK has SHA-256", e);
        }
    }

    public byte[] bytes() {
        return bytes.clone();
    }

    /** A name for a file or a stream that stands for any text: half of its hash. */
    public static String nameFor(String text) {
        return of(text).toString().substring(0, BYTES);
    }

    /** The first 64 bits, as a key for tables. */
    public long prefix() {
        return ByteBuffer.wrap(bytes).getLong();
    }

    @Override
    public int compareTo(Hash other) {
        return Arrays.compareUnsigned(bytes, other.bytes);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Hash hash && Arrays.equals(bytes, hash.bytes);
    }

    @Override
    public int hashCode() {
        return Long.hashCode(prefix());
    }

    @Override
    public String toString() {
        return HexFormat.of().formatHex(bytes);
    }
}
