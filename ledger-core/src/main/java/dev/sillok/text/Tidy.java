package dev.sillok.text;

import dev.sillok.snapshot.Snapshot;
import dev.sillok.snapshot.Unsaid;
import java.text.Normalizer;
import java.util.List;
import java.util.regex.Pattern;

/** Takes typography, markup and citation markers out of a text, and leaves the words and figures that it says as they were. */
public final class Tidy {
    private static final int TITLE_CHARACTERS = 200;

    private record Rule(Pattern pattern, String replacement) {
        Rule(String pattern, String replacement) {
            this(Pattern.compile(pattern), replacement);
        }
    }

    /** These come before NFKC, which alone would make 105 of 10⁵ and 11⁄2 of 1½. */
    private static final List<Rule> TYPOGRAPHY = List.of(
            new Rule("[⁰¹²³⁴-⁹⁻]+", "^$0"),
            new Rule("(?<=\\d)[¼-¾⅐-⅞]", " $0"),
            new Rule("\\uE200[^\\uE201]{0,200}\\uE201|【\\d[^】]{0,80}】", ""),
            new Rule("\\u00AD\\s*|[\\u200B\\u2060\\uFEFF]", ""),
            new Rule("[‘’]", "'"),
            new Rule("[“”„]", "\""),
            new Rule("[\\u2010\\u2011\\u2212]", "-"));

    /** No marker is 0, or follows a program's name. A bare noun in mid-phrase is such a name, as in "in row[1] of". */
    private static final String INDEX = "(?<=\\w)\\[0]|(?<=[a-z]_[a-z]{1,30}|(?<![\\d/]) [a-z])\\[\\d{1,3}]"
            + "|(?<=\\b(?:in|at|into|from) [a-z]{2,30})\\[\\d](?= (?:of|in|as|=) )";

    private static final String INTERVAL = "\\[0[,–-] ?\\d{1,3}]"
            + "|(?<=(?:[=∈]|\\b(?:CI|interval|in the range|shape|size|dimensions|within|between|lies? in|is|are|(?:clamped|scaled|mapped) to)) )\\[\\d{1,3}(?:[,–-] ?\\d{1,3}){1,9}]";

    private static final List<Rule> MARKUP = List.of(
            new Rule("(?<=\\p{Ll})-\\r?\\n[ \\t]*(?=\\p{Ll})", ""),
            new Rule("^(?:#{1,6}|[>*+•]|-(?! \\d)) +|(?<=\\n)> |\\*\\*|`", ""),
            new Rule("!?\\[([^\\[\\]]{0,200})]\\([^()\\s]{0,500}\\)", "$1"),
            new Rule("(?=\\[)(?:(" + INDEX + "|" + INTERVAL + ")|\\[\\^?\\d{1,3}(?:[,_–-] ?\\d{1,3}){0,9}])", "$1"),
            new Rule("[\\s\\p{Z}\\p{Cc}]+", " "));

    private Tidy() {}

    public static String of(String written) {
        String text = Unsaid.blanked(written);
        if (isPlain(text)) {
            return text.strip();
        }
        boolean ascii = text.chars().allMatch(c -> c < 0x80);
        String plain = ascii ? text : Normalizer.normalize(apply(TYPOGRAPHY, text), Normalizer.Form.NFKC);
        return apply(MARKUP, plain.replace('−', '-')).strip();
    }

    /** A source's title as it is read before a passage: empty if there is none, or it is too long to be one. */
    public static String title(Snapshot source) {
        String title = source.imprint().title();
        return title == null || title.length() > TITLE_CHARACTERS ? "" : of(title);
    }

    /** Most sentences have nothing that any rule matches, and one pass can tell. */
    private static boolean isPlain(String text) {
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c < ' ' || c > '~' || c == '[' || c == '*' || c == '`') {
                return false;
            }
        }
        return !text.contains("  ") && (text.isEmpty() || "#>+-".indexOf(text.charAt(0)) < 0);
    }

    private static String apply(List<Rule> rules, String text) {
        String result = text;
        for (Rule rule : rules) {
            result = rule.pattern().matcher(result).replaceAll(rule.replacement());
        }
        return result;
    }
}
