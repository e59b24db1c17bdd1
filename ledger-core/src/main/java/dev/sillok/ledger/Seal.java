package dev.sillok.ledger;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.sillok.ledger.transparency.PublicKey;
import dev.sillok.ledger.transparency.SigningKey;
import java.nio.ByteBuffer;
import java.util.Base64;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The last entry of a commit. Its signature covers the seal's own envelope, and through that envelope's {@code prev},
 * every entry before it.
 */
public final class Seal {
    public static final String TYPE = "seal";

    static final byte[] UNSIGNED = "{}".getBytes(US_ASCII);

    private static final byte[] CONTEXT = "sillok/seal/v1\n".getBytes(US_ASCII);
    private static final Pattern PAYLOAD = Pattern.compile("\\{\"signature\":\"([A-Za-z0-9+/]{85}[AQgw]==)\"}");

    private Seal() {}

    /** The payload that signs a seal, given that seal's line with an empty payload. */
    static byte[] sign(byte[] unsigned, SigningKey key) {
        byte[] message = ByteBuffer.allocate(CONTEXT.length + unsigned.length)
                .put(CONTEXT)
                .put(unsigned)
                .array();
        String signature = Base64.getEncoder().encodeToString(key.sign(message));
        return ("{\"signature\":\"" + signature + "\"}").getBytes(US_ASCII);
    }

    public static boolean isSignedBy(Entry seal, PublicKey key) {
        Entry.Slice line = seal.line();
        Entry.Slice payload = seal.payload();
        Matcher signature = PAYLOAD.matcher(new String(payload.copy(), ISO_8859_1));
        int after = payload.offset() + payload.length();
        byte[] message = ByteBuffer.allocate(CONTEXT.length + line.length() - payload.length() + UNSIGNED.length)
                .put(CONTEXT)
                .put(line.bytes(), line.offset(), payload.offset() - line.offset())
                .put(UNSIGNED)
                .put(line.bytes(), after, line.offset() + line.length() - after)
                .array();
        return signature.matches() && key.verifies(message, Base64.getDecoder().decode(signature.group(1)));
    }
}
