package dev.sillok.report;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toMap;

import dev.sillok.ledger.Text;
import dev.sillok.record.CaseEvent.FiguresRead;
import dev.sillok.record.CaseEvent.OriginFound;
import dev.sillok.record.CaseEvent.WorldAssessed;
import dev.sillok.record.CaseEvent.WorldObjected;
import dev.sillok.record.LineageEvent.Edge;
import dev.sillok.record.LineageEvent.Mark;
import dev.sillok.record.TrailStep;
import dev.sillok.report.graph.CaseGraph;
import dev.sillok.report.graph.EvidenceGraph;
import dev.sillok.report.graph.Node;
import dev.sillok.snapshot.Span;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads one claim's provenance off the graph. */
final class Provenances {
    /** How many of the copies that are on no trail are named. */
    private static final int COPIES = 12;

    private final EvidenceGraph graph;
    private final CaseGraph claim;
    private final WorldAssessed world;
    private final Map<Integer, FiguresRead> figures = new LinkedHashMap<>();

    private Provenances(EvidenceGraph graph, CaseGraph claim, WorldAssessed world, List<FiguresRead> read) {
        this.graph = graph;
        this.claim = claim;
        this.world = world;
        read.stream()
                .filter(one -> one.figures().stream().allMatch(Text::isPresent))
                .forEach(one -> figures.put(one.snapshot(), one));
    }

    static Provenance none() {
        return new Provenance(
                Provenance.Status.UNRESOLVED, List.of(), List.of(), List.of(), List.of(), List.of(), List.of());
    }

    static Provenance of(EvidenceGraph graph, CaseGraph claim, WorldAssessed world, List<FiguresRead> figures) {
        return new Provenances(graph, claim, world, figures).read();
    }

    private Provenance read() {
        Map<Integer, Mark.Nature> natures = claim.all(OriginFound.class)
                .map(Node::event)
                .filter(found -> world.origins().contains(found.snapshot()))
                .collect(toMap(OriginFound::snapshot, OriginFound::nature, (first, again) -> again));
        Map<Integer, List<Edge>> missing = world.missing().stream().collect(groupingBy(Edge::from));
        return new Provenance(
                world.origins().isEmpty() ? Provenance.Status.PARTIAL : Provenance.Status.LOCATED,
                world.voices().stream()
                        .map(voice -> new Provenance.Origin(
                                voice.standing(),
                                voice.verdict(),
                                ids(voice.sources()),
                                ids(voice.echoes()),
                                voice.texts()))
                        .toList(),
                world.trail().stream()
                        .map(step -> step(
                                step, natures.get(step.snapshot()), missing.getOrDefault(step.snapshot(), List.of())))
                        .toList(),
                world.evidence().stream()
                        .map(piece -> ClaimResults.quote(graph, claim, piece))
                        .distinct()
                        .toList(),
                claim.all(WorldObjected.class)
                        .map(Node::event)
                        .filter(objection -> world.objections().contains(objection.objection()))
                        .map(objection -> new Provenance.Objection(objection.critic(), ids(objection.snapshots())))
                        .toList(),
                values(),
                links());
    }

    private List<Provenance.Link> links() {
        Set<Integer> trail =
                world.trail().stream().map(TrailStep::snapshot).collect(Collectors.toCollection(LinkedHashSet::new));
        Stream<Edge> among = trail.stream()
                .flatMap(source -> graph.upstreams(claim).from(source))
                .filter(edge -> trail.contains(edge.to()));
        Stream<Edge> copies = trail.stream()
                .flatMap(source -> graph.upstreams(claim).copiesOf(source).limit((long) COPIES + trail.size()))
                .filter(edge -> !trail.contains(edge.from()))
                .limit(COPIES);
        return Stream.concat(among, copies)
                .map(edge -> new Provenance.Link(
                        graph.sourceId(edge.from()),
                        graph.sourceId(requireNonNull(edge.to())),
                        edge.kind(),
                        edge.status()))
                .toList();
    }

    private Provenance.Step step(TrailStep step, Mark.@Nullable Nature origin, List<Edge> missing) {
        FiguresRead own = figures.get(step.snapshot());
        Span telling = step.telling();
        return new Provenance.Step(
                graph.sourceId(step.snapshot()),
                step.by() == null ? null : graph.sourceId(step.by()),
                step.kind(),
                step.direct(),
                origin,
                telling == null ? null : telling.start(),
                telling == null ? null : telling.end(),
                telling == null ? null : graph.quote(telling),
                own == null
                        ? List.of()
                        : own.figures().stream().map(Text::value).toList(),
                own != null && own.changed(),
                missing.stream()
                        .map(edge -> new Provenance.Missing(
                                edge.status(), edge.locator() == null ? null : graph.locator(edge.locator())))
                        .toList());
    }

    private List<Provenance.Value> values() {
        var sources = new LinkedHashMap<String, List<String>>();
        for (FiguresRead read : figures.values()) {
            if (read.value() != null) {
                sources.computeIfAbsent(read.value().value(), unused -> new ArrayList<>())
                        .add(graph.sourceId(read.snapshot()));
            }
        }
        return sources.size() < 2
                ? List.of()
                : sources.entrySet().stream()
                        .map(value -> new Provenance.Value(value.getKey(), value.getValue()))
                        .toList();
    }

    private List<String> ids(List<Integer> snapshots) {
        return snapshots.stream().map(graph::sourceId).toList();
    }
}
