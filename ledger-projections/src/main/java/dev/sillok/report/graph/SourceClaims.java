package dev.sillok.report.graph;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;

import dev.sillok.circuit.Stance;
import dev.sillok.coherence.Corpus;
import dev.sillok.record.CaseEvent.PassageRetrieved;
import dev.sillok.record.CaseEvent.ProbePlanned;
import dev.sillok.record.CaseEvent.VerdictReached;
import dev.sillok.record.Evidence;
import dev.sillok.record.RunEvent.ClaimSubmitted;
import dev.sillok.record.coherence.Period;
import dev.sillok.record.coherence.Relation;
import dev.sillok.record.coherence.Scope;
import dev.sillok.record.coherence.StructuredClaim;
import dev.sillok.snapshot.Span;
import dev.sillok.text.ContentWords;
import dev.sillok.text.Dates;
import dev.sillok.text.Moment;
import dev.sillok.text.Quantities;
import dev.sillok.text.Quantity;
import dev.sillok.text.Tidy;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * What the sources of a check say about each of its probes, as structured claims. The probe is the subject. Where it
 * has one figure or date, and the evidence gives one in its place, that is the value of a functional relation.
 * Otherwise each piece of evidence affirms or denies the probe whole.
 */
public final class SourceClaims {
    private static final String VALUE = "the value";
    private static final String STATEMENT = "the statement";
    private static final List<Relation> RELATIONS = List.of(new Relation(VALUE, Relation.Cardinality.FUNCTIONAL));

    /** A probe's one figure or date, and how to find what a sentence has in its place. */
    private record Slot(String written, Function<String, List<Filler>> fillers) {}

    private record Filler(String value, boolean agrees) {}

    private final EvidenceGraph graph;
    private final boolean severalCutoffs;
    private final Map<List<Object>, StructuredClaim> claims = new LinkedHashMap<>();

    private SourceClaims(EvidenceGraph graph) {
        this.graph = graph;
        this.severalCutoffs = graph.cases().stream()
                        .map(claim -> claim.claim().event().cutoff())
                        .distinct()
                        .count()
                > 1;
    }

    public static Corpus of(EvidenceGraph graph) {
        var all = new SourceClaims(graph);
        graph.cases().forEach(all::add);
        return new Corpus(List.copyOf(all.claims.values()), RELATIONS);
    }

    private void add(CaseGraph claim) {
        Map<Integer, Integer> probeOf = claim.all(PassageRetrieved.class)
                .map(Node::event)
                .collect(toMap(PassageRetrieved::passage, PassageRetrieved::probe, (first, again) -> first));
        List<Evidence> evidence = claim.last(VerdictReached.class).stream()
                .flatMap(verdict -> verdict.event().evidence().stream())
                .filter(piece -> piece.stance() != Stance.NEUTRAL)
                .toList();
        claim.all(ProbePlanned.class)
                .map(Node::event)
                .filter(probe -> probe.statement().isPresent())
                .forEach(probe -> {
                    // The judge weighs a passage whole, so its first span, the one that matters most, stands for it.
                    var passages = new LinkedHashMap<Integer, Evidence>();
                    evidence.stream()
                            .filter(piece -> Objects.equals(probeOf.get(piece.passage()), probe.probe()))
                            .forEach(piece -> passages.putIfAbsent(piece.passage(), piece));
                    add(claim.claim().event(), probe, List.copyOf(passages.values()));
                });
    }

    private void add(ClaimSubmitted claim, ProbePlanned probe, List<Evidence> evidence) {
        String statement = Tidy.of(probe.statement().value()).replaceFirst("\\.$", "");
        Optional<Slot> slot = evidence.isEmpty() ? Optional.empty() : slot(statement);
        List<String> values = evidence.stream()
                .flatMap(piece -> slot.flatMap(found -> value(found, piece)).stream())
                .toList();
        boolean valued = values.size() == evidence.size();
        // A later version of a source is no rival to the one that stood at an earlier cutoff.
        Scope scope = severalCutoffs
                ? new Scope(List.of("cutoff=" + requireNonNullElse(claim.cutoff(), "none")))
                : Scope.NONE;
        for (int i = 0; i < evidence.size(); i++) {
            Span span = evidence.get(i).span();
            String source = graph.sourceId(span.snapshot());
            String subject = valued ? statement.replace(slot.orElseThrow().written(), "…") : statement;
            claims.putIfAbsent(
                    List.of(subject, span, scope),
                    new StructuredClaim(
                            "%s/%s/%s:%s-%s"
                                    .formatted(claim.id().shown(), probe.probe(), source, span.start(), span.end()),
                            subject,
                            valued ? VALUE : STATEMENT,
                            valued ? values.get(i) : "as worded",
                            Period.UNDATED,
                            valued || evidence.get(i).stance() == Stance.SUPPORTS
                                    ? StructuredClaim.Polarity.AFFIRM
                                    : StructuredClaim.Polarity.DENY,
                            StructuredClaim.Modality.STATED,
                            StructuredClaim.Voice.ADDRESSEE,
                            scope,
                            source,
                            new StructuredClaim.Extent(span.start(), span.end())));
        }
    }

    /** The one value that bears out the judge: like the probe's if the passage supports it, and unlike it if not. */
    private Optional<String> value(Slot slot, Evidence piece) {
        List<Filler> fillers = slot.fillers().apply(Tidy.of(graph.quote(piece.span())));
        return fillers.size() == 1 && fillers.get(0).agrees() == (piece.stance() == Stance.SUPPORTS)
                ? Optional.of(fillers.get(0).value())
                : Optional.empty();
    }

    private static Optional<Slot> slot(String statement) {
        if (ContentWords.isNegated(statement)) {
            return Optional.empty();
        }
        List<Quantity> figures = Quantities.of(statement);
        if (figures.size() == 1) {
            Quantity figure = figures.get(0);
            return Optional.of(new Slot(
                    figure.text(),
                    sentence -> Quantities.of(sentence).stream()
                            .filter(figure::isComparableTo)
                            .map(other -> new Filler(other.text(), figure.agreesWith(other)))
                            .toList()));
        }
        List<Moment> dates = Dates.of(statement);
        if (!figures.isEmpty() || dates.size() != 1) {
            return Optional.empty();
        }
        return Optional.of(new Slot(
                dates.get(0).text(),
                sentence -> Dates.of(sentence).stream()
                        .filter(other -> other.year() > 0 && other.until() == other.year() && !other.loose())
                        .map(other -> new Filler(iso(other), dates.get(0).agreesWith(other)))
                        .toList()));
    }

    private static String iso(Moment date) {
        return date.year()
                + IntStream.of(date.month(), date.day())
                        .takeWhile(field -> field > 0)
                        .mapToObj(field -> (field < 10 ? "-0" : "-") + field)
                        .collect(joining());
    }
}
