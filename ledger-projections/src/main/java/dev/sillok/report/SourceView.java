package dev.sillok.report;

import dev.sillok.report.output.Escapes;
import dev.sillok.run.Source;
import dev.sillok.snapshot.Imprint;
import dev.sillok.snapshot.Layout;
import dev.sillok.snapshot.Unreadable;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A source as its reader left it.
 *
 * @param state why it has no text, if it has none
 * @param unreadable the same in words
 * @param pages where each page starts in the text, in code points
 */
public record SourceView(
        String text,
        @Nullable String title,
        @Nullable Instant publishedAt,
        @Nullable Instant modifiedAt,
        @Nullable String url,
        @Nullable String outlet,
        Unreadable.@Nullable State state,
        @Nullable String unreadable,
        List<Integer> pages,
        List<Integer> unreadPages,
        List<Layout.Link> links) {
    public static SourceView of(Source source) {
        Imprint imprint = source.imprint();
        Unreadable why = source.unreadable();
        Layout layout = source.layout();
        return new SourceView(
                source.text(),
                imprint.title(),
                imprint.publishedAt(),
                source.modifiedAt(),
                imprint.url(),
                imprint.outlet(),
                why == null ? null : why.state(),
                why == null ? null : why.detail(),
                layout.pages(),
                layout.unreadPages(),
                layout.links());
    }

    /** What is known of it, and then its text, with nothing that could steer a terminal. */
    public String shown() {
        var facts = new LinkedHashMap<String, @Nullable Object>();
        facts.put("title", title);
        facts.put("outlet", outlet);
        facts.put("url", url);
        facts.put("published", publishedAt);
        facts.put("modified", modifiedAt);
        facts.put("pages", pages.isEmpty() ? null : pages.size());
        facts.put("links", links.isEmpty() ? null : links.size());
        facts.put("note", unreadPages.isEmpty() ? null : Layout.unread(unreadPages));
        facts.put("not read", state == null ? null : new Unreadable(state, String.valueOf(unreadable)));
        facts.values().removeIf(Objects::isNull);
        Stream<String> above = facts.entrySet().stream().map(fact -> fact.getKey() + ": " + fact.getValue());
        Stream<String> below = (facts.isEmpty() || text.isEmpty() ? text : "\n" + text).lines();
        return Escapes.lines(Stream.concat(above, below));
    }
}
