package dev.sillok.check.retrieval;

import dev.sillok.text.ContentWords;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * What a search matches on: the opening of each stem, so that "metastases" finds "metastatic". A search only proposes
 * sentences. The critics go by whole stems.
 */
final class SearchTerms {
    private static final int LETTERS = 6;

    private SearchTerms() {}

    static Set<String> of(String text) {
        return of(ContentWords.stems(text));
    }

    static Set<String> of(Set<String> stems) {
        return stems.stream().map(SearchTerms::ofStem).collect(Collectors.toCollection(LinkedHashSet::new));
    }

    /** Figures, and codes such as TLX1 and TLX3, may differ only at the end. */
    static String ofStem(String stem) {
        return stem.codePointCount(0, stem.length()) <= LETTERS || stem.chars().anyMatch(Character::isDigit)
                ? stem
                : stem.substring(0, stem.offsetByCodePoints(0, LETTERS));
    }
}
