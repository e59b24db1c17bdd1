package dev.sillok.text;

import dev.sillok.text.DateParser.Match;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The dates that a tidied sentence states. The words around a date decide whether it is one, and how exact it is. */
public final class Dates {
    private static final Pattern LOOSE = Pattern.compile(
            "(?i)\\b(?:before|after|by|until|till|(since)|prior to|around|circa|between|than)(?: the)?(?: \\w+ of| early| late)? $");
    private static final Pattern OF_TIME =
            Pattern.compile("(?i)\\b(?:in|since|until|during|last|next|this|early|late|from|before|after|the)[ -]$");

    /** What follows a figure that counts or measures something. */
    static final Pattern COUNTS = Pattern.compile(" ?%| (?:people|m|km|kg|ft|feet|[a-z]{2,}[a-hj-rtv-z]s)\\b");

    /** What stands before a count, and never before a year. */
    private static final Pattern AMOUNT = Pattern.compile(
            "(?i)\\b(?:over|under|(?:more|less|fewer) than|at least|at most|nearly|almost|there (?:are|were)) $");

    private static final int NO_END = 9999;

    private static final Memo<List<Match>> FOUND =
            new Memo<>(sentence -> dates(sentence).toList());

    private Dates() {}

    /** A date such as 3/4/2024 gives both of its readings. */
    public static List<Moment> of(String sentence) {
        return FOUND.of(sentence).stream()
                .flatMap(found -> readings(found, sentence))
                .toList();
    }

    /** The sentence with spaces in place of its dates. */
    static String blanked(String sentence) {
        StringBuilder text = new StringBuilder(sentence);
        FOUND.of(sentence)
                .forEach(found -> text.replace(
                        found.start(), found.end(), " ".repeat(found.text().length())));
        return text.toString();
    }

    private static Stream<Match> dates(String sentence) {
        return DateParser.inSentence(sentence)
                .filter(found -> !isDoubtful(found, sentence)
                        || OF_TIME.matcher(before(found, sentence)).find());
    }

    /** "Theresa May", "2000 passengers" and "2000 MW" are not dates. */
    private static boolean isDoubtful(Match found, String sentence) {
        return switch (found.date().precision()) {
            case MONTHS -> found.date().year() == 0;
            case YEARS ->
                COUNTS.matcher(sentence).region(found.end(), sentence.length()).lookingAt()
                        || AMOUNT.matcher(before(found, sentence)).find()
                        || Measure.isSymbolOrScaleAt(sentence, found.end());
            default -> false;
        };
    }

    private static Stream<Moment> readings(Match found, String sentence) {
        Matcher bound = LOOSE.matcher(before(found, sentence));
        boolean bounded = bound.find();
        WrittenDate date = found.date();
        boolean decade = date.precision() == ChronoUnit.YEARS && found.text().endsWith("s");
        int until = bounded && bound.group(1) != null ? NO_END : found.lastYear();
        return (date.eitherOrder() ? Stream.of(date.inOrder(true), date.inOrder(false)) : Stream.of(date))
                .map(read -> new Moment(found.text(), read.year(), until, read.month(), read.day(), bounded || decade));
    }

    private static String before(Match found, String sentence) {
        return sentence.substring(Math.max(0, found.start() - 32), found.start());
    }
}
