package dev.sillok.ledger.transparency;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.sillok.ledger.transparency.Unproven.Kind;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Text, an empty line, and signatures of that text: c2sp.org/signed-note. */
final class Note {
    /** Leaves room for every signature to be a post-quantum one. */
    static final int MAX_BYTES = 512 * 1024;

    static final int MAX_SIGNATURES = 100;

    private final String text;
    private final List<SignatureLine> signatures;

    private Note(String text, List<SignatureLine> signatures) {
        this.text = text;
        this.signatures = signatures;
    }

    /** @throws Malformed unless the text ends in a newline and could be read back */
    static Note sign(String text, String name, SigningKey key) {
        byte[] message = text.getBytes(UTF_8);
        Lines.of("note", message, MAX_BYTES);
        var signature =
                new SignatureLine(name, VerifierKey.ofLog(name, key.publicKey()).id(), key.sign(message));
        return parse(new Note(text, List.of(signature)).bytes());
    }

    static Note parse(byte[] bytes) {
        return read(Lines.of("note", bytes, MAX_BYTES));
    }

    static Note read(Lines lines) {
        String rest = lines.rest();
        if (rest.getBytes(UTF_8).length > MAX_BYTES) {
            throw lines.malformed("the note that follows is larger than the limit of " + MAX_BYTES + " bytes");
        }
        // The text may have empty lines of its own. With none at all, every line is text.
        int split = rest.lastIndexOf("\n\n");
        String text = split < 0 ? rest : rest.substring(0, split + 1);
        text.lines().forEach(line -> lines.next("the text"));
        lines.next("the empty line before the signatures");
        if (!lines.hasNext()) {
            throw lines.malformed("an empty line at the end, where a signature must follow");
        }
        return new Note(text, SignatureLine.readAll(lines));
    }

    /** The signed text, with its last newline. It means nothing until {@link #verify} has passed. */
    String text() {
        return text;
    }

    /** @throws Unproven unless the key signed this text, and no line that names the key fails */
    void verify(VerifierKey key) {
        if (key.type() != VerifierKey.Type.LOG) {
            throw new Unproven(Kind.UNKNOWN_KEY, key.label() + " is a cosigner's key, not a log's");
        }
        List<SignatureLine> own = signaturesNaming(key);
        if (own.isEmpty()) {
            throw new Unproven(Kind.UNKNOWN_KEY, "there is no signature by " + key.label());
        }
        byte[] message = text.getBytes(UTF_8);
        if (!own.stream().allMatch(line -> key.key().verifies(message, line.signature()))) {
            throw new Unproven(Kind.BAD_SIGNATURE, "the signature by " + key.label() + " does not verify");
        }
    }

    List<SignatureLine> signaturesNaming(VerifierKey key) {
        return signatures.stream().filter(line -> line.names(key)).toList();
    }

    /** The bytes of this note with some lines in place of others. */
    byte[] bytesWith(Predicate<SignatureLine> dropped, List<SignatureLine> added) {
        return new Note(
                        text,
                        Stream.concat(signatures.stream().filter(dropped.negate()), added.stream())
                                .toList())
                .bytes();
    }

    byte[] bytes() {
        return toString().getBytes(UTF_8);
    }

    @Override
    public String toString() {
        return signatures.stream().map(SignatureLine::toString).collect(joining("", text + "\n", ""));
    }
}
