package dev.sillok.ledger;

import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A stream's present state, which any process may change. It is read again only when the stream has grown. */
public final class Watched<S> implements Supplier<S> {
    private final Store store;
    private final String stream;
    private final Supplier<S> load;
    private Optional<StreamEnd> seen = Optional.empty();
    private @Nullable S state;

    private Watched(Store store, String stream, Supplier<S> load) {
        this.store = store;
        this.stream = stream;
        this.load = load;
    }

    public static <S extends Decider<C, E>, C, E extends Event> Watched<S> of(
            Ledger ledger, Kind<C, E, S> kind, String id) {
        return new Watched<>(
                ledger.store(), kind.family().stream(id), () -> ledger.load(kind, kind.family().stream(id)));
    }

    @Override
    public synchronized S get() {
        Optional<StreamEnd> end = store.end(stream);
        if (state == null || !end.equals(seen)) {
            state = load.get();
            seen = end;
        }
        return state;
    }
}
