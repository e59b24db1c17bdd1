package dev.sillok.ledger;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sillok.ledger.transparency.Hash;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A document in an event. The entry holds its hash; its bytes are stored once, and read each time they are needed. */
public final class Content {
    /** Stands for redacted or withheld words wherever they would be shown. */
    public static final String GONE = "[removed]";

    public static final int MAX_BYTES = 255 << 20;

    /** A salt is a line of hex digits, so that a stored text is still text. */
    private static final int SALT_LINE = 33;

    private final Hash hash;
    private final Supplier<Optional<byte[]>> stored;
    private final boolean salted;
    private @Nullable Hash digest;

    Content(Hash hash, Supplier<Optional<byte[]>> stored, boolean salted) {
        this.hash = hash;
        this.stored = stored;
        this.salted = salted;
    }

    public static Content of(byte[] bytes) {
        return new Content(Hash.of(bytes), () -> Optional.of(bytes), false);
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

    /** With a salt before it, so that its hash confirms no guess once it has been erased. */
    Content salted(Hash salt) {
        byte[] line = (salt.toString().substring(0, SALT_LINE - 1) + "\n").getBytes(UTF_8);
        byte[] plain = bytes();
        byte[] whole = ByteBuffer.allocate(SALT_LINE + plain.length)
                .put(line)
                .put(plain)
                .array();
        return new Content(Hash.of(whole), () -> Optional.of(whole), true);
    }

    boolean isSalted() {
        return salted;
    }

    /** Of the bytes as they are stored, with any salt: its name in the ledger. */
    public Hash hash() {
        return hash;
    }

    /** Of the document alone, and so the same in any ledger. Once it is gone, only its name is known. */
    public Hash digest() {
        if (digest == null) {
            digest = salted ? plain().map(Hash::of).orElse(hash) : hash;
        }
        return digest;
    }

    byte[] stored() {
        return stored.get().orElseThrow(() -> new MissingContent(hash));
    }

    /** Its bytes, unless it was redacted or withheld. */
    public Optional<byte[]> plain() {
        return stored.get()
                .map(whole ->
                        salted ? Arrays.copyOfRange(whole, Math.min(SALT_LINE, whole.length), whole.length) : whole);
    }

    /** The text, unless it was redacted or withheld. */
    public Optional<String> find() {
        return plain().map(found -> new String(found, UTF_8));
    }

    /** @throws MissingContent if it was redacted or withheld */
    public byte[] bytes() {
        return plain().orElseThrow(() -> new MissingContent(hash));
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
