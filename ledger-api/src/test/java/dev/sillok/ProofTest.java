package dev.sillok;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sillok.ledger.Refusal;
import dev.sillok.ledger.transparency.ConsistencyProof;
import dev.sillok.ledger.transparency.InclusionProof;
import dev.sillok.ledger.transparency.SignedCheckpoint;
import dev.sillok.ledger.transparency.SigningKey;
import dev.sillok.ledger.transparency.VerifierKey;
import dev.sillok.verify.Trust;
import java.util.List;
import org.junit.jupiter.api.Test;

class ProofTest extends Desk {
    private Trust trusting(SignedCheckpoint kept) {
        return new Trust(kept, with(sillok -> sillok.audit().key()), List.of());
    }

    @Test
    void everyEntryHasAProofThatNeedsOnlyTheKey() {
        check(STORY);
        Trust trust = trusting(null);

        try (Sillok sillok = settings().open()) {
            SignedCheckpoint head = sillok.audit().checkpoint();
            for (long position = 0; position < head.checkpoint().size(); position++) {
                assertThat(Audit.verifyProof(
                                        sillok.audit().prove(position, head).bytes(), trust)
                                .problems())
                        .isEmpty();
            }
        }
    }

    @Test
    void aProofFailsForAnotherEntryPlaceOrKey() {
        check(STORY);
        SignedCheckpoint head = checkpoint();
        InclusionProof proof = with(sillok -> sillok.audit().prove(7, head));
        byte[] other = with(sillok -> sillok.audit().prove(8, head)).extra();
        var impostor = VerifierKey.ofLog(
                head.checkpoint().origin(), SigningKey.generate().publicKey());

        assertThat(Audit.verifyProof(new InclusionProof(7, proof.path(), head, other).bytes(), trusting(null))
                        .ok())
                .isFalse();
        assertThat(Audit.verifyProof(new InclusionProof(6, proof.path(), head, proof.extra()).bytes(), trusting(null))
                        .ok())
                .isFalse();
        assertThat(Audit.verifyProof(proof.bytes(), new Trust(null, impostor, List.of()))
                        .ok())
                .isFalse();
        assertThatThrownBy(() -> Audit.verifyProof(proof.bytes(), Trust.NONE)).hasMessageContaining("--key");
    }

    @Test
    void aProofCanBeMadeAgainstAKeptCheckpoint() {
        check(STORY);
        SignedCheckpoint kept = checkpoint();
        check(STORY);
        SignedCheckpoint head = checkpoint();

        assertThat(Audit.verifyProof(
                                with(sillok -> sillok.audit().prove(7, kept)).bytes(), trusting(kept))
                        .ok())
                .isTrue();
        assertThat(Audit.verifyProof(
                                with(sillok -> sillok.audit().prove(7, head)).bytes(), trusting(kept))
                        .ok())
                .isFalse();
        assertThatThrownBy(() ->
                        with(sillok -> sillok.audit().prove(kept.checkpoint().size(), kept)))
                .hasMessageContaining("is not in it");
    }

    @Test
    void aConsistencyProofLinksAKeptCheckpointToTheHead() {
        check(STORY);
        SignedCheckpoint kept = checkpoint();
        check(STORY);
        SignedCheckpoint head = checkpoint();

        ConsistencyProof proof = with(sillok -> sillok.audit().proveSince(kept, head));

        assertThat(Audit.verifyProof(proof.bytes(), trusting(kept)).problems()).isEmpty();
        var shortened = new ConsistencyProof(
                proof.oldSize(), proof.path().subList(1, proof.path().size()), head);
        assertThat(Audit.verifyProof(shortened.bytes(), trusting(kept)).ok()).isFalse();
        assertThatThrownBy(() -> with(sillok -> sillok.audit().proveSince(head, kept)))
                .hasMessageContaining("from an older");
    }

    @Test
    void aWitnessThatIsAskedForMustHaveCosigned() {
        check(STORY);
        List<VerifierKey> witness = List.of(new VerifierKey(
                "witness.example",
                VerifierKey.Type.COSIGNER,
                SigningKey.generate().publicKey()));
        SignedCheckpoint kept = checkpoint();

        assertThat(with(sillok -> sillok.audit().verify(new Trust(kept, null, witness)))
                        .problems())
                .containsExactly("the checkpoint has no cosignature by witness.example");
        assertThatThrownBy(() -> with(sillok -> sillok.audit().verify(new Trust(null, null, witness))))
                .isInstanceOf(Refusal.class);
    }
}
