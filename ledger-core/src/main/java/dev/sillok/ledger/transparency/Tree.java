package dev.sillok.ledger.transparency;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * Roots and proofs of an RFC 6962 tree, each from a logarithmic number of stored hashes.
 *
 * <p>A node is stored when its last leaf is added, as in Go's {@code sumdb/tlog}. The store therefore only grows, and
 * serves every earlier size of the tree too.
 */
public final class Tree {
    public static final Hash EMPTY_ROOT = Hash.of("");

    private Tree() {}

    /** How many hashes are stored for {@code size} leaves. */
    public static long storedCount(long size) {
        return 2 * size - Long.bitCount(size);
    }

    /** Where the {@code n}th node of a level is stored, counting from 0. Leaves are level 0. */
    public static long storedIndex(int level, long n) {
        long lastLeaf = ((n + 1) << level) - 1;
        return storedCount(lastLeaf) + level;
    }

    public static Hash root(long size, Nodes nodes) {
        return Frontier.of(size, nodes).root();
    }

    /** The hashes that lead from a leaf to the root, lowest first. */
    public static List<Hash> inclusion(long index, long size, Nodes nodes) {
        require(0 <= index && index < size, "a tree of size " + size + " has no leaf " + index);
        return path(index, 0, size, nodes);
    }

    /** The hashes that link two sizes of the tree. There are none from size 0, or between equal sizes. */
    public static List<Hash> consistency(long oldSize, long size, Nodes nodes) {
        require(0 <= oldSize && oldSize <= size, "a tree of size " + size + " never had size " + oldSize);
        if (oldSize == 0 || oldSize == size) {
            return List.of();
        }
        // The old tree's last complete subtree, then its path in the new tree. If that subtree is the whole old tree,
        // the verifier has it already.
        int level = Long.numberOfTrailingZeros(oldSize);
        long n = (oldSize - 1) >> level;
        var proof = new ArrayList<Hash>();
        if (n > 0) {
            proof.add(nodes.at(storedIndex(level, n)));
        }
        proof.addAll(path(oldSize - 1, level, size, nodes));
        return Collections.unmodifiableList(proof);
    }

    /** The siblings above a leaf, from the given level up. */
    private static List<Hash> path(long leaf, int fromLevel, long size, Nodes nodes) {
        var path = new ArrayList<Hash>();
        for (int level = fromLevel; (size - 1) >> level > 0; level++) {
            long start = ((leaf >> level) ^ 1) << level;
            // At the right edge, a sibling may be partial or absent.
            if (start < size) {
                path.add(join(peaks(start, Math.min(1L << level, size - start), nodes)));
            }
        }
        return Collections.unmodifiableList(path);
    }

    /** The complete subtrees, largest first, that make up the subtree of {@code count} leaves from {@code start}. */
    static List<Hash> peaks(long start, long count, Nodes nodes) {
        var peaks = new ArrayList<Hash>();
        long next = start;
        for (long left = count; left > 0; left -= Long.highestOneBit(left)) {
            int level = Long.numberOfTrailingZeros(Long.highestOneBit(left));
            peaks.add(nodes.at(storedIndex(level, next >> level)));
            next += 1L << level;
        }
        return peaks;
    }

    static Hash join(List<Hash> peaks) {
        if (peaks.isEmpty()) {
            return EMPTY_ROOT;
        }
        Hash root = peaks.get(peaks.size() - 1);
        for (int i = peaks.size() - 2; i >= 0; i--) {
            root = Hash.node(peaks.get(i), root);
        }
        return root;
    }

    static void require(boolean condition, String problem) {
        if (!condition) {
            throw new IllegalArgumentException(problem);
        }
    }
}
