package dev.sillok.report;

import dev.sillok.actors.Roster;
import dev.sillok.graph.EvidenceGraph;
import dev.sillok.graph.Node;
import dev.sillok.graph.RunHistory;
import dev.sillok.ledger.Ledger;
import dev.sillok.run.RunEvent.ResponseGiven;
import dev.sillok.run.RunEvent.RunOpened;
import dev.sillok.transparency.Checkpoint;
import java.util.List;

/** Projects a run's report from its history. */
public final class Reports {
    private Reports() {}

    public static Report project(Ledger ledger, RunHistory history, At at) {
        long size = at.size(ledger, history);
        Roster roster = Roster.KIND.fold(ledger.read(Roster.STREAM).stream()
                .filter(fact -> fact.entry().position() < size)
                .toList());
        EvidenceGraph graph = EvidenceGraph.of(history.before(size));
        List<ClaimResult> claims = graph.cases().stream()
                .map(claim -> ClaimResults.of(graph, claim))
                .toList();
        List<SourceResult> sources = SourceResults.of(graph);
        Node<RunOpened> opened = graph.opened();
        return new Report(
                history.run(),
                graph.isClosed(),
                opened.entry().recordedAt(),
                opened.entry().actor(),
                opened.event().subject(),
                opened.event().judge(),
                claims,
                List.of(),
                sources,
                graph.responses().stream()
                        .map(response -> response(response, claims))
                        .toList(),
                Coverages.of(graph, claims, sources),
                new Checkpoint(roster.origin().name(), size, ledger.root(size)));
    }

    private static Report.Response response(Node<ResponseGiven> response, List<ClaimResult> claims) {
        Integer claim = response.event().claim();
        return new Report.Response(
                response.entry().actor(),
                response.entry().recordedAt(),
                claim == null || claim < 0 || claim >= claims.size()
                        ? null
                        : claims.get(claim).id(),
                response.event().text().shown());
    }
}
