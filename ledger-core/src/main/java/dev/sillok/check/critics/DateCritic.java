package dev.sillok.check.critics;

import dev.sillok.check.critics.ComparedTexts.Line;
import dev.sillok.text.ContentWords;
import dev.sillok.text.Dates;
import dev.sillok.text.Moment;
import java.util.List;
import java.util.Optional;

/** The {@code date} critic. */
final class DateCritic {
    private DateCritic() {}

    static Optional<Objection> differsOnTheMatter(ComparedTexts texts) {
        return differing(texts, texts.onTheSameMatter());
    }

    static Optional<Objection> differsNearTheMatter(ComparedTexts texts) {
        return differing(texts, texts.nearTheMatter());
    }

    /** One of these sentences gives another date, and the claimed one is nowhere in the passage. */
    private static Optional<Objection> differing(ComparedTexts texts, List<Line> lines) {
        List<Moment> claimed = texts.claim.dates();
        return unbacked(texts)
                .filter(date -> !date.loose())
                .flatMap(date -> lines.stream()
                        .filter(line ->
                                line.dates().size() == 1 && !line.dates().get(0).loose())
                        .filter(line -> claimed.stream().noneMatch(line.dates().get(0)::agreesWith))
                        .findFirst()
                        .map(line -> Objection.contradiction("date", date.text(), line)));
    }

    /** The passage does not give one of the statement's dates, or not so precisely. */
    static Optional<Objection> missing(ComparedTexts texts) {
        Line closest = texts.closest();
        return unbacked(texts)
                .map(date -> texts.isOfAnotherYear(closest)
                        ? Objection.besideThePoint("date", date.text(), closest)
                        : Objection.omission("date", date.text()));
    }

    /**
     * The sentence is of another year, so what else it says otherwise is no contradiction. If the year is all that
     * differs, it may be the very thing in dispute, and the judge's answer stands.
     */
    static Optional<Objection> anotherTime(ComparedTexts texts) {
        Line line = texts.closest();
        // The row of a table has a figure for each of several years.
        boolean series =
                ComparedTexts.years(line).size() > 1 && line.quantities().size() > 1;
        boolean more = series || FigureCritic.lacksAFigure(texts, line) || ActorCritic.hasAnotherSubject(texts, line);
        boolean everyOne = texts.lines.stream()
                .filter(other -> texts.share(other.understood()) >= texts.share(line.understood()))
                .allMatch(texts::isOfAnotherYear);
        return more && everyOne
                ? Optional.of(Objection.besideThePoint(
                        "date", ComparedTexts.years(texts.claim).get(0).text(), line))
                : Optional.empty();
    }

    private static boolean isBacked(Moment date, List<Moment> given) {
        return date.loose() ? !given.isEmpty() : given.stream().anyMatch(date::isGivenBy);
    }

    private static Optional<Moment> unbacked(ComparedTexts texts) {
        List<Moment> given = texts.all(Dates::of);
        List<Moment> claimed = ContentWords.isNegated(texts.claim.text()) ? List.of() : texts.claim.dates();
        return claimed.stream()
                .filter(date -> claimed.stream()
                        .filter(reading -> reading.text().equals(date.text()))
                        .noneMatch(reading -> isBacked(reading, given)))
                .findFirst();
    }
}
