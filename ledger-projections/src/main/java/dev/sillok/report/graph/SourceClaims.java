package dev.sillok.report.graph;

import static java.util.Objects.requireNonNullElse;

import dev.sillok.circuit.Stance;
import dev.sillok.coherence.Corpus;
import dev.sillok.record.CaseEvent.EvidenceStructured;
import dev.sillok.record.CaseEvent.EvidenceStructured.Slot;
import dev.sillok.record.CaseEvent.ProbePlanned;
import dev.sillok.record.RunEvent.AnswerSubmitted;
import dev.sillok.record.RunEvent.ClaimSubmitted;
import dev.sillok.record.coherence.Period;
import dev.sillok.record.coherence.Relation;
import dev.sillok.record.coherence.Scope;
import dev.sillok.record.coherence.StructuredClaim;
import dev.sillok.record.coherence.Value;
import dev.sillok.snapshot.Span;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** What the sources of a check say about each of its probes, as a corpus to scan. A claim that failed adds nothing. */
public final class SourceClaims {
    private static final String VALUE = "the value";
    private static final String STATEMENT = "the statement";
    private static final List<Relation> RELATIONS = List.of(new Relation(VALUE, Relation.Cardinality.FUNCTIONAL));

    private final EvidenceGraph graph;
    private final boolean severalCutoffs;
    private final Map<List<Object>, StructuredClaim> claims = new LinkedHashMap<>();
    private final Map<Integer, AnswerSubmitted> answers = new HashMap<>();
    private final Map<String, Value> values = new HashMap<>();

    public SourceClaims(EvidenceGraph graph, Function<CaseGraph, List<EvidenceStructured>> structured) {
        this.graph = graph;
        this.severalCutoffs = graph.cases().stream()
                        .map(claim -> claim.claim().event().cutoff())
                        .distinct()
                        .count()
                > 1;
        graph.answers().forEach(answer -> answer.claims().forEach(claim -> answers.put(claim, answer)));
        for (CaseGraph claim : graph.cases()) {
            List<EvidenceStructured> evidence = claim.hasFailed() ? List.of() : structured.apply(claim);
            claim.all(ProbePlanned.class)
                    .map(Node::event)
                    .filter(probe -> probe.statement().isPresent())
                    .forEach(probe -> add(
                            claim.claim().event(),
                            probe,
                            evidence.stream()
                                    .filter(piece -> piece.probe() == probe.probe())
                                    .toList()));
        }
    }

    private void add(ClaimSubmitted claim, ProbePlanned probe, List<EvidenceStructured> evidence) {
        // Once one source's value has been redacted, all that is left to compare is who affirms the probe and who
        // denies it.
        boolean valued = evidence.stream()
                .allMatch(piece -> piece.slot() != null && piece.slot().object().isPresent());
        // A later version of a source is no rival to the one that stood at an earlier cutoff.
        Scope scope = severalCutoffs
                ? new Scope(List.of("cutoff=" + requireNonNullElse(claim.cutoff(), "none")))
                : Scope.NONE;
        for (EvidenceStructured piece : evidence) {
            Slot slot = valued ? piece.slot() : null;
            Span span = piece.span();
            String source = graph.sourceId(span.snapshot());
            String subject = within(claim)
                    + (slot == null
                            ? probe.statement().value().replaceFirst("\\.$", "")
                            : slot.subject().value());
            if (slot != null && slot.value() != null) {
                values.putIfAbsent(slot.object().value(), Value.parse(slot.value()));
            }
            claims.putIfAbsent(
                    List.of(subject, span, scope),
                    new StructuredClaim(
                            "%s/%s/%s:%s-%s"
                                    .formatted(claim.id().shown(), probe.probe(), source, span.start(), span.end()),
                            subject,
                            slot == null ? STATEMENT : VALUE,
                            slot == null ? "as worded" : slot.object().value(),
                            Period.UNDATED,
                            slot != null || piece.stance() == Stance.SUPPORTS
                                    ? StructuredClaim.Polarity.AFFIRM
                                    : StructuredClaim.Polarity.DENY,
                            StructuredClaim.Modality.STATED,
                            StructuredClaim.Voice.ADDRESSEE,
                            scope,
                            source,
                            new StructuredClaim.Extent(span.start(), span.end())));
        }
    }

    /** One answer's contexts are no rivals to another's. Scopes would keep them apart too, but only pair by pair. */
    private String within(ClaimSubmitted claim) {
        AnswerSubmitted answer = answers.get(claim.claim());
        return answer == null ? "" : "Answer " + answer.id().shown() + " on line " + answer.line() + ": ";
    }

    public Corpus corpus() {
        return new Corpus(List.copyOf(claims.values()), RELATIONS);
    }

    /** The objects that were read as dates or quantities. */
    public Map<String, Value> values() {
        return values;
    }
}
