package dev.sillok.check.lineage.report;

import dev.sillok.check.lineage.Circles;
import dev.sillok.check.lineage.Groups;
import dev.sillok.check.lineage.Linker;
import dev.sillok.record.LineageEvent.Edge;
import dev.sillok.run.Source;
import dev.sillok.snapshot.CodePoints;
import dev.sillok.snapshot.Imprint;
import dev.sillok.snapshot.Snapshot;
import dev.sillok.snapshot.Span;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Which of some sources share an origin. It is read from the sources alone, and is no part of a ledger.
 *
 * @param origins the ids in each group, its root first
 * @param sources the same sources in the same order, each with the reason for its place
 */
public record LineageReport(
        List<List<String>> origins,
        List<Link> edges,
        List<Finding> findings,
        List<Member> sources,
        List<LeftOut> leftOut) {

    /** An {@link Edge}, with ids and words in place of numbers and spans. */
    public record Link(
            String from,
            @Nullable String to,
            Edge.Kind kind,
            Edge.Status status,
            boolean whole,
            @Nullable String locator,
            List<Quote> spans) {}

    public record Quote(String source, int start, int end, String quote) {}

    public record Finding(String kind, List<String> sources) {}

    /**
     * @param tiedTo the earlier member of its group that it joins; null for a root
     * @param edge the index, among the report's edges, of what ties them
     */
    public record Member(
            String id,
            @Nullable String outlet,
            @Nullable String domain,
            @Nullable Instant publishedAt,
            @Nullable String tiedTo,
            @Nullable Integer edge) {}

    public record LeftOut(String source, String reason) {}

    /** @param asOf leaves out the sources that are undated or later, whose texts are then not read */
    public static LineageReport of(List<Source> given, @Nullable Instant asOf) {
        List<Snapshot> snapshots = new ArrayList<>();
        List<Imprint> excluded = new ArrayList<>();
        List<LeftOut> leftOut = new ArrayList<>();
        for (Source source : given) {
            Optional<String> late = Optional.ofNullable(asOf).flatMap(cutoff -> exclusion(source, cutoff));
            if (source.unreadable() != null) {
                leftOut.add(new LeftOut(source.id(), "not read: " + source.unreadable()));
            } else if (late.isPresent()) {
                leftOut.add(new LeftOut(source.id(), late.get()));
                excluded.add(source.imprint());
            } else {
                snapshots.add(new Snapshot(
                        snapshots.size(), source.imprint(), new CodePoints(source.text()), List.of(), source.layout()));
            }
        }
        var linker = new Linker(excluded);
        List<Edge> edges = linker.add(snapshots).stream()
                .sorted(Comparator.comparingInt(Edge::from))
                .toList();
        List<List<Groups.Member>> groups = Groups.of(linker, edges);
        var names = new Names(snapshots);
        return new LineageReport(
                groups.stream()
                        .map(group -> group.stream()
                                .map(member -> names.id(member.source()))
                                .toList())
                        .toList(),
                edges.stream().map(names::link).toList(),
                Circles.among(edges).stream().map(names::circle).toList(),
                groups.stream().flatMap(List::stream).map(names::member).toList(),
                leftOut);
    }

    /** Gives the text form in pieces. */
    public void text(Consumer<String> out) {
        new LineagePage(this, out).write();
    }

    private static Optional<String> exclusion(Source source, Instant cutoff) {
        Source.Availability stated = source.availability();
        if (stated != null && stated.fetchedFrom() != null) {
            return Optional.ofNullable(stated.retrievedAt())
                    .filter(cutoff::isBefore)
                    .map(time -> "fetched after the cutoff");
        }
        Imprint imprint = source.imprint();
        Optional<Instant> existed = Optional.ofNullable(imprint.availableAt()).or(imprint::date);
        return existed.isEmpty()
                ? Optional.of("undated, so not known to exist by the cutoff")
                : existed.filter(cutoff::isBefore)
                        .map(date -> "published after the cutoff")
                        .or(() -> Optional.ofNullable(source.modifiedAt())
                                .filter(cutoff::isBefore)
                                .map(date -> "modified after the cutoff"));
    }

    private record Names(List<Snapshot> snapshots) {
        String id(int number) {
            return snapshots.get(number).imprint().id();
        }

        Quote quote(Span span) {
            return new Quote(
                    id(span.snapshot()),
                    span.start(),
                    span.end(),
                    snapshots.get(span.snapshot()).slice(span));
        }

        Link link(Edge edge) {
            return new Link(
                    id(edge.from()),
                    edge.to() == null ? null : id(edge.to()),
                    edge.kind(),
                    edge.status(),
                    edge.whole(),
                    edge.locator() == null ? null : snapshots.get(edge.from()).locator(edge.locator()),
                    edge.basis().stream().map(this::quote).toList());
        }

        Finding circle(List<Integer> members) {
            return new Finding(
                    "circular_citation", members.stream().map(this::id).toList());
        }

        Member member(Groups.Member member) {
            Imprint imprint = snapshots.get(member.source()).imprint();
            Groups.Tie tie = member.tie();
            return new Member(
                    imprint.id(),
                    imprint.outlet(),
                    imprint.domain(),
                    imprint.publishedAt(),
                    tie == null ? null : id(tie.other()),
                    tie == null ? null : tie.edge());
        }
    }
}
