package dev.sillok.check.lineage;

import dev.sillok.record.LineageEvent.Edge.Kind;
import dev.sillok.text.ContentWords;
import dev.sillok.text.Months;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the sentences that pass on what someone else reported. A speaker who merely "said" is no upstream text. */
final class Attributions {
    private static final String PART = "(?:(?:\\p{Lu}\\.){1,4}+(?!\\p{L})|(?:(?:Dr|Mrs?|Ms|Prof|St)\\.\\s{1,2}+)?"
            + "\\p{Lu}(?:[\\p{L}\\p{M}\\d]|[-&](?=\\p{L})|\\.(?=\\p{Ll})){0,40}+)";
    private static final String SPACE = "(?:[ \\u00A0]|\\r?\\n)";
    static final String CAPITALS = PART + "(?:(?:['’]s)? (?:(?:of|for|de|&) (?:the )?)?" + PART + "){0,7}+";

    /** A name, in group 1, after any article and emphasis. */
    static final Pattern NAME = Pattern.compile(
            "[*_\\[\"“]{0,2}(?:[Tt]he" + SPACE + ")?(?:(?:news agency|newspaper) )?[*_\\[\"“]{0,2}(" + CAPITALS + ")");

    private static final Cues CUES = new Cues("according citing told reported reports reportedly sources");
    private static final Cues LINKS = new Cues("of for de");
    private static final Cues BETWEEN = new Cues("has had have also first earlier previously news agency newspaper");
    private static final Cues PASSIVE = new Cues("is are was were been be being");
    private static final Pattern LEAD = Pattern.compile("(?i)(?:(?<firm>according" + SPACE + "to)|citing|told|reported"
            + SPACE + "(?:\\w{1,12}+ ){0,2}?by|reported in(?= the ))" + SPACE
            + "(?:an? (?:\\w{1,12}+ )?(?:report|story|article|statement|study|release) (?:by|from|in) |an? (?=\\w))?");
    private static final Pattern VAGUE =
            Pattern.compile("(?i)reportedly|(?:sources|reports) (?:say|said|told|suggest|claim|close to|familiar)"
                    + "|citing (?:\\w{1,12}+ ){0,2}(?:sources?|officials?|people|reports?)\\b");
    private static final Set<String> NOT_NAMES = Set.of(("monday tuesday wednesday thursday friday saturday sunday "
                    + Months.NAMES.toLowerCase(Locale.ROOT).replace('|', ' ')
                    + " police officials authorities witnesses residents sources media reports people researchers"
                    + " scientists experts others several local earlier today yesterday news one two three")
            .split(" "));

    private Attributions() {}

    static void find(Tokens tokens, Mentions mentions) {
        for (int word = 0; word < tokens.count(); word++) {
            if (CUES.has(tokens, word) && !nameAfter(tokens, word, mentions) && !nameBefore(tokens, word, mentions)) {
                if (at(VAGUE, tokens, tokens.start(word)).lookingAt()) {
                    mentions.addVague(word);
                }
            }
        }
    }

    /** Whether a word has its capital only from the calendar or from opening a sentence. */
    static boolean isNoName(String name) {
        return NOT_NAMES.contains(name.toLowerCase(Locale.ROOT)) || ContentWords.isFunctionWord(name);
    }

    private static boolean nameAfter(Tokens tokens, int word, Mentions mentions) {
        Matcher lead = at(LEAD, tokens, tokens.start(word));
        if (!lead.lookingAt()) {
            return false;
        }
        Matcher name = at(NAME, tokens, lead.end());
        if (name.lookingAt() && !isNoName(name.group(1))) {
            mentions.add(word, name.start(1), name.end(1), Kind.QUOTES, false);
            return true;
        }
        boolean linked = word + 2 < tokens.count() && tokens.link(word + 2) != null;
        if (lead.group("firm") != null && !linked) {
            mentions.addVague(word);
            return true;
        }
        return false;
    }

    private static boolean nameBefore(Tokens tokens, int word, Mentions mentions) {
        String verb = tokens.word(word);
        if (!(verb.equals("reported") || verb.equals("reports")) || PASSIVE.has(tokens, word - 1)) {
            return false;
        }
        int floor = Math.max(tokens.opener(word), word - 12);
        int last = word - 1;
        while (last >= floor && BETWEEN.has(tokens, last) && !tokens.isCapital(last)) {
            last--;
        }
        if (last < floor || !tokens.isCapital(last) || !isJoined(tokens, last + 1)) {
            return false;
        }
        int first = last;
        while (first > floor && isJoined(tokens, first)) {
            if (tokens.isCapital(first - 1) && !isNoName(tokens.word(first - 1))) {
                first--;
            } else if (first - 1 > floor && LINKS.has(tokens, first - 1) && tokens.isCapital(first - 2)) {
                first -= 2;
            } else {
                break;
            }
        }
        if (isNoName(tokens.text.substring(tokens.start(first), tokens.end(last)))) {
            return false;
        }
        mentions.add(word, tokens.start(first), tokens.end(last), Kind.QUOTES, false);
        return true;
    }

    /** Whether nothing but a space, a hyphen or emphasis parts this word from the one before. */
    private static boolean isJoined(Tokens tokens, int word) {
        return tokens.start(word) - tokens.end(word - 1) <= 3
                && tokens.text
                        .substring(tokens.end(word - 1), tokens.start(word))
                        .chars()
                        .allMatch(mark -> " \u00A0\r\n-&*_".indexOf(mark) >= 0);
    }

    private static Matcher at(Pattern pattern, Tokens tokens, int start) {
        return pattern.matcher(tokens.text).region(start, tokens.text.length());
    }
}
