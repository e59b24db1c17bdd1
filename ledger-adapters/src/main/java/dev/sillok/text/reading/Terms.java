package dev.sillok.text.reading;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import dev.sillok.text.ContentWords;
import dev.sillok.text.blocks.Wording;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** The words by which names and titles are compared. */
final class Terms {
    static final Pattern YEAR = Pattern.compile("(?<![\\d/])(?:1[5-9]|20)\\d\\d(?![\\d/])");

    /** The day on which a page was read is not the year of a work. */
    static final Pattern ACCESSED = Pattern.compile(
            "(?i)\\b(?:last )?(?:accessed|retrieved|visited|viewed)\\b(?:[^;()]{0,24}?\\d{4}(?:-\\d\\d-\\d\\d)?)?");

    /** The place in a work, as in "p. 14", "at 7" or "§ 3". */
    static final String PIN =
            "(?:(?:at|pp?|pages?|paras?|ch|chap(?:ter)?|sec(?:tion)?|lines?)\\b\\.?|[§¶]{1,2}) ?\\d[\\d–-]{0,11}+";

    /** What a citation may open with. */
    static final String SIGNAL =
            "(?i:(?:but )?see(?:,? (?:also|generally|e\\.g\\.))?|cf\\.?|e\\.g\\.|compare|per|via|according to|available at|(?:quoted|cited) in|sources?(?=:))[,:]? ";

    private static final Pattern WORD = Pattern.compile("\\p{L}++(?:\\+\\+|#)?|\\p{N}++");
    private static final Pattern MARK = Pattern.compile("\\p{M}|['’]s\\b|['’]");
    private static final Set<String> FILLERS = Set.of("the", "an", "and", "et", "al", "ed", "eds");

    private Terms() {}

    /** Without case, accents, punctuation, and the words that writers put in or leave out as they please. */
    static List<String> of(String text) {
        String plain = Normalizer.normalize(text, Normalizer.Form.NFKD).toLowerCase(Locale.ROOT);
        return WORD.matcher(MARK.matcher(plain).replaceAll("").replaceFirst("^\\W*+a (?=\\p{L})", ""))
                .results()
                .map(MatchResult::group)
                .filter(word -> !FILLERS.contains(word))
                .toList();
    }

    /** Those of a name, which has no initials and no figures. */
    static List<String> ofName(String name) {
        return of(name.replaceAll("(?<=\\p{Ll} )\\p{Lu}{2}\\b", "")).stream()
                .filter(word -> word.length() > 1 && !Character.isDigit(word.charAt(0)))
                .toList();
    }

    /** "who", for the World Health Organization. */
    static String acronym(String name) {
        return Wording.words(name).stream()
                .filter(word -> !ContentWords.isFunctionWord(word))
                .map(word -> word.substring(0, 1).toLowerCase(Locale.ROOT))
                .collect(joining());
    }

    static Set<String> years(String text) {
        return YEAR.matcher(text).results().map(MatchResult::group).collect(toSet());
    }
}
