package dev.sillok.record;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sillok.ledger.transparency.PublicKey;
import dev.sillok.ledger.transparency.SigningKey;
import java.util.Base64;

/**
 * An event that gives the ledger a name, and a key for its checkpoints. Anyone can copy a public key into an entry, so
 * that key must itself vouch for the operator who records it.
 */
public interface NewOrigin {
    String origin();

    PublicKey key();

    /** The key's signature over the origin and the operator's key, in base64. */
    String endorsement();

    static String endorse(String origin, SigningKey key, PublicKey operator) {
        return Base64.getEncoder().encodeToString(key.sign(message(origin, operator)));
    }

    default boolean endorses(PublicKey operator) {
        return endorsement().matches("[A-Za-z0-9+/]{86}==")
                && key().verifies(
                                message(origin(), operator), Base64.getDecoder().decode(endorsement()));
    }

    private static byte[] message(String origin, PublicKey operator) {
        return ("sillok/origin/v1\n" + origin + "\n" + operator).getBytes(UTF_8);
    }
}
