package dev.sillok.text.documents;

import java.lang.reflect.Field;
import java.util.List;
import org.apache.lucene.analysis.CharArrayMap;
import org.apache.lucene.analysis.en.KStemmer;

/** The commoner English words, some 28,000, as Lucene has them for its Krovetz stemmer. */
final class Lexicon {
    private static final CharArrayMap<?> HEADWORDS = headwords();

    /** Each ending, and what the headword has in its place. */
    private static final List<String> ENDINGS =
            List.of("s/ es/ ies/y ed/ ed/e ied/y ing/ ing/e ly/ er/ er/e ers/ ers/e est/".split(" "));

    private Lexicon() {}

    /** @param word in lower case, and maybe inflected */
    static boolean has(String word) {
        return HEADWORDS.containsKey(word)
                || ENDINGS.stream().map(pair -> pair.split("/", -1)).anyMatch(ending -> {
                    int end = word.length() - ending[0].length();
                    if (end < 3 || !word.endsWith(ending[0])) {
                        return false;
                    }
                    boolean doubled = word.charAt(end - 1) == word.charAt(end - 2);
                    return HEADWORDS.containsKey(word.substring(0, end) + ending[1])
                            || (doubled && HEADWORDS.containsKey(word.substring(0, end - 1)));
                });
    }

    private static CharArrayMap<?> headwords() {
        try {
            // The stemmer has no call that says whether it knows a word.
            Field words = KStemmer.class.getDeclaredField("dict_ht");
            words.setAccessible(true);
            return (CharArrayMap<?>) words.get(null);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("this release of Lucene keeps its words elsewhere", e);
        }
    }
}
