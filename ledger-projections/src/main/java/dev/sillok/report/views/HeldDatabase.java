package dev.sillok.report.views;

import dev.sillok.ledger.Ledger;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The read models of a process that runs for long. Opening H2 for each query is too slow there, and holding the shared
 * file would lock every command out, so this holds a copy. The copy has no name once it is open: no crash leaves it
 * behind, with words that may later be redacted.
 */
final class HeldDatabase implements Queries {
    private final Ledger ledger;
    private final Database shared;
    private Database.@Nullable Copy copy;

    HeldDatabase(Ledger ledger, Database shared) {
        this.ledger = ledger;
        this.shared = shared;
    }

    @Override
    public synchronized <T> T query(Function<Sql, T> query) {
        try {
            return query.apply(current());
        } catch (RuntimeException e) {
            close(); // It may hold half of a commit.
            throw e;
        }
    }

    private Sql current() {
        long size = ledger.store().head().size();
        if (copy != null && size > copy.covered() && shared.isRedactedSince(copy.covered())) {
            close();
        }
        if (copy == null) {
            copy = shared.copy();
        }
        if (size > copy.covered()) {
            copy = shared.catchUp(copy, size);
        }
        return copy.sql();
    }

    @Override
    public void discard() {
        close();
        shared.discard();
    }

    @Override
    public synchronized void close() {
        if (copy != null) {
            Sql open = copy.sql();
            copy = null;
            open.close();
        }
    }
}
