package dev.sillok.input;

import dev.sillok.ledger.transparency.Printable;
import java.util.HashMap;
import java.util.Map;

/** The ids met so far, to refuse a repeated one, or one too many. */
final class Ids {
    private final String kind;
    private final Map<String, InputPlace> first = new HashMap<>();

    Ids(String kind) {
        this.kind = kind;
    }

    void add(String id, InputPlace place) {
        InputPlace earlier = first.putIfAbsent(id, place);
        if (earlier != null) {
            throw place.refuse("duplicate id %s, first used at %s".formatted(Printable.quote(id), earlier.name()));
        }
        place.check(first.size(), Limits.COUNT, kind);
    }
}
