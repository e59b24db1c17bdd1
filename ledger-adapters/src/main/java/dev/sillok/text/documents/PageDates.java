package dev.sillok.text.documents;

import com.google.common.collect.Iterables;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds a day in a page's words, in the spellings of the larger European languages and of East Asia. */
final class PageDates {
    private static final List<String> MONTHS = List.of(
            "jan january januar jänner janvier janv enero ene gennaio janeiro januari января",
            "feb february februar février févr febrero febbraio fevereiro februari февраля",
            "mar march märz mär mrz mars marzo março maart марта",
            "apr april avril avr abril abr aprile апреля",
            "may mai mayo maggio maio mei maj мая",
            "jun june juni juin junio giugno junho июня",
            "jul july juli juillet juil julio luglio julho июля",
            "aug august août agosto ago augustus augusti августа",
            "sep sept september septembre septiembre settembre setembro сентября",
            "oct october okt oktober octobre octubre ottobre outubro октября",
            "nov november novembre noviembre novembro ноября",
            "dec december dez dezember décembre déc diciembre dic dicembre dezembro декабря");

    private static final String YEAR = "(?<year>(?:19|20)\\d\\d)";
    private static final String DAY = "(?<day>\\d\\d?)";
    private static final String WORD = "(?<month>\\p{L}{3,10}+)\\.?";
    private static final Pattern TIMESTAMP = Pattern.compile(
            "(\\d{4}-\\d\\d-\\d\\d)[T ](\\d\\d:\\d\\d(?::\\d\\d)?)(?:\\.\\d++)? ?(Z|[+-]\\d\\d:?\\d\\d)?");
    private static final Pattern SLASHES = spelling(DAY + "[/-](?<month>\\d\\d?)[/-]" + YEAR);
    private static final List<Pattern> SPELLINGS = List.of(
            spelling(YEAR + "(?:[-/.]|[年년] ?)(?<month>\\d\\d?)(?:[-/.]|[月월] ?)" + DAY),
            spelling("^" + YEAR + "(?<month>\\d\\d)(?<day>\\d\\d)"),
            spelling(DAY + "\\. ?(?<month>\\d\\d?)\\. ?" + YEAR),
            spelling("(?<![.])(?<day>\\d\\d)\\.(?<month>\\d\\d)\\.(?<year>[0-3]\\d)(?![.])"),
            spelling(DAY + "(?:st|nd|rd|th|er|\\.)?[ -]?(?:de |of )?" + WORD + ",?[ -](?:del? )?" + YEAR),
            spelling("(?<!\\p{L})" + WORD + " " + DAY + "(?:st|nd|rd|th)?,? " + YEAR),
            SLASHES);

    private PageDates() {}

    /** @param language the page's, which settles whether 01/02/2024 has its day first; in English it is no date */
    static Optional<OffsetDateTime> first(String words, String language) {
        Matcher stamp = TIMESTAMP.matcher(words);
        if (stamp.find()) {
            return valid(() -> LocalDateTime.parse(stamp.group(1) + "T" + stamp.group(2))
                    .atOffset(ZoneOffset.of(Objects.requireNonNullElse(stamp.group(3), "Z"))));
        }
        var found = new TreeMap<Integer, OffsetDateTime>();
        for (Pattern spelling : SPELLINGS) {
            for (Matcher date = spelling.matcher(words); date.find(); ) {
                int at = date.start();
                day(date, language).ifPresent(day -> found.putIfAbsent(at, day));
            }
        }
        return found.values().stream().findFirst();
    }

    private static Optional<OffsetDateTime> day(Matcher date, String language) {
        int year = Integer.parseInt(date.group("year"));
        int month = month(date.group("month"));
        int day = Integer.parseInt(date.group("day"));
        boolean slashes = date.pattern().equals(SLASHES);
        boolean monthFirst = slashes && month > 12;
        if (slashes && !monthFirst && day <= 12 && day != month && (language.isEmpty() || language.startsWith("en"))) {
            return Optional.empty();
        }
        return valid(
                () -> LocalDate.of(year < 100 ? 2000 + year : year, monthFirst ? day : month, monthFirst ? month : day)
                        .atStartOfDay()
                        .atOffset(ZoneOffset.UTC));
    }

    private static int month(String written) {
        String word = " " + written.toLowerCase(Locale.ROOT) + " ";
        return Character.isDigit(written.charAt(0))
                ? Integer.parseInt(written)
                : 1 + Iterables.indexOf(MONTHS, names -> (" " + names + " ").contains(word));
    }

    /** Software writes the year 1 or 1970 for a date that it lacks. */
    private static Optional<OffsetDateTime> valid(Supplier<OffsetDateTime> date) {
        try {
            return Optional.of(date.get())
                    .filter(time -> time.getYear() >= 1900 && Math.abs(time.toEpochSecond()) > 86_400);
        } catch (DateTimeException e) {
            return Optional.empty();
        }
    }

    private static Pattern spelling(String regex) {
        return Pattern.compile("(?<!\\d)" + regex + "(?!\\d)");
    }
}
