package dev.sillok.app.ledger;

import dev.sillok.ledger.Store;
import dev.sillok.ledger.StreamEnd;
import dev.sillok.record.redaction.Redactions;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Records something that quotes the ledger and is slow to make, such as a long run's report, without holding up other writers. */
public final class Drafting {
    private Drafting() {}

    /** If anything is redacted meanwhile, it is made again under the lock, so that it cannot bring the words back. */
    public static <T> T record(Store store, Supplier<T> draft, Consumer<T> record) {
        // A redaction is recorded and then erased under one lock.
        Optional<StreamEnd> redactions = store.exclusively(() -> store.end(Redactions.STREAM));
        Optional<T> early = attempt(draft);
        return store.exclusively(() -> {
            T made = early.filter(unused -> store.end(Redactions.STREAM).equals(redactions))
                    .orElseGet(draft);
            record.accept(made);
            return made;
        });
    }

    private static <T> Optional<T> attempt(Supplier<T> draft) {
        try {
            return Optional.of(draft.get());
        } catch (RuntimeException e) {
            return Optional.empty(); // Its content may have been erased as it read. Any other fault will come again.
        }
    }
}
