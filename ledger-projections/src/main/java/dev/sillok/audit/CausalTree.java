package dev.sillok.audit;

import dev.sillok.ledger.Damage;
import dev.sillok.ledger.Fact;
import dev.sillok.ledger.Ledger;
import dev.sillok.record.CaseEvent.CaseStopped;
import dev.sillok.record.CaseEvent.ClaimFrozen;
import dev.sillok.record.CaseEvent.CriticObjected;
import dev.sillok.record.CaseEvent.GapOpened;
import dev.sillok.record.CaseEvent.ModelCalled;
import dev.sillok.record.CaseEvent.PassageRetrieved;
import dev.sillok.record.CaseEvent.PassageWeighed;
import dev.sillok.record.CaseEvent.ProbePlanned;
import dev.sillok.record.CaseEvent.ProposalRejected;
import dev.sillok.record.CaseEvent.SubjectAssumed;
import dev.sillok.record.CaseEvent.VerdictReached;
import dev.sillok.record.DecompositionEvent.AtomExtracted;
import dev.sillok.record.RunEvent.SnapshotExcluded;
import dev.sillok.report.graph.CaseGraph;
import dev.sillok.report.graph.EvidenceGraph;
import dev.sillok.report.graph.Node;
import dev.sillok.run.Decomposition;
import dev.sillok.snapshot.Span;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** Follows a claim's verdict back through the judge's answers to the sources that spoke. */
final class CausalTree {
    private final Ledger ledger;
    private final EvidenceGraph graph;
    private final CaseGraph claim;
    private final Narrator narrator;
    private final Map<Integer, List<Fact>> atoms = new HashMap<>();

    CausalTree(Ledger ledger, EvidenceGraph graph, int claim, Narrator narrator) {
        this.ledger = ledger;
        this.graph = graph;
        this.claim = graph.cases().get(claim);
        this.narrator = narrator;
    }

    Cause root() {
        var causes = new ArrayList<Cause>();
        claim.last(VerdictReached.class).ifPresent(verdict -> causes.add(verdict(verdict)));
        new ProvenanceTree(graph, claim, narrator).world().ifPresent(causes::add);
        claim.all(ModelCalled.class).map(this::leaf).forEachOrdered(causes::add);
        claim.all(ProposalRejected.class).map(this::leaf).forEachOrdered(causes::add);
        for (Node<SnapshotExcluded> excluded :
                graph.excluded(claim.claim().event().scope())) {
            causes.add(Cause.of(
                    excluded, narrator, List.of(snapshot(excluded.event().snapshot()))));
        }
        Cause submitted = leaf(claim.claim());
        causes.add(claim.last(ClaimFrozen.class)
                .map(frozen -> Cause.of(frozen, narrator, List.of(submitted)))
                .orElse(submitted));
        return claim.last(CaseStopped.class)
                .map(stop -> Cause.of(stop, narrator, causes))
                .orElseGet(() -> Cause.of(graph.opened(), narrator, causes));
    }

    private Cause verdict(Node<VerdictReached> verdict) {
        var causes = new ArrayList<Cause>();
        claim.all(PassageWeighed.class).forEach(answer -> {
            claim.all(CriticObjected.class)
                    .filter(objection ->
                            objection.event().passage() == answer.event().passage())
                    .map(this::leaf)
                    .forEachOrdered(causes::add);
            causes.add(weighed(answer));
        });
        return Cause.of(verdict, narrator, causes);
    }

    private Cause weighed(Node<PassageWeighed> node) {
        int passage = node.event().passage();
        Stream<Cause> assumed = claim.all(SubjectAssumed.class)
                .filter(subject -> subject.event().passage() == passage)
                .map(this::leaf);
        Stream<Cause> retrieved = claim.all(PassageRetrieved.class)
                .filter(read -> read.event().passage() == passage)
                .map(this::retrieved);
        return Cause.of(node, narrator, Stream.concat(assumed, retrieved).toList());
    }

    private Cause retrieved(Node<PassageRetrieved> node) {
        PassageRetrieved passage = node.event();
        var causes = new ArrayList<Cause>();
        claim.all(ProbePlanned.class)
                .filter(probe -> probe.event().probe() == passage.probe())
                .map(this::leaf)
                .forEachOrdered(causes::add);
        claim.all(GapOpened.class)
                .filter(gap -> Objects.equals(gap.event().gap(), passage.gap()))
                .map(this::leaf)
                .forEachOrdered(causes::add);
        passage.spans().stream()
                .map(Span::snapshot)
                .distinct()
                .forEach(snapshot -> causes.add(admitted(snapshot, passage)));
        return Cause.of(node, narrator, causes);
    }

    /** A source's part in a passage: its admission, its snapshot, and the atoms of it that bore on the probe. */
    private Cause admitted(int snapshot, PassageRetrieved passage) {
        var causes = new ArrayList<Cause>();
        for (Fact fact : atoms.computeIfAbsent(snapshot, this::readAtoms)) {
            if (fact.event() instanceof AtomExtracted atom
                    && passage.key().stream()
                            .anyMatch(key -> key.snapshot() == snapshot
                                    && key.start() < atom.end()
                                    && atom.start() < key.end())) {
                // Atoms are shared by all runs, so only from here is it known whose words they are.
                String quote = graph.quote(new Span(snapshot, atom.start(), atom.end()));
                causes.add(Cause.of(fact.entry(), "took “" + quote + "” as one sentence or cell", List.of()));
            }
        }
        causes.add(snapshot(snapshot));
        return graph.admitted(claim.claim().event().scope()).stream()
                .filter(admission -> admission.event().snapshot() == snapshot)
                .findFirst()
                .map(admission -> Cause.of(admission, narrator, causes))
                .orElseThrow(() -> new Damage("a passage was read from a snapshot that was never admitted"));
    }

    private List<Fact> readAtoms(int snapshot) {
        return ledger.read(Decomposition.stream(
                graph.snapshot(snapshot).event().content().hash(),
                graph.opened().event().decomposer()));
    }

    private Cause snapshot(int number) {
        return leaf(graph.snapshot(number));
    }

    private Cause leaf(Node<?> node) {
        return Cause.of(node, narrator, List.of());
    }
}
