package dev.sillok.evaluation.score;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toSet;

import dev.sillok.circuit.Verdict;
import dev.sillok.evaluation.Prediction;
import dev.sillok.evaluation.Target;
import dev.sillok.evaluation.Target.Truth;
import dev.sillok.ledger.Refusal;
import dev.sillok.ledger.transparency.Printable;
import dev.sillok.record.LineageEvent;
import dev.sillok.report.ClaimResult;
import dev.sillok.report.Provenance;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Puts what a run said of one claim into FactCircuit's terms. */
final class Predictor {
    private final Said said;
    private final ClaimResult result;
    private final Target target;
    /** All that the gold's edges name. */
    private final Set<String> nodes;

    Predictor(Said said, Target target) {
        this.said = said;
        this.result = said.result();
        this.target = target;
        this.nodes = target.edges().stream()
                .flatMap(edge -> Stream.of(edge.from(), edge.to()))
                .collect(toSet());
    }

    Prediction prediction() {
        if (!target.cutoff().equals(result.asOf())) {
            throw refusal("cutoff mismatch: the gold has %s, and the run %s"
                    .formatted(target.asOf(), result.asOf() == null ? "none; check with --as-of" : result.asOf()));
        }
        if (said.verdict() == Verdict.ERROR) {
            return new Prediction(target, null, null, Prediction.Status.UNRESOLVED, Set.of(), Set.of(), Map.of());
        }
        Prediction.Status status = switch (result.provenance().status()) {
            case LOCATED -> Prediction.Status.RESOLVED;
            case PARTIAL -> Prediction.Status.EARLIEST_ACCESSIBLE;
            case UNRESOLVED -> Prediction.Status.UNRESOLVED;
        };
        Set<String> roots = result.origins().stream().map(this::name).collect(toSet());
        return new Prediction(target, truth(said.verdict()), probabilities(), status, roots, edges(), evidence());
    }

    private static Truth truth(Verdict verdict) {
        return switch (verdict) {
            case SUPPORTED -> Truth.TRUE;
            case CONTRADICTED -> Truth.FALSE;
            case CONFLICTING -> Truth.DISPUTED;
            case PARTIAL, UNRESOLVED, ERROR -> Truth.UNVERIFIABLE;
        };
    }

    private @Nullable List<Double> probabilities() {
        var byTruth = new EnumMap<Truth, Double>(Truth.class);
        for (Verdict verdict : Verdict.values()) {
            byTruth.merge(truth(verdict), result.probabilities().getOrDefault(verdict, 0.0), Double::sum);
        }
        return result.probabilities().isEmpty() ? null : List.copyOf(byTruth.values());
    }

    /** The trail's direct steps. The page that a claim appeared in is the case itself, unless the gold names both. */
    private Set<Target.Link> edges() {
        var edges = new HashSet<Target.Link>();
        for (Provenance.Step step : result.provenance().trail()) {
            String from = step.by() == null ? target.id() : node(step.by());
            if (step.direct() && !from.equals(node(step.source()))) {
                edges.add(new Target.Link(from, node(step.source()), relation(step.kind())));
            }
        }
        return edges;
    }

    private String node(String source) {
        return source.equals(said.start()) && !nodes.contains(name(source)) ? target.id() : name(source);
    }

    private String name(String source) {
        return nodes.contains(source) || target.evidence().containsKey(source) ? source : said.own(source);
    }

    private static Target.Relation relation(LineageEvent.Edge.@Nullable Kind kind) {
        return switch (requireNonNullElse(kind, LineageEvent.Edge.Kind.CITES)) {
            case CITES, SHARES_PUBLISHER -> Target.Relation.CITES;
            case QUOTES -> Target.Relation.QUOTES;
            case REPRINTS, DERIVES -> Target.Relation.DERIVED_FROM;
            case REVISES -> Target.Relation.REVISED_FROM;
        };
    }

    /** Each source that is quoted, with the stance of its first quote, grouped by the voice that it speaks for. */
    private Map<String, Target.Item> evidence() {
        var voices = new HashMap<String, String>();
        for (Provenance.Origin voice : result.provenance().voices()) {
            List<String> sources = Stream.concat(voice.sources().stream(), voice.echoes().stream())
                    .toList();
            sources.forEach(source -> voices.putIfAbsent(source, sources.get(0)));
        }
        var items = new HashMap<String, Target.Item>();
        for (ClaimResult.Quote quote : result.evidence()) {
            String id = name(quote.source());
            if (!target.evidence().containsKey(id)) {
                throw refusal("unjudged evidence: the run quotes %s, which the gold does not list"
                        .formatted(Printable.quote(id)));
            }
            items.putIfAbsent(id, new Target.Item(quote.stance(), voices.getOrDefault(quote.source(), quote.source())));
        }
        return items;
    }

    private Refusal refusal(String why) {
        return new Refusal("case " + Printable.quote(target.id()) + ": " + why);
    }
}
