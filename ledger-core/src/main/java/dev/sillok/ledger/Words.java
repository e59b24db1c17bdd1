package dev.sillok.ledger;

import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;

/** The one spelling of a constant in entries, reports and arguments: its name in lower case. */
public final class Words {
    private static final Map<Enum<?>, String> SPELT = new ConcurrentHashMap<>();

    private Words() {}

    public static String of(Enum<?> constant) {
        return SPELT.computeIfAbsent(constant, unspelt -> unspelt.name().toLowerCase(Locale.ROOT));
    }

    /** @throws Refusal unless the word, in any letter case, is one of the constants */
    public static <E extends Enum<E>> E parse(Class<E> type, String word) {
        List<E> all = List.of(type.getEnumConstants());
        return all.stream()
                .filter(constant -> constant.name().equalsIgnoreCase(word.strip()))
                .findFirst()
                .orElseThrow(() -> new Refusal("'" + word + "' is not one of " + join(all)));
    }

    public static String join(Collection<? extends Enum<?>> constants) {
        return constants.stream().map(Words::of).collect(Collectors.joining(", "));
    }

    /** A number and its noun: {@code 1 claim}, {@code 2 claims}, {@code 3 entries}. */
    public static String count(long number, String noun) {
        return number + " " + (number == 1 ? noun : noun.replaceFirst("ry$", "rie") + "s");
    }
}
