package dev.sillok.format.wording;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import dev.sillok.circuit.Verdict;
import dev.sillok.ledger.Words;
import dev.sillok.record.LineageEvent.Edge;
import dev.sillok.report.ClaimResult;
import dev.sillok.report.Provenance;
import dev.sillok.report.Risk;
import dev.sillok.report.output.Show;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** What the reports say of one claim's world verdict and trail, in plain words. */
public final class ProvenanceLines {
    /** A longer chain goes on at this depth. */
    private static final int DEEPEST = 8;

    private static final int SOURCES_NAMED = 4;

    record Line(int depth, String text) {}

    private final ClaimResult claim;
    private final Provenance provenance;
    private final List<Line> lines = new ArrayList<>();

    private ProvenanceLines(ClaimResult claim) {
        this.claim = claim;
        this.provenance = claim.provenance();
    }

    /** Nothing where a lone source, with nothing behind it, is all that there is to tell. */
    static List<Line> of(ClaimResult claim) {
        var all = new ProvenanceLines(claim);
        if (claim.checked() && (claim.traced() || all.isTelling())) {
            all.write();
        }
        return all.lines;
    }

    private boolean isTelling() {
        return claim.world() != Verdict.UNRESOLVED
                || hasLinks()
                || !provenance.objections().isEmpty()
                || provenance.voices().stream()
                                .mapToInt(Provenance.Origin::texts)
                                .sum()
                        > 1;
    }

    private boolean hasLinks() {
        return provenance.trail().stream()
                .anyMatch(step -> step.by() != null || !step.missing().isEmpty());
    }

    private void write() {
        add(
                0,
                "world: %s%s; consensus: %s%s"
                        .formatted(Words.of(claim.world()), grounds(), Words.of(claim.consensus()), count(claim)));
        provenance.evidence().stream()
                .filter(quote -> !claim.evidence().contains(quote))
                .forEach(quote ->
                        add(1, "“%s” %s %s".formatted(quote.quote(), Phrases.citation(quote), Phrases.span(quote))));
        provenance.objections().forEach(objection -> add(1, describe(objection)));
        if (!provenance.values().isEmpty()) {
            add(
                    0,
                    "values: "
                            + provenance.values().stream()
                                    .map(value -> value.value() + " (" + some(value.sources()) + ")")
                                    .collect(joining("; ")));
        }
        if (claim.traced() || hasLinks()) {
            add(
                    0,
                    claim.origins().isEmpty()
                            ? "trail: no origin was reached"
                            : "trail: origin " + some(claim.origins()));
            trail();
        }
        if (claim.traced()) {
            add(0, "risk: " + describe(claim.risk()));
        }
    }

    public static String describe(Risk risk) {
        return Words.of(risk.level())
                + risk.signals().stream()
                        .map(Risk.Signal::words)
                        .collect(joining("; ", risk.signals().isEmpty() ? "" : ": ", ""));
    }

    private String grounds() {
        List<String> sources = provenance.evidence().stream()
                .map(ClaimResult.Quote::source)
                .distinct()
                .toList();
        return sources.isEmpty() ? "" : ", by " + some(sources);
    }

    /** How many origins stand behind it, in brackets, if any do. */
    public static String count(ClaimResult claim) {
        int texts = claim.provenance().voices().stream()
                .filter(voice -> voice.verdict() == Verdict.SUPPORTED || voice.verdict() == Verdict.CONFLICTING)
                .mapToInt(Provenance.Origin::texts)
                .sum();
        int origins = claim.independentSources();
        return origins == 0
                ? ""
                : " (" + Words.count(origins, "independent origin")
                        + (texts > origins ? " behind " + texts + " sources)" : ")");
    }

    public static String describe(Provenance.Objection objection) {
        return some(objection.sources()) + ": "
                + switch (objection.critic()) {
                    case "circular" -> "these cite one another";
                    case "retracted" -> "retracted, or rests on a retracted source";
                    case "unbacked" -> "the origin does not state what is retold from it";
                    case "uncited" -> "a record, but not the one that the claim cites";
                    default -> objection.critic();
                };
    }

    /** Depth first, and with a stack of its own, as a chain may be long. */
    private void trail() {
        Map<Optional<String>, List<Provenance.Step>> next =
                provenance.trail().stream().collect(groupingBy(step -> Optional.ofNullable(step.by())));
        var pending = new ArrayDeque<Map.Entry<Integer, Provenance.Step>>();
        next.getOrDefault(Optional.<String>empty(), List.of()).forEach(step -> pending.addLast(Map.entry(1, step)));
        Set<String> shown = new HashSet<>();
        while (!pending.isEmpty()) {
            int depth = pending.getFirst().getKey();
            Provenance.Step step = pending.removeFirst().getValue();
            add(depth, describe(step));
            step.missing().forEach(missing -> add(depth + 1, describe(missing)));
            List<Provenance.Step> upstream =
                    shown.add(step.source()) ? next.getOrDefault(Optional.of(step.source()), List.of()) : List.of();
            for (int i = upstream.size() - 1; i >= 0; i--) {
                pending.addFirst(Map.entry(depth + 1, upstream.get(i)));
            }
        }
    }

    /** How one source leads to the next. */
    public static String how(Edge.Kind kind, boolean inferred) {
        return switch (kind) {
            case REVISES -> "superseded by";
            case REPRINTS, DERIVES -> inferred ? "seems to copy" : "reprints";
            default -> Words.of(kind);
        };
    }

    public static boolean isInferred(Provenance.Step step) {
        return !step.direct() && (step.kind() == Edge.Kind.REPRINTS || step.kind() == Edge.Kind.DERIVES);
    }

    private static String describe(Provenance.Step step) {
        String how = step.kind() == null ? "" : how(step.kind(), isInferred(step)) + " ";
        var notes = new ArrayList<String>();
        if (!step.figures().isEmpty()) {
            notes.add(String.join(", ", step.figures()) + (step.changed() && step.by() != null ? ", changed" : ""));
        }
        if (step.origin() != null) {
            notes.add(Show.words(step.origin()));
        }
        return how
                + step.source()
                + (notes.isEmpty() ? "" : " (" + String.join("; ", notes) + ")")
                + (step.quote() == null ? "" : ": “" + step.quote() + "”");
    }

    private static String describe(Provenance.Missing missing) {
        if (missing.locator() == null) {
            return "has a source that it does not name";
        }
        return "names " + missing.locator()
                + (missing.status() == Edge.Status.EXCLUDED
                        ? ", which did not pass the cutoff"
                        : ", which is not in hand");
    }

    private static String some(List<String> sources) {
        return Show.some(sources, SOURCES_NAMED);
    }

    private void add(int depth, String text) {
        lines.add(new Line(Math.min(depth, DEEPEST), text));
    }
}
