package dev.sillok.report;

import dev.sillok.coherence.scan.Findings;
import dev.sillok.ledger.transparency.Checkpoint;
import dev.sillok.record.CaseEvent.FiguresRead;
import dev.sillok.record.RunEvent.ResponseGiven;
import dev.sillok.record.RunEvent.RunOpened;
import dev.sillok.report.graph.CaseGraph;
import dev.sillok.report.graph.EvidenceGraph;
import dev.sillok.report.graph.Node;
import dev.sillok.report.graph.RunHistory;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the report of a check off its graph. */
final class Reports {
    private Reports() {}

    /** @param issued if given, the ids, figures and findings are taken from it */
    static Report ofCheck(
            RunHistory history,
            EvidenceGraph graph,
            Findings findings,
            Checkpoint checkpoint,
            Derived derived,
            @Nullable IssuedReport issued,
            Edition edition) {
        List<SourceResult> sources = SourceResults.of(graph);
        var ids = new Flags();
        var claims = new ArrayList<ClaimResult>();
        for (CaseGraph claim : graph.cases()) {
            int number = claims.size();
            claims.add(
                    issued == null
                            ? ClaimResults.of(
                                    graph,
                                    claim,
                                    sources,
                                    ids.id(
                                            "verdict",
                                            ClaimResults.wording(claim.claim().event(), sources)),
                                    world -> derived.all(FiguresRead.class, graph, claim))
                            : ClaimResults.of(
                                    graph,
                                    claim,
                                    sources,
                                    issued.findingId(number),
                                    world -> issued.figures(number, world.trail())));
        }
        Node<RunOpened> opened = graph.opened();
        return new Report(
                history.run(),
                graph.isClosed(),
                opened.entry().recordedAt(),
                opened.entry().actor(),
                opened.event().subject(),
                opened.event().judge(),
                graph.manuscript().map(ManuscriptResult::of).orElse(null),
                List.copyOf(claims),
                issued == null ? flags(history, graph, claims, sources, ids) : issued.flags(),
                findings,
                sources,
                responses(graph, claims),
                Waiver.of(history),
                Coverages.of(graph, claims, sources),
                ModelUsage.of(graph),
                checkpoint,
                edition);
    }

    private static List<Flag> flags(
            RunHistory history, EvidenceGraph graph, List<ClaimResult> claims, List<SourceResult> sources, Flags ids) {
        var flags = new ArrayList<Flag>();
        graph.manuscript().ifPresent(manuscript -> flags.addAll(CitationFlags.of(manuscript, claims, sources, ids)));
        graph.manuscript()
                .ifPresent(manuscript -> flags.addAll(Flag.unreadPages(manuscript.name(), manuscript.skipped(), ids)));
        flags.addAll(Flag.unreadSources(history, claims, sources, ids));
        flags.addAll(JudgedFlags.of(graph, claims, ids));
        flags.addAll(Flag.circles(claims, ids));
        flags.sort(Flag.BY_PLACE);
        return List.copyOf(flags);
    }

    static List<Report.Response> responses(EvidenceGraph graph, List<ClaimResult> claims) {
        return graph.responses().stream()
                .map(response -> response(response, claims))
                .toList();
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
