package dev.sillok.text.documents;

import com.google.common.base.CharMatcher;
import dev.sillok.text.blocks.Wording;
import java.util.Arrays;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Tells where a URL runs over the end of a line. */
public final class WrappedUrls {
    /** Takes the place of what was put into a URL to break it, so that offsets hold. */
    public static final char JOINER = '\u2060';

    private static final int LONGEST = 2_000;

    /** A line this long was broken because it was full. */
    private static final int FULL = 55;

    private static final String START = "(?i:https?:|www\\.|doi: ?(?=10\\.)|doi\\.org/)|10\\.\\d{4,9}+/";
    private static final Pattern URL = Pattern.compile("(?<![\\p{L}\\d/@.])(?:" + START + ")[^\\s<>\\]]*+");
    private static final Pattern GAP = Pattern.compile("(?:\\h{0,20}+\\r?\\n){1,2}+[\\h>]{0,20}+| ");
    private static final Pattern PIECE = Pattern.compile("[^\\s<>\\[\\]\"“”|]{1,2000}+");
    private static final Pattern OWN_LINE = Pattern.compile(
            "(?:\\d{1,3}\\\\?[.)]|[-+•]|#++)\\h|\\d{1,3}\\h++\\p{Lu}|[-=_]{3}|[(*`]|(?i:https?:|www\\.|doi:)");

    private static final Pattern UNFINISHED = Pattern.compile(
            "(?i)(?:[-_=&?#%~+]|%\\p{XDigit}|https?:/{0,2}+[\\w-]*+\\.?|www\\.(?:[\\w-]++\\.)?|(?<!\\d)10\\.(?:\\d{4,9}/?)?)$");
    private static final Pattern TAIL = Pattern.compile(
            "(?!and/or$|[\\d.,]++%$|\\d++\\.\\d\\d?$|[a-z]\\.[a-z]$|\\d\\d?[/.-]\\d\\d?[/.-]\\d{4}$)(?:[-/?#&=%_~.]\\S++|\\S*[/=_%]\\S*|\\S*\\w\\.[a-z\\d]\\S*)");
    private static final Pattern SLUG =
            Pattern.compile("[\\p{Ll}\\d][\\p{L}\\d-]*+|\\p{Lu}++\\d[\\p{L}\\d-]*+|\\p{L}++(?:-[\\p{L}\\d]++){2,}");

    private WrappedUrls() {}

    /**
     * The text with each URL in one piece.
     *
     * @param saved whether a URL is that of a source, which settles where it ends
     * @param typeset whether a hyphen or a space may be left of a break that no longer shows
     */
    public static String joined(String text, Predicate<String> saved, boolean typeset) {
        char[] joined = text.toCharArray();
        int end = 0;
        for (Matcher url = URL.matcher(text); url.find(end); ) {
            var head = new StringBuilder(url.group());
            end = url.end();
            for (int next; (next = resumes(text, end, head.toString(), saved, typeset)) > end; ) {
                Arrays.fill(joined, end, next, JOINER);
                String piece = piece(text, next);
                head.append(piece);
                end = next + piece.length();
            }
            mend(joined, url.start(), end, saved, typeset);
        }
        return new String(joined);
    }

    /** Where the URL that has come this far goes on, or else -1. */
    private static int resumes(String text, int end, String head, Predicate<String> saved, boolean typeset) {
        Matcher gap = GAP.matcher(text).region(end, text.length());
        if (head.length() > LONGEST || !gap.lookingAt()) {
            return -1;
        }
        String next = text.substring(gap.end(), Math.min(text.length(), gap.end() + LONGEST))
                .lines()
                .findFirst()
                .orElse("");
        long breaks = gap.group().chars().filter(c -> c == '\n').count();
        if (OWN_LINE.matcher(next).lookingAt() || piece(next, 0).isEmpty() || (breaks != 1 && !typeset)) {
            return -1;
        }
        boolean whole = saved.test(bare(head + piece(next, 0)));
        if (whole != saved.test(bare(head))) {
            // A saved page may also be the folder of the one that is cited.
            return whole || (breaks == 1 && isTail(head, bare(piece(next, 0)))) ? gap.end() : -1;
        }
        String line = text.substring(Math.max(0, end - FULL), end);
        return breaks == 1 && continues(head, next, line.length() == FULL && !line.contains("\n")) ? gap.end() : -1;
    }

    /** Takes out the marks at which a URL may be broken, and a hyphen that a saved page's URL does not have. */
    private static void mend(char[] text, int start, int end, Predicate<String> saved, boolean typeset) {
        IntStream.range(start, end)
                .filter(at -> text[at] == '\u00AD' || text[at] == '\u200B')
                .forEach(at -> text[at] = JOINER);
        String url = bare(new String(text, start, end - start));
        if (typeset && url.length() <= LONGEST && !saved.test(url)) {
            Pattern.compile("(?<=\\p{L})-(?=\\u2060*+\\p{L})")
                    .matcher(url)
                    .results()
                    .limit(30)
                    .filter(hyphen -> saved.test(url.substring(0, hyphen.start()) + url.substring(hyphen.end())))
                    .findFirst()
                    .ifPresent(hyphen -> text[start + hyphen.start()] = JOINER);
        }
    }

    static boolean endsInUrl(String line) {
        return URL.matcher(line).results().anyMatch(url -> url.end() == line.length());
    }

    /**
     * Whether the next line opens with the rest of the URL that this text ends in.
     *
     * @param full whether there was no more room on the line
     */
    static boolean continues(String head, String next, boolean full) {
        String piece = bare(piece(next, 0));
        if (piece.isEmpty() || OWN_LINE.matcher(next).lookingAt() || head.matches("(?s).*(?:[,;]|\\)\\.?)")) {
            return false;
        }
        if (UNFINISHED.matcher(head).find() || isTail(head, piece)) {
            return true;
        }
        if (!SLUG.matcher(piece).matches()) {
            return false;
        }
        boolean alone = next.substring(piece.length()).matches("\\s*+|[.,;)>].*| [(\\[].*");
        boolean word = piece.matches("\\p{Ll}++") && Lexicon.has(piece);
        boolean code = piece.matches(".*(?:-.*-|\\p{L}\\d|\\d\\p{L}{3}).*");
        return (head.endsWith("/") || head.endsWith("."))
                ? code || (alone && (full || !Wording.hasFigure(piece)))
                : full && (code || (alone && !word));
    }

    private static boolean isTail(String head, String piece) {
        return TAIL.matcher(piece).matches() && !(head.endsWith(".") && piece.matches("\\p{Lu}\\p{Ll}.*"));
    }

    private static String piece(String text, int start) {
        Matcher piece = PIECE.matcher(text).region(start, text.length());
        return piece.lookingAt() ? piece.group() : "";
    }

    private static String bare(String url) {
        return CharMatcher.anyOf(url.contains("(") ? ".,;:!?" : ".,;:!?)").trimTrailingFrom(url);
    }
}
