package dev.sillok.format.html;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;

import dev.sillok.circuit.Layer;
import dev.sillok.circuit.Verdict;
import dev.sillok.format.wording.Phrases;
import dev.sillok.format.wording.ProvenanceLines;
import dev.sillok.gates.Item;
import dev.sillok.gates.Review;
import dev.sillok.ledger.Content;
import dev.sillok.report.ClaimResult;
import dev.sillok.report.Provenance;
import dev.sillok.report.Report;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A claim, with all that the report says about it elsewhere.
 *
 * @param number counted from 1. Anchors are made of it, and never of the user's id.
 */
record ClaimView(int number, ClaimResult result, @Nullable Item item, List<Report.Response> responses) {
    static List<ClaimView> all(Report report, Review review) {
        var items = new HashMap<Integer, Item>();
        review.items().forEach(item -> items.put(item.number(), item));
        // Redacted claims all have the same id, so nothing can be said to be about one of them.
        Map<String, List<Report.Response>> responses = report.responses().stream()
                .filter(response ->
                        response.claim() != null && !response.claim().equals(Content.GONE))
                .collect(groupingBy(Report.Response::claim));
        var all = new ArrayList<ClaimView>();
        for (ClaimResult claim : report.claims()) {
            all.add(new ClaimView(
                    all.size() + 1, claim, items.get(all.size() + 1), responses.getOrDefault(claim.id(), List.of())));
        }
        return all;
    }

    /** The class that colours it. A draft is not coloured as a verdict, and nothing is green that keeps a run from passing. */
    String kind() {
        if (item != null && (item.isWaived() || result.verdict() == Verdict.SUPPORTED || waivedItsVerdict(item))) {
            return item.isWaived() ? "waived" : "flagged";
        }
        return result.standing().equals(ClaimResult.NOT_CHECKED) ? "unchecked" : result.standing();
    }

    private static boolean waivedItsVerdict(Item item) {
        return item.concerns().stream().anyMatch(concern -> concern.isClaim() && concern.waiver() != null);
    }

    String label() {
        return switch (kind()) {
            case "waived" -> "waived";
            case "flagged" -> Phrases.label(requireNonNull(item));
            default -> Phrases.label(result);
        };
    }

    /** A retelling may well support a traced claim that its origin refutes, so the list gives both verdicts. */
    boolean showsWorld() {
        return ProvenanceLines.tellsWorld(result);
    }

    List<String> notes(Sources sources) {
        Stream<String> objections = result.provenance().objections().stream()
                .map(objection -> ProvenanceLines.describe(new Provenance.Objection(
                        objection.critic(),
                        objection.sources().stream().map(sources::name).toList())));
        Stream<String> open = result.gaps().stream()
                .filter(gap -> gap.layer() == Layer.WORLD && result.traced())
                .map(gap ->
                        "Still to " + (gap.action().equals("search") ? "look for" : gap.action()) + ": " + gap.about());
        return Stream.of(Phrases.notes(result).stream(), objections, open)
                .flatMap(Function.identity())
                .distinct()
                .toList();
    }
}
