package dev.sillok.text.grammar;

import static dev.sillok.text.grammar.Features.flag;

import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Tells the full stop that ends a sentence from the one that only ends an abbreviation, as in "Cllr. Voss". */
@SuppressWarnings("EnumOrdinal") // The weights know a class by its ordinal.
public final class FullStops {
    /** How much of the text on either side is looked at. */
    public static final int REACH = 300;

    private static final int LONGEST_ABBREVIATION = 6;

    private static final Pattern PLAIN_END = Pattern.compile("(?:\\b\\p{Ll}{3,}+|\\p{L}{5}|[\\d)\\]%])[.!?](?= )");

    /** A lead of this much makes one answer some seven times likelier than the other. */
    private static final int SURE = 24;

    /** Parsing takes time, so a paragraph may have it for a few stops, and for one more every so many characters. */
    private static final int FREE_PARSES = 3;

    private int parses;

    private static final class Model {
        static final Weights BY_WORDS = new Weights("stops", 2);
    }

    private static final class SlowModel {
        static final Weights BY_GRAMMAR = new Weights("parsed-stops", 2);
    }

    /**
     * @param before the sentence so far, without the stop
     * @param after what follows the stop and its space
     * @param at how far into its paragraph the stop is
     */
    public boolean endsSentence(String before, String after, int at) {
        if (!isDoubtful(before)) {
            return true;
        }
        Features features = features(before, after);
        int[] scores = Model.BY_WORDS.scores(features);
        // "U.S." is an abbreviation wherever it stands, so only grammar can tell whether its stop does double duty.
        boolean unsure =
                Math.abs(scores[1] - scores[0]) < SURE || lastWord(before).matches("\\p{L}(?:\\.\\p{L})++");
        if (unsure && parses < FREE_PARSES + at / REACH) {
            parses++;
            scores = SlowModel.BY_GRAMMAR.scores(withGrammar(features, before, after));
        }
        return scores[1] > scores[0];
    }

    /** Only a short word, or one with stops in it, can be an abbreviation. */
    static boolean isDoubtful(String before) {
        String word = lastWord(before);
        return !word.isEmpty()
                && Character.isLetter(word.charAt(word.length() - 1))
                && (word.length() <= LONGEST_ABBREVIATION || word.contains("."));
    }

    static Features features(String before, String after) {
        String word = lastWord(before);
        Token last = Token.of(word, 0);
        List<Token> following = Token.in(after.substring(0, Math.min(after.length(), 24)));
        Token next = Token.at(following, 0);
        int form = form(last);
        int earlier = lastWord(
                        before.substring(0, before.length() - word.length()).stripTrailing())
                .hashCode();
        return new Features()
                .with(word.hashCode())
                .with(last.word(), next.shape())
                .with(form)
                .with(form, next.shape())
                .with(last.shape(), last.cluster())
                .with(last.shape(), earlier)
                .with(next.word())
                .with(last.shape(), next.shape(), flag(before.contains(next.text() + " ")))
                .with(next.shape(), next.cluster())
                .with(last.word(), next.word())
                .with(last.shape(), next.shape(), Token.at(following, 1).shape());
    }

    private static int form(Token word) {
        boolean voiced = word.text().toLowerCase(Locale.ROOT).chars().anyMatch(letter -> "aeiouy".indexOf(letter) >= 0);
        return Features.mix(word.shape(), 4 * word.text().length() + 2 * flag(voiced) + flag(word.cluster() == 0));
    }

    /** A stop is likelier to end a sentence if each side of it can stand alone. */
    static Features withGrammar(Features features, String before, String after) {
        Token last = Token.of(lastWord(before), 0);
        Parse left = Parse.of(before + ".");
        Matcher end = PLAIN_END.matcher(after);
        Parse right = Parse.of(end.find() ? after.substring(0, end.end()) : after);
        int sides = 4 * wholeness(left) + wholeness(right);
        int opening = right.words().isEmpty() ? -1 : right.words().get(0).tag().ordinal();
        int verb = left.root().map(root -> root.lower().hashCode()).orElse(0);
        int role = left.words()
                .get(Math.max(0, left.words().size() - 2))
                .relation()
                .ordinal();
        return features.with(sides)
                .with(sides, last.shape())
                .with(sides, last.word())
                .with(sides, form(last))
                .with(sides, opening)
                .with(sides, role)
                .with(last.shape(), opening)
                .with(
                        sides,
                        last.shape(),
                        flag(right.subject()
                                .filter(subject -> subject.first().index() == 0)
                                .isPresent()))
                .with(verb, Math.min(left.words().size(), 7));
    }

    private static int wholeness(Parse parse) {
        Word root = parse.root().orElse(null);
        return root == null || !root.tag().isVerb() ? 0 : root.isClause() ? 3 : root.tag() == Tag.VB ? 2 : 1;
    }

    private static String lastWord(String text) {
        int start = text.length();
        while (start > 0
                && (Character.isLetterOrDigit(text.charAt(start - 1)) || ".'’°".indexOf(text.charAt(start - 1)) >= 0)) {
            start--;
        }
        return text.substring(start);
    }
}
