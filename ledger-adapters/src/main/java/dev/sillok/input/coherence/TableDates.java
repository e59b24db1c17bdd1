package dev.sillok.input.coherence;

import dev.sillok.input.files.InputPlace;
import dev.sillok.input.table.Table;
import dev.sillok.input.table.TableRow;
import dev.sillok.ledger.Refusal;
import dev.sillok.ledger.transparency.Printable;
import dev.sillok.text.DateParser;
import dev.sillok.text.WrittenDate;
import java.time.DateTimeException;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Spells the dates of one table as {@code 2020}, {@code 2020-03} or {@code 2020-03-04}. */
final class TableDates {
    /** The file does not show its order of day and month. This refuses the whole file, not one row. */
    static final class Ambiguous extends Refusal {
        Ambiguous(String message) {
            super(message);
        }
    }

    private static final List<String> COLUMNS = List.of("valid_from", "valid_to", "object");
    private static final Pattern MIDNIGHT = Pattern.compile(
            "(?:[T ](?:0?0:00(?::00(?:\\.0+)?)?|12:00(?::00)? AM) ?(?:Z|UTC|[+-]00:?00)?|(?<=^\\d{4})\\.0)$");
    private static final Pattern UNKNOWN = Pattern.compile("(?i)n/?a|nan|nat|null|none|unknown|[-?]");
    private static final Pattern ONGOING = Pattern.compile("(?i)present|ongoing|current|now");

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
    String bound(TableRow row, String column) {
        String written = row.get(column);
        if (written.isEmpty()
                || UNKNOWN.matcher(written).matches()
                || (column.equals("valid_to") && ONGOING.matcher(written).matches())) {
            return "";
        }
        try {
            return bounds.computeIfAbsent(written, unused -> iso(bare(written), row, column));
        } catch (DateTimeException e) {
            String why = written.contains(":") ? "give the day, without a time" : e.getMessage();
            throw new Refusal("%s: cannot read the date %s: %s".formatted(column, Printable.quote(written), why), e);
        }
    }

    /** As it is written, unless it is a date. */
    String object(TableRow row) {
        String written = row.required("object");
        String bare = bare(written);
        try {
            return DateParser.looksLikeADate(bare) ? iso(bare, row, "object") : written;
        } catch (DateTimeException e) {
            return written;
        }
    }

    private static String bare(String written) {
        return written.indexOf('0') < 0 ? written : MIDNIGHT.matcher(written).replaceFirst("");
    }

    private String iso(String spelling, TableRow row, String column) {
        WrittenDate date = DateParser.numericDate(spelling)
                .map(numeric ->
                        ordered(numeric, spelling, table.place.line(row.line()).field(column)))
                .or(() -> DateParser.date(spelling))
                .orElseThrow(() -> new DateTimeException("write it like 2021, 2021-03 or 2021-03-04"));
        int length = switch (date.precision()) {
            case YEARS -> "2020".length();
            case MONTHS -> "2020-03".length();
            default -> "2020-03-04".length();
        };
        return date.firstDay().toString().substring(0, length);
    }

    private WrittenDate ordered(WrittenDate date, String spelling, InputPlace place) {
        if (orders == null) {
            orders = shownByTheFile();
        }
        if (orders.size() == 1) {
            return date.inOrder(orders.contains(DateOrder.DMY));
        }
        if (!date.isAmbiguous()) {
            return date;
        }
        throw new Ambiguous(
                "%s: the date order of %s is ambiguous; give it as dmy or mdy (--date-order), or write dates like 2021-03-04"
                        .formatted(place.name(), Printable.quote(spelling)));
    }

    /** A day past the 12th shows the order. A file that has both orders settles nothing. */
    private Set<DateOrder> shownByTheFile() {
        Set<DateOrder> shown = EnumSet.noneOf(DateOrder.class);
        table.forEach(row -> COLUMNS.stream()
                .flatMap(column -> DateParser.numericDate(bare(row.values().getOrDefault(column, ""))).stream())
                .forEach(date -> {
                    boolean firstIsDay = date.day() > MONTHS;
                    if (firstIsDay != (date.month() > MONTHS)) {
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
