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

    private final ClaimResult claim;
    private final Provenance provenance;
    private final List<Section.Entry> lines = new ArrayList<>();

    private ProvenanceLines(ClaimResult claim) {
        this.claim = claim;
        this.provenance = claim.provenance();
    }

    /** Nothing where a lone source, with nothing behind it, is all that there is to tell. */
    static List<Section.Entry> of(ClaimResult claim) {
        var all = new ProvenanceLines(claim);
        if (claim.checked()) {
            all.write();
        }
        return all.lines;
    }

    /** Most claims rest on no original, and that is worth saying only of one that was traced to find it. */
    public static boolean tellsWorld(ClaimResult claim) {
        return claim.checked() && (claim.traced() || claim.world() != Verdict.UNRESOLVED);
    }

    /** One text is no consensus. */
    public static boolean tellsConsensus(ClaimResult claim) {
        return claim.checked()
                && claim.provenance().voices().stream()
                                .mapToInt(Provenance.Origin::texts)
                                .sum()
                        > (claim.traced() ? 0 : 1);
    }

    private boolean hasLinks() {
        return provenance.trail().stream().anyMatch(step -> step.by() != null);
    }

    private void write() {
        if (tellsWorld(claim)) {
            add(0, "World verdict: " + Words.of(claim.world()) + grounds());
            provenance.evidence().stream()
                    .filter(quote -> !claim.evidence().contains(quote))
                    .forEach(quote ->
                            add(1, "%s %s: “%s”".formatted(quote.where(), Phrases.bearing(quote), quote.quote())));
        }
        if (tellsConsensus(claim)) {
            add(0, "Consensus: " + Words.of(claim.consensus()) + count(claim));
        }
        provenance.objections().forEach(objection -> add(0, describe(objection)));
        if (!provenance.values().isEmpty()) {
            add(
                    0,
                    "Values: "
                            + provenance.values().stream()
                                    .map(value -> value.value() + " (" + some(value.sources()) + ")")
                                    .collect(joining("; ")));
        }
        if (claim.traced() || hasLinks()) {
            add(
                    0,
                    claim.origins().isEmpty()
                            ? "Trail: no origin was reached"
                            : "Trail: origin " + some(claim.origins()));
            trail();
        }
        if (claim.traced()) {
            add(0, "Risk: " + describe(claim.risk()));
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
        List<Section.Entry> level = lines;
        for (int down = 0; down < Math.min(depth, DEEPEST); down++) {
            level = level.get(level.size() - 1).under();
        }
        level.add(new Section.Entry(text, new ArrayList<>()));
    }
}
