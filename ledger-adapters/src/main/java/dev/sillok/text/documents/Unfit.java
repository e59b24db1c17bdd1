package dev.sillok.text.documents;

import dev.sillok.snapshot.Unreadable;
import dev.sillok.snapshot.Unreadable.State;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Ends the reading of one document in a named state. It is unchecked so that it can pass through a library's parser. */
final class Unfit extends RuntimeException {
    private final Unreadable why;
    private final @Nullable String url;

    /** @param url the address that a saved page gives as its own */
    Unfit(Unreadable why, @Nullable String url) {
        super(why.toString(), null, false, false);
        this.why = why;
        this.url = url;
    }

    Unfit(Unreadable why) {
        this(why, null);
    }

    Unfit(State state, String detail) {
        this(new Unreadable(state, detail));
    }

    static void past(long count, long limit, String unit) {
        if (count > limit) {
            throw new Unfit(State.OVERSIZED, String.format(Locale.ROOT, "over the limit of %,d %s", limit, unit));
        }
    }

    Unreadable why() {
        return why;
    }

    @Nullable
    String url() {
        return url;
    }
}
