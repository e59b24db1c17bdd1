package dev.sillok.report;

import static java.util.stream.Collectors.toSet;

import dev.sillok.circuit.Layer;
import dev.sillok.circuit.Stance;
import dev.sillok.circuit.Verdict;
import dev.sillok.ledger.Text;
import dev.sillok.ledger.Words;
import dev.sillok.record.CaseEvent.CaseStopped;
import dev.sillok.record.CaseEvent.CriticObjected;
import dev.sillok.record.CaseEvent.FiguresRead;
import dev.sillok.record.CaseEvent.PassageRetrieved;
import dev.sillok.record.CaseEvent.QuotePlaced;
import dev.sillok.record.CaseEvent.VerdictReached;
import dev.sillok.record.CaseEvent.WorldAssessed;
import dev.sillok.record.Consensus;
import dev.sillok.record.Doubt;
import dev.sillok.record.Evidence;
import dev.sillok.record.RunEvent.ClaimSubmitted;
import dev.sillok.record.manuscript.Place;
import dev.sillok.record.manuscript.Statement;
import dev.sillok.report.graph.CaseGraph;
import dev.sillok.report.graph.EvidenceGraph;
import dev.sillok.report.graph.ManuscriptGraph;
import dev.sillok.report.graph.Node;
import dev.sillok.snapshot.Span;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;

/** Reads one claim's result off the graph. */
final class ClaimResults {
    private ClaimResults() {}

    static ClaimResult of(
            EvidenceGraph graph,
            CaseGraph claim,
            List<SourceResult> sources,
            String findingId,
            Function<WorldAssessed, List<FiguresRead>> figures) {
        ClaimSubmitted submitted = claim.claim().event();
        Optional<CaseStopped> stop = claim.last(CaseStopped.class).map(Node::event);
        Optional<String> error = stop.map(CaseStopped::error).map(Text::shown);
        Optional<VerdictReached> reached =
                claim.last(VerdictReached.class).map(Node::event).filter(unused -> error.isEmpty());
        Optional<WorldAssessed> assessed =
                claim.last(WorldAssessed.class).map(Node::event).filter(unused -> error.isEmpty());
        Verdict none = error.isPresent() ? Verdict.ERROR : Verdict.UNRESOLVED;
        Verdict verdict = reached.map(VerdictReached::verdict).orElse(none);
        Verdict world = assessed.map(WorldAssessed::verdict).orElse(none);
        Consensus consensus = assessed.map(WorldAssessed::consensus).orElse(Consensus.UNSUPPORTED);
        Provenance provenance = assessed.map(found -> Provenances.of(graph, claim, found, figures.apply(found)))
                .orElseGet(Provenances::none);
        boolean checked = stop.isPresent() && assessed.isPresent();
        boolean cutShort = submitted.tracing() != null
                && stop.filter(stopped -> stopped.reason().isBudget()).isPresent();
        Optional<ManuscriptGraph> manuscript = graph.manuscript(submitted.claim());
        Optional<Statement<Integer>> statement = manuscript.flatMap(text -> text.statement(submitted.claim()));
        Function<Place, String> written = place -> manuscript.orElseThrow().words(place);
        Optional<Doubt> doubt = reached.map(VerdictReached::doubt);
        Optional<Place> place = statement.map(Statement::place);
        return new ClaimResult(
                submitted.id().shown(),
                findingId,
                submitted.text().shown(),
                statement
                        .filter(Statement::reworded)
                        .map(made -> written.apply(made.place()))
                        .orElse(null),
                place.orElse(null),
                statement.map(made -> citations(made, written, sources)).orElse(List.of()),
                submitted.cutoff(),
                verdict,
                checked,
                submitted.tracing() != null,
                world,
                consensus,
                assessed.map(WorldAssessed::independent).orElse(0),
                new TreeMap<>(reached.map(VerdictReached::probabilities).orElse(Map.of())),
                doubt.map(Doubt::probability).orElse(null),
                unsupported(doubt, submitted, place, written),
                reached.map(ruling -> quotes(graph, claim, ruling)).orElse(List.of()),
                doubt.map(Doubt::nearest)
                        .map(span -> nearest(graph, claim, span))
                        .orElse(null),
                assessed.stream()
                        .flatMap(found -> found.origins().stream())
                        .map(graph::sourceId)
                        .toList(),
                objections(graph, claim, verdict),
                gaps(graph, claim),
                provenance,
                Risk.of(checked, cutShort, world, consensus, provenance),
                graph.admitted(submitted.scope()).size(),
                (int) spansRead(claim).map(Span::snapshot).distinct().count(),
                stop.map(CaseStopped::reason).orElse(null),
                error.orElse(null));
    }

