package dev.sillok.ledger.transparency;

import static dev.sillok.ledger.transparency.Fixtures.KEY;
import static dev.sillok.ledger.transparency.Fixtures.LOG;
import static dev.sillok.ledger.transparency.Fixtures.NODES;
import static dev.sillok.ledger.transparency.Fixtures.ORIGIN;
import static dev.sillok.ledger.transparency.Fixtures.WITNESS_KEY;
import static dev.sillok.ledger.transparency.Fixtures.assertMalformed;
import static dev.sillok.ledger.transparency.Fixtures.assertUnproven;
import static dev.sillok.ledger.transparency.Fixtures.bytes;
import static dev.sillok.ledger.transparency.Fixtures.checkpoint;
import static dev.sillok.ledger.transparency.Fixtures.entry;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sillok.ledger.transparency.Unproven.Kind;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ProofFilesTest {
    private static final SignedCheckpoint SIGNED = checkpoint(13).sign(KEY);
    private static final List<Hash> PATH = Tree.inclusion(5, 13, NODES);
    private static final InclusionProof INCLUSION = new InclusionProof(5, PATH, SIGNED, entry(5));
    private static final String HASH_LINE = Base64Text.encode(new byte[32]) + "\n";

    @Test
    void anInclusionProofThatHoldsItsEntryStandsAlone() {
        var parsed = InclusionProof.parse(INCLUSION.bytes());

        parsed.verify(parsed.extra(), LOG);
        assertThat(parsed).isEqualTo(INCLUSION);
        assertThat(parsed.extra()).isEqualTo(entry(5));
    }

    @Test
    void extraDataMayBeAbsentEmptyOrAsLargeAsTheLimit() {
        for (byte[] extra : new byte[][] {null, {}, new byte[InclusionProof.MAX_EXTRA_BYTES]}) {
            var parsed = InclusionProof.parse(new InclusionProof(5, PATH, SIGNED, extra).bytes());

            parsed.verify(entry(5), LOG);
            assertThat(parsed.extra()).isEqualTo(extra);
        }
    }

    @Test
    void anInclusionProofHoldsForOneEntryPositionAndKey() {
        var forged = new InclusionProof(5, PATH, checkpoint(13).sign(WITNESS_KEY), null);

        assertUnproven(() -> INCLUSION.verify(entry(4), LOG), Kind.WRONG_ROOT);
        assertUnproven(() -> new InclusionProof(4, PATH, SIGNED, null).verify(entry(5), LOG), Kind.WRONG_ROOT);
        assertUnproven(() -> new InclusionProof(13, PATH, SIGNED, null).verify(entry(5), LOG), Kind.WRONG_SIZE);
        assertUnproven(() -> forged.verify(entry(5), LOG), Kind.UNKNOWN_KEY);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 6, 8, 13})
    void aConsistencyProofComesBackVerified(int oldSize) {
        var parsed = ConsistencyProof.parse(consistency(oldSize).bytes());

        parsed.verify(checkpoint(oldSize), LOG);
        assertThat(parsed).isEqualTo(consistency(oldSize));
        assertUnproven(() -> parsed.verify(new Checkpoint(ORIGIN, oldSize, Hash.of("fork")), LOG), Kind.WRONG_ROOT);
    }

    @Test
    void aConsistencyProofHoldsForOneOldCheckpointAndKey() {
        var foreign = new Checkpoint("log.example/other", 6, checkpoint(6).root());
        var forged = new ConsistencyProof(0, List.of(), checkpoint(13).sign(WITNESS_KEY));

        assertUnproven(() -> consistency(6).verify(checkpoint(7), LOG), Kind.WRONG_SIZE);
        assertUnproven(() -> consistency(6).verify(foreign, LOG), Kind.WRONG_ORIGIN);
        assertUnproven(() -> forged.verify(checkpoint(0), LOG), Kind.UNKNOWN_KEY);
        assertUnproven(() -> new ConsistencyProof(0, PATH, SIGNED).verify(checkpoint(0), LOG), Kind.WRONG_SIZE);
        assertUnproven(() -> new ConsistencyProof(14, List.of(), SIGNED).verify(checkpoint(14), LOG), Kind.WRONG_SIZE);
    }

    @Test
    void noByteOfAProofCanChangeOrBeCutOffUnnoticed() {
        refusesAllDamage(INCLUSION.bytes(), file -> {
            var proof = InclusionProof.parse(file);
            proof.verify(proof.extra(), LOG);
        });
        refusesAllDamage(
                consistency(6).bytes(), file -> ConsistencyProof.parse(file).verify(checkpoint(6), LOG));
    }

    @Test
    void linesAreCountedFromTheTopOfTheFile() {
        assertMalformed(() -> inclusionWith("@v1", "@v2"), "inclusion proof, line 1: expected c2sp.org/tlog-proof@v1");
        assertMalformed(() -> inclusionWith("index 5", "index 05"), "line 3: the index");
        assertMalformed(() -> inclusionWith("index 5\n", "index 5\nAAAA\n"), "line 4: the proof hash has 3 bytes");
        assertMalformed(() -> inclusionWith("\n13\n", "\nx\n"), "line 10: the tree size");
        assertMalformed(() -> inclusionWith("—", "-"), "line 13: expected a signature line");
        assertMalformed(() -> ConsistencyProof.parse(SIGNED.bytes()), "consistency proof, line 1: expected \"old");
    }

    @Test
    void whatIsPastALimitIsNeitherReadNorWritten() {
        byte[] tooMuch = new byte[InclusionProof.MAX_EXTRA_BYTES + 1];
        var tooLong = Collections.nCopies(64, Tree.EMPTY_ROOT);

        assertThat(ConsistencyProof.parse(bytes("old 1\n" + HASH_LINE.repeat(63) + "\n" + SIGNED))
                        .path())
                .hasSize(63);
        assertMalformed(
                () -> ConsistencyProof.parse(bytes("old 1\n" + HASH_LINE.repeat(64) + "\n" + SIGNED)),
                "line 65: more than 63");
        assertMalformed(
                () -> inclusionWith(Base64Text.encode(entry(5)), Base64Text.encode(tooMuch)), "line 2: the extra data");
        assertMalformed(() -> inclusionWith("\n\n—", "\n" + "x".repeat(Note.MAX_BYTES) + "\n\n—"), "limit of 524288");
        assertMalformed(() -> InclusionProof.parse(new byte[InclusionProof.MAX_BYTES + 1]), "limit");
        assertMalformed(() -> ConsistencyProof.parse(new byte[ConsistencyProof.MAX_BYTES + 1]), "limit");
        assertMalformed(() -> new InclusionProof(5, PATH, SIGNED, tooMuch), "extra data");
        assertMalformed(() -> new InclusionProof(5, tooLong, SIGNED, null), "63 hashes");
        assertMalformed(() -> new ConsistencyProof(5, tooLong, SIGNED), "63 hashes");
    }

    private static void refusesAllDamage(byte[] file, Consumer<byte[]> verify) {
        verify.accept(file);
        for (int i = 0; i < file.length; i++) {
            byte[] changed = file.clone();
            changed[i] ^= 1;
            for (byte[] damaged : List.of(changed, Arrays.copyOf(file, i))) {
                assertThatThrownBy(() -> verify.accept(damaged), "byte %d", i)
                        .isInstanceOfAny(Malformed.class, Unproven.class);
            }
        }
    }

    private static ConsistencyProof consistency(int oldSize) {
        return new ConsistencyProof(oldSize, Tree.consistency(oldSize, 13, NODES), SIGNED);
    }

    private static InclusionProof inclusionWith(String from, String to) {
        return InclusionProof.parse(bytes(new String(INCLUSION.bytes(), UTF_8).replace(from, to)));
    }
}
