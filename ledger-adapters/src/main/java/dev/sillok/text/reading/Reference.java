package dev.sillok.text.reading;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a citation points to, as the report gives it.
 *
 * @param address a URL or a path, which is only ever compared, and never opened
 * @param words an id, a title, or an entry that holds one
 * @param missing whether the report has no entry for it
 * @param rivals the references that it could be, if the report leaves that open
 */
record Reference(@Nullable String address, String words, boolean missing, List<Reference> rivals) {
    static final Reference OPAQUE = new Reference(null, "", false);
    static final Reference MISSING = new Reference(null, "", true);

    Reference(@Nullable String address, String words, boolean missing) {
        this(address, words, missing, List.of());
    }

    static Reference named(String words) {
        return new Reference(null, words, false);
    }

    /** What its author would know it by. */
    String label(String marker) {
        return (address != null ? address : words.isBlank() ? marker : words)
                .strip()
                .replaceAll("\\s+", " ");
    }

    /** What is cited by words that fit each of these works. */
    static List<Reference> oneOf(List<List<Reference>> works) {
        List<List<Reference>> distinct = works.stream().distinct().toList();
        return distinct.size() == 1
                ? distinct.get(0)
                : List.of(new Reference(
                        null,
                        "",
                        distinct.isEmpty(),
                        distinct.stream()
                                .flatMap(List::stream)
                                .flatMap(one -> one.rivals.isEmpty() ? Stream.of(one) : one.rivals.stream())
                                .limit(Drafts.CITATIONS)
                                .toList()));
    }
}
