package dev.sillok.ledger;

import java.util.Collection;
import java.util.Locale;
import java.util.stream.Collectors;

/** The one spelling of a constant in entries, reports and arguments: its name in lower case. */
public final class Words {
    private Words() {}

    public static String of(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }

    public static String join(Collection<? extends Enum<?>> constants) {
        return constants.stream().map(Words::of).collect(Collectors.joining(", "));
    }

    /** A number and its noun: {@code 1 claim}, {@code 2 claims}, {@code 3 entries}. */
    public static String count(long number, String noun) {
        return number + " " + (number == 1 ? noun : noun.replaceFirst("ry$", "rie") + "s");
    }
}
