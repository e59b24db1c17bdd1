package dev.sillok.ledger;

import dev.sillok.ledger.transparency.Hash;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Where commits and content are kept. A store orders and keeps bytes; their meaning is the {@link Ledger}'s business.
 * Every read sees all that any process has been told is committed. Safe for use by several threads.
 */
public interface Store extends AutoCloseable {
    Head head();

    Optional<StreamEnd> end(String stream);

    /** A stream's commits, oldest first. */
    List<Commit> commits(String stream);

    /** The commits from the one that holds this position to the present head, read as they are asked for. */
    Stream<Commit> commitsFrom(long position);

    /** A hash of the Merkle tree, by its place in the order in which the tree's nodes were completed. */
    Hash node(long index);

    /**
     * The content with this hash, unless it was erased or never stored.
     *
     * @throws Damage if the stored bytes have another hash
     */
    Optional<byte[]> content(Hash hash);

    /** The same for many small pieces, less those that are not there. */
    default Map<Hash, byte[]> contents(Set<Hash> hashes) {
        var found = new HashMap<Hash, byte[]>();
        hashes.forEach(hash -> content(hash).ifPresent(bytes -> found.put(hash, bytes)));
        return found;
    }

    /**
     * Does work while no other writer, in any process, can. What it read or appended is durable when this returns, or
     * when the outermost call does. If a lost connection lets another writer in before the work has appended anything, the
     * outermost work is done again from its start.
     */
    <T> T exclusively(Supplier<T> work);

    /**
     * The same for work whose only effect is one append, at its end. A store may do it on what it last knew, and check
     * that under the lock as it writes. If that does not hold, or the work fails, it is done again exclusively.
     *
     * @param sequence where the commit is expected to begin in its stream
     */
    default <T> T appending(String stream, long sequence, Supplier<T> work) {
        return exclusively(work);
    }

    /** Adds a commit at the head, and whatever of its content is not held yet. Only within {@link #exclusively}. */
    void append(Commit.Sealed commit, Map<Hash, byte[]> content);

    /** Returns once every commit read so far is durable, whoever wrote it: a checkpoint must not cover less. */
    void flush();

    /** Destroys content for good. Only within {@link #exclusively}. */
    void erase(Set<Hash> content);

    @Override
    void close();
}
