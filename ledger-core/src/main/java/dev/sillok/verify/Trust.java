package dev.sillok.verify;

import dev.sillok.ledger.Words;
import dev.sillok.ledger.transparency.SignedCheckpoint;
import dev.sillok.ledger.transparency.VerifierKey;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What an auditor brings from outside the ledger.
 *
 * @param checkpoint one kept from earlier, which the ledger must continue
 * @param key the key that the ledger must sign its checkpoints with
 * @param witnesses those who must all have cosigned the kept checkpoint
 */
public record Trust(
        @Nullable SignedCheckpoint checkpoint, @Nullable VerifierKey key, List<VerifierKey> witnesses) {
    public static final Trust NONE = new Trust(null, null, List.of());

    /** Notes each witness's cosignature, or its absence. */
    void checkWitnesses(SignedCheckpoint signed, VerifyFindings findings) {
        for (VerifierKey witness : witnesses) {
            var cosignatures = signed.cosignatures(List.of(witness));
            if (cosignatures.isEmpty()) {
                findings.problem("the checkpoint has no cosignature by " + witness.name());
            } else {
                findings.notice("%s saw %s by %s"
                        .formatted(
                                witness.name(),
                                Words.count(signed.checkpoint().size(), "entry"),
                                cosignatures.get(0).time()));
            }
        }
    }
}
