package dev.sillok.check.cases;

import static java.util.stream.Collectors.toCollection;

import dev.sillok.check.cases.CaseCommand.Offer;
import dev.sillok.check.critics.Objection;
import dev.sillok.circuit.Layer;
import dev.sillok.circuit.Retriever.Passage;
import dev.sillok.circuit.Retriever.Reach;
import dev.sillok.record.CaseEvent.PassageRetrieved;
import dev.sillok.snapshot.Span;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Among sentences picked from all over a page, a judge finds contradictions that none of them makes. So one that it
 * cannot quote and no critic can point to is set aside, and the sentences that would be quoted for it are read alone.
 */
final class Confirmation {
    private static final String CRITIC = "confirmation";

    private record Asked(int probe, List<Span> spans) {}

    private Confirmation() {}

    /** In the last round it stands as it is, since to drop it unread could turn a conflict into support. */
    static Optional<Objection> setAside(PassageRetrieved passage, ReadingState readings, CaseContext context) {
        boolean needed = readings.sinceArrival() + 1 < NextStep.rounds(context)
                && passage.layer() == Layer.EVIDENCE
                && (passage.reach() == Reach.BEST_SOURCE || passage.reach() == Reach.JOINED)
                && context.isFromPage(passage.key().get(0))
                && !gist(passage, context).equals(passage.spans());
        int found = passage.spans().indexOf(passage.key().get(0));
        return needed
                ? Optional.of(new Objection(CRITIC, false, readings.probes().get(passage.probe()), found))
                : Optional.empty();
    }

    /** The readings that the latest round left to be made. One that has been made already must hold up no search. */
    static List<Offer> due(ReadingState readings, CaseContext context, int search) {
        List<Judgement> standing = readings.standing(context.sources());
        Set<Asked> asked = standing.stream()
                .map(judgement ->
                        new Asked(judgement.probe(), judgement.passage().spans()))
                .collect(toCollection(HashSet::new));
        return standing.stream()
                .filter(judgement -> judgement.objection() != null
                        && judgement.objection().critic().equals(CRITIC)
                        && judgement.passage().round() == readings.round())
                .map(Judgement::passage)
                .filter(passage -> asked.add(new Asked(passage.probe(), gist(passage, context))))
                .map(passage -> new Offer(
                        search,
                        passage.probe(),
                        passage.gap(),
                        passage.layer(),
                        Reach.EACH_SENTENCE,
                        new Passage(gist(passage, context), passage.key())))
                .toList();
    }

    /** The key sentences with their context, in the passage's order. */
    private static List<Span> gist(PassageRetrieved passage, CaseContext context) {
        List<Span> around = passage.key().stream()
                .flatMap(key -> context.snapshot(key).context(key).stream())
                .toList();
        return passage.spans().stream()
                .filter(span -> passage.key().contains(span) || around.contains(span))
                .toList();
    }
}
