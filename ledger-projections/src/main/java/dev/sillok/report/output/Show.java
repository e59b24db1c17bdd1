package dev.sillok.report.output;

import static java.util.stream.Collectors.joining;

import dev.sillok.ledger.Words;
import dev.sillok.ledger.transparency.Hash;
import dev.sillok.snapshot.CodePoints;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** How a value is put before a reader, in any format and any locale. Nothing here escapes. */
public final class Show {
    private static final Pattern WEB = Pattern.compile("https?://[^\\s\\p{C}]++", Pattern.CASE_INSENSITIVE);
    private static final int HASH_DIGITS = 12;
    private static final DateTimeFormatter TIME = clock("HH:mm");
    private static final DateTimeFormatter SECOND = clock("HH:mm:ss");

    private Show() {}

    private static DateTimeFormatter clock(String pattern) {
        return DateTimeFormatter.ofPattern("d MMM uuuu, " + pattern + " 'UTC'", Locale.ENGLISH)
                .withZone(ZoneOffset.UTC);
    }

    /** The address, if it may be a link. */
    public static @Nullable String link(@Nullable String url) {
        return url != null && WEB.matcher(url).matches() ? url : null;
    }

    public static String words(Enum<?> constant) {
        return words(Words.of(constant));
    }

    public static String words(String name) {
        return name.replace('_', ' ');
    }

    public static String number(long number) {
        return String.format(Locale.ROOT, "%,d", number);
    }

    public static String day(Instant time) {
        return LocalDate.ofInstant(time, ZoneOffset.UTC).toString();
    }

    /** As in {@code 4 Jan 2027, 22:19 UTC}. */
    public static String time(Instant time) {
        return TIME.format(time);
    }

    /** The same to the second. */
    public static String second(Instant time) {
        return SECOND.format(time);
    }

    /** Enough of it to tell it from others by eye. */
    public static String brief(Hash hash) {
        return hash.toString().substring(0, HASH_DIGITS);
    }

    public static String cut(String text, int most) {
        var points = new CodePoints(text);
        return points.length() <= most ? text : points.slice(0, most - 1).stripTrailing() + "…";
    }

    /** As in {@code a, b and 3 more}. */
    public static String some(List<String> names, int most) {
        String shown = names.stream().limit(most).collect(joining(", "));
        return names.size() <= most ? shown : shown + " and " + (names.size() - most) + " more";
    }

    /** As in {@code 2 supported, 1 unresolved}, in the map's order. */
    public static String tally(Map<? extends Enum<?>, ? extends Number> counts) {
        return counts.entrySet().stream()
                .map(count -> count.getValue() + " " + words(count.getKey()))
                .collect(joining(", "));
    }
}
