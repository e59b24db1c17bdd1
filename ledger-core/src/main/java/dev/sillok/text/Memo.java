package dev.sillok.text;

import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.Function;

/**
 * Remembers what a pure reader made of some recent short texts, as retrieval and each critic read the same sentences.
 * A text takes the place of whichever had its slot, so it needs no lock and cannot grow.
 *
 * @param <V> must be immutable
 */
final class Memo<V> {
    private static final int SLOTS = 4_096;
    static final int LONGEST = 600;

    private record Known<V>(String text, V value) {}

    private final AtomicReferenceArray<Known<V>> slots = new AtomicReferenceArray<>(SLOTS);
    private final Function<String, V> reader;

    Memo(Function<String, V> reader) {
        this.reader = reader;
    }

    V of(String text) {
        if (text.length() > LONGEST) {
            return reader.apply(text);
        }
        int slot = Math.floorMod(text.hashCode(), SLOTS);
        Known<V> known = slots.get(slot);
        if (known == null || !known.text().equals(text)) {
            known = new Known<>(text, reader.apply(text));
            slots.set(slot, known);
        }
        return known.value();
    }
}
