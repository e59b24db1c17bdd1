package dev.sillok.check.prose;

import dev.sillok.check.prose.Difference.Kind;
import dev.sillok.record.ProseEvent.Outcome;
import dev.sillok.text.ContentWords;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;

/** Whether two sentences about one subject answer the same question. An entailment model takes most that do not for a contradiction. */
final class Relevance {
    /** A shorter sentence with more words of its own than this is about something else. */
    private static final int MOST_OF_ITS_OWN = 4;

    private Relevance() {}

    static boolean holds(Pair pair, Clause one, Clause other) {
        Difference difference = pair.difference();
        long own = pair.ownWords();
        // A writer seldom contradicts the same text, and whoever wrote an unsigned one may be anybody.
        boolean unlikely = pair.sameness().isUnsigned()
                || (pair.outcome() == Outcome.CONTRADICTION
                        && pair.one().document().equals(pair.other().document()));
        if (unlikely && own > (difference.kind() == Kind.DEED ? 1 : 0)) {
            return false;
        }
        if (difference.isExact()) {
            return !pair.shared().isEmpty();
        }
        if (pair.isOfTwoTenures()) {
            return true;
        }
        // With only names in common, the shorter must leave the judge just one thing to weigh.
        return pair.shared().stream().allMatch(word -> Character.isUpperCase(word.charAt(0)))
                ? pair.isPointed()
                : own <= MOST_OF_ITS_OWN && !isAbridged(pair) && !isOneOfMany(one, other);
    }

    private static boolean isAbridged(Pair pair) {
        Iterator<String> longer = words(pair.longer().text()).iterator();
        return words(pair.shorter().text()).stream().allMatch(word -> {
            while (longer.hasNext()) {
                if (longer.next().equals(word)) {
                    return true;
                }
            }
            return false;
        });
    }

    private static List<String> words(String text) {
        return ContentWords.written(text).stream()
                .map(word -> word.group().toLowerCase(Locale.ROOT))
                .toList();
    }

    /** One can build a road and homes, or "also" take a second degree. */
    private static boolean isOneOfMany(Clause one, Clause other) {
        boolean added =
                words(one.text()).contains("also") || words(other.text()).contains("also");
        return one.deed().filter(other::has).isPresent()
                && (added || (one.hasOwnObject(other) && other.hasOwnObject(one)));
    }
}
