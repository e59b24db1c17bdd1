package dev.sillok.audit;

import dev.sillok.circuit.Call;
import dev.sillok.circuit.Grounding;
import dev.sillok.circuit.Probabilities;
import dev.sillok.circuit.Stance;
import dev.sillok.ledger.Damage;
import dev.sillok.ledger.Fact;
import dev.sillok.ledger.Ledger;
import dev.sillok.ledger.Words;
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
import dev.sillok.record.RunEvent.ClaimSubmitted;
import dev.sillok.record.RunEvent.SnapshotExcluded;
import dev.sillok.record.RunEvent.SnapshotTaken;
import dev.sillok.report.graph.CaseGraph;
import dev.sillok.report.graph.EvidenceGraph;
import dev.sillok.report.graph.Node;
import dev.sillok.report.output.Show;
import dev.sillok.run.Decomposition;
import dev.sillok.snapshot.Span;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Follows a claim's verdict back through the judge's answers to the sources that spoke. */
public final class CausalTree {
    private final Ledger ledger;
    private final EvidenceGraph graph;
    private final CaseGraph claim;
    private final Map<Integer, List<Fact>> atoms = new HashMap<>();

    public CausalTree(Ledger ledger, EvidenceGraph graph, int claim) {
        this.ledger = ledger;
        this.graph = graph;
        this.claim = graph.cases().get(claim);
    }

    public Cause root() {
        Cause wording = wording();
        var causes = new ArrayList<Cause>();
        claim.last(VerdictReached.class).ifPresent(verdict -> causes.add(verdict(verdict)));
        new ProvenanceTree(graph, claim).world().ifPresent(causes::add);
        claim.all(ModelCalled.class)
                .forEach(called ->
                        causes.add(Cause.of(called, says(called.event().call()), List.of())));
        claim.all(ProposalRejected.class)
                .forEach(rejected ->
                        causes.add(Cause.of(rejected, rejected.event().reason().shown(), List.of())));
        for (Node<SnapshotExcluded> excluded :
                graph.excluded(claim.claim().event().scope())) {
            causes.add(Cause.of(
                    excluded,
                    Words.of(excluded.event().reason()),
                    List.of(snapshot(excluded.event().snapshot()))));
        }
        causes.add(wording);
        return claim.last(CaseStopped.class)
                .map(stop -> Cause.of(
                        stop,
                        stop.event().reason()
                                + (stop.event().error() == null
                                        ? ""
                                        : ", " + stop.event().error()),
                        causes))
                .orElseGet(() -> Cause.of(graph.opened(), "this claim's case is unfinished", causes));
    }

    private Cause wording() {
        ClaimSubmitted event = claim.claim().event();
        Cause submitted = Cause.of(claim.claim(), event.id() + " “" + event.text() + "”", List.of());
        String cutoff = event.cutoff() == null ? "no cutoff" : "as of " + event.cutoff();
        return claim.last(ClaimFrozen.class)
                .map(frozen -> Cause.of(frozen, cutoff, List.of(submitted)))
                .orElse(submitted);
    }

    private Cause verdict(Node<VerdictReached> verdict) {
        var causes = new ArrayList<Cause>();
        claim.all(PassageWeighed.class).forEach(answer -> {
            Cause weighed = weighed(answer);
            List<Cause> objections = claim.all(CriticObjected.class)
                    .filter(objection ->
                            objection.event().passage() == answer.event().passage())
                    .map(objection -> Cause.of(objection, says(objection.event()), List.of()))
                    .toList();
            causes.addAll(objections);
            causes.add(weighed);
        });
        return Cause.of(verdict, Words.of(verdict.event().verdict()), causes);
    }

    private static String says(Call call) {
        return "%s %s: %s".formatted(call.route(), call.model(), Words.of(call.outcome()));
    }

    private String says(CriticObjected objection) {
        return "passage %s is %s, by the %s critic, on “%s”%s"
                .formatted(
                        objection.passage(),
                        objection.stance() == Stance.CONTRADICTS ? "a contradiction" : Words.of(objection.stance()),
                        objection.critic(),
                        objection.claimed(),
                        objection.found() == null ? "" : " against “" + graph.quote(objection.found()) + "”");
    }

    private Cause weighed(Node<PassageWeighed> node) {
        Probabilities answer = node.event().answer();
        Grounding grounding = node.event().grounding();
        String says = String.format(
                Locale.ROOT,
                "supports %.2f, contradicts %.2f, neutral %.2f, %sby %s%s",
                answer.supports(),
                answer.contradicts(),
                answer.neutral(),
                grounding == null ? "" : String.format(Locale.ROOT, "doubt %.2f, ", grounding.doubt()),
                node.event().judge().model(),
                node.event().reused() == null
                        ? ""
                        : ", reused from entry " + node.event().reused());
        int passage = node.event().passage();
        Stream<Cause> assumed = claim.all(SubjectAssumed.class)
                .filter(subject -> subject.event().passage() == passage)
                .map(subject ->
                        Cause.of(subject, "read as about " + subject.event().subject(), List.of()));
        Stream<Cause> retrieved = claim.all(PassageRetrieved.class)
                .filter(read -> read.event().passage() == passage)
                .map(this::retrieved);
        return Cause.of(node, says, Stream.concat(assumed, retrieved).toList());
    }

    private Cause retrieved(Node<PassageRetrieved> node) {
        PassageRetrieved passage = node.event();
        var causes = new ArrayList<Cause>();
        claim.all(ProbePlanned.class)
                .filter(probe -> probe.event().probe() == passage.probe())
                .forEach(probe -> causes.add(Cause.of(probe, "“" + probe.event().statement() + "”", List.of())));
        claim.all(GapOpened.class)
                .filter(gap -> Objects.equals(gap.event().gap(), passage.gap()))
                .forEach(gap -> causes.add(
                        Cause.of(gap, gap.event().action() + " “" + gap.event().about() + "”", List.of())));
        passage.spans().stream()
                .map(Span::snapshot)
                .distinct()
                .forEach(snapshot -> causes.add(admitted(snapshot, passage)));
        return Cause.of(node, "passage %s, in round %s".formatted(passage.passage(), passage.round()), causes);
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
                String quote = graph.quote(new Span(snapshot, atom.start(), atom.end()));
                causes.add(Cause.of(
                        new Node<>(fact.entry(), atom),
                        "[%s, %s) “%s”".formatted(atom.start(), atom.end(), quote),
                        List.of()));
            }
        }
        causes.add(snapshot(snapshot));
        return graph.admitted(claim.claim().event().scope()).stream()
                .filter(admission -> admission.event().snapshot() == snapshot)
                .findFirst()
                .map(admission -> Cause.of(
                        admission,
                        graph.sourceId(snapshot) + ", "
                                + Words.of(admission.event().basis()),
                        causes))
                .orElseThrow(() -> new Damage("a passage was read from a snapshot that was never admitted"));
    }

    private List<Fact> readAtoms(int snapshot) {
        return ledger.read(Decomposition.stream(
                graph.snapshot(snapshot).event().content().hash(),
                graph.opened().event().decomposer()));
    }

    private Cause snapshot(int number) {
        SnapshotTaken taken = graph.snapshot(number).event();
        String says = Stream.of(
                        taken.id(),
                        taken.url(),
                        taken.publishedAt(),
                        "SHA-256 " + Show.brief(taken.content().digest()) + "…")
                .filter(Objects::nonNull)
                .map(Object::toString)
                .collect(Collectors.joining(", "));
        return Cause.of(graph.snapshot(number), says, List.of());
    }
}
