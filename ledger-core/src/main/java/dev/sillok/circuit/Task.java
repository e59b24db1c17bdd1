package dev.sillok.circuit;

import dev.sillok.circuit.CaseEvent.GapOpened;
import dev.sillok.circuit.Retriever.Query;
import dev.sillok.circuit.Retriever.Reach;
import dev.sillok.language.Words;
import dev.sillok.snapshot.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One search that a round makes, for a probe and in answer to a gap if there is one. */
record Task(int probe, @Nullable Integer gap, Query query) {
    private static final int WHOLE_CHARACTERS = 1000;
    private static final int PART_CHARACTERS = 400;
    private static final int JOINED_SOURCES = 5;

    /** The share of a probe's words that a passage needs, once the best passage has failed to settle the claim. */
    private static final double FURTHER = 0.6;

    /** The share that one sentence needs to be weighed alone, so that disagreement between sentences shows. */
    private static final double ALONE = 0.65;

    /** The next round's tasks. The first reads the best there is; later ones go after the open gaps. */
    static List<Task> next(CaseState state, Brief brief) {
        Reach first = brief.named() ? Reach.JOINED : Reach.BEST_SOURCE;
        if (state.rounds() == 0) {
            return List.of(task(state, 0, first, 0, Set.of()), task(state, 0, Reach.EACH_SENTENCE, ALONE, Set.of()));
        }
        List<Task> tasks = new ArrayList<>();
        for (GapOpened gap : state.openGaps()) {
            if (gap.probe() > 0) {
                Set<Integer> read = read(state, gap.probe());
                tasks.add(task(state, gap.probe(), first, FURTHER, read));
                tasks.add(task(state, gap.probe(), Reach.EACH_SENTENCE, 1, Set.of()));
            }
        }
        if (Words.isUnspaced(state.probes().get(0))) {
            // A judge made for English follows such a script only one sentence at a time.
            tasks.add(task(state, 0, Reach.EACH_SENTENCE, 1, Set.of()));
        }
        if (!brief.named()) {
            tasks.add(task(state, 0, Reach.JOINED, 0.9, Set.of()));
        }
        tasks.add(task(state, 0, Reach.BEST_SOURCE, FURTHER, read(state, 0)));
        return tasks;
    }

    private static Task task(CaseState state, int probe, Reach reach, double coverage, Set<Integer> skipped) {
        Integer gap = state.openGaps().stream()
                .filter(open -> open.probe() == probe)
                .map(GapOpened::gap)
                .findFirst()
                .orElse(null);
        int characters = probe == 0 ? WHOLE_CHARACTERS : PART_CHARACTERS;
        int sources = Math.max(1, Math.min(JOINED_SOURCES, state.budget().documents()));
        return new Task(
                probe, gap, new Query(state.probes().get(probe), reach, characters, sources, coverage, skipped));
    }

    private static Set<Integer> read(CaseState state, int probe) {
        return state.passages().stream()
                .filter(passage -> passage.probe() == probe && passage.reach() != Reach.EACH_SENTENCE)
                .flatMap(passage -> passage.spans().stream())
                .map(Span::snapshot)
                .collect(Collectors.toCollection(TreeSet::new));
    }
}
