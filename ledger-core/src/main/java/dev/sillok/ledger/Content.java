package dev.sillok.ledger;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sillok.ledger.transparency.Hash;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A document in an event. The entry holds its hash; its bytes are stored once, and read each time they are needed. */
public final class Content {
    /** Stands for redacted or withheld words wherever they would be shown. */
    public static final String GONE = "[removed]";

    public static final int MAX_BYTES = 255 << 20;

    private final Hash hash;
    private final Supplier<Optional<byte[]>> bytes;

    Content(Hash hash, Supplier<Optional<byte[]>> bytes) {
        this.hash = hash;
        this.bytes = bytes;
    }

    public static Content of(byte[] bytes) {
        return new Content(Hash.of(bytes), () -> Optional.of(bytes));
    }

    public static Content of(String text) {
        return of(text.getBytes(UTF_8));
    }

    /**
     * Stored bytes, unless they have been erased.
     *
     * @throws Damage if they are neither erased nor what the hash names
     */
    public static Optional<byte[]> checked(Hash hash, byte[] stored, String place) {
        if (Hash.of(stored).equals(hash)) {
            return Optional.of(stored);
        }
        if (stored.length > 0 && Arrays.equals(stored, new byte[stored.length])) {
            return Optional.empty();
        }
        throw new Damage("content " + hash + " (" + place + ") has been changed: its hash is " + Hash.of(stored));
    }

    public Hash hash() {
        return hash;
    }

    /** The text, unless it was redacted or withheld. */
    public Optional<String> find() {
        return bytes.get().map(found -> new String(found, UTF_8));
    }

    /** @throws MissingContent if it was redacted or withheld */
    public byte[] bytes() {
        return bytes.get().orElseThrow(() -> new MissingContent(hash));
    }

    /** @throws MissingContent if it was redacted or withheld */
    public String text() {
        return new String(bytes(), UTF_8);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Content content && hash.equals(content.hash);
    }

    @Override
    public int hashCode() {
        return hash.hashCode();
    }

    @Override
    public String toString() {
        return hash.toString();
    }
}
