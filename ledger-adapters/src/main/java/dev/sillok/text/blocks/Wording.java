package dev.sillok.text.blocks;

import dev.sillok.text.ContentWords;
import dev.sillok.text.grammar.Parse;
import dev.sillok.text.grammar.Tag;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Guesses at what a piece of English is. Each errs towards its being a claim. */
public final class Wording {
    private static final int LONGEST_TITLE = 80;
    private static final int LONGEST_SENTENCE = 600;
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
    private static final Pattern MARKUP = Pattern.compile("[\\p{Cc}*#]");

    /** So many characters at a lead-in's end show how it ends. */
    private static final int ENDING = 200;

    private Wording() {}

    public static List<String> words(String text) {
        return WORD.matcher(text).results().map(MatchResult::group).toList();
    }

    /** Whether it has a verb with a tense. A participle after a noun may be one, as in "the line closed for repairs". */
    public static boolean hasVerb(String text) {
        List<Tag> tags = Parse.tags(plain(text));
        return tags.stream().anyMatch(Tag::isFinite)
                || IntStream.range(2, tags.size() - 2)
                        .anyMatch(at ->
                                tags.get(at) == Tag.VBN && tags.get(at - 1).isNoun());
    }

    /** Whether it has a subject, and a verb for it. */
    public static boolean isClause(String text) {
        return Parse.of(plain(text)).isClause();
    }

    /** Markup, and whatever is too far on to matter, are not read. */
    private static String plain(String text) {
        String words = MARKUP.matcher(text).replaceAll("");
        return words.substring(0, Math.min(words.length(), LONGEST_SENTENCE));
    }

    public static boolean hasFigure(String text) {
        return text.codePoints().anyMatch(Character::isDigit);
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

    /** Whether a lead-in needs its items to say anything, as "The ferry serves:" and "In 2023:" do. */
    public static boolean isUnfinished(String leadIn) {
        List<String> words = words(leadIn);
        String last = words.isEmpty() ? "" : words.get(words.size() - 1);
        List<Tag> tags = Parse.tags(leadIn.substring(Math.max(0, leadIn.length() - ENDING)));
        return ContentWords.isFunctionWord(last)
                || (tags.size() > 2 && List.of(Tag.VB, Tag.IN).contains(tags.get(tags.size() - 2)))
                || hasVerb(last)
                || last.equals("include")
                || (isLabel(leadIn) && hasFigure(leadIn));
    }

    /** Whether a list item cannot stand without its lead-in. */
    public static boolean isFragment(String item) {
        return Character.isLowerCase(item.codePointAt(0))
                || (Character.isDigit(item.codePointAt(0)) && words(item).size() <= 2)
                || (!isClause(item) && !(endsLikeSentence(item) && words(item).size() > LABEL_WORDS));
    }
}
