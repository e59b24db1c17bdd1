package dev.sillok.input.json;

import java.util.Arrays;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.lucene.util.automaton.CharacterRunAutomaton;
import org.apache.lucene.util.automaton.LevenshteinAutomata;

/** A key of a claim or a source, with the typos and synonyms that suggest it was meant. */
public enum Field {
    ID(0),
    TEXT(0),
    URL(0),
    TITLE(0),
    OUTLET(0),
    PUBLISHER(0),
    ISSUER(0),
    AS_OF(1, "asof", "as", "date", "cutoff", "cut", "until", "before"),
    SOURCES(2, "source", "sources", "src", "citation", "citations", "cites", "references", "refs", "docs", "documents"),
    PUBLISHED_AT(2, "date", "published", "publish", "publication", "pubdate");

    private static final Pattern SEPARATORS = Pattern.compile("[\\s\\p{Z}_-]+");
    private static final Pattern WORD_BREAK = Pattern.compile("[\\W_]+|(?<=[a-z])(?=[A-Z])");

    private final String key = name().toLowerCase(Locale.ROOT);

    @SuppressWarnings("ImmutableEnumChecker") // Neither of these changes once it is built.
    private final CharacterRunAutomaton misspellings;

    @SuppressWarnings("ImmutableEnumChecker")
    private final Set<String> relatedWords;

    /** Typos are looked for only where ignoring the field would silently let more sources in. */
    Field(int typos, String... relatedWords) {
        var spelling = new LevenshteinAutomata(key.replace("_", ""), true);
        this.misspellings = new CharacterRunAutomaton(spelling.toAutomaton(typos));
        this.relatedWords = Set.of(relatedWords);
    }

    String key() {
        return key;
    }

    /** The form in which keys are compared: {@code asOf}, {@code As of} and {@code as_of} are one key. */
    public static String plain(String key) {
        return SEPARATORS.matcher(key).replaceAll("").toLowerCase(Locale.ROOT);
    }

    boolean mayBeMeantBy(String otherKey) {
        return misspellings.run(plain(otherKey))
                || Arrays.stream(WORD_BREAK.split(otherKey, -1))
                        .map(Field::plain)
                        .anyMatch(relatedWords::contains);
    }
}
