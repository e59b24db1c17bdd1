package dev.sillok.check.statements;

import dev.sillok.snapshot.Imprint;
import dev.sillok.text.HeadingDate;
import dev.sillok.text.Names;
import dev.sillok.text.Tidy;
import dev.sillok.text.blocks.Wording;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.YearMonth;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What a text says of itself in the lines before its first sentence.
 *
 * @param date as a year, a month or a day; empty if it has none
 * @param author whose words it would be if it spoke in the first person
 */
record Masthead(String title, String date, Optional<String> author, int lines) {
    private static final int MOST_LINES = 4;
    private static final int LONGEST = 200;
    private static final Pattern SIGNED = Pattern.compile(
            "(?i)\\b(?:by|from|signed|(?:evidence|statement|testimony|speech|remarks) of|(?:interview|conversation) with):? \"?((?:the )?(?:\\p{L}\\. ?)*+)$");

    /** @param opening the words of its first atoms */
    static Masthead of(Imprint imprint, List<String> opening) {
        List<String> lines = opening.stream()
                .limit(Math.min(MOST_LINES, Math.max(0, opening.size() - 1)))
                .takeWhile(
                        line -> line.length() <= LONGEST && !Wording.endsLikeSentence(line) && !Wording.leadsIn(line))
                .toList();
        List<String> all = Stream.concat(Stream.ofNullable(imprint.title()).map(Tidy::of), lines.stream())
                .filter(line -> line.length() <= LONGEST)
                .toList();
        // A file's own date may only say when it was saved.
        String date = Stream.concat(
                        all.stream(),
                        Stream.of(imprint.id()
                                .replaceAll(".*[/\\\\]|\\.\\w+$", "")
                                .replace('_', ' ')))
                .flatMap(line -> dateOf(line).filter(unused -> !Wording.isClause(line)).stream())
                .max((one, other) -> one.length() - other.length())
                .or(() -> Optional.ofNullable(imprint.publishedAt())
                        .map(at -> LocalDate.ofInstant(at, ZoneOffset.UTC).toString()))
                .orElse("");
        Optional<String> author = all.stream()
                .flatMap(Masthead::signatories)
                .reduce((earlier, later) -> later)
                .or(() -> all.stream()
                        .limit(1)
                        .flatMap(line -> Names.subjectOf(line).stream())
                        .filter(Names.Name::sure)
                        .map(Names.Name::text)
                        .findFirst());
        return new Masthead(all.isEmpty() ? "" : all.get(0), date, author, lines.size());
    }

    private static Stream<String> signatories(String line) {
        return Names.of(line).stream()
                .flatMap(name -> SIGNED.matcher(line.substring(0, name.start()))
                        .results()
                        .map(signed -> signed.group(1) + name.text()));
    }

    /** A span of years, such as a term of office, dates nothing. */
    static Optional<String> dateOf(String line) {
        return HeadingDate.of(line)
                .filter(date -> date.year() > 999 && date.until() <= date.year())
                .flatMap(Masthead::iso);
    }

    private static Optional<String> iso(HeadingDate date) {
        if (date.month() == 0) {
            // A quarter or a half is known by the month that ends it.
            int months = date.part().isEmpty()
                    ? 0
                    : (date.part().charAt(1) - '0') * (date.part().startsWith("Q") ? 3 : 6);
            return Optional.of(
                    months == 0 || months > 12
                            ? String.valueOf(date.year())
                            : YearMonth.of(date.year(), months).toString());
        }
        try {
            YearMonth month = YearMonth.of(date.year(), date.month());
            return Optional.of(
                    date.day() == 0 ? month.toString() : month.atDay(date.day()).toString());
        } catch (DateTimeException e) {
            return Optional.empty();
        }
    }
}
