package dev.sillok.ledger.transparency;

/** The stored hashes of a tree, in the order that {@link Frontier#add} gives them. */
@FunctionalInterface
public interface Nodes {
    Hash at(long storedIndex);
}
