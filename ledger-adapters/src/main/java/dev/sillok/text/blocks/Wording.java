package dev.sillok.text.blocks;

import dev.sillok.text.ContentWords;
import dev.sillok.text.Verbs;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Guesses at what a piece of English is. Each errs towards its being a claim. */
public final class Wording {
    private static final int LONGEST_TITLE = 80;
    private static final int LABEL_WORDS = 8;
    private static final int HEADING_WORDS = 3;
    private static final int LABEL_IDEOGRAPHS = 10;

    private static final Pattern WORD = Pattern.compile("\\p{Sc}?[\\p{L}\\p{M}\\d]++(?:['’-][\\p{L}\\d]++)*+");
    private static final Pattern STOP =
            Pattern.compile("[.!?。！？][\"”’)*_]{0,3}(?:\\s?\\[[^\\[\\]]{1,20}]){0,20}\\s*+$");
    private static final Pattern REFERENCES = Pattern.compile(
            "(?iu)[#*_\\s]*+(?:[\\dIVX]{1,4}\\\\?\\.?\\s)?(?:(?:key|primary|secondary|selected|cited|list of|notes and|data) )?"
                    + "(?:references?(?: list)?|sources?(?: list| cited| consulted| used)?|works cited|bibliography|citations|(?:foot|end)?notes|further reading"
                    + "|quellen|literatur(?:verzeichnis)?|références|referencias|fuentes|参考文献|参考资料|引用的著作|出典|참고 ?문헌)(?: (?:and|&) (?:references|sources|notes|further reading))?[#*_:：\\s]*+");
    private static final Pattern SIGNPOST = Pattern.compile(
            "(?i)(?:here(?:['’]s| is| are)|below (?:is|are)|the (?:following )?(?:table|list|chart|figure)(?: below)? (?:show|list|give|compare|summari[sz]e)s"
                    + "|(?:see|consider|note) the (?:following|table|list))\\b");

    private static final Pattern FIGURE_AFTER_A_WORD = Pattern.compile(
            "(?<=[\\p{L}*] )(\\p{L}++)(?: (?:by|to|about|over|only|nearly))?+ \\**+(?!(?:19|20)\\d\\d\\b)\\p{Sc}?\\d[\\d.,]*+(?![\\p{L}-])");
    private static final Pattern INQUIRES = Pattern.compile("[#*\\d.\\s]*+(?:how|why|what|where|when|which)\\b");

    private Wording() {}

    public static List<String> words(String text) {
        return WORD.matcher(text).results().map(MatchResult::group).toList();
    }

    /** The index of the first verb, or -1. */
    public static int verb(List<String> words) {
        return IntStream.range(0, words.size())
                .filter(i -> Verbs.isVerb(
                        i == 0 ? words.get(0).toLowerCase(Locale.ROOT) : words.get(i),
                        i + 1 < words.size() ? words.get(i + 1) : ""))
                .findFirst()
                .orElse(-1);
    }

    public static boolean hasVerb(String text) {
        return verb(words(text)) >= 0;
    }

    public static boolean hasFigure(String text) {
        return text.codePoints().anyMatch(Character::isDigit);
    }

    /** As "Fares rose by 4%" does, and "Top 10 routes" and "How we tested 5 trams" do not. */
    public static boolean statesAFigure(String heading) {
        String lower = heading.toLowerCase(Locale.ROOT);
        return !INQUIRES.matcher(lower).lookingAt()
                && !lower.contains("?")
                && FIGURE_AFTER_A_WORD.matcher(lower).results().anyMatch(found -> Verbs.isVerb(found.group(1), ""));
    }

    public static boolean endsLikeSentence(String text) {
        return STOP.matcher(text).find();
    }

    public static boolean endsWithUrl(String line) {
        return line.substring(line.lastIndexOf(' ') + 1).contains("://");
    }

    public static boolean isSentence(String text) {
        return endsLikeSentence(text) && hasVerb(text);
    }

    /** A few words with no verb. */
    public static boolean isLabel(String text) {
        return text.length() <= (ContentWords.isUnspaced(text) ? LABEL_IDEOGRAPHS : LONGEST_TITLE)
                && words(text).size() <= LABEL_WORDS
                && !hasVerb(text);
    }

    /** Whether a line that stands alone is a heading, though it is not marked as one. */
    public static boolean isTitle(String line) {
        return isLabel(line)
                && !hasFigure(line.replaceFirst("^\\**+\\d(?:\\.\\d{1,2})*+\\\\?\\.? (?=\\p{Lu})", ""))
                && !endsLikeSentence(line)
                && line.chars().noneMatch(c -> ":：[<".indexOf(c) >= 0)
                && !words(line).isEmpty();
    }

    /** A line of plain text needs more than a bold one to pass for a heading: it must be very short, or capitalised. */
    public static boolean isPlainTitle(String line) {
        return isTitle(line)
                && (words(line).size() <= HEADING_WORDS
                        || words(line).stream()
                                .allMatch(word ->
                                        !Character.isLowerCase(word.charAt(0)) || ContentWords.isFunctionWord(word)));
    }

    public static boolean titlesReferences(String line) {
        return line.length() <= LONGEST_TITLE && REFERENCES.matcher(line).matches();
    }

    public static boolean leadsIn(String sentence) {
        return sentence.endsWith(":") || sentence.endsWith("：");
    }

    /** Whether a lead-in only announces what follows, as "Key findings:" does. */
    public static boolean isSignpost(String leadIn) {
        return !hasFigure(leadIn)
                && (isLabel(leadIn)
                        || (SIGNPOST.matcher(leadIn).lookingAt() && !leadIn.matches(".*\\b(?:why|how|that)\\b.*")));
    }

    /** Whether a lead-in needs its items to say anything, as "The ferry serves:" and "In 2023:" do. */
    public static boolean isUnfinished(String leadIn) {
        List<String> words = words(leadIn);
        String last = words.isEmpty() ? "" : words.get(words.size() - 1);
        return ContentWords.isFunctionWord(last)
                || Verbs.isVerb(last, "")
                || last.equals("include")
                || (isLabel(leadIn) && hasFigure(leadIn));
    }

    /** Whether a list item cannot stand without its lead-in. */
    public static boolean isFragment(String item) {
        return Character.isLowerCase(item.codePointAt(0))
                || (Character.isDigit(item.codePointAt(0)) && words(item).size() <= 2)
                || (verb(words(item)) <= 0
                        && !(endsLikeSentence(item) && words(item).size() > LABEL_WORDS));
    }
}
