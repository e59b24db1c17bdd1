package dev.sillok.ledger.transparency;

import static dev.sillok.ledger.transparency.Fixtures.KEY;
import static dev.sillok.ledger.transparency.Fixtures.LOG;
import static dev.sillok.ledger.transparency.Fixtures.ORIGIN;
import static dev.sillok.ledger.transparency.Fixtures.WITNESS;
import static dev.sillok.ledger.transparency.Fixtures.assertMalformed;
import static dev.sillok.ledger.transparency.Fixtures.assertUnproven;
import static dev.sillok.ledger.transparency.Fixtures.bytes;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sillok.ledger.transparency.Unproven.Kind;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NoteTest {
    private static final String SIGNED = Note.sign("annals\n", ORIGIN, KEY).toString();
    private static final String STRANGER = "— stranger.example AAAAAAA=\n";

    @ParameterizedTest
    @ValueSource(strings = {"\n", "one\n", "one\n\ntwo\n", "one\n\n", "실록\u2028📜\n", "— a AAAAAAA=\n"})
    void anyTextComesBackVerified(String text) {
        Note note = Note.parse(Note.sign(text, ORIGIN, KEY).bytes());

        note.verify(LOG);
        assertThat(note.text()).isEqualTo(text);
    }

    @Test
    void textThatCouldNotBeReadBackIsNotSigned() {
        assertMalformed(() -> Note.sign("no newline", ORIGIN, KEY), "no newline");
        assertMalformed(() -> Note.sign("a\ttab\n", ORIGIN, KEY), "control character");
        assertMalformed(() -> Note.sign("a".repeat(Note.MAX_BYTES - 1) + "\n", ORIGIN, KEY), "limit");
    }

    @Test
    void changedTextIsABadSignature() {
        assertUnproven(() -> parse("x" + SIGNED).verify(LOG), Kind.BAD_SIGNATURE);
    }

    @Test
    void aLineCountsOnlyIfBothNameAndIdMatch() {
        assertUnproven(() -> parse(SIGNED.replace(ORIGIN, "other")).verify(LOG), Kind.UNKNOWN_KEY);
        assertUnproven(() -> parse(SIGNED).verify(VerifierKey.ofLog(ORIGIN, WITNESS.key())), Kind.UNKNOWN_KEY);
    }

    @Test
    void aGoodSignatureDoesNotExcuseABadOneByTheSameKey() {
        Note note = parse(SIGNED + new SignatureLine(ORIGIN, LOG.id(), new byte[64]));

        assertUnproven(() -> note.verify(LOG), Kind.BAD_SIGNATURE);
    }

    @Test
    void aCosignersKeyCannotSignAsALog() {
        var line = new SignatureLine(WITNESS.name(), WITNESS.id(), Fixtures.WITNESS_KEY.sign(bytes("annals\n")));

        assertUnproven(() -> parse(SIGNED + line).verify(WITNESS), Kind.UNKNOWN_KEY);
    }

    @Test
    void strangersSignaturesAreKeptUpToTheLimit() {
        String full = SIGNED + STRANGER.repeat(Note.MAX_SIGNATURES - 1);

        parse(full).verify(LOG);
        assertThat(parse(full)).hasToString(full);
        assertMalformed(() -> parse(full + STRANGER), "line 103: more than 100 signatures");
    }

    @Test
    void badSyntaxIsNamedWithItsLine() {
        assertMalformed(() -> parse(""), "note: empty");
        assertMalformed(() -> parse("annals\n"), "line 2: the empty line before the signatures is missing");
        assertMalformed(() -> parse("annals\n\n"), "line 2: an empty line at the end");
        assertMalformed(() -> parse(SIGNED.strip()), "line 3: no newline");
        assertMalformed(() -> parse(SIGNED + "\n"), "line 4: an empty line at the end");
        assertMalformed(() -> parse(SIGNED.replace("\n", "\r\n")), "line 1: a carriage return");
        assertMalformed(() -> parse(SIGNED.replace("—", "-")), "line 3: expected a signature line");
        assertMalformed(() -> parse(SIGNED + "— a+b AAAAAAA=\n"), "line 4: expected a key name");
        assertMalformed(() -> parse(SIGNED + "— a AAAAAA==\n"), "line 4: the signature is too short");
        assertMalformed(() -> parse(SIGNED + "— a AAAAAAB=\n"), "line 4: the signature is not canonical");
        assertMalformed(() -> Note.parse(new byte[] {'a', '\n', (byte) 0xc0, (byte) 0x80, '\n'}), "line 2: not UTF-8");
        assertMalformed(() -> Note.parse(new byte[Note.MAX_BYTES + 1]), "limit of 524288 bytes");
    }

    @Test
    void quotedTextIsShortPrintableAscii() {
        assertThat(Printable.quote("a\033\u202e\"\\")).isEqualTo("\"a\\u001b\\u202e\\\"\\\\\"");
        assertThat(Printable.quote("a".repeat(201))).isEqualTo('"' + "a".repeat(200) + "\"...");
    }

    private static Note parse(String text) {
        return Note.parse(bytes(text));
    }
}
