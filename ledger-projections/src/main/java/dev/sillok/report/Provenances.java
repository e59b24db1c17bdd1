package dev.sillok.report;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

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
import dev.sillok.text.Quantities;
import dev.sillok.text.Quantity;
import dev.sillok.text.Tidy;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads one claim's provenance off the graph. */
final class Provenances {
    /** How many of the copies that are on no trail are named. */
    private static final int COPIES = 12;

    private final EvidenceGraph graph;
    private final CaseGraph claim;
    private final WorldAssessed world;
    private final List<Quantity> claimed;
    private final Map<Integer, List<Quantity>> figures = new LinkedHashMap<>();

    private Provenances(EvidenceGraph graph, CaseGraph claim, WorldAssessed world) {
        this.graph = graph;
        this.claim = claim;
        this.world = world;
        this.claimed = Quantities.of(Tidy.of(claim.claim().event().text().shown()));
        world.trail().forEach(step -> figures.put(step.snapshot(), figuresAt(step.telling())));
    }

    static Provenance none() {
        return new Provenance(
                Provenance.Status.UNRESOLVED, List.of(), List.of(), List.of(), List.of(), List.of(), List.of());
    }

    static Provenance of(EvidenceGraph graph, CaseGraph claim, WorldAssessed world) {
        return new Provenances(graph, claim, world).read();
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
                        .map(piece -> ClaimResults.quote(graph, piece))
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
        Set<Integer> trail = figures.keySet();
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
        List<Quantity> own = figures.getOrDefault(step.snapshot(), List.of());
        List<Quantity> before = step.by() == null ? claimed : figures.getOrDefault(step.by(), List.of());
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
                own.stream().map(Quantity::phrase).distinct().toList(),
                before.stream()
                        .anyMatch(one -> own.stream().anyMatch(one::disagreesWith)
                                && own.stream().noneMatch(one::agreesWith)),
                missing.stream()
                        .map(edge -> new Provenance.Missing(
                                edge.status(), edge.locator() == null ? null : graph.locator(edge.locator())))
                        .toList());
    }

    private List<Quantity> figuresAt(@Nullable Span telling) {
        return telling == null || claimed.isEmpty()
                ? List.of()
                : Quantities.of(Tidy.of(graph.quote(telling))).stream()
                        .filter(given -> claimed.stream().anyMatch(given::isComparableTo))
                        .toList();
    }

    /** Only where it is plain which figure stands for which: one in the claim, and one in the sentence. */
    private List<Provenance.Value> values() {
        Set<Integer> superseded = world.trail().stream()
                .filter(step -> step.kind() == Edge.Kind.REVISES)
                .map(TrailStep::by)
                .collect(toSet());
        var sources = new LinkedHashMap<Quantity, List<String>>();
        figures.forEach((source, given) -> {
            if (claimed.size() == 1 && given.size() == 1 && !superseded.contains(source)) {
                Quantity same = sources.keySet().stream()
                        .filter(other -> other.value() == given.get(0).value() && other.agreesWith(given.get(0)))
                        .findFirst()
                        .orElse(given.get(0));
                sources.computeIfAbsent(same, unused -> new ArrayList<>()).add(graph.sourceId(source));
            }
        });
        return sources.size() < 2
                ? List.of()
                : sources.entrySet().stream()
                        .map(value -> new Provenance.Value(value.getKey().phrase(), value.getValue()))
                        .toList();
    }

    private List<String> ids(List<Integer> snapshots) {
        return snapshots.stream().map(graph::sourceId).toList();
    }
}
