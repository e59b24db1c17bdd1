package dev.sillok.ledger.transparency;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.regex.Pattern;

/** A named public key with its purpose. Its text form is the "vkey": {@code name+id+base64(type, key)}. */
public record VerifierKey(String name, Type type, PublicKey key) {
    /** The most that a key's text form may hold. */
    public static final int MAX_BYTES = 4096;

    private static final int MAX_NAME_BYTES = 1024;
    private static final Pattern NAME = Pattern.compile("[^+\\p{IsWhite_Space}\\p{Cc}\\p{Cs}]+");

    public enum Type {
        LOG(0x01),
        COSIGNER(0x04);

        private final byte code;

        Type(int code) {
            this.code = (byte) code;
        }

        private static Type of(byte code) {
            return Arrays.stream(values())
                    .filter(type -> type.code == code)
                    .findFirst()
                    .orElseThrow(() -> malformed("type 0x" + HexFormat.of().toHexDigits(code)
                            + " is not supported, only Ed25519 keys of logs (0x01) and cosigners (0x04)"));
        }
    }

    /** @throws Malformed if the name could not stand in a signature line */
    public VerifierKey {
        if (name.getBytes(UTF_8).length > MAX_NAME_BYTES) {
            throw malformed("the name is longer than " + MAX_NAME_BYTES + " bytes");
        }
        if (!isName(name)) {
            throw malformed(
                    "the name " + Printable.quote(name) + " is empty, or has a space, a + or a control character");
        }
    }

    public static VerifierKey ofLog(String name, PublicKey key) {
        return new VerifierKey(name, Type.LOG, key);
    }

    /** Errors never quote the key's own digits, since a private key may have been pasted by mistake. */
    public static VerifierKey parse(String text) {
        if (text.length() > MAX_BYTES) {
            throw malformed("larger than the limit of " + MAX_BYTES + " bytes");
        }
        String[] parts = text.split("\\+", 3);
        if (parts.length != 3) {
            throw malformed("expected NAME+ID+KEY");
        }
        byte[] typed = Base64Text.decode(parts[2], problem -> malformed("the key " + problem));
        if (typed.length == 0) {
            throw malformed("the key is missing");
        }
        var key = new VerifierKey(
                parts[0], Type.of(typed[0]), PublicKey.fromBytes(Arrays.copyOfRange(typed, 1, typed.length)));
        String id = HexFormat.of().toHexDigits(key.id());
        if (!parts[1].equals(id)) {
            throw malformed("the ID does not match the name and key, which give " + id);
        }
        return key;
    }

    static boolean isName(String name) {
        return NAME.matcher(name).matches();
    }

    /** The four bytes that open each of this key's signatures. */
    int id() {
        return ByteBuffer.wrap(Hash.of((name + "\n").getBytes(UTF_8), typed()).bytes())
                .getInt();
    }

    /** How messages name this key. */
    String label() {
        return Printable.quote(name + "+" + HexFormat.of().toHexDigits(id()));
    }

    private byte[] typed() {
        return ByteBuffer.allocate(1 + PublicKey.BYTES)
                .put(type.code)
                .put(key.bytes())
                .array();
    }

    private static Malformed malformed(String problem) {
        return new Malformed("verifier key: " + problem);
    }

    @Override
    public String toString() {
        return name + "+" + HexFormat.of().toHexDigits(id()) + "+" + Base64Text.encode(typed());
    }
}
