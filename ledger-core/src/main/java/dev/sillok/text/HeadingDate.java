package dev.sillok.text;

import static java.util.stream.Collectors.joining;

import java.time.Month;
import java.time.format.TextStyle;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The time that a heading names. A field that is not given is 0.
 *
 * @param part a quarter or a half of the year, as {@code Q1} or {@code H2}, or empty
 */
public record HeadingDate(int year, int until, int month, int day, String part) {
    private static final Pattern FISCAL = Pattern.compile("\\b(?:FY|CY)(?=\\d{4})");
    private static final List<String> ORDINALS = List.of("first", "second", "third", "fourth");
    private static final Pattern PART =
            Pattern.compile("\\b(?:Q[1-4]|H[12])\\b|(?i)\\b(" + String.join("|", ORDINALS) + ")[ -](quarter|half)\\b");

    /** Empty unless it has just one date. "2023 results" has one here, though in a sentence it would be a count. */
    public static Optional<HeadingDate> of(String heading) {
        if (heading.chars().noneMatch(Character::isDigit)) {
            return Optional.empty();
        }
        String words = FISCAL.matcher(heading).replaceAll("$0 ");
        List<DateParser.Match> dates = DateParser.inSentence(words)
                .filter(found -> found.date().year() > 0 || found.date().day() > 0)
                .limit(2)
                .toList();
        if (dates.size() > 1 || (dates.isEmpty() && part(words).isEmpty())) {
            return Optional.empty();
        }
        WrittenDate date = dates.isEmpty() ? null : dates.get(0).date();
        return Optional.of(
                date == null
                        ? new HeadingDate(0, 0, 0, 0, part(words))
                        : new HeadingDate(
                                date.year(),
                                dates.get(0).lastYear(),
                                date.eitherOrder() ? 0 : date.month(),
                                date.eitherOrder() ? 0 : date.day(),
                                part(words)));
    }

    /** Whether the sentence names a time, and none that may be this one. */
    public boolean differsFrom(String sentence) {
        List<Moment> dates = exactDates(sentence);
        return (!dates.isEmpty() && dates.stream().noneMatch(moment()::agreesWith))
                || (!part.isEmpty()
                        && !parts(sentence).isEmpty()
                        && !parts(sentence).contains(part));
    }

    /** Whether the sentence names this time, or one within it or around it. */
    public boolean isNamedBy(String sentence) {
        return !differsFrom(sentence)
                && (parts(sentence).contains(part)
                        || (year + month > 0 && !exactDates(sentence).isEmpty()));
    }

    /** As a sentence would open with it, such as "In Q1 2024". */
    public String inWords() {
        String named = month == 0 ? "" : Month.of(month).getDisplayName(TextStyle.FULL, Locale.ENGLISH);
        String years = year == 0 ? "" : until > year ? year + "-" + until : String.valueOf(year);
        return Stream.of(day > 0 ? "On " + day : "In", part, named, years)
                .filter(word -> !word.isEmpty())
                .collect(joining(" "));
    }

    private Moment moment() {
        return new Moment("", year, until, month, day, false);
    }

    private static List<Moment> exactDates(String sentence) {
        return Dates.of(FISCAL.matcher(sentence).replaceAll("$0 ")).stream()
                .filter(date -> !date.loose())
                .toList();
    }

    private static String part(String words) {
        return parts(words).stream().findFirst().orElse("");
    }

    private static List<String> parts(String words) {
        return PART.matcher(words)
                .results()
                .map(found -> found.group(1) == null
                        ? found.group()
                        : found.group(2).substring(0, 1).toUpperCase(Locale.ROOT)
                                + (ORDINALS.indexOf(found.group(1).toLowerCase(Locale.ROOT)) + 1))
                .toList();
    }
}
