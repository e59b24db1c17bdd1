package dev.sillok.ledger;

import dev.sillok.ledger.transparency.Hash;
import java.util.List;

/**
 * The stored bytes of one commit: a line for each event, then one for the seal.
 *
 * @param position where its first entry stands in the ledger
 */
public record Commit(long position, byte[] bytes) {
    public static final int MAX_BYTES = 64 << 20;

    /** @throws Damage if an entry is malformed */
    public List<Entry> entries() {
        return new EntryParser(bytes).all(position);
    }

    /** Reads all that a store needs to index it. */
    public Sealed sealed() {
        List<Entry> entries = entries();
        Entry seal = entries.get(entries.size() - 1);
        return new Sealed(
                this,
                seal.stream(),
                seal.sequence(),
                entries.stream().map(Entry::hash).toList());
    }

    /** A commit, with the sequence of its last event and the hash of each entry. */
    public record Sealed(Commit commit, String stream, long sequence, List<Hash> hashes) {}
}
