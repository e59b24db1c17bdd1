package dev.sillok.cases;

import dev.sillok.cases.CaseCommand.Offer;
import dev.sillok.circuit.CaseEvent.PassageRetrieved;
import dev.sillok.circuit.Layer;
import dev.sillok.circuit.Retriever.Passage;
import dev.sillok.circuit.Retriever.Reach;
import dev.sillok.snapshot.Span;
import java.util.List;

/**
 * Among sentences picked from all over a page, a judge finds contradictions that none of them makes. So one that it
 * cannot quote and no critic can point to is set aside, and the sentences that would be quoted for it are read alone.
 */
final class Confirmation {
    static final String CRITIC = "confirmation";

    private Confirmation() {}

    /** In the last round it stands as it is, since to drop it unread could turn a conflict into support. */
    static boolean isNeeded(PassageRetrieved passage, ReadingState readings, Brief brief) {
        return readings.sinceArrival() + 1 < NextStep.rounds(brief)
                && passage.layer() == Layer.EVIDENCE
                && (passage.reach() == Reach.BEST_SOURCE || passage.reach() == Reach.JOINED)
                && brief.isFromPage(passage.key().get(0))
                && !gist(passage, brief).equals(passage.spans());
    }

    /** The readings that the latest round left to be made. One that has been made already must hold up no search. */
    static List<Offer> due(ReadingState readings, Brief brief, int search) {
        List<Finding> standing = readings.standing(brief.held());
        return standing.stream()
                .filter(finding -> finding.objection() != null
                        && finding.objection().critic().equals(CRITIC)
                        && finding.passage().round() == readings.round())
                .map(Finding::passage)
                .filter(passage -> !wasRead(gist(passage, brief), passage.probe(), standing))
                .map(passage -> new Offer(
                        search,
                        passage.probe(),
                        passage.gap(),
                        passage.layer(),
                        Reach.EACH_SENTENCE,
                        new Passage(gist(passage, brief), passage.key())))
                .toList();
    }

    private static boolean wasRead(List<Span> spans, int probe, List<Finding> findings) {
        return findings.stream()
                .anyMatch(finding ->
                        finding.probe() == probe && finding.passage().spans().equals(spans));
    }

    /** The key sentences with their context, in the passage's order. */
    private static List<Span> gist(PassageRetrieved passage, Brief brief) {
        List<Span> context = passage.key().stream()
                .flatMap(key -> brief.snapshot(key).context(key).stream())
                .toList();
        return passage.spans().stream()
                .filter(span -> passage.key().contains(span) || context.contains(span))
                .toList();
    }
}
