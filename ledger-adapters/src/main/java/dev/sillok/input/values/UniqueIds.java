package dev.sillok.input.values;

import dev.sillok.input.files.InputPlace;
import dev.sillok.input.files.Limits;
import dev.sillok.ledger.transparency.Printable;
import java.util.HashMap;
import java.util.Map;

/** Collects ids, and refuses a duplicate or one past the limit. */
public final class UniqueIds {
    private final String kind;
    private final Map<String, InputPlace> first = new HashMap<>();

    public UniqueIds(String kind) {
        this.kind = kind;
    }

    public void add(String id, InputPlace place) {
        InputPlace earlier = first.putIfAbsent(id, place);
        if (earlier != null) {
            throw place.refuse("duplicate id %s, first used at %s".formatted(Printable.quote(id), earlier.name()));
        }
        place.check(first.size(), Limits.COUNT, kind);
    }
}
