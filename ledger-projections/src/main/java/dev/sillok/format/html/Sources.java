package dev.sillok.format.html;

import dev.sillok.ledger.Content;
import dev.sillok.report.ClaimResult;
import dev.sillok.report.SourceResult;
import dev.sillok.report.output.Show;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A run's sources, by the ids that its claims know them by. */
final class Sources {
    private final Map<String, SourceResult> byId = new HashMap<>();

    Sources(List<SourceResult> all) {
        all.forEach(source -> byId.putIfAbsent(source.id(), source));
        // Once ids are redacted, they no longer tell sources apart.
        byId.remove(Content.GONE);
    }

    /** What a reader would call it. */
    static String name(SourceResult source) {
        return Stream.of(source.title(), source.outlet())
                .filter(name -> name != null && !name.isBlank() && !name.equals(Content.GONE))
                .map(name -> Show.cut(name, 160))
                .findFirst()
                .orElse(source.id());
    }

    String name(String id) {
        SourceResult source = byId.get(id);
        return source == null ? id : name(source);
    }

    boolean hasText(String id) {
        SourceResult source = byId.get(id);
        return source != null && source.content() != null;
    }

    @Nullable
    String link(String id) {
        SourceResult source = byId.get(id);
        return source == null ? null : Show.link(source.url());
    }

    /** What tells it from others of its name: its id and its date. */
    static String particulars(SourceResult source) {
        return dotted(name(source).equals(source.id()) ? "" : source.id(), day(source));
    }

    String day(String id) {
        SourceResult source = byId.get(id);
        return source == null ? "" : day(source);
    }

    private static String day(SourceResult source) {
        return source.publishedAt() == null ? "" : Show.day(source.publishedAt());
    }

    String particulars(String id) {
        SourceResult source = byId.get(id);
        return source == null ? "" : particulars(source);
    }

    String particulars(ClaimResult.Quote quote) {
        return dotted(particulars(quote.source()), quote.page() == null ? "" : "page " + quote.page());
    }

    private static String dotted(String first, String second) {
        return first.isEmpty() || second.isEmpty() ? first + second : first + " · " + second;
    }
}
