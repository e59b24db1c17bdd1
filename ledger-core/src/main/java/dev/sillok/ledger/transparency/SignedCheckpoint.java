package dev.sillok.ledger.transparency;

import dev.sillok.ledger.transparency.Unproven.Kind;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A checkpoint in a note: c2sp.org/tlog-checkpoint. Extension lines and strangers' signatures are kept as they are. */
public final class SignedCheckpoint {
    public static final int MAX_BYTES = Note.MAX_BYTES;

    private final Checkpoint checkpoint;
    private final Note note;

    SignedCheckpoint(Checkpoint checkpoint, Note note) {
        this.checkpoint = checkpoint;
        this.note = note;
    }

    public static SignedCheckpoint parse(byte[] bytes) {
        return read(Lines.of("checkpoint", bytes, MAX_BYTES));
    }

    static SignedCheckpoint read(Lines lines) {
        Lines whole = lines.copy();
        String origin = lines.next("the origin");
        if (origin.isEmpty()) {
            throw lines.malformed("the origin is empty");
        }
        long size = lines.decimal(lines.next("the tree size"), "the tree size");
        Hash root = lines.hash(lines.next("the root hash"), "the root hash");
        Note note = Note.read(whole);
        for (long extensions = note.text().lines().count() - 3; extensions > 0; extensions--) {
            if (lines.next("an extension").isEmpty()) {
                throw lines.malformed("an empty line that is not the one before the signatures");
            }
        }
        return new SignedCheckpoint(new Checkpoint(origin, size, root), note);
    }

    /** What the note says. It means nothing until {@link #verify} has passed. */
    public Checkpoint checkpoint() {
        return checkpoint;
    }

    /** @throws Unproven unless the origin is the key's name and the key signed this */
    public void verify(VerifierKey log) {
        requireOrigin(checkpoint, log);
        note.verify(log);
        if (checkpoint.size() == 0) {
            Unproven.requireRoot(Tree.EMPTY_ROOT, checkpoint.root(), "the checkpoint of an empty tree is wrong");
        }
    }

    static void requireOrigin(Checkpoint checkpoint, VerifierKey log) {
        if (!checkpoint.origin().equals(log.name())) {
            throw new Unproven(
                    Kind.WRONG_ORIGIN,
                    "the checkpoint is of " + Printable.quote(checkpoint.origin()) + ", but the key is for "
                            + Printable.quote(log.name()));
        }
    }

    /**
     * The earliest cosignature of each witness that has one here, in the order given. A cosignature does not cover its
     * name, so a key counts once under however many names it is listed, and the list's size can serve as a quorum.
     *
     * @throws Unproven if a line names one of the witnesses and fails
     */
    public List<Cosignature> cosignatures(List<VerifierKey> witnesses) {
        var counted = new HashSet<PublicKey>();
        var cosignatures = new ArrayList<Cosignature>();
        for (VerifierKey witness : witnesses) {
            requireCosigner(witness);
            note.signaturesNaming(witness).stream()
                    .map(line -> Cosignature.verify(line, note.text(), witness))
                    .min(Comparator.comparing(Cosignature::time))
                    .filter(earliest -> counted.add(witness.key()))
                    .ifPresent(cosignatures::add);
        }
        return List.copyOf(cosignatures);
    }

    /**
     * This checkpoint with the witness's cosignature, taken from the given signature lines, in place of any it had.
     * Lines by other keys are dropped.
     *
     * @throws Unproven unless the witness is among the lines, and every line that names it verifies
     */
    public SignedCheckpoint withCosignature(byte[] signatureLines, VerifierKey witness) {
        requireCosigner(witness);
        List<SignatureLine> own = SignatureLine.readAll(Lines.of("cosignature", signatureLines, MAX_BYTES)).stream()
                .filter(line -> line.names(witness))
                .toList();
        if (own.isEmpty()) {
            throw new Unproven(Kind.UNKNOWN_KEY, "there is no cosignature by " + witness.label());
        }
        own.forEach(line -> Cosignature.verify(line, note.text(), witness));
        return parse(note.bytesWith(line -> line.names(witness), own.subList(0, 1)));
    }

    /** This checkpoint with more signature lines, by keys that are not known here. */
    public SignedCheckpoint withUnchecked(byte[] signatureLines) {
        List<SignatureLine> lines = SignatureLine.readAll(Lines.of("cosignature", signatureLines, MAX_BYTES));
        if (lines.stream().anyMatch(line -> line.name().equals(checkpoint.origin()))) {
            throw new Malformed("cosignature: a line is in the log's own name");
        }
        return parse(note.bytesWith(line -> false, lines));
    }

    private static void requireCosigner(VerifierKey witness) {
        if (witness.type() != VerifierKey.Type.COSIGNER) {
            throw new Unproven(Kind.UNKNOWN_KEY, witness.label() + " is a log's key, not a cosigner's");
        }
    }

    public byte[] bytes() {
        return note.bytes();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof SignedCheckpoint signed && toString().equals(signed.toString());
    }

    @Override
    public int hashCode() {
        return checkpoint.hashCode();
    }

    /** The note itself. */
    @Override
    public String toString() {
        return note.toString();
    }
}
