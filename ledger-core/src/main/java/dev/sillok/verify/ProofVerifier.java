package dev.sillok.verify;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.sillok.ledger.Commit;
import dev.sillok.ledger.Damage;
import dev.sillok.ledger.Entry;
import dev.sillok.ledger.Refusal;
import dev.sillok.ledger.Words;
import dev.sillok.ledger.transparency.ConsistencyProof;
import dev.sillok.ledger.transparency.InclusionProof;
import dev.sillok.ledger.transparency.SignedCheckpoint;
import dev.sillok.ledger.transparency.Unproven;
import dev.sillok.ledger.transparency.VerifierKey;
import java.nio.ByteBuffer;

/** Verifies a proof file, with no ledger at hand. */
public final class ProofVerifier {
    private ProofVerifier() {}

    /**
     * Checks an inclusion proof that carries its entry, or a consistency proof from the kept checkpoint.
     *
     * @throws Malformed if the file is neither
     */
    public static Verification verify(byte[] file, Trust trust) {
        VerifierKey key = trust.key();
        if (key == null) {
            throw new Refusal(
                    "a file is read as a proof, which needs the ledger's key: give it with --key (`sillok checkpoint` shows it). A bundle is a folder, so unpack an archive first");
        }
        var findings = new VerifyFindings();
        long size = 0;
        try {
            SignedCheckpoint signed = new String(file, ISO_8859_1).startsWith("old ")
                    ? consistency(ConsistencyProof.parse(file), key, trust, findings)
                    : inclusion(InclusionProof.parse(file), key, trust, findings);
            trust.checkWitnesses(signed, findings);
            size = signed.checkpoint().size();
        } catch (Unproven | Damage e) {
            findings.problem(String.valueOf(e.getMessage()));
        }
        String completeness = "unproven: a proof shows what a signed checkpoint holds, and nothing of other entries";
        return new Verification(
                findings.problems().isEmpty(),
                size,
                findings.problems(),
                findings.notices(),
                key.toString(),
                completeness,
                0,
                0);
    }

    private static SignedCheckpoint inclusion(
            InclusionProof proof, VerifierKey key, Trust trust, VerifyFindings findings) {
        byte[] line = proof.extra();
        if (line == null) {
            throw new Refusal("the proof does not carry its entry in an extra line");
        }
        proof.verify(line, key);
        if (trust.checkpoint() != null
                && !trust.checkpoint().checkpoint().equals(proof.checkpoint().checkpoint())) {
            findings.problem(
                    "the proof is against another checkpoint than the kept one; `sillok prove --checkpoint` makes one against it");
        }
        Entry entry = new Commit(
                        proof.index(),
                        ByteBuffer.allocate(line.length + 1)
                                .put(line)
                                .put((byte) '\n')
                                .array())
                .entries()
                .get(0);
        findings.notice("entry %s, a %s by %s at %s, is in the ledger"
                .formatted(proof.index(), entry.type(), entry.actor(), entry.recordedAt()));
        return proof.checkpoint();
    }

    private static SignedCheckpoint consistency(
            ConsistencyProof proof, VerifierKey key, Trust trust, VerifyFindings findings) {
        SignedCheckpoint old = trust.checkpoint();
        if (old == null) {
            throw new Refusal("a consistency proof starts from a checkpoint that you kept: give it with --checkpoint");
        }
        old.verify(key);
        proof.verify(old.checkpoint(), key);
        findings.notice("the ledger begins with the "
                + Words.count(old.checkpoint().size(), "entry") + " of the kept checkpoint");
        return proof.checkpoint();
    }
}
