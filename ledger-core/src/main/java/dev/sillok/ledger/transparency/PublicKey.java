package dev.sillok.ledger.transparency;

import java.util.Arrays;
import org.bouncycastle.math.ec.rfc8032.Ed25519;
import org.jspecify.annotations.Nullable;

/** An Ed25519 public key, decoded once. Its text form is the base64 of its 32 bytes. Safe to share between threads. */
public final class PublicKey {
    static final int BYTES = 32;
    static final int SIGNATURE_BYTES = 64;

    private final Ed25519.PublicPoint point;
    private final byte[] bytes = new byte[BYTES];

    PublicKey(Ed25519.PublicPoint point) {
        this.point = point;
        Ed25519.encodePublicPoint(point, bytes, 0);
    }

    /** @throws Malformed unless the text is a point of prime order; under a small-order key, anyone can sign */
    public static PublicKey parse(String text) {
        return fromBytes(Base64Text.decode(text, problem -> new Malformed("public key: " + problem)));
    }

    static PublicKey fromBytes(byte[] bytes) {
        if (bytes.length != BYTES) {
            throw new Malformed("public key: has " + bytes.length + " bytes, not " + BYTES);
        }
        Ed25519.PublicPoint point = Ed25519.validatePublicKeyFullExport(bytes, 0);
        if (point == null) {
            throw new Malformed("public key: is not an Ed25519 point of prime order");
        }
        return new PublicKey(point);
    }

    public boolean verifies(byte[] message, byte[] signature) {
        return signature.length == SIGNATURE_BYTES && Ed25519.verify(signature, 0, point, message, 0, message.length);
    }

    public byte[] bytes() {
        return bytes.clone();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof PublicKey key && Arrays.equals(bytes, key.bytes);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(bytes);
    }

    @Override
    public String toString() {
        return Base64Text.encode(bytes);
    }
}
