package dev.sillok.record.custody;

import dev.sillok.ledger.Words;
import dev.sillok.ledger.transparency.Checkpoint;
import dev.sillok.ledger.transparency.Hash;
import dev.sillok.ledger.transparency.PublicKey;
import dev.sillok.ledger.transparency.VerifierKey;
import dev.sillok.record.actors.Roster;
import java.util.Optional;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/**
 * The last checkpoint seen of one origin.
 *
 * @param location where that ledger lived, unless a fork on this machine has given the place up
 */
public record Pin(
        Checkpoint checkpoint, PublicKey key, @Nullable String location) {
    /** How a history with this roster and size departs from the pinned one, if it does. */
    public Optional<String> departure(Roster roster, long size, LongFunction<Hash> rootAt) {
        String name = "the checkpoint pinned on this machine" + (location == null ? "" : " for " + location);
        return departure(checkpoint, name, size, rootAt)
                .or(() ->
                        roster.origin(checkpoint.origin()).map(VerifierKey::key).equals(Optional.of(key))
                                ? Optional.empty()
                                : Optional.of("the history is rewritten: it has another key than " + name));
    }

    /** The same, for a checkpoint from anywhere. */
    public static Optional<String> departure(Checkpoint kept, String name, long size, LongFunction<Hash> rootAt) {
        if (size < kept.size()) {
            return Optional.of("the tail is cut: expected at least %s entries by %s, and found %s"
                    .formatted(kept.size(), name, size));
        }
        Hash root = rootAt.apply(kept.size());
        return root.equals(kept.root())
                ? Optional.empty()
                : Optional.of("the history is forked or rewritten: its first %s entries have the root %s, but %s has %s"
                        .formatted(kept.size(), root, name, kept.root()));
    }

    /** Whether the pinned ledger lived here, and one of another origin that does not continue it, or took it over, has its place. */
    public boolean isDisplacedBy(String here, Roster roster, long size, LongFunction<Hash> rootAt) {
        return here.equals(location)
                && !(roster.isFounded() && roster.origin().name().equals(checkpoint.origin()))
                && (roster.wasAdoptedSince(checkpoint.origin())
                        || departure(roster, size, rootAt).isPresent());
    }

    public String displacement() {
        return "another ledger lived here (%s, %s), and no `sillok fork` on this machine has recorded the change"
                .formatted(checkpoint.origin(), Words.count(checkpoint.size(), "entry"));
    }
}
