package dev.sillok.server.viewer;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One page of a long list.
 *
 * @param from how many come before it
 * @param list the address of its first page
 */
record Pager(long from, long total, Address list) {
    static final int SIZE = 50;

    /** A list may have grown shorter since the address was made. */
    Pager {
        from = Math.min(from, Math.max(0, total - 1) / SIZE * SIZE);
    }

    <T> List<T> of(Stream<T> all) {
        return all.skip(from).limit(SIZE).toList();
    }

    long to() {
        return Math.min(total, from + SIZE);
    }

    /** Null past either end, and for this page itself. */
    @Nullable
    String href(long start) {
        return start < 0 || start >= total || start == from
                ? null
                : list.with("from", start == 0 ? null : start).href();
    }

    long last() {
        return (total - 1) / SIZE * SIZE;
    }
}
