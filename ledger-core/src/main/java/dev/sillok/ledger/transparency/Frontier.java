package dev.sillok.ledger.transparency;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** All that is needed to grow a tree and know its root: one hash for each 1 bit of its size. Not thread-safe. */
public final class Frontier {
    /** The roots of the complete subtrees, largest first. */
    private final List<Hash> peaks = new ArrayList<>();

    private long size;

    /** The frontier of the first {@code size} leaves of a stored tree. */
    public static Frontier of(long size, Nodes nodes) {
        Tree.require(size >= 0, "a tree cannot have size " + size);
        var frontier = new Frontier();
        frontier.peaks.addAll(Tree.peaks(0, size, nodes));
        frontier.size = size;
        return frontier;
    }

    /** @param completed is given the hashes to store: the leaf, then each node that it completes, lowest first */
    public void add(Hash leaf, Consumer<Hash> completed) {
        Hash node = leaf;
        completed.accept(node);
        int kept = peaks.size() - Long.numberOfTrailingZeros(~size);
        for (int i = peaks.size() - 1; i >= kept; i--) {
            node = Hash.node(peaks.get(i), node);
            completed.accept(node);
        }
        // Changed last, so that a failed write leaves the frontier as it was.
        peaks.subList(kept, peaks.size()).clear();
        peaks.add(node);
        size++;
    }

    public long size() {
        return size;
    }

    public Hash root() {
        return Tree.join(peaks);
    }

    public List<Hash> peaks() {
        return List.copyOf(peaks);
    }
}
