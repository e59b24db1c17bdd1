package dev.sillok.report;

import dev.sillok.ledger.Text;
import dev.sillok.record.AdmissionBasis;
import dev.sillok.record.Exclusion;
import dev.sillok.record.RunEvent.SnapshotAdmitted;
import dev.sillok.record.RunEvent.SnapshotExcluded;
import dev.sillok.record.RunEvent.SnapshotTaken;
import dev.sillok.record.RunEvent.SourceUnreadable;
import dev.sillok.report.graph.EvidenceGraph;
import dev.sillok.report.graph.Node;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Gathers each source's admissions and exclusions over all of a run's claims. */
final class SourceResults {
    private record Reason(Exclusion reason, @Nullable Integer by) {}

    private final Map<Integer, Set<AdmissionBasis>> bases = new HashMap<>();
    private final Map<Integer, Map<Reason, Integer>> exclusions = new HashMap<>();
    private final EvidenceGraph graph;

    private SourceResults(EvidenceGraph graph) {
        this.graph = graph;
    }

    static List<SourceResult> of(EvidenceGraph graph) {
        var claimsByScope = new TreeMap<Integer, Integer>();
        graph.cases().forEach(claim -> claimsByScope.merge(claim.claim().event().scope(), 1, Integer::sum));
        var gathered = new SourceResults(graph);
        claimsByScope.forEach(gathered::add);
        var results = new TreeMap<Integer, SourceResult>();
        graph.snapshots().forEach(node -> results.put(node.event().snapshot(), gathered.result(node.event())));
        for (SourceUnreadable source : graph.unreadable()) {
            results.put(
                    source.snapshot(),
                    new SourceResult(
                            source.id().shown(),
                            null,
                            null,
                            source.url() == null ? null : source.url().shown(),
                            null,
                            null,
                            null,
                            source.state(),
                            source.reason().shown(),
                            List.of(),
                            List.of(),
                            List.of()));
        }
        return List.copyOf(results.values());
    }

    private void add(int scope, int claims) {
        for (Node<SnapshotAdmitted> node : graph.admitted(scope)) {
            bases.computeIfAbsent(node.event().snapshot(), unused -> new TreeSet<>())
                    .add(node.event().basis());
        }
        for (Node<SnapshotExcluded> node : graph.excluded(scope)) {
            exclusions
                    .computeIfAbsent(node.event().snapshot(), unused -> new LinkedHashMap<>())
                    .merge(new Reason(node.event().reason(), node.event().by()), claims, Integer::sum);
        }
    }

    private SourceResult result(SnapshotTaken snapshot) {
        var excluded = new ArrayList<SourceResult.Excluded>();
        exclusions
                .getOrDefault(snapshot.snapshot(), Map.of())
                .forEach((why, claims) -> excluded.add(new SourceResult.Excluded(
                        why.reason(), why.by() == null ? null : graph.sourceId(why.by()), claims)));
        return new SourceResult(
                snapshot.id().shown(),
                snapshot.title() == null ? null : snapshot.title().shown(),
                snapshot.outlet() == null ? null : snapshot.outlet().shown(),
                snapshot.url() == null ? null : snapshot.url().shown(),
                Optional.ofNullable(snapshot.fetchedFrom()).map(Text::shown).orElse(null),
                snapshot.publishedAt(),
                snapshot.content().digest(),
                null,
                null,
                snapshot.layout().unreadPages(),
                List.copyOf(bases.getOrDefault(snapshot.snapshot(), Set.of())),
                excluded);
    }
}
