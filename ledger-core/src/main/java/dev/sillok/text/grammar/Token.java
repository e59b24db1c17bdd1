package dev.sillok.text.grammar;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** A word or a mark, with the hashes by which the models know it. */
record Token(String text, int start, int word, int shape, int classes, int cluster, int last2, int last3, int stem) {
    /** What lies before the first token and after the last. */
    static final Token EDGE = new Token("", 0, 0, 0, 0, 0, 0, 0, 0);

    private static final Pattern TOKEN = Pattern.compile(
            "(?i)n['’]t\\b|(?<=[\\p{L}\\d.])['’](?:s|re|ll|ve|d|m)\\b"
                    + "|\\p{L}+?(?=n['’]t\\b)|(?:\\p{L}\\.){2,8}+|(?:(?<!\\S)[./-]{1,2}+(?=\\p{L}))?[\\p{L}\\p{M}\\d]++"
                    + "(?:(?:[._&]|(?<=\\d)[,:](?=\\d)|(?<=\\b\\p{L})['’](?=\\p{L}{3}))[\\p{L}\\p{M}\\d]++){0,20}+|--|\\.\\.\\.|\\S");

    static List<Token> in(String text) {
        return TOKEN.matcher(text)
                .results()
                .map(found -> of(found.group(), found.start()))
                .toList();
    }

    static Token of(String text, int start) {
        String lower = text.toLowerCase(Locale.ROOT).replace('’', '\'');
        int word = (Character.isDigit(lower.charAt(0)) ? digitless(lower) : lower).hashCode();
        int[] entry = Lexicon.entry(lower);
        return new Token(
                text,
                start,
                word,
                shape(text),
                entry[Lexicon.CLASSES],
                entry[Lexicon.CLUSTER],
                ending(lower, 2),
                ending(lower, 3),
                stem(lower).hashCode());
    }

    static Token at(List<Token> tokens, int index) {
        return index < 0 || index >= tokens.size() ? EDGE : tokens.get(index);
    }

    int end() {
        return start + text.length();
    }

    /** Figures of one length are alike to grammar, and years differ from most of them. */
    private static String digitless(String figure) {
        char[] marks = figure.toCharArray();
        for (int i = 0; i < marks.length; i++) {
            marks[i] = Character.isDigit(marks[i]) ? '0' : marks[i];
        }
        return new String(marks);
    }

    /** "Orlow" and "Voss" have one shape, and "A2A" another. */
    private static int shape(String text) {
        int shape = Math.min(text.length(), 2);
        int last = 0;
        for (int i = 0; i < text.length(); i++) {
            char next = text.charAt(i);
            int kind = Character.isLetterOrDigit(next) ? Character.getType(next) : next;
            shape = kind == last ? shape : shape * 131 + kind;
            last = kind;
        }
        return shape;
    }

    private static int ending(String word, int length) {
        return word.substring(Math.max(0, word.length() - length)).hashCode();
    }

    /** Roughly: it only has to bring "lends" near "lending". */
    private static String stem(String word) {
        int ending = word.endsWith("ing") ? 3 : word.endsWith("ed") || word.endsWith("es") ? 2 : 0;
        int cut = ending == 0 && (word.endsWith("s") || word.endsWith("e")) ? 1 : ending;
        return word.length() - cut < 3 ? word : word.substring(0, word.length() - cut);
    }
}
