package dev.sillok.ledger.transparency;

import dev.sillok.ledger.transparency.Unproven.Kind;
import java.util.ArrayList;
import java.util.List;

/** Checks RFC 6962 proofs. It needs no stored tree, and throws {@link Unproven} for any argument that is off. */
final class Proofs {
    private enum Side {
        LEFT,
        RIGHT;

        Hash join(Hash sibling, Hash node) {
            return this == LEFT ? Hash.node(sibling, node) : Hash.node(node, sibling);
        }
    }

    private Proofs() {}

    /** Passes only if the tree of this size and root has this leaf at this index. */
    static void verifyInclusion(long index, Hash leaf, long size, Hash root, List<Hash> path) {
        if (index < 0 || index >= size) {
            throw new Unproven(Kind.WRONG_SIZE, "a tree of size " + size + " has no entry " + index);
        }
        List<Side> sides = siblings(index, size - 1);
        requireLength(path, sides.size());
        Hash node = leaf;
        for (int i = 0; i < sides.size(); i++) {
            node = sides.get(i).join(path.get(i), node);
        }
        Unproven.requireRoot(root, node, "the entry and its proof do not lead to the checkpoint's tree");
    }

    /** Passes only if the new tree begins with the old one, which must not be empty: that would prove nothing. */
    static void verifyConsistency(long oldSize, Hash oldRoot, long size, Hash root, List<Hash> path) {
        if (oldSize <= 0 || oldSize > size) {
            throw new Unproven(Kind.WRONG_SIZE, "no proof leads from a tree of size " + oldSize + " to size " + size);
        }
        if (oldSize == size) {
            requireLength(path, 0);
            Unproven.requireRoot(oldRoot, root, "two trees of the same size differ");
            return;
        }
        // Climb from the old tree's last complete subtree. The siblings on the left rebuild the old root, and all of
        // them the new. The proof leaves that subtree out when it is the whole old tree.
        int level = Long.numberOfTrailingZeros(oldSize);
        List<Side> sides = siblings((oldSize - 1) >> level, (size - 1) >> level);
        int first = Long.bitCount(oldSize) == 1 ? 0 : 1;
        requireLength(path, first + sides.size());
        Hash oldNode = first == 0 ? oldRoot : path.get(0);
        Hash newNode = oldNode;
        for (int i = 0; i < sides.size(); i++) {
            Hash sibling = path.get(first + i);
            newNode = sides.get(i).join(sibling, newNode);
            if (sides.get(i) == Side.LEFT) {
                oldNode = Hash.node(sibling, oldNode);
            }
        }
        Unproven.requireRoot(oldRoot, oldNode, "the proof does not start from the old tree");
        Unproven.requireRoot(root, newNode, "the proof does not lead from the old tree to the new one");
    }

    /** On which side each sibling stands, from node {@code n} of a level whose last node is {@code last}, upwards. */
    private static List<Side> siblings(long n, long last) {
        var sides = new ArrayList<Side>();
        for (long node = n, edge = last; edge > 0; node >>= 1, edge >>= 1) {
            if ((node & 1) == 1) {
                sides.add(Side.LEFT);
            } else if (node < edge) {
                sides.add(Side.RIGHT);
            }
        }
        return sides;
    }

    private static void requireLength(List<Hash> path, int length) {
        if (path.size() != length) {
            throw new Unproven(Kind.WRONG_SIZE, "the proof has " + path.size() + " hashes, but needs " + length);
        }
    }
}
