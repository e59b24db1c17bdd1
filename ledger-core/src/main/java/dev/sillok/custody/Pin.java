package dev.sillok.custody;

import dev.sillok.actors.Roster;
import dev.sillok.ledger.Words;
import dev.sillok.transparency.Checkpoint;
import dev.sillok.transparency.Hash;
import java.util.Optional;
import java.util.function.LongFunction;

/** The last checkpoint seen of one origin, and where that ledger lived. */
public record Pin(Checkpoint checkpoint, String location) {
    /** How a history of this size departs from the pinned one, if it does. */
    public Optional<String> departure(long size, LongFunction<Hash> rootAt) {
        return departure(checkpoint, "the checkpoint pinned on this machine", size, rootAt);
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

    /** Whether the pinned ledger lived at this location, and another has taken its place without saying so. */
    public boolean isDisplacedBy(Roster roster, String here) {
        return location.equals(here)
                && !(roster.isFounded() && roster.origin().name().equals(checkpoint.origin()))
                && !roster.hasLeft(checkpoint);
    }

    public String displacement() {
        return "another ledger lived here (%s, %s), and `sillok fork` has not recorded the change"
                .formatted(checkpoint.origin(), Words.count(checkpoint.size(), "entry"));
    }
}
