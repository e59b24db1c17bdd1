package dev.sillok.ledger.transparency;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Shows that an entry is in a checkpoint's tree, to someone who has only the log's key: c2sp.org/tlog-proof.
 *
 * @param extra the application's own data, which nothing signs: trust it only by passing it to {@link #verify} as the
 *     entry
 */
public record InclusionProof(long index, List<Hash> path, SignedCheckpoint checkpoint, byte @Nullable [] extra) {
    public static final int MAX_BYTES = 2 * 1024 * 1024;
    static final int MAX_EXTRA_BYTES = 1024 * 1024;

    private static final String HEADER = "c2sp.org/tlog-proof@v1";
    private static final String EXTRA = "extra ";
    private static final String INDEX = "index ";

    /** @throws Malformed if the proof could be written, but not read back */
    public InclusionProof {
        if (index < 0 || path.size() > Lines.MAX_PATH || (extra != null && extra.length > MAX_EXTRA_BYTES)) {
            throw new Malformed("inclusion proof: takes an index from 0, up to " + Lines.MAX_PATH
                    + " hashes, and up to " + MAX_EXTRA_BYTES + " bytes of extra data");
        }
        path = List.copyOf(path);
        extra = extra == null ? null : extra.clone();
    }

    public static InclusionProof parse(byte[] bytes) {
        Lines lines = Lines.of("inclusion proof", bytes, MAX_BYTES);
        String header = lines.next("the header");
        if (!header.equals(HEADER)) {
            throw lines.malformed("expected " + HEADER + ", found " + Printable.quote(header));
        }
        byte[] extra = null;
        if (lines.nextStartsWith(EXTRA)) {
            extra = lines.base64(lines.after(EXTRA, "the extra data"), "the extra data");
            if (extra.length > MAX_EXTRA_BYTES) {
                throw lines.malformed("the extra data is larger than the limit of " + MAX_EXTRA_BYTES + " bytes");
            }
        }
        long index = lines.decimal(lines.after(INDEX, "\"index POSITION\""), "the index");
        return new InclusionProof(index, lines.path(), SignedCheckpoint.read(lines), extra);
    }

    /** @throws Unproven unless the log signed a tree that has this entry at this index */
    public void verify(byte[] entry, VerifierKey log) {
        checkpoint.verify(log);
        Checkpoint tree = checkpoint.checkpoint();
        Proofs.verifyInclusion(index, Hash.leaf(entry), tree.size(), tree.root(), path);
    }

    @Override
    public byte @Nullable [] extra() {
        return extra == null ? null : extra.clone();
    }

    public byte[] bytes() {
        String extraLine = extra == null ? "" : EXTRA + Base64Text.encode(extra) + "\n";
        return Lines.proof(HEADER + "\n" + extraLine + INDEX + index + "\n", path, checkpoint);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof InclusionProof proof && Arrays.equals(bytes(), proof.bytes());
    }

    @Override
    public int hashCode() {
        return Objects.hash(index, checkpoint);
    }
}
