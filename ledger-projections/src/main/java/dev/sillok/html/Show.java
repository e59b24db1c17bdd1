package dev.sillok.html;

import dev.sillok.ledger.Words;
import dev.sillok.report.Phrases;
import dev.sillok.snapshot.CodePoints;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Locale;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** How a value is put on the page. */
public final class Show {
    /** The templates do the escaping. */
    static final Phrases PHRASES = new Phrases(UnaryOperator.identity());

    private static final Pattern WEB = Pattern.compile("https?://[^\\s\\p{C}]++", Pattern.CASE_INSENSITIVE);

    private Show() {}

    /** The address, if it may be a link. */
    static @Nullable String link(@Nullable String url) {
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

    static String day(Instant time) {
        return LocalDate.ofInstant(time, ZoneOffset.UTC).toString();
    }

    public static String cut(String text, int most) {
        var points = new CodePoints(text);
        return points.length() <= most ? text : points.slice(0, most - 1).stripTrailing() + "…";
    }
}
