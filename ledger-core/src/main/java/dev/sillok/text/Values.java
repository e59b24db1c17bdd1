package dev.sillok.text;

import static java.util.Objects.requireNonNullElse;

import dev.sillok.ledger.Refusal;
import dev.sillok.record.coherence.Labels;
import dev.sillok.record.coherence.Period;
import dev.sillok.record.coherence.Value;
import java.time.LocalDate;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** Reads the object of a structured claim as a date or a quantity, where it is one. */
public final class Values {
    private static final int MAX_CHARACTERS = 60;
    private static final Pattern DATE = Pattern.compile("\\d{4}(?:-\\d\\d){0,2}");

    /** A leading zero, or more digits than a double holds, marks an identifier. */
    private static final Pattern CODE = Pattern.compile("^0\\d|\\d{16}");

    /** Capitals and no digit mark a name, such as Seven Sisters. */
    private static final Pattern NAME = Pattern.compile("\\D+ \\p{Lu}\\p{Ll}\\D*");

    private static final Pattern NOUN = Pattern.compile("(?: \\p{L}+)?");

    private Values() {}

    public static Optional<Value> of(String object) {
        String plain = Labels.plain(object);
        if (plain.length() > MAX_CHARACTERS) {
            return Optional.empty();
        }
        if (DATE.matcher(plain).matches()) {
            return date(plain);
        }
        return Quantities.ofValue(plain).stream()
                .findFirst()
                .filter(found -> found.text().length() == found.end() && !found.isUnread())
                .filter(found -> NOUN.matcher(plain.substring(found.end())).matches())
                .filter(found ->
                        !CODE.matcher(plain).find() && !NAME.matcher(plain).matches())
                .map(found -> onItsScale(found, plain.substring(found.end())));
    }

    /** Dates lie on the scale of bare numbers, because 2000 may be either. */
    private static Optional<Value> date(String date) {
        try {
            return Optional.of(new Value("", inYears(Period.firstDay(date)), inYears(Period.lastDay(date))));
        } catch (Refusal e) {
            return Optional.empty(); // Such as the season 2019-20.
        }
    }

    private static double inYears(int epochDay) {
        LocalDate day = LocalDate.ofEpochDay(epochDay);
        return day.getYear() + (day.getDayOfYear() - 1) / 366.0;
    }

    /** In the base units of its dimension. What is counted is part of the scale, so 5 boats are not 5 cars. */
    private static Value onItsScale(Quantity quantity, String rest) {
        Unit unit = requireNonNullElse(quantity.unit(), new Unit("", 1, 0));
        if (quantity.per() != null) {
            unit = unit.per(quantity.per());
        } else if (unit.equals(Unit.WHOLE)) {
            unit = new Unit("", 1, 0); // Standing alone, 1/2 is 0.5.
        }
        String noun = quantity.counted().isEmpty() ? rest : " " + quantity.counted();
        Interval interval = quantity.interval().converted(unit.size(), unit.zero());
        return new Value(unit.dimension() + noun.toLowerCase(Locale.ROOT), interval.low(), interval.high());
    }
}
