package dev.sillok.ledger.transparency;

import java.security.SecureRandom;
import org.bouncycastle.math.ec.rfc8032.Ed25519;

/** An Ed25519 private key. Safe to share between threads. */
public final class SigningKey {
    public static final int SEED_BYTES = 32;

    private final byte[] seed;
    private final PublicKey publicKey;

    private SigningKey(byte[] seed) {
        this.seed = seed;
        this.publicKey = new PublicKey(Ed25519.generatePublicKey(seed, 0));
    }

    public static SigningKey generate() {
        byte[] seed = new byte[SEED_BYTES];
        new SecureRandom().nextBytes(seed);
        return new SigningKey(seed);
    }

    /** @throws Malformed unless the seed has 32 bytes */
    public static SigningKey fromSeed(byte[] seed) {
        if (seed.length != SEED_BYTES) {
            throw new Malformed("signing key: the seed has " + seed.length + " bytes, not " + SEED_BYTES);
        }
        return new SigningKey(seed.clone());
    }

    public PublicKey publicKey() {
        return publicKey;
    }

    public byte[] sign(byte[] message) {
        byte[] signature = new byte[PublicKey.SIGNATURE_BYTES];
        // Given the public key, the library skips deriving it, which is half the work.
        Ed25519.sign(seed, 0, publicKey.bytes(), 0, message, 0, message.length, signature, 0);
        return signature;
    }

    @Override
    public String toString() {
        return "signing key for " + publicKey;
    }
}
