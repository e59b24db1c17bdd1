package dev.sillok.format.html;

import static java.util.stream.Collectors.groupingBy;

import dev.sillok.circuit.Layer;
import dev.sillok.coherence.scan.Finding;
import dev.sillok.format.wording.Phrases;
import dev.sillok.format.wording.ProvenanceLines;
import dev.sillok.ledger.Content;
import dev.sillok.report.ClaimResult;
import dev.sillok.report.Flag;
import dev.sillok.report.Provenance;
import dev.sillok.report.Report;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * A claim, with all that the report says about it elsewhere.
 *
 * @param number counted from 1. Anchors are made of it, and never of the user's id.
 */
record ClaimView(
        int number, ClaimResult result, List<Flag> flags, List<Finding> findings, List<Report.Response> responses) {

    static List<ClaimView> all(Report report) {
        var flags = new HashMap<String, List<Flag>>();
        report.flags()
                .forEach(flag -> flag.claims()
                        .forEach(id -> flags.computeIfAbsent(id, unused -> new ArrayList<>())
                                .add(flag)));
        Map<String, List<Report.Response>> responses = report.responses().stream()
                .filter(response -> response.claim() != null)
                .collect(groupingBy(Report.Response::claim));
        var findings = new HashMap<String, List<Finding>>();
        report.findings()
                .forEach(finding -> finding.statements().stream()
                        .flatMap(side -> side.claims().stream())
                        .map(Finding.Citation::claim)
                        .distinct()
                        .forEach(id -> findings.computeIfAbsent(id, unused -> new ArrayList<>())
                                .add(finding)));
        // Redacted claims all have the same id, so nothing can be said to be about one of them.
        Stream.of(flags, findings, responses).forEach(byClaim -> byClaim.remove(Content.GONE));
        var all = new ArrayList<ClaimView>();
        for (ClaimResult claim : report.claims()) {
            all.add(new ClaimView(
                    all.size() + 1,
                    claim,
                    flags.getOrDefault(claim.id(), List.of()),
                    findings.getOrDefault(claim.id(), List.of()),
                    responses.getOrDefault(claim.id(), List.of())));
        }
        return all;
    }

    /** The class that colours it. A draft is not coloured as a verdict. */
    String kind() {
        return kind(result.outcome());
    }

    static String kind(String outcome) {
        return outcome.equals(ClaimResult.NOT_CHECKED) ? "unchecked" : outcome;
    }

    String label() {
        return Phrases.label(result);
    }

    /** A retelling may well support a traced claim that its origin refutes, so the list gives both verdicts. */
    boolean showsWorld() {
        return result.traced() && result.checked();
    }

    List<String> notes(Sources sources) {
        Stream<String> objections = result.provenance().objections().stream()
                .map(objection -> ProvenanceLines.describe(new Provenance.Objection(
                        objection.critic(),
                        objection.sources().stream().map(sources::name).toList())));
        Stream<String> open = result.gaps().stream()
                .filter(gap -> gap.layer() == Layer.WORLD)
                .map(gap ->
                        "still to " + (gap.action().equals("search") ? "look for" : gap.action()) + ": " + gap.about());
        return Stream.of(Phrases.notes(result).stream(), objections, open)
                .flatMap(Function.identity())
                .distinct()
                .toList();
    }
}
