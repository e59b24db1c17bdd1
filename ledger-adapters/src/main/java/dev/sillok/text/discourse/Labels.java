package dev.sillok.text.discourse;

import dev.sillok.text.blocks.Wording;
import dev.sillok.text.grammar.Parse;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the label that a sentence opens with, as in "Capacity: 240 passengers". */
final class Labels {
    private static final Pattern LABEL =
            Pattern.compile("((?:[^:“\"(]|\\([^()]{0,60}+\\)){1,80}?)(?:: | [–—-] (?=[\\p{Lu}\\d]))(?=\\S)");
    private static final int WORDS = 8;

    private Labels() {}

    /** Where the rest begins, or 0 if it has no label. */
    static int end(String sentence) {
        Matcher label = LABEL.matcher(sentence);
        return sentence.chars().anyMatch(mark -> ":–—-".indexOf(mark) >= 0)
                        && label.lookingAt()
                        && isLabel(label.group(1))
                ? label.end()
                : 0;
    }

    private static boolean isLabel(String words) {
        int count = Wording.words(words).size();
        return count <= 2
                || (count <= WORDS && !Parse.of(words.toLowerCase(Locale.ROOT)).isClause());
    }

    static String of(String sentence) {
        return sentence.substring(0, end(sentence)).replaceFirst("(?::| [–—-]) $", "");
    }
}
