package dev.sillok.run;

import dev.sillok.ledger.Ledger;
import dev.sillok.ledger.StreamEnd;
import java.util.Optional;

/** Watches a run's stream for its cancellation, which any process may record. It reads the stream only if it has grown. */
final class Cancellation {
    private final Ledger ledger;
    private final String stream;
    private Optional<StreamEnd> seen = Optional.empty();
    private boolean come;

    Cancellation(Ledger ledger, String run) {
        this.ledger = ledger;
        this.stream = RunState.KIND.stream(run);
    }

    boolean hasCome() {
        Optional<StreamEnd> end = ledger.store().end(stream);
        if (!come && !end.equals(seen)) {
            seen = end;
            come = ledger.load(RunState.KIND, stream).isCancelled();
        }
        return come;
    }
}
