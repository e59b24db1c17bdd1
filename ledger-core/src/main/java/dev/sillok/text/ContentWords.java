package dev.sillok.text;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.tartarus.snowball.ext.EnglishStemmer;

/** The words of a tidied text that carry its content, reduced to stems so that inflections match. */
public final class ContentWords {
    private static final String UNSPACED = "\\p{IsHan}\\p{IsHiragana}\\p{IsKatakana}\\p{IsThai}ー";
    private static final Pattern WORD = Pattern.compile("\\d++(?:[.,]\\d++){1,8}|[a-zA-Z0-9]++(?![^\\x00-\\x7F])|(["
            + UNSPACED + "]+)|[\\p{L}\\p{M}\\p{N}&&[^" + UNSPACED + "]]+");
    private static final Pattern WRITTEN = Pattern.compile("[\\p{L}\\p{N}\\p{Sc}](?:\\S*[\\p{L}\\p{M}\\p{N}%])?");
    private static final Pattern UNSPACED_LETTER = Pattern.compile("[" + UNSPACED + "]");
    private static final Pattern ACCENT = Pattern.compile("[\\u0300-\\u036F]");
    private static final Pattern ORDINAL = Pattern.compile("(?<=\\d)(?:st|nd|rd|th)$|,(?=\\d{3}(?!\\d))");
    private static final Pattern NEGATION = Pattern.compile("(?i)\\b(?:(?:not|no)(?! only| just|\\.? ?\\d| \\w+ than)"
            + "|never|neither|nor|none|nobody|nothing|cannot|without)\\b|n't\\b");
    private static final Pattern DENIED = Pattern.compile("(?: (?:be|been|an?|the|yet|ever|any)){0,2} (\\p{L}+)");

    /** The stemmer keeps "organise" apart from "organize", and takes the latter for "organ". */
    private static final Pattern AMERICAN_IZE = Pattern.compile("(?<=[a-z]{3})iz(?=e|ing|ation)");

    static final Set<String> FUNCTION_WORDS = setOf("""
            a about above across after again against all along also although am among an and another any are around as
            at be because been before being below between both but by can cannot could did do does during each either
            even for from further had has have having he her here hers herself him himself his how however i if in
            including into is it its itself just later least less many may me might more most much must my neither
            never no nor not of off on once only onto or other our out over own per s same shall she should since so
            some still such t than that the their them themselves then there therefore these they this those though
            through throughout thus to too under until up upon us very via was we well were what when where whether
            which while who whom whose why will with within without would yet you your""");

    static final List<String> NUMBER_WORDS = List.of("""
            zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
            seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety""".split("\\s"));

    private static final List<String> ORDINAL_WORDS =
            List.of("first second third fourth fifth sixth seventh eighth ninth tenth".split(" "));

    private static final Memo<List<Word>> WORDS = new Memo<>(ContentWords::read);
    private static final Memo<String> STEMS = new Memo<>(ContentWords::reduce);
    /** Past forms that the stemmer cannot bring back to their verb. */
    private static final Map<String, String> IRREGULAR = Arrays.stream("""
            became:become began:begin begun:begin bought:buy broke:break brought:bring built:build came:come
            caught:catch chose:choose died:die drew:draw drove:drive fell:fall flew:fly fought:fight found:find
            gave:give given:give got:get grew:grow grown:grow held:hold kept:keep knew:know known:know led:lead
            left:leave lost:lose made:make met:meet paid:pay ran:run rose:rise said:say sang:sing sank:sink saw:see
            sent:send shot:shoot shown:show sold:sell spent:spend spoke:speak stood:stand struck:strike taken:take
            taught:teach thought:think told:tell took:take used:use went:go won:win written:write wrote:write""".split("\\s"))
            .map(pair -> pair.split(":", 2))
            .collect(Collectors.toUnmodifiableMap(pair -> pair[0], pair -> pair[1]));

    private ContentWords() {}

    /** A word as it is written, with its stem. */
    public record Word(String text, String stem) {}

