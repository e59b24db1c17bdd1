package dev.sillok.snapshot;

import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** What a Markdown text holds and does not say: words that are struck out or hidden, and comments. */
public final class Unsaid {
    private static final String ELEMENT = "[^<>]*+>(?:[^<]++|<(?!/?\\k<%1$s>\\b))*+</\\k<%1$s>\\s*+>";
    private static final String STYLED = "<(?<%1$s>span|div|p|li|sup)\\s(?=[^<>]*?(?:%2$s))" + ELEMENT;

    /** A mark that is all of a code span, here and below, is only being spoken of. */
    public static final Pattern STRUCK = Pattern.compile(
            "(?i)(?<![~\\\\])~~(?!(?<=`~~)`)(?=[^\\s~])(?:[^~\\n]++|~(?!~)|\\n(?![ \\t\\r]*+\\n))++(?<=\\S)~~|"
                    + ("<(?<%1$s>del|s|strike)(?=[\\s>])(?!(?<=`<\\w{1,6})>`)" + ELEMENT).formatted("tag") + "|"
                    + STYLED.formatted("styled", "line-through"));

    public static final Pattern HIDDEN = Pattern.compile("(?im)<!--(?!(?<=`<!--)`)(?:[^-<]++|-(?!->)|<(?!!--))*+-->|"
            + STYLED.formatted("tag", "display: ?none|visibility: ?hidden|(?<=\\s)hidden[\\s=>]")
            + "|^ {0,3}\\[[^\\]\\n]{1,40}+]: ?(?:#|<>) ?[(\"'].*+");

    private Unsaid() {}

    /** With a space for each char that is not said, so that offsets hold. Line breaks stay. */
    public static String blanked(String text) {
        return blanked(blanked(text, HIDDEN), STRUCK);
    }

    /** The same for a whole source, less its readers' comments. */
    public static String blankedSource(String source) {
        var text = new StringBuilder(blanked(source));
        CommentSections.in(source)
                .forEach(section -> text.replace(
                        section.start(), section.end(), spaces(source.substring(section.start(), section.end()))));
        return text.toString();
    }

    /** Of a whole source, in code points, by the word for each reason. */
    public static Map<String, Integer> count(String text) {
        var counts = new TreeMap<String, Integer>();
        count(text, HIDDEN, LeftOut.HIDDEN, counts);
        count(blanked(text, HIDDEN), STRUCK, LeftOut.STRUCK, counts);
        CommentSections.in(text)
                .forEach(section -> counts.merge(
                        LeftOut.COMMENTS.word(), text.codePointCount(section.start(), section.end()), Integer::sum));
        return counts;
    }

    private static void count(String text, Pattern marked, LeftOut why, Map<String, Integer> counts) {
        if (mayHaveAny(text)) {
            marked.matcher(text)
                    .results()
                    .forEach(found ->
                            counts.merge(why.word(), text.codePointCount(found.start(), found.end()), Integer::sum));
        }
    }

    private static String blanked(String text, Pattern marked) {
        return mayHaveAny(text) ? marked.matcher(text).replaceAll(found -> spaces(found.group())) : text;
    }

    private static String spaces(String stretch) {
        char[] chars = stretch.toCharArray();
        for (int i = 0; i < chars.length; i++) {
            chars[i] = chars[i] == '\n' || chars[i] == '\r' ? chars[i] : ' ';
        }
        return new String(chars);
    }

    private static boolean mayHaveAny(String text) {
        return text.indexOf('<') >= 0 || text.contains("~~") || text.contains("]:");
    }
}
