package dev.sillok.ledger.transparency;

import static dev.sillok.ledger.transparency.Fixtures.KEY;
import static dev.sillok.ledger.transparency.Fixtures.LOG;
import static dev.sillok.ledger.transparency.Fixtures.ORIGIN;
import static dev.sillok.ledger.transparency.Fixtures.WITNESS;
import static dev.sillok.ledger.transparency.Fixtures.WITNESS_KEY;
import static dev.sillok.ledger.transparency.Fixtures.assertMalformed;
import static dev.sillok.ledger.transparency.Fixtures.assertUnproven;
import static dev.sillok.ledger.transparency.Fixtures.bytes;
import static dev.sillok.ledger.transparency.Fixtures.checkpoint;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sillok.ledger.transparency.Unproven.Kind;
import java.nio.ByteBuffer;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class SignedCheckpointTest {
    private static final SignedCheckpoint SIGNED = checkpoint(13).sign(KEY);
    private static final String TEXT = Note.parse(SIGNED.bytes()).text();

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 13})
    void aCheckpointComesBackVerified(int size) {
        var parsed = SignedCheckpoint.parse(checkpoint(size).sign(KEY).bytes());

        parsed.verify(LOG);
        assertThat(parsed.checkpoint()).isEqualTo(checkpoint(size));
        assertThat(parsed).isEqualTo(checkpoint(size).sign(KEY));
    }

    @Test
    void eachWayToFailHasItsKind() {
        assertUnproven(() -> checkpoint(13).sign(WITNESS_KEY).verify(LOG), Kind.UNKNOWN_KEY);
        assertUnproven(() -> withSize("12").verify(LOG), Kind.BAD_SIGNATURE);
        assertUnproven(() -> signed(TEXT.replace(ORIGIN, "log.example/other")).verify(LOG), Kind.WRONG_ORIGIN);
        assertUnproven(() -> new Checkpoint(ORIGIN, 0, Hash.of("a")).sign(KEY).verify(LOG), Kind.WRONG_ROOT);
    }

    @Test
    void extensionLinesAreKeptAndSigned() {
        var extended = signed(TEXT + "colour red\n");

        extended.verify(LOG);
        assertThat(extended.checkpoint()).isEqualTo(checkpoint(13));
        assertUnproven(
                () -> parse(extended.toString().replace("colour red", "blue")).verify(LOG), Kind.BAD_SIGNATURE);
    }

    @ParameterizedTest
    @ValueSource(strings = {"013", "+13", "-1", " 13", "13 ", "1e3", "١٣", "", "9223372036854775808"})
    void aSizeHasOneSpelling(String size) {
        assertMalformed(() -> withSize(size), "checkpoint, line 2: the tree size");
    }

    @Test
    void badSyntaxIsNamedWithItsLine() {
        assertMalformed(() -> signed(TEXT.replace(ORIGIN, "")), "line 1: the origin is empty");
        assertMalformed(() -> signed(ORIGIN + "\n13\n"), "line 3: the root hash has 0 bytes");
        assertMalformed(() -> signed(TEXT + "\nmore\n"), "line 4: an empty line");
        assertMalformed(() -> new Checkpoint("two words", 0, Tree.EMPTY_ROOT).sign(KEY), "the name");
    }

    @Test
    void aNewCosignatureReplacesTheOldAndStrangersAreDropped() {
        var cosigned = SIGNED.withCosignature(bytes(cosignature(WITNESS, 100, TEXT)), WITNESS)
                .withCosignature(bytes("— stranger AAAAAAA=\n" + cosignature(WITNESS, 200, TEXT)), WITNESS);

        cosigned.verify(LOG);
        assertThat(cosigned).hasToString(SIGNED + cosignature(WITNESS, 200, TEXT));
    }

    @Test
    void aKeyCountsOnceHoweverOftenItSignsOrIsListed() {
        var alias = new VerifierKey("witness.example/alias", VerifierKey.Type.COSIGNER, WITNESS.key());
        var cosigned = parse(SIGNED
                + cosignature(WITNESS, 200, TEXT)
                + cosignature(WITNESS, 100, TEXT)
                + cosignature(alias, 300, TEXT));

        assertThat(cosigned.cosignatures(List.of(WITNESS, alias, WITNESS)))
                .containsExactly(new Cosignature(WITNESS.name(), Instant.ofEpochSecond(100)));
    }

    @Test
    void aWitnessThatDidNotSignIsLeftOut() {
        assertThat(SIGNED.cosignatures(List.of(WITNESS))).isEmpty();
        assertUnproven(() -> SIGNED.withCosignature(bytes("— stranger AAAAAAA=\n"), WITNESS), Kind.UNKNOWN_KEY);
        assertUnproven(() -> SIGNED.cosignatures(List.of(LOG)), Kind.UNKNOWN_KEY);
    }

    static Stream<String> badCosignatures() {
        return Stream.of(
                cosignature(WITNESS, 100, TEXT + "another checkpoint\n"),
                cosignature(WITNESS, -1, TEXT),
                cosignature(WITNESS, Long.MAX_VALUE, TEXT),
                new SignatureLine(WITNESS.name(), WITNESS.id(), new byte[7]).toString());
    }

    @ParameterizedTest
    @MethodSource("badCosignatures")
    void aBadCosignatureIsNeitherCountedNorAdded(String line) {
        assertUnproven(() -> parse(SIGNED + line).cosignatures(List.of(WITNESS)), Kind.BAD_SIGNATURE);
        assertUnproven(() -> SIGNED.withCosignature(bytes(line), WITNESS), Kind.BAD_SIGNATURE);
    }

    private static String cosignature(VerifierKey witness, long seconds, String text) {
        byte[] signature = WITNESS_KEY.sign(bytes("cosignature/v1\ntime " + seconds + "\n" + text));
        byte[] timed = ByteBuffer.allocate(72).putLong(seconds).put(signature).array();
        return new SignatureLine(witness.name(), witness.id(), timed).toString();
    }

    private static SignedCheckpoint withSize(String size) {
        return parse(SIGNED.toString().replace("\n13\n", "\n" + size + "\n"));
    }

    private static SignedCheckpoint signed(String text) {
        return SignedCheckpoint.parse(Note.sign(text, ORIGIN, KEY).bytes());
    }

    private static SignedCheckpoint parse(String text) {
        return SignedCheckpoint.parse(bytes(text));
    }
}
