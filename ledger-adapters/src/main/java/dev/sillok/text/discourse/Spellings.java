package dev.sillok.text.discourse;

import dev.sillok.text.ContentWords;
import dev.sillok.text.grammar.Lexicon;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Tells names from other words where capitals do not, as in a heading, by how the report's own prose writes them. */
final class Spellings {
    static final Pattern WORD = Pattern.compile("[\\p{L}\\d][\\p{L}\\p{M}\\p{N}]*+(?:[.&][\\p{L}\\d]++){0,5}+");

    /** Labels and links' titles have capitals of their own. */
    private static final Pattern TITLES = Pattern.compile("^[^:.]{1,60}+:|\\[[^\\[\\]]{1,300}+]|https?://\\S++");

    private static final Pattern CODED = Pattern.compile("\\p{L}.*[\\p{Lu}\\d].*");

    /** For each word in mid-sentence, how much more often it has a capital than not. */
    private final Map<String, Integer> capitals = new HashMap<>();

    /** Each word with the word after it, and how often. */
    private final Map<String, Integer> pairs = new HashMap<>();

    Spellings(List<String> prose) {
        prose.forEach(text -> count(TITLES.matcher(text).replaceAll(".").replace("*", "")));
    }

    private void count(String text) {
        String last = "";
        int end = -2;
        boolean midSentence = false;
        for (Matcher found = WORD.matcher(text); found.find(); end = found.end()) {
            String word = found.group();
            boolean adjacent = found.start() == end + 1 && text.charAt(end) == ' ';
            midSentence = adjacent && (midSentence || !isCapitalised(last) || last.equals("The"));
            if (!isCapitalised(word) || midSentence) {
                capitals.merge(lower(word), isCapitalised(word) ? 1 : -1, Integer::sum);
            }
            if (adjacent) {
                pairs.merge(last + " " + word, 1, Integer::sum);
            }
            last = word;
        }
    }

    /** @param word with a capital that it may have only for its place */
    boolean isName(String word) {
        int balance = capitals.getOrDefault(lower(word), 0);
        boolean shouted = word.length() > 5 && word.equals(word.toUpperCase(Locale.ROOT));
        return !ContentWords.isFunctionWord(word)
                && ((CODED.matcher(word).matches() && !shouted)
                        || (isCapitalised(word) && (balance > 0 || (balance == 0 && !Lexicon.isCommon(lower(word))))));
    }

    /** Whether the prose has these two together, the first with its capital. */
    boolean joins(String first, String second) {
        return pairs.containsKey(first + " " + second) || pairs.containsKey(first + " " + lower(second));
    }

    /** A heading with only the capitals that a sentence would have, and that of its first word if that is a name. */
    String plain(String heading) {
        List<String> words =
                WORD.matcher(heading).results().map(MatchResult::group).toList();
        boolean titled = words.stream()
                .allMatch(word -> !Character.isLowerCase(word.charAt(0))
                        || ContentWords.isFunctionWord(word)
                        || word.length() < 3);
        Set<Integer> spelledOut = spelledOut(words);
        int[] next = {0};
        return WORD.matcher(heading).replaceAll(found -> {
            int at = next[0]++;
            String word = words.get(at);
            boolean opens = at == 0 || heading.startsWith(": ", found.start() - 2);
            boolean paired = !ContentWords.isFunctionWord(word)
                    && ((at > 0 && isNamePair(words.get(at - 1), word))
                            || (at + 1 < words.size() && isNamePair(word, words.get(at + 1))));
            return (titled || opens)
                            && !isName(word)
                            && !paired
                            && !spelledOut.contains(at)
                            && word.length() > (at == 0 ? 0 : 1)
                    ? lower(word)
                    : word;
        });
    }

    /** The places of the words that an acronym after them abbreviates. */
    private static Set<Integer> spelledOut(List<String> words) {
        var places = new HashSet<Integer>();
        for (int at = 0; at < words.size(); at++) {
            String acronym = words.get(at);
            int first = at - acronym.length();
            if (first >= 0
                    && acronym.length() > 2
                    && IntStream.range(first, at)
                            .allMatch(word -> words.get(word).charAt(0) == acronym.charAt(word - first))) {
                IntStream.range(first, at).forEach(places::add);
            }
        }
        return places;
    }

    private boolean isNamePair(String first, String second) {
        return isCapitalised(first)
                && isCapitalised(second)
                && !ContentWords.isFunctionWord(first)
                && pairs.getOrDefault(first + " " + second, 0) > pairs.getOrDefault(lower(first + " " + second), 0);
    }

    static boolean isCapitalised(String word) {
        return !word.isEmpty() && Character.isUpperCase(word.codePointAt(0));
    }

    private static String lower(String word) {
        return word.toLowerCase(Locale.ROOT);
    }
}
