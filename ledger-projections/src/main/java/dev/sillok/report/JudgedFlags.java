package dev.sillok.report;

import static java.util.Objects.requireNonNullElseGet;

import dev.sillok.circuit.Layer;
import dev.sillok.circuit.Verdict;
import dev.sillok.findings.FindingRule;
import dev.sillok.ledger.Damage;
import dev.sillok.record.CaseEvent.CitationsAssessed;
import dev.sillok.record.CaseEvent.CriticObjected;
import dev.sillok.record.CaseEvent.PassageRetrieved;
import dev.sillok.record.CaseEvent.SubjectAssumed;
import dev.sillok.report.graph.CaseGraph;
import dev.sillok.report.graph.EvidenceGraph;
import dev.sillok.report.graph.Node;
import dev.sillok.snapshot.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The faults in a claim's sourcing that its case brought to light. */
final class JudgedFlags {
    private final EvidenceGraph graph;
    private final Flags flags;
    private final List<Flag> found = new ArrayList<>();

    private JudgedFlags(EvidenceGraph graph, Flags flags) {
        this.graph = graph;
        this.flags = flags;
    }

    /** @param first the number of the first of these claims */
    static List<Flag> of(EvidenceGraph graph, int first, List<ClaimResult> claims, Flags flags) {
        var all = new JudgedFlags(graph, flags);
        for (CaseGraph steps : graph.cases().subList(first, first + claims.size())) {
            ClaimResult claim = claims.get(steps.claim().event().claim() - first);
            if (claim.checked()) {
                steps.last(CitationsAssessed.class)
                        .ifPresent(assessed -> all.citations(claim, steps, assessed.event()));
                all.objections(claim, steps);
                all.assumption(claim, steps);
            }
        }
        return all.found;
    }

    private void citations(ClaimResult claim, CaseGraph steps, CitationsAssessed assessed) {
        assessed.elsewhere().stream()
                .findFirst()
                .map(evidence -> ClaimResults.quote(graph, steps, evidence))
                .ifPresent(quote -> add(
                        FindingRule.MISATTRIBUTED,
                        claim,
                        List.of(quote.source()),
                        "What it cites does not support it, but %s does: “%s”"
                                .formatted(quote.source(), quote.quote())));
        for (int idle : assessed.idle()) {
            String source = graph.sourceId(idle);
            add(
                    FindingRule.IDLE_CITATION,
                    claim,
                    List.of(source),
                    "No part of it was found in " + source + ", which it cites.");
        }
    }

    private void objections(ClaimResult claim, CaseGraph steps) {
        if (claim.verdict() != Verdict.SUPPORTED) {
            objection(steps, "quotation").ifPresent(objection -> altered(claim, steps, objection));
        }
        if (claim.verdict() == Verdict.UNRESOLVED) {
            objection(steps, "language")
                    .ifPresent(
                            objection -> add(
                                    FindingRule.UNKNOWN_LANGUAGE,
                                    claim,
                                    List.of(),
                                    "It, or what bears on it, is not in English, which is all that this judge reads. The multilingual model or a language model can judge it."));
        }
        claim.provenance().objections().stream()
                .filter(objection -> objection.critic().equals("retracted"))
                .forEach(objection -> add(
                        FindingRule.RETRACTED_SOURCE,
                        claim,
                        objection.sources(),
                        "It rests on a source that has been retracted."));
    }

    private void assumption(ClaimResult claim, CaseGraph steps) {
        steps.last(SubjectAssumed.class)
                .map(Node::event)
                .filter(assumed -> claim.verdict() != Verdict.UNRESOLVED)
                .ifPresent(assumed -> add(
                        FindingRule.ASSUMED_SUBJECT,
                        claim,
                        List.of(graph.sourceId(assumed.opening().snapshot())),
                        "Its source names no subject, and “%2$s” was read as about %1$s."
                                .formatted(assumed.subject(), graph.quote(assumed.opening()))));
    }

    private void altered(ClaimResult claim, CaseGraph steps, CriticObjected objection) {
        Span words = requireNonNullElseGet(
                objection.found(), () -> passage(steps, objection).key().get(0));
        add(
                FindingRule.ALTERED_QUOTATION,
                claim,
                List.of(graph.sourceId(words.snapshot())),
                "It quotes “%s”, and the source has “%s”".formatted(objection.claimed(), graph.quote(words)));
    }

    private static Optional<CriticObjected> objection(CaseGraph steps, String critic) {
        return steps.all(CriticObjected.class)
                .map(Node::event)
                .filter(objection -> objection.critic().equals(critic)
                        && passage(steps, objection).layer() == Layer.EVIDENCE)
                .findFirst();
    }

    private static PassageRetrieved passage(CaseGraph steps, CriticObjected objection) {
        return steps.all(PassageRetrieved.class)
                .map(Node::event)
                .filter(passage -> passage.passage() == objection.passage())
                .findFirst()
                .orElseThrow(() -> new Damage("a critic objected to a passage that was never retrieved"));
    }

    private void add(FindingRule rule, ClaimResult claim, List<String> sources, String detail) {
        found.add(flags.flag(rule, claim.text() + " " + sources, List.of(claim.id()), sources, claim.place(), detail));
    }
}
