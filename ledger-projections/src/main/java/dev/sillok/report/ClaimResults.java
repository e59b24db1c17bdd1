package dev.sillok.report;

import dev.sillok.circuit.CaseEvent.CaseStopped;
import dev.sillok.circuit.CaseEvent.CriticObjected;
import dev.sillok.circuit.CaseEvent.PassageRetrieved;
import dev.sillok.circuit.CaseEvent.VerdictReached;
import dev.sillok.circuit.Evidence;
import dev.sillok.circuit.Stance;
import dev.sillok.circuit.StopReason;
import dev.sillok.circuit.Verdict;
import dev.sillok.graph.CaseGraph;
import dev.sillok.graph.EvidenceGraph;
import dev.sillok.graph.Node;
import dev.sillok.ledger.Text;
import dev.sillok.run.RunEvent.ClaimSubmitted;
import dev.sillok.snapshot.Span;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Reads one claim's result off the graph. */
final class ClaimResults {
    private ClaimResults() {}

    static ClaimResult of(EvidenceGraph graph, CaseGraph claim) {
        ClaimSubmitted submitted = claim.claim().event();
        Optional<CaseStopped> stop = claim.last(CaseStopped.class).map(Node::event);
        Optional<String> error = stop.map(CaseStopped::error).map(Text::shown);
        Optional<VerdictReached> reached =
                claim.last(VerdictReached.class).map(Node::event).filter(unused -> error.isEmpty());
        var probabilities = new TreeMap<Verdict, Double>();
        reached.ifPresent(verdict -> probabilities.putAll(verdict.probabilities()));
        // A passage that a critic set aside explains an open verdict, and has no part in a settled one.
        boolean open = reached.map(VerdictReached::verdict)
                .filter(verdict -> verdict != Verdict.PARTIAL && verdict != Verdict.UNRESOLVED)
                .isEmpty();
        return new ClaimResult(
                submitted.id().shown(),
                submitted.text().shown(),
                submitted.cutoff(),
                error.isPresent()
                        ? Verdict.ERROR
                        : reached.map(VerdictReached::verdict).orElse(Verdict.UNRESOLVED),
                error.isEmpty()
                        && stop.filter(stopped -> stopped.reason() != StopReason.NO_SOURCES)
                                .isPresent(),
                null,
                null,
                null,
                probabilities,
                reached.stream()
                        .flatMap(verdict -> verdict.evidence().stream())
                        .map(evidence -> quote(graph, evidence))
                        .distinct()
                        .toList(),
                List.of(),
                claim.all(CriticObjected.class)
                        .filter(objection -> open || objection.event().stance() == Stance.CONTRADICTS)
                        .map(objection -> objection(graph, objection.event()))
                        .distinct()
                        .toList(),
                claim.openGaps().stream()
                        .map(gap ->
                                new ClaimResult.Gap(gap.action(), gap.about().shown()))
                        .distinct()
                        .toList(),
                graph.admitted(submitted.scope()).size(),
                (int) spansRead(claim).map(Span::snapshot).distinct().count(),
                stop.map(CaseStopped::reason).orElse(null),
                error.orElse(null));
    }

    static Stream<Span> spansRead(CaseGraph claim) {
        return claim.all(PassageRetrieved.class).flatMap(passage -> passage.event().spans().stream());
    }

    private static ClaimResult.Quote quote(EvidenceGraph graph, Evidence evidence) {
        Span span = evidence.span();
        return new ClaimResult.Quote(
                graph.sourceId(span.snapshot()), span.start(), span.end(), graph.quote(span), evidence.stance());
    }

    private static ClaimResult.Objection objection(EvidenceGraph graph, CriticObjected objection) {
        Span found = objection.found();
        return new ClaimResult.Objection(
                objection.critic(), objection.claimed().shown(), found == null ? null : graph.quote(found));
    }
}