    private static List<ClaimResult.Unsupported> unsupported(
            Optional<Doubt> doubt, ClaimSubmitted claim, Optional<Place> place, Function<Place, String> written) {
        return doubt.filter(open -> !open.unsupported().isEmpty())
                .map(open -> UnsupportedWords.in(
                        place.map(written).orElse(claim.text().shown()),
                        place.map(Place::start).orElse(0),
                        open.unsupported()))
                .orElse(List.of());
    }

    private static List<ClaimResult.Quote> quotes(EvidenceGraph graph, CaseGraph claim, VerdictReached ruling) {
        return ruling.evidence().stream()
                .map(evidence -> quote(graph, claim, evidence))
                .distinct()
                .toList();
    }

    private static ClaimResult.Quote nearest(EvidenceGraph graph, CaseGraph claim, Span span) {
        return quote(graph, claim, new Evidence(0, span, Stance.NEUTRAL));
    }

    private static List<ClaimResult.Citation> citations(
            Statement<Integer> statement, Function<Place, String> written, List<SourceResult> sources) {
        return statement.citations().stream()
                .flatMap(citation -> citations(written.apply(citation.place()), citation, sources))
                .distinct()
                .toList();
    }

    /** One for each version of what is cited. */
    private static Stream<ClaimResult.Citation> citations(
            String marker, Statement.Citation<Integer> citation, List<SourceResult> sources) {
        if (citation.sources().isEmpty() || sources.isEmpty()) {
            return Stream.of(new ClaimResult.Citation(marker, citation.place(), null, null));
        }
        return citation.sources().stream()
                .map(sources::get)
                .map(source -> new ClaimResult.Citation(marker, citation.place(), source.url(), source.id()));
    }

    /** A passage that a critic set aside explains an open verdict, and has no part in a settled one. A planted one is always named. */
    private static List<ClaimResult.Objection> objections(EvidenceGraph graph, CaseGraph claim, Verdict verdict) {
        boolean open = verdict == Verdict.PARTIAL || verdict == Verdict.UNRESOLVED || verdict == Verdict.ERROR;
        Set<Integer> forEvidence = claim.all(PassageRetrieved.class)
                .map(Node::event)
                .filter(passage -> passage.layer() == Layer.EVIDENCE)
                .map(PassageRetrieved::passage)
                .collect(toSet());
        boolean disputed = verdict != Verdict.SUPPORTED;
        return claim.all(CriticObjected.class)
                .map(Node::event)
                .filter(objection -> !objection.critic().equals("language")) // That is a finding.
                .filter(objection -> objection.critic().equals("instruction")
                        || (forEvidence.contains(objection.passage())
                                && (open || (disputed && objection.stance() == Stance.CONTRADICTS))))
                .map(objection -> new ClaimResult.Objection(
                        objection.critic(),
                        objection.claimed().shown(),
                        objection.found() == null ? null : graph.quote(objection.found())))
                .distinct()
                .toList();
    }

    private static List<ClaimResult.Gap> gaps(EvidenceGraph graph, CaseGraph claim) {
        return Stream.concat(
                        claim.openGaps().stream()
                                .map(gap -> new ClaimResult.Gap(
                                        Layer.EVIDENCE,
                                        gap.action(),
                                        gap.about().shown())),
                        claim.openTasks().stream()
                                .map(task ->
                                        new ClaimResult.Gap(Layer.WORLD, Words.of(task.action()), graph.about(task))))
                .distinct()
                .toList();
    }

    static Stream<Span> spansRead(CaseGraph claim) {
        return claim.all(PassageRetrieved.class).flatMap(passage -> passage.event().spans().stream());
    }

    static ClaimResult.Quote quote(EvidenceGraph graph, CaseGraph claim, Evidence evidence) {
        Span span = evidence.span();
        List<ClaimResult.Quote.Context> context = claim.all(QuotePlaced.class)
                .map(Node::event)
                .filter(placed -> placed.quote().equals(span))
                .flatMap(placed -> placed.context().stream())
                .map(above -> new ClaimResult.Quote.Context(above.start(), above.end(), graph.quote(above)))
                .toList();
        return new ClaimResult.Quote(
                graph.sourceId(span.snapshot()),
                span.start(),
                span.end(),
                graph.page(span),
                graph.quote(span),
                evidence.stance(),
                context,
                Setting.of(graph, span));
    }

    /** A trace's sources are whatever it found, and no part of what was claimed. */
    static String wording(ClaimSubmitted claim, List<SourceResult> sources) {
        List<Integer> named = claim.tracing() == null && claim.sources() != null ? claim.sources() : List.of();
        return claim.text().shown() + " " + ids(named, sources);
    }

    /** In the order of the alphabet. A run may stop before its sources are recorded. */
    static List<String> ids(List<Integer> numbers, List<SourceResult> sources) {
        return numbers.stream()
                .filter(number -> number < sources.size())
                .map(number -> sources.get(number).id())
                .sorted()
                .toList();
    }
}
