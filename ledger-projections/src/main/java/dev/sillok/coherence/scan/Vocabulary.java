package dev.sillok.coherence.scan;

import dev.sillok.record.coherence.Labels;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Numbers names in the order in which they are first met. Names with one {@link Labels#key} get one number. */
public final class Vocabulary {
    static final int ABSENT = -1;

    private final Map<String, Integer> numbers = new HashMap<>();
    private final List<String> spellings = new ArrayList<>();

    int add(String name) {
        return numbers.computeIfAbsent(Labels.key(name), key -> {
            spellings.add(name);
            return spellings.size() - 1;
        });
    }

    int find(String name) {
        return numbers.getOrDefault(Labels.key(name), ABSENT);
    }

    /** As it was first written. */
    public String spelling(int number) {
        return spellings.get(number);
    }

    public int size() {
        return spellings.size();
    }
}
