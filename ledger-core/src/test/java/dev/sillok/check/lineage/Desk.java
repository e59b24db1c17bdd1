package dev.sillok.check.lineage;

import dev.sillok.record.LineageEvent.Edge;
import dev.sillok.snapshot.CodePoints;
import dev.sillok.snapshot.Imprint;
import dev.sillok.snapshot.Layout;
import dev.sillok.snapshot.Snapshot;
import dev.sillok.snapshot.Span;
import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Fictional sources, and the edges among them written as lines. */
final class Desk {
    final List<Snapshot> sources = new ArrayList<>();
    private final Linker linker;
    private int linked;

    Desk(Imprint... excluded) {
        linker = new Linker(List.of(excluded));
    }

    static Instant day(int day) {
        return Instant.EPOCH.plus(Duration.ofDays(day));
    }

    static Imprint page(String url, @Nullable Integer day) {
        return new Imprint(url, url, null, null, null, day == null ? null : day(day), null);
    }

    static Imprint outlet(String name) {
        return new Imprint("", null, null, name, null, null, null);
    }

    static Imprint site(String url) {
        return new Imprint(url, url, null, null, URI.create(url).getHost(), null, null);
    }

    Desk with(String text) {
        return with(Imprint.of("", null), text);
    }

    Desk with(Imprint imprint, String text) {
        sources.add(new Snapshot(sources.size(), imprint, new CodePoints(text), List.of(), Layout.NONE));
        return this;
    }

    /** What the sources since the last call add. */
    List<Edge> edges() {
        List<Edge> edges = linker.add(sources.subList(linked, sources.size()));
        linked = sources.size();
        return edges;
    }

    List<String> lines() {
        return edges().stream().map(this::line).toList();
    }

    String quote(Span span) {
        return sources.get(span.snapshot()).slice(span);
    }

    private String line(Edge edge) {
        return edge.from() + " " + edge.kind() + (edge.to() == null ? "" : " " + edge.to()) + " " + edge.status()
                + (edge.whole() ? " whole" : "") + (edge.locator() == null ? "" : " <" + quote(edge.locator()) + ">");
    }
}
