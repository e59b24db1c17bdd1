package dev.sillok.text.reading;

import dev.sillok.text.ContentWords;
import dev.sillok.text.blocks.Block;
import dev.sillok.text.blocks.Wording;
import dev.sillok.text.documents.Superscripts;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the citations that have no brackets: {@code rose.12}, {@code harbours33,} and {@code rose.¹²}. */
final class BareNumbers {

    /** Works are numbered as they are first cited, so a number far beyond the last is something else. */
    private static final int LEAP = 3;

    private static final String NUMBERS = "(?<numbers>[1-9]\\d{0,2}+(?:[,–-][1-9]\\d{0,2}+){0,20}+)";
    private static final String CLOSERS = "[\"”’)\\x00]{0,8}+";

    private static final Pattern SUPERSCRIPT = Pattern.compile(
            "(?:(?<stop>[.,;:!?\"”。，])|(?<word>\\p{L}{3}|\\b(?:19|20)\\d\\d|[%)]))\\x00{0,12}+ ?"
                    + "(?<numbers>[¹²³⁴-⁹][⁰¹²³⁴-⁹]{0,2}+(?:[,˒⁻ ]{1,2}[¹²³⁴-⁹][⁰¹²³⁴-⁹]{0,2}+){0,20}+)(?![\\p{L}⁰¹²³⁴-⁹&&\\P{IsHan}])");
    private static final Pattern AFTER_STOP = Pattern.compile(
            "(?:[\\p{L}%)\"”§]|[,.]\\d{3}(?=\\x00?\\.))(?<!\\b(?:No|no|Nos|Fig|fig|Vol|vol|Art|Ch|ch|Sec|pp?|v|Rs|ca?|approx))\\x00{0,8}+(?:[.!?。]|(?<=\\p{L})[,;，])"
                    + CLOSERS + NUMBERS + "(?=\\s|\\x00*+$|\\p{IsHan})");

    /** After a figure the stop may be a decimal point. It is not if a sentence starts there, or at the end after a year or a decimal. */
    private static final Pattern AFTER_FIGURE = Pattern.compile(
            "(?:(?<whole>(?<![\\d\\p{Sc}.,])(?:1[5-9]|20)\\d\\d|(?<![\\d.v])(?<![Vv]ersion |[Ss]ection )\\d{1,9}\\.\\d{1,3})|\\d)\\x00{0,8}+\\."
                    + NUMBERS + "(?=\\s*+$|\\s++(?<next>\\p{Lu}\\p{L}*+))");

    /** A name such as "Python3" may end in a number of its own, so after a capital only a comma shows a citation. */
    private static final Pattern AFTER_WORD = Pattern.compile(
            "(?<![\\p{L}\\d/_.-])(?:\\p{Ll}{4,}+|\\p{Lu}\\p{Ll}{3,}+(?=\\d++,))" + NUMBERS + "(?=[,;:.]?(?:\\s|$))");

    /** In mid-sentence Gemini leaves a space. After a plural or a figure, a number before a pause counts nothing. */
    private static final Pattern AFTER_SPACE = Pattern.compile(
            "(?:(?<![\\p{L}\\d/_.-])(?<word>\\p{Ll}{3,30}[a-rtv-z]s)|[\\d%\"”])\\x00{0,8}+ (?<numbers>[1-9]\\d?+)(?=[,;] (?!(?:and |or )?\\d)|\\s*+$)");

    private final Bibliography bibliography;
    private final boolean plain;
    private int highest;

    /** @param plain whether the report cites by plain numbers, as it has a numbered list and no other markers */
    BareNumbers(Bibliography bibliography, boolean plain) {
        this.bibliography = bibliography;
        this.plain = plain;
    }

    void find(Markup markup) {
        cite(markup, SUPERSCRIPT, found -> found.group("stop") != null || (isListed(found) && !isSquaredUnit(found)));
        if (plain) {
            cite(markup, AFTER_STOP, found -> true);
            cite(markup, AFTER_FIGURE, found -> isListed(found) && endsSentence(found, markup.block));
            cite(markup, AFTER_WORD, found -> isListed(found) && first(found) <= highest + LEAP);
            cite(
                    markup,
                    AFTER_SPACE,
                    found -> highest > 0 && isListed(found) && first(found) <= highest + LEAP && isNoValue(found));
        }
    }

    /** With no comma after it, as in "Crossings 2", only a figure before it shows that it is not the value. */
    private static boolean isNoValue(Matcher found) {
        String word = found.group("word");
        return word == null
                || (found.end() < found.regionEnd() - 1
                        && !Wording.hasVerb("It " + word)
                        && !ContentWords.isFunctionWord(word));
    }

    private static boolean isSquaredUnit(Matcher found) {
        return found.group().matches("(?:res?|ers?|tre|ter|ile|les|eet|oot|nch|chi)[²³]");
    }

    private static boolean endsSentence(Matcher found, Block block) {
        String next = found.group("next");
        boolean whole = found.group("whole") != null;
        if (next == null) {
            return whole && block.isProse();
        }
        return whole || (ContentWords.isFunctionWord(next) && !next.matches("\\p{Lu}{2,}"));
    }

    private boolean isListed(Matcher found) {
        return !bibliography.defined(String.valueOf(first(found)), 0).isEmpty();
    }

    private static int first(Matcher found) {
        return Integer.parseInt(Superscripts.lowered(found.group("numbers")).split("\\D", 2)[0]);
    }

    private void cite(Markup markup, Pattern pattern, Predicate<Matcher> test) {
        markup.each(pattern, found -> {
            if (test.test(found)) {
                highest = Math.max(highest, first(found));
                markup.cite(
                        found.start("numbers"),
                        found.end("numbers"),
                        Brackets.each(
                                Superscripts.lowered(found.group("numbers")),
                                number -> bibliography.numbered(number, markup.block.start())));
            }
        });
    }
}
