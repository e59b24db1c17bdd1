package dev.sillok.report;

import dev.sillok.coherence.scan.Findings;
import dev.sillok.findings.FindingRule;
import dev.sillok.ledger.transparency.Checkpoint;
import dev.sillok.record.CaseEvent.FiguresRead;
import dev.sillok.record.RunEvent.AnswerSubmitted;
import dev.sillok.record.RunEvent.ClaimSubmitted;
import dev.sillok.record.RunEvent.ResponseGiven;
import dev.sillok.record.RunEvent.RunCancelled;
import dev.sillok.record.RunEvent.RunOpened;
import dev.sillok.report.graph.CaseGraph;
import dev.sillok.report.graph.EvidenceGraph;
import dev.sillok.report.graph.Node;
import dev.sillok.report.graph.RunHistory;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the report of a check off its graph. */
final class Reports {
    private final EvidenceGraph graph;
    private final Derived derived;
    private final @Nullable IssuedReport issued;
    private final List<SourceResult> sources;
    private final List<ClaimResult> claims = new ArrayList<>();
    private final List<Flag> flags = new ArrayList<>();

    private Reports(EvidenceGraph graph, Derived derived, @Nullable IssuedReport issued) {
        this.graph = graph;
        this.derived = derived;
        this.issued = issued;
        this.sources = SourceResults.of(graph);
    }

    /** @param issued if given, the ids, figures and findings are taken from it */
    static Report ofCheck(
            RunHistory history,
            EvidenceGraph graph,
            Findings findings,
            Checkpoint checkpoint,
            Derived derived,
            @Nullable IssuedReport issued,
            Edition edition) {
        var read = new Reports(graph, derived, issued);
        if (graph.answersRead().isPresent()) {
            graph.answers().forEach(read::add);
        } else {
            read.addAll(history);
        }
        List<ClaimResult> claims = List.copyOf(read.claims);
        Node<RunOpened> opened = graph.opened();
        return new Report(
                history.run(),
                graph.isClosed(),
                history.first(RunCancelled.class).isPresent(),
                opened.entry().recordedAt(),
                opened.entry().actor(),
                opened.event().subject(),
                opened.event().judge(),
                graph.manuscript().map(ManuscriptResult::of).orElse(null),
                graph.answersRead()
                        .map(set -> AnswerRows.of(set, graph, claims, read.sources))
                        .orElse(null),
                history.state().name(),
                claims,
                issued == null ? List.copyOf(read.flags) : issued.flags(),
                findings,
                read.sources,
                responses(graph, claims),
                Waiver.of(history),
                Coverages.of(graph, claims, read.sources),
                ModelUsage.of(graph),
                checkpoint,
                edition);
    }

    private void addAll(RunHistory history) {
        var ids = new Flags();
        graph.cases().forEach(claim -> claims.add(result(claim, ids)));
        graph.manuscript().ifPresent(manuscript -> {
            flags.addAll(CitationFlags.of(manuscript, 0, claims, sources, ids));
            flags.addAll(Flag.unreadPages(manuscript.name(), manuscript.skipped(), ids));
        });
        flags.addAll(Flag.unreadSources(history, claims, sources, ids));
        flags.addAll(JudgedFlags.of(graph, 0, claims, ids));
        flags.addAll(Flag.circles(claims, ids));
        flags.sort(Flag.BY_PLACE);
    }

    /** Its ids follow its question and contexts, so a waiver stays with the row when rows are added or moved. */
    private void add(AnswerSubmitted answer) {
        int first = answer.firstClaim();
        var ids = new Flags(answer.question().shown() + " " + ClaimResults.ids(answer.contexts(), sources) + " ");
        List<ClaimResult> own = answer.claims()
                .mapToObj(claim -> result(graph.cases().get(claim), ids))
                .toList();
        claims.addAll(own);
        Stream<Flag> citations = graph.manuscript(first).stream()
                .flatMap(text -> CitationFlags.of(text, first, own, sources, ids).stream())
                .filter(flag -> !flag.rule().equals(FindingRule.UNCITED.label()));
        Stream.of(citations.toList(), JudgedFlags.of(graph, first, own, ids), Flag.circles(own, ids))
                .flatMap(List::stream)
                .sorted(Flag.BY_PLACE)
                .forEachOrdered(flags::add);
    }

    private ClaimResult result(CaseGraph claim, Flags ids) {
        ClaimSubmitted submitted = claim.claim().event();
        IssuedReport told = issued;
        return told == null
                ? ClaimResults.of(
                        graph,
                        claim,
                        sources,
                        ids.id("verdict", ClaimResults.wording(submitted, sources)),
                        world -> derived.all(FiguresRead.class, graph, claim))
                : ClaimResults.of(
                        graph,
                        claim,
                        sources,
                        told.findingId(submitted.claim()),
                        world -> told.figures(submitted.claim(), world.trail()));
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
