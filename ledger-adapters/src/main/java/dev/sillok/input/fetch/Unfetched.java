package dev.sillok.input.fetch;

import dev.sillok.snapshot.Unreadable;

/** A page could not be had. */
final class Unfetched extends RuntimeException {
    private final Unreadable why;

    Unfetched(Unreadable why) {
        super(why.toString());
        this.why = why;
    }

    Unfetched(Unreadable.State state, String detail) {
        this(new Unreadable(state, detail));
    }

    /** Only the number is kept, as the rest of an error page is the server's own words. */
    static Unfetched of(int status) {
        Unreadable.State state = switch (status) {
            case 401, 402 -> Unreadable.State.PAYWALLED;
            case 404, 410 -> Unreadable.State.MISSING;
            case 408, 504 -> Unreadable.State.TIMED_OUT;
            case 204, 205 -> Unreadable.State.EMPTY;
            default -> status / 100 == 4 ? Unreadable.State.BLOCKED : Unreadable.State.UNREACHABLE;
        };
        return new Unfetched(state, "the server answered with HTTP " + status);
    }

    Unreadable why() {
        return why;
    }
}
