package dev.sillok.ledger.transparency;

import dev.sillok.ledger.transparency.Unproven.Kind;
import java.util.List;

/** Shows that a checkpoint's tree only added to an older one. Its text is a request of c2sp.org/tlog-witness. */
public record ConsistencyProof(long oldSize, List<Hash> path, SignedCheckpoint checkpoint) {
    public static final int MAX_BYTES = SignedCheckpoint.MAX_BYTES + 4096;

    private static final String OLD = "old ";

    /** @throws Malformed if the proof could be written, but not read back */
    public ConsistencyProof {
        if (oldSize < 0 || path.size() > Lines.MAX_PATH) {
            throw new Malformed("consistency proof: takes an old size from 0 and up to " + Lines.MAX_PATH + " hashes");
        }
        path = List.copyOf(path);
    }

    public static ConsistencyProof parse(byte[] bytes) {
        Lines lines = Lines.of("consistency proof", bytes, MAX_BYTES);
        long oldSize = lines.decimal(lines.after(OLD, "\"old SIZE\""), "the old size");
        return new ConsistencyProof(oldSize, lines.path(), SignedCheckpoint.read(lines));
    }

    /**
     * @param old a checkpoint that the caller already trusts
     * @throws Unproven unless the log signed a tree that begins with the old one
     */
    public void verify(Checkpoint old, VerifierKey log) {
        checkpoint.verify(log);
        SignedCheckpoint.requireOrigin(old, log);
        if (old.size() != oldSize) {
            throw new Unproven(
                    Kind.WRONG_SIZE,
                    "the proof starts from size " + oldSize + ", but the old checkpoint has size " + old.size());
        }
        if (oldSize == 0 && path.isEmpty()) {
            // Every tree begins with the empty one.
            Unproven.requireRoot(Tree.EMPTY_ROOT, old.root(), "the old checkpoint of an empty tree is wrong");
            return;
        }
        Checkpoint tree = checkpoint.checkpoint();
        Proofs.verifyConsistency(oldSize, old.root(), tree.size(), tree.root(), path);
    }

    public byte[] bytes() {
        return Lines.proof(OLD + oldSize + "\n", path, checkpoint);
    }
}
