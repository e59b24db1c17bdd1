package dev.sillok.text;

import dev.sillok.ledger.Refusal;
import dev.sillok.record.coherence.Labels;
import dev.sillok.record.coherence.Period;
import dev.sillok.record.coherence.Value;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the object of a structured claim as a date or a quantity, where it is one. */
public final class Values {
    private static final int MAX_CHARACTERS = 60;
    private static final Pattern DATE = Pattern.compile("\\d{4}(?:-\\d\\d){0,2}");

    /** As a spreadsheet writes a large number. Without the point or the sign it may be a code, such as 3e8. */
    private static final Pattern SCIENTIFIC = Pattern.compile("-?\\d(?:\\.\\d+e[+-]?|e[+-])\\d\\d?");

    /** A leading zero, or more digits than a double holds, marks an identifier. */
    private static final Pattern CODE = Pattern.compile("^0\\d|\\d{16}");

    private static final Pattern LIKE_A_YEAR = Pattern.compile("(?<![\\d.,])(\\d)(\\d{3})(?!\\d)");
    private static final Pattern FIGURE = Pattern.compile("(?:[-$€£¥₹]|[a-z ]+ |us\\$)*+\\d");
    private static final Pattern NOUN = Pattern.compile("(?: \\p{L}+)?");
    private static final Pattern IN_FULL = Pattern.compile("\\D{0,2}(\\d[\\d,. ]*00)(?![\\d.,]).*");
    private static final Pattern CODE_FIRST = Pattern.compile("^(usd|eur|gbp|inr) ?(\\d.*)");
    private static final double HALF = 0.499;

    private Values() {}

    public static Optional<Value> of(String object) {
        String key = Labels.key(object);
        if (key.length() > MAX_CHARACTERS || !FIGURE.matcher(key).lookingAt()) {
            return Optional.empty();
        }
        if (DATE.matcher(key).matches()) {
            return date(key);
        }
        if (SCIENTIFIC.matcher(key).matches()) {
            var number = new BigDecimal(key);
            double slack = HALF * number.ulp().doubleValue();
            return Optional.of(new Value("", number.doubleValue() - slack, number.doubleValue() + slack));
        }
        return CODE.matcher(key).find() ? Optional.empty() : quantity(key);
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

    private static Optional<Value> quantity(String key) {
        // In a sentence "2000 MW" may begin with a year. Here it does not, and a comma says so.
        String text = LIKE_A_YEAR
                .matcher(CODE_FIRST.matcher(key).replaceFirst("$2 $1"))
                .replaceAll("$1,$2");
        return Quantities.of(text).stream()
                .findFirst()
                .filter(found -> found.text().length() == found.end()
                        && NOUN.matcher(text.substring(found.end())).matches())
                .map(found -> scaled(found, text.substring(found.end())));
    }

    private static Value scaled(Quantity quantity, String noun) {
        boolean exact = isWrittenInFull(quantity);
        double low = exact ? quantity.value() - HALF : quantity.low();
        double high = exact ? quantity.value() + HALF : quantity.high();
        Unit unit = quantity.unit();
        if (unit == null) {
            return new Value(noun, low, high);
        }
        if (unit.name().equals("fahrenheit")) {
            return new Value("celsius" + noun, (low - 32) / 1.8, (high - 32) / 1.8);
        }
        return unit.size() == 0
                ? new Value(unit.name() + noun, low, high)
                : new Value(unit.dimension() + noun, low * unit.size(), high * unit.size());
    }

    /** Prose rounds to 5,300, but a table that gives every digit means them. */
    private static boolean isWrittenInFull(Quantity quantity) {
        Matcher digits = IN_FULL.matcher(quantity.text());
        return digits.matches()
                && Double.isFinite(quantity.high() - quantity.low())
                && Double.parseDouble(digits.group(1).replaceAll("\\D", "")) == Math.abs(quantity.value());
    }
}
