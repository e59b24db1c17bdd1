package dev.sillok.ledger.transparency;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** One of a note's signatures, not yet verified. */
final class SignatureLine {
    private static final String DASH = "— ";

    private final String name;
    private final int keyId;
    private final byte[] signature;

    SignatureLine(String name, int keyId, byte[] signature) {
        this.name = name;
        this.keyId = keyId;
        this.signature = signature;
    }

    /** Reads to the end, and at least one. */
    static List<SignatureLine> readAll(Lines lines) {
        var all = new ArrayList<SignatureLine>();
        do {
            all.add(read(lines));
            if (all.size() > Note.MAX_SIGNATURES) {
                throw lines.malformed("more than " + Note.MAX_SIGNATURES + " signatures");
            }
        } while (lines.hasNext());
        return all;
    }

    private static SignatureLine read(Lines lines) {
        String[] parts = lines.after(DASH, "a signature line").split(" ", 2);
        if (parts.length != 2 || !VerifierKey.isName(parts[0])) {
            throw lines.malformed("expected a key name without spaces or +, one space, and a signature");
        }
        byte[] bytes = lines.base64(parts[1], "the signature");
        if (bytes.length <= Integer.BYTES) {
            throw lines.malformed("the signature is too short to hold more than a key ID");
        }
        return new SignatureLine(
                parts[0], ByteBuffer.wrap(bytes).getInt(), Arrays.copyOfRange(bytes, Integer.BYTES, bytes.length));
    }

    String name() {
        return name;
    }

    boolean names(VerifierKey key) {
        return name.equals(key.name()) && keyId == key.id();
    }

    /** What follows the key ID. */
    byte[] signature() {
        return signature;
    }

    @Override
    public String toString() {
        var bytes = ByteBuffer.allocate(Integer.BYTES + signature.length);
        return DASH + name + " "
                + Base64Text.encode(bytes.putInt(keyId).put(signature).array()) + "\n";
    }
}
