package dev.sillok.text.documents;

import dev.sillok.text.DateParser;
import dev.sillok.text.WrittenDate;
import java.time.DateTimeException;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.Optional;
import java.util.function.Supplier;

/** Picks the date that a page's words give. An impossible or ambiguous one is passed over. */
final class PageDates {
    private PageDates() {}

    /** @param language the page's, which settles whether 01/02/2024 has its day first; in English it is no date */
    static Optional<OffsetDateTime> first(String words, String language) {
        Optional<String> stamp = DateParser.timestampIn(words);
        if (stamp.isPresent()) {
            return valid(() -> DateParser.dateTime(stamp.get()).orElseThrow());
        }
        return DateParser.inPage(words)
                .flatMap(found -> valid(() -> day(found, language)).stream())
                .findFirst();
    }

    private static OffsetDateTime day(DateParser.Match found, String language) {
        boolean english = language.isEmpty() || language.startsWith("en");
        // Numbers with dots between them have the day first in every language.
        boolean dayFirst = found.text().contains(".") || (found.date().isAmbiguous() && !english);
        WrittenDate date = dayFirst ? found.date().inOrder(true) : found.date();
        return date.firstDay().atStartOfDay().atOffset(ZoneOffset.UTC);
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
}
