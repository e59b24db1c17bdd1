package dev.sillok.input.sources;

import dev.sillok.input.files.InputPlace;
import dev.sillok.input.files.Limits;
import dev.sillok.input.json.Field;
import dev.sillok.input.values.TextChecks;
import dev.sillok.input.values.Times;
import dev.sillok.snapshot.FrontMatter;
import java.time.Instant;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The title, URL, outlet and date in a file's front matter. A YAML parser would refuse common cases, such as a title
 * with a colon in it.
 */
final class FrontMatterFields {
    private static final Pattern KEY = Pattern.compile("[\"']?(\\w[\\w -]{0,40})[\"']?\\h*+[:=](.*)");
    private static final Pattern QUOTED = Pattern.compile("([\"'])(.*)\\1(?:\\h+#.*)?");

    private record Entry(StringBuilder written, InputPlace place) {
        String value() {
            String value = TextChecks.checked(written.toString().strip(), Limits.LABEL_CHARACTERS, place);
            Matcher quoted = QUOTED.matcher(value);
            if (quoted.matches()) {
                String quote = quoted.group(1);
                return quoted.group(2).replace(quote.equals("'") ? "''" : "\\\"", quote);
            }
            return value.replaceFirst("^[>|][+-]? |^(null|~)$", "")
                    .replaceFirst("(^| )# .*", "")
                    .strip();
        }
    }

    private final Map<String, Entry> entries = new HashMap<>();

    FrontMatterFields(String text, InputPlace file) {
        FrontMatter.of(text)
                .ifPresent(front -> read(
                        front.content().lines().toList(),
                        text.substring(0, front.start()).lines().count(),
                        file));
    }

    private void read(List<String> lines, long linesAbove, InputPlace file) {
        var value = new StringBuilder();
        for (int i = 0; i < lines.size(); i++) {
            Matcher key = KEY.matcher(lines.get(i));
            if (key.matches()) {
                value = new StringBuilder(key.group(2));
                InputPlace place =
                        file.line(linesAbove + i + 1).field(key.group(1).strip());
                entries.putIfAbsent(Field.plain(key.group(1)), new Entry(value, place));
            } else if (lines.get(i).startsWith(" ")) {
                value.append(' ').append(lines.get(i).strip());
            }
        }
    }

    @Nullable
    String title() {
        return first("title").map(Entry::value).orElse(null);
    }

    @Nullable
    String url() {
        return first("url", "sourceurl").map(Entry::value).orElse(null);
    }

    @Nullable
    String outlet() {
        return first("outlet", "publisher", "issuer").map(Entry::value).orElse(null);
    }

    @Nullable
    Instant published() {
        return first("publishedat", "published", "publishdate", "publisheddate", "datepublished", "pubdate", "date")
                .map(entry -> {
                    String spelling = entry.value();
                    return entry.place().parse(() -> Times.published(spelling));
                })
                .orElse(null);
    }

    /** Site generators also write {@code published: true}, which says nothing here. */
    private Optional<Entry> first(String... keys) {
        return Arrays.stream(keys)
                .map(entries::get)
                .filter(Objects::nonNull)
                .filter(entry -> !entry.value().matches("(?i)|true|false"))
                .findFirst();
    }
}
