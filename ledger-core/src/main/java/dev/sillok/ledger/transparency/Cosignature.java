package dev.sillok.ledger.transparency;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sillok.ledger.transparency.Unproven.Kind;
import java.nio.ByteBuffer;
import java.time.Instant;
import java.util.Arrays;

/** A witness's verified word that, at this time, a checkpoint was the largest consistent one it had seen. */
public record Cosignature(String name, Instant time) {
    /** Checks a line that names the witness, as c2sp.org/tlog-cosignature lays it out: seconds, then signature. */
    static Cosignature verify(SignatureLine line, String checkpointText, VerifierKey witness) {
        byte[] bytes = line.signature();
        if (bytes.length != Long.BYTES + PublicKey.SIGNATURE_BYTES) {
            throw bad(witness, "has the wrong length");
        }
        long seconds = ByteBuffer.wrap(bytes).getLong();
        if (seconds < 0 || seconds > Instant.MAX.getEpochSecond()) {
            throw bad(witness, "has an impossible time");
        }
        byte[] message = ("cosignature/v1\ntime " + seconds + "\n" + checkpointText).getBytes(UTF_8);
        if (!witness.key().verifies(message, Arrays.copyOfRange(bytes, Long.BYTES, bytes.length))) {
            throw bad(witness, "does not verify");
        }
        return new Cosignature(witness.name(), Instant.ofEpochSecond(seconds));
    }

    private static Unproven bad(VerifierKey witness, String problem) {
        return new Unproven(Kind.BAD_SIGNATURE, "the cosignature by " + witness.label() + " " + problem);
    }
}
