package dev.sillok.ledger;

import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.sillok.ledger.transparency.Hash;
import java.io.IOException;
import java.security.SecureRandom;
import java.util.List;

/** Short texts stored as one piece of content, with a salt so that they cannot be guessed from its hash. */
public record TextPack(byte[] salt, List<String> texts) {
    private static final SecureRandom RANDOM = new SecureRandom();
    private static final ObjectMapper JSON = Json.mapper().build();

    static {
        // By default Jackson would write a long text that it then refuses to read.
        JSON.getFactory()
                .setStreamReadConstraints(StreamReadConstraints.builder()
                        .maxStringLength(Content.MAX_BYTES)
                        .build());
    }

    static byte[] write(List<String> texts) throws IOException {
        byte[] salt = new byte[16];
        RANDOM.nextBytes(salt);
        return JSON.writeValueAsBytes(new TextPack(salt, texts));
    }

    public static List<String> read(byte[] pack) {
        try {
            return JSON.readValue(pack, TextPack.class).texts();
        } catch (IOException e) {
            throw new Damage("content " + Hash.of(pack) + " is not a pack of texts", e);
        }
    }
}
