package dev.sillok.input.coherence;

import dev.sillok.input.files.InputPlace;
import dev.sillok.input.table.Table;
import dev.sillok.input.table.TableRow;
import dev.sillok.input.values.Times;
import dev.sillok.input.values.WrittenDates;
import dev.sillok.ledger.Refusal;
import dev.sillok.ledger.transparency.Printable;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Spells the dates of one table as {@code 2020}, {@code 2020-03} or {@code 2020-03-04}. */
final class TableDates {
    /** No row is to blame, so it refuses the whole file. */
    static final class Ambiguous extends Refusal {
        Ambiguous(String message) {
            super(message);
        }
    }

    private static final List<String> COLUMNS = List.of("valid_from", "valid_to", "object");
    private static final Pattern NUMERIC = Pattern.compile("(\\d\\d?)[-./] ?(\\d\\d?)[-./] ?(\\d{4})");
    private static final Pattern MIDNIGHT = Pattern.compile(
            "(?:[T ](?:0?0:00(?::00(?:\\.0+)?)?|12:00(?::00)? AM) ?(?:Z|UTC|[+-]00:?00)?|(?<=^\\d{4})\\.0)$");
    private static final Pattern UNKNOWN = Pattern.compile("(?i)n/?a|nan|nat|null|none|unknown|[-?]");
    private static final Pattern ONGOING = Pattern.compile("(?i)present|ongoing|current|now");

    /** An object is a date only if it cannot be a number: 3.2020 may be either. */
    private static final Pattern DATE_LIKE = Pattern.compile(
            "(?=.*\\d{4})(?:\\d+[-./年년] ?\\d+[-./月월] ?\\d+[日일]?|(?=.*(?i:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)).{8,32})");

    private static final int MONTHS = 12;

    private final Map<String, String> bounds = new HashMap<>();
    private final Table table;
    private final Consumer<String> notices;
    private @Nullable Set<DateOrder> orders;

    TableDates(Table table, @Nullable DateOrder given, Consumer<String> notices) {
        this.table = table;
        this.notices = notices;
        this.orders = given == null ? null : Set.of(given);
    }

    /** Empty for an open bound. */
    String bound(TableRow cells, String column) {
        String written = cells.get(column);
        if (written.isEmpty()
                || UNKNOWN.matcher(written).matches()
                || (column.equals("valid_to") && ONGOING.matcher(written).matches())) {
            return "";
        }
        try {
            return bounds.computeIfAbsent(written, unused -> iso(bare(written), cells, column));
        } catch (DateTimeException e) {
            String why = written.contains(":")
                    ? "give the day, without a time"
                    : String.valueOf(e.getMessage())
                            .replace(", 2021-03-04 or 2021-03-04T15:30+01:00", " or 2021-03-04");
            throw new Refusal("%s: cannot read the date %s: %s".formatted(column, Printable.quote(written), why), e);
        }
    }

    /** As it is written, unless it is a date. */
    String object(TableRow cells) {
        String written = cells.required("object");
        String bare = bare(written);
        try {
            return DATE_LIKE.matcher(bare).matches() ? iso(bare, cells, "object") : written;
        } catch (DateTimeException e) {
            return written;
        }
    }

    private static String bare(String written) {
        return written.indexOf('0') < 0 ? written : MIDNIGHT.matcher(written).replaceFirst("");
    }

    private String iso(String spelling, TableRow cells, String column) {
        Matcher numeric = NUMERIC.matcher(spelling);
        if (numeric.matches()) {
            int first = Integer.parseInt(numeric.group(1));
            int second = Integer.parseInt(numeric.group(2));
            boolean dayFirst = order(
                            first,
                            second,
                            spelling,
                            table.place.line(cells.line()).field(column))
                    == DateOrder.DMY;
            return LocalDate.of(
                            Integer.parseInt(numeric.group(3)), dayFirst ? second : first, dayFirst ? first : second)
                    .toString();
        }
        WrittenDates.Period date = WrittenDates.parse(Times.tidy(spelling));
        int length = switch (date.unit()) {
            case YEARS -> "2020".length();
            case MONTHS -> "2020-03".length();
            default -> "2020-03-04".length();
        };
        return date.firstDay().toString().substring(0, length);
    }

    private DateOrder order(int first, int second, String spelling, InputPlace place) {
        if (orders == null) {
            orders = shownByTheFile();
        }
        if (orders.size() == 1) {
            return orders.iterator().next();
        }
        if (first == second || Math.max(first, second) > MONTHS || Math.min(first, second) == 0) {
            return second > MONTHS ? DateOrder.MDY : DateOrder.DMY;
        }
        throw new Ambiguous(
                "%s: the date order of %s is ambiguous; give --date-order dmy or mdy, or write dates like 2021-03-04"
                        .formatted(place.name(), Printable.quote(spelling)));
    }

    /** A day past the 12th shows the order. One file may show both, and then shows nothing. */
    private Set<DateOrder> shownByTheFile() {
        Set<DateOrder> shown = EnumSet.noneOf(DateOrder.class);
        table.forEach(cells -> COLUMNS.stream()
                .map(column -> NUMERIC.matcher(bare(cells.values().getOrDefault(column, ""))))
                .filter(Matcher::matches)
                .forEach(date -> {
                    boolean firstIsDay = Integer.parseInt(date.group(1)) > MONTHS;
                    if (firstIsDay != (Integer.parseInt(date.group(2)) > MONTHS)) {
                        shown.add(firstIsDay ? DateOrder.DMY : DateOrder.MDY);
                    }
                }));
        if (shown.size() == 1) {
            notices.accept("%s: dates are read %s first, as those past the 12th show"
                    .formatted(table.place.name(), shown.contains(DateOrder.DMY) ? "day" : "month"));
        }
        return shown;
    }
}
