package dev.sillok.text.reading;

import static dev.sillok.text.grammar.Tag.CC;
import static dev.sillok.text.grammar.Tag.CD;
import static dev.sillok.text.grammar.Tag.CLOSE;
import static dev.sillok.text.grammar.Tag.COLON;
import static dev.sillok.text.grammar.Tag.COMMA;
import static dev.sillok.text.grammar.Tag.HYPH;
import static dev.sillok.text.grammar.Tag.IN;
import static dev.sillok.text.grammar.Tag.JJ;
import static dev.sillok.text.grammar.Tag.JJR;
import static dev.sillok.text.grammar.Tag.NN;
import static dev.sillok.text.grammar.Tag.NNS;
import static dev.sillok.text.grammar.Tag.OPEN;
import static dev.sillok.text.grammar.Tag.QUOTE;
import static dev.sillok.text.grammar.Tag.RB;
import static dev.sillok.text.grammar.Tag.STOP;
import static dev.sillok.text.grammar.Tag.WDT;

import dev.sillok.text.ContentWords;
import dev.sillok.text.Months;
import dev.sillok.text.blocks.Block;
import dev.sillok.text.documents.Superscripts;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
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

    /** In mid-sentence Gemini leaves a space, so only the words around the number tell it from a figure. */
    private static final Pattern AFTER_SPACE = Pattern.compile(
            "[\\p{L}\\d%\"”)§]\\x00{0,8}+ (?<numbers>[1-9]\\d{0,2}+)(?=[,;:] (?!(?:and |or )?\\d++[,.;]|\\d++ (?:and|or) \\d)|[.:)](?!\\d)| [\\p{Ll}(–—]|—|\\s*+$)");

    /** After a space a raised number is no power, whatever stands before it. */
    private static final Pattern RAISED_APART =
            Pattern.compile("\\S (?<numbers>[¹²³⁴-⁹][⁰¹²³⁴-⁹]{0,2}+)(?=[\\s,;:.)]|$)");

    /** These name the number that follows them. */
    private static final Pattern NAMING =
            Pattern.compile("(?i)numbers?|values?|figures?|digits?|score|age[ds]?|worth|times|" + Months.NAMES);

    private final Bibliography bibliography;

    /** Whether the report cites by plain numbers, as it has a numbered list and no other markers. */
    private final boolean plain;

    /** Each number that is higher than any before it, by its place, of those that follow a stop and so are sure. */
    private final NavigableMap<Integer, Integer> firsts = new TreeMap<>();

    private int highest;

    BareNumbers(Bibliography bibliography, List<Block> blocks) {
        this.bibliography = bibliography;
        this.plain = bibliography.expectsBareNumbers(blocks);
        for (Block block : blocks) {
            if (plain && (block.isProse() || block.kind() == Block.Kind.ROW)) {
                var markup = new Markup(block);
                Styling.strip(markup);
                markup.each(AFTER_STOP, found -> firsts.put(block.start() + found.end(), first(found)));
                markup.each(AFTER_FIGURE, found -> {
                    if (isListed(found) && endsSentence(found, block)) {
                        firsts.put(block.start() + found.end(), first(found));
                    }
                });
            }
        }
        int most = 0;
        for (var numbers = firsts.values().iterator(); numbers.hasNext(); ) {
            int number = numbers.next();
            if (number <= most) {
                numbers.remove();
            }
            most = Math.max(most, number);
        }
    }

    void find(Markup markup) {
        cite(markup, SUPERSCRIPT, found -> found.group("stop") != null || (isListed(found) && !isSquaredUnit(found)));
        cite(markup, RAISED_APART, this::isListed);
        if (plain) {
            cite(markup, AFTER_STOP, found -> true);
            cite(markup, AFTER_FIGURE, found -> isListed(found) && endsSentence(found, markup.block));
            cite(markup, AFTER_WORD, found -> isListed(found) && first(found) <= highest + LEAP);
            cite(
                    markup,
                    AFTER_SPACE,
                    found -> isListed(found) && first(found) <= highest + LEAP && countsNothing(found, markup));
        }
    }

    /** Whether the sentence is whole without the number. In doubt it stays, as a claim must not lose its figure. */
    private boolean countsNothing(Matcher found, Markup markup) {
        int start = found.start("numbers");
        Around around = Around.of(markup, start, found.end(), found.group("numbers"));
        String word = around.word(0);
        boolean skipped = isSkipped(first(found), markup.block.start() + start);
        boolean set = markup.block.text().startsWith("**", start - 3) || around.follows(0, QUOTE, CLOSE);
        if (around.isAwaited() || NAMING.matcher(word).matches() || !pauses(around, skipped || set)) {
            return false;
        }
        if (around.followsVerb() || around.follows(0, RB, JJR)) {
            return (skipped || set) && word.matches("(?!only|nearly|roughly|approximately|exactly|merely).*ly");
        }
        if (set || word.equals("%") || around.follows(0, CD)) {
            return true;
        }
        if (around.follows(1, CD) && word.matches("\\p{Ll}.*") && around.follows(0, NN, NNS)) {
            return true; // A quantity with its unit.
        }
        boolean atEnd = around.precedes(0, STOP) && markup.block.kind() != Block.Kind.ROW;
        // A noun that a number labels stands bare, as in "at gate 2", or names a class, as in "a category 3".
        boolean phrase = around.follows(1, JJ, HYPH)
                || (around.isDetermined() && !around.word(1).matches("(?i)an?"));
        boolean whole = word.matches("\\p{Ll}.*")
                && (around.follows(0, NNS)
                        || (around.follows(0, NN) && phrase)
                        || (around.follows(0, JJ) && !around.isDetermined()));
        return skipped || (whole && !atEnd && !firsts.isEmpty());
    }

    /** @param likely whether something else speaks for a citation, so that it may stand before a verb or a preposition */
    private static boolean pauses(Around around, boolean likely) {
        if (around.precedes(0, CC)) {
            return !around.precedes(1, JJR)
                    && !around.next(1).matches("\\d.*|over|under|up|above|below"); // "18 and over"
        }
        if (around.precedes(0, STOP, COMMA, COLON, OPEN, CLOSE, WDT)) {
            return true;
        }
        String next = around.next(0);
        return next.matches("while|whereas|because|although|though")
                || (likely
                        && !next.matches("of|per|out|to|in|times")
                        && (around.precedes(0, IN)
                                || around.after().get(0).tag().isFinite()));
    }

    /** Works are numbered as they are first cited, so a number that the sure citations pass over must be cited here. */
    private boolean isSkipped(int number, int at) {
        var before = firsts.floorEntry(at);
        var after = firsts.higherEntry(at);
        return after != null && number < after.getValue() && number > (before == null ? 0 : before.getValue());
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
