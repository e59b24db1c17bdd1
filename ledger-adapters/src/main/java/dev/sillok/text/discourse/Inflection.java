package dev.sillok.text.discourse;

import dev.sillok.text.ContentWords;
import java.util.Locale;

/** The small changes that a word needs when it is moved. */
final class Inflection {
    private Inflection() {}

    /** A noun's plural, or the form that a verb has after "it". */
    static String withS(String word) {
        return switch (word) {
            case "have" -> "has";
            case "are" -> "is";
            case "were" -> "was";
            default -> word.matches(".*(?:[sxo]|[sc]h)") ? word + "es" : word.replaceFirst("(?<![aeou])y$", "ie") + "s";
        };
    }

    static String possessive(String phrase) {
        return phrase + (phrase.endsWith("s") ? "'" : "'s");
    }

    /** A name such as "eBay" stays as it is. */
    static String capitalised(String words) {
        String first = firstWord(words);
        return first.matches("\\p{Ll}+") && !words.startsWith("_", first.length())
                ? first.substring(0, 1).toUpperCase(Locale.ROOT) + words.substring(1)
                : words;
    }

    /** For words that no longer open their sentence. */
    static String lowered(String words, Spellings spellings) {
        String first = firstWord(words);
        return first.matches("\\p{Lu}\\p{Ll}*")
                        && !first.equals("I")
                        && !spellings.isName(first)
                        && (ContentWords.isFunctionWord(first) || !words.matches("\\S+ \\p{Lu}.*"))
                ? first.toLowerCase(Locale.ROOT) + words.substring(first.length())
                : words;
    }

    private static String firstWord(String words) {
        return words.split("[^\\p{L}\\d]", 2)[0];
    }
}
