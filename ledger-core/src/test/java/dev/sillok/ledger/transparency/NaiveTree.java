package dev.sillok.ledger.transparency;

import java.util.List;
import java.util.stream.Stream;

/** RFC 6962's recursive definitions, as plainly as they can be written: the oracle for the stored tree. */
record NaiveTree(List<Hash> leaves) {
    Hash root() {
        return switch (leaves.size()) {
            case 0 -> Hash.of("");
            case 1 -> leaves.get(0);
            default -> Hash.node(left().root(), right().root());
        };
    }

    List<Hash> inclusion(int index) {
        if (leaves.size() == 1) {
            return List.of();
        }
        return index < split()
                ? append(left().inclusion(index), right().root())
                : append(right().inclusion(index - split()), left().root());
    }

    List<Hash> consistency(int oldSize) {
        return subproof(oldSize, true);
    }

    NaiveTree prefix(int size) {
        return new NaiveTree(leaves.subList(0, size));
    }

    private List<Hash> subproof(int oldSize, boolean rootKnown) {
        if (oldSize == leaves.size()) {
            return rootKnown ? List.of() : List.of(root());
        }
        return oldSize <= split()
                ? append(left().subproof(oldSize, rootKnown), right().root())
                : append(right().subproof(oldSize - split(), false), left().root());
    }

    private int split() {
        return Integer.highestOneBit(leaves.size() - 1);
    }

    private NaiveTree left() {
        return prefix(split());
    }

    private NaiveTree right() {
        return new NaiveTree(leaves.subList(split(), leaves.size()));
    }

    private static List<Hash> append(List<Hash> path, Hash last) {
        return Stream.concat(path.stream(), Stream.of(last)).toList();
    }
}
