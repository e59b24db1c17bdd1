package dev.sillok.record.coherence;

import static java.util.stream.Collectors.joining;

import dev.sillok.ledger.Refusal;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The qualifiers that limit a claim, such as {@code tax=income}, in order. More of them make a narrower claim. */
public record Scope(List<String> qualifiers) {
    public static final Scope NONE = new Scope(List.of());

    /** Every subset of a scope is looked up, to find the claims that it narrows. */
    private static final int MAX_QUALIFIERS = 8;

    private static final Pattern SEPARATOR = Pattern.compile("[;|]|,(?=[^,;|=]*+=)");

    public Scope {
        qualifiers = qualifiers.stream().distinct().sorted().toList();
        if (qualifiers.size() > MAX_QUALIFIERS) {
            throw new Refusal("a scope has at most " + MAX_QUALIFIERS + " qualifiers");
        }
    }

    /** From {@code tax=income; region=Wales}. A comma or a bar also parts two qualifiers. */
    public static Scope parse(String text) {
        return text.isBlank()
                ? NONE
                : new Scope(SEPARATOR
                        .splitAsStream(text)
                        .filter(qualifier -> !qualifier.isBlank())
                        .map(qualifier -> Stream.of(qualifier.split("=", 2))
                                .map(Labels::key)
                                .collect(joining("=")))
                        .toList());
    }

    /** Every scope that this one narrows. */
    public List<Scope> wider() {
        return IntStream.range(0, (1 << qualifiers.size()) - 1)
                .mapToObj(subset -> new Scope(IntStream.range(0, qualifiers.size())
                        .filter(i -> (subset >> i & 1) == 1)
                        .mapToObj(qualifiers::get)
                        .toList()))
                .toList();
    }

    @Override
    public String toString() {
        return String.join("; ", qualifiers);
    }
}
