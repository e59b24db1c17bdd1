package dev.sillok.ledger.transparency;

import static dev.sillok.ledger.transparency.Fixtures.LOG;
import static dev.sillok.ledger.transparency.Fixtures.WITNESS;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Objects;

/** Each parser with the checks that follow it, and what must hold of it for any input at all. */
enum Parser {
    NOTE {
        @Override
        void use(byte[] input) {
            Note note = Note.parse(input);
            assertThat(note.bytes()).isEqualTo(input);
            note.verify(LOG);
        }
    },
    CHECKPOINT {
        @Override
        void use(byte[] input) {
            var checkpoint = SignedCheckpoint.parse(input);
            assertThat(checkpoint.bytes()).isEqualTo(input);
            checkpoint.cosignatures(List.of(WITNESS));
            checkpoint.verify(LOG);
        }
    },
    KEY {
        @Override
        void use(byte[] input) {
            String text = new String(input, UTF_8);
            assertThat(VerifierKey.parse(text)).hasToString(text);
        }
    },
    INCLUSION {
        @Override
        void use(byte[] input) {
            var proof = InclusionProof.parse(input);
            assertThat(proof.bytes()).isEqualTo(input);
            proof.verify(Objects.requireNonNullElse(proof.extra(), new byte[0]), LOG);
        }
    },
    CONSISTENCY {
        @Override
        void use(byte[] input) {
            var proof = ConsistencyProof.parse(input);
            assertThat(proof.bytes()).isEqualTo(input);
            proof.verify(Fixtures.checkpoint((int) Math.min(proof.oldSize(), Fixtures.SIZE)), LOG);
        }
    };

    abstract void use(byte[] input);

    /** The input prints back as it came, or is refused in one short line that is safe to print. */
    boolean accepts(byte[] input) {
        try {
            use(input);
            return true;
        } catch (Malformed | Unproven e) {
            assertThat(e.getMessage()).matches("[ -~]{1,800}");
            return false;
        }
    }
}