    /** In order, repeats included. A script without spaces gives every pair of neighbouring characters. */
    public static List<Word> of(String text) {
        return WORDS.of(text);
    }

    private static List<Word> read(String text) {
        List<Word> words = new ArrayList<>();
        Matcher found = WORD.matcher(text);
        while (found.find()) {
            String word = found.group();
            if (found.group(1) != null) {
                int[] letters = word.codePoints().toArray();
                for (int i = 0; i < Math.max(1, letters.length - 1); i++) {
                    String pair = new String(letters, i, Math.min(2, letters.length));
                    words.add(new Word(pair, pair));
                }
            } else if (!isFunctionWord(word)) {
                words.add(new Word(word, stem(word)));
            }
        }
        return List.copyOf(words);
    }

    /** Every word as a reader would mark it: what stands between spaces, less the punctuation at its ends. */
    public static List<MatchResult> written(String text) {
        return WRITTEN.matcher(text).results().toList();
    }

    /** The distinct stems, in order of first use. */
    public static Set<String> stems(String text) {
        Set<String> stems = new LinkedHashSet<>();
        of(text).forEach(word -> stems.add(word.stem()));
        return stems;
    }

    public static boolean isFunctionWord(String word) {
        return FUNCTION_WORDS.contains(word.toLowerCase(Locale.ROOT)) && !word.equals("US") && !word.equals("WHO");
    }

    public static boolean isFigure(String stem) {
        return Character.isDigit(stem.charAt(0));
    }

    /** Whether it has letters of a script that is written without spaces, such as Chinese. */
    public static boolean isUnspaced(String text) {
        return UNSPACED_LETTER.matcher(text).find();
    }

    public static boolean isNegated(String text) {
        return NEGATION.matcher(text).find();
    }

    /** The stems of the words that directly follow a negation. */
    public static Set<String> denied(String text) {
        Set<String> stems = new LinkedHashSet<>();
        Matcher negation = NEGATION.matcher(text);
        while (negation.find()) {
            Matcher next = DENIED.matcher(text).region(negation.end(), text.length());
            if (next.lookingAt()) {
                stems.addAll(stems(next.group(1)));
            }
        }
        return stems;
    }

    /** Whether a sentence asks, and so asserts nothing. */
    public static boolean isQuestion(String sentence) {
        return sentence.endsWith("?") || sentence.endsWith("？") || sentence.startsWith("Q:");
    }

    static Set<String> setOf(String words) {
        return Set.of(words.split("\\s+"));
    }

    static int valueOf(String numberWord) {
        int index = NUMBER_WORDS.indexOf(numberWord);
        return index <= 20 ? index : (index - 18) * 10;
    }

    static String stem(String written) {
        return STEMS.of(written);
    }

    private static String reduce(String written) {
        String word = written.toLowerCase(Locale.ROOT);
        if (isFigure(word)) {
            return ORDINAL.matcher(word).replaceAll("");
        }
        if (NUMBER_WORDS.contains(word)) {
            return Integer.toString(valueOf(word));
        }
        if (ORDINAL_WORDS.contains(word)) {
            return Integer.toString(ORDINAL_WORDS.indexOf(word) + 1);
        }
        if (word.chars().anyMatch(c -> c >= 0x80)) {
            String bare = ACCENT.matcher(Normalizer.normalize(word, Normalizer.Form.NFD))
                    .replaceAll("");
            word = bare.isEmpty() ? word : bare;
        }
        // Codes such as TLX1 and TLX3 differ only at the end.
        return word.chars().anyMatch(Character::isDigit) ? word : withoutEnding(IRREGULAR.getOrDefault(word, word));
    }

    /** A stemmer keeps its word, so threads cannot share one. */
    private static String withoutEnding(String word) {
        var stemmer = new EnglishStemmer();
        stemmer.setCurrent(word.contains("iz") ? AMERICAN_IZE.matcher(word).replaceFirst("is") : word);
        stemmer.stem();
        return stemmer.getCurrent();
    }
}
