package dev.sillok.check.cases;

import dev.sillok.circuit.Provider;
import dev.sillok.circuit.Retriever.Query;
import dev.sillok.circuit.Retriever.Reach;
import dev.sillok.record.CaseEvent.GapOpened;
import dev.sillok.snapshot.Span;
import dev.sillok.text.ContentWords;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One search that a round makes, for a probe and in answer to a gap if there is one. */
record PlannedSearch(Purpose purpose, int probe, @Nullable Integer gap, Query query) {
    private static final int WHOLE_CHARACTERS = 1000;
    private static final int PART_CHARACTERS = 400;
    private static final int SHORT_CHARACTERS = 3000;
    private static final int JOINED_SOURCES = 5;

    /** The share of a probe's words that a passage needs, once the best passage has failed to settle the claim. */
    private static final double FURTHER = 0.6;

    /** The share that a source needs to be read in full. With less, it is about something else. */
    private static final double ON_TOPIC = 1.0 / 3;

    /** The share that one sentence needs to be weighed alone, so that disagreement between sentences shows. */
    private static final double ALONE = 0.65;

    enum Purpose {
        /** To learn whether the sources say so. */
        EVIDENCE,
        /** To hear one origin or notice by itself. */
        REANALYSIS,
        /** To learn whether one of several cited sources backs any of the claim. */
        CITATION,
        /** To hear the origins that have not been heard. */
        CORROBORATION
    }

    /** The next round's searches. The first reads the best there is; later ones go after what is open. */
    static List<PlannedSearch> next(CaseState state, CaseContext context) {
        ReadingState readings = state.readings();
        List<PlannedSearch> searches = new ArrayList<>();
        if (readings.sinceArrival() == 0) {
            searches.add(planned(state, context, 0, first(context), 0, Set.of()));
            searches.add(planned(state, context, 0, Reach.EACH_SENTENCE, ALONE, Set.of()));
        } else if (!readings.isSettled()
                && Confirmation.due(readings, context, 0).isEmpty()) {
            searches.addAll(forGaps(state, context));
        }
        state.intakes().open().stream()
                .filter(open -> open.action() == Provider.Action.REANALYSE)
                .forEach(open -> searches.add(alone(Purpose.REANALYSIS, readings, 0, open.snapshot())));
        for (int cited : CitationCheck.unproven(readings, context)) {
            for (int probe = 0;
                    probe < readings.probes().size() && !CitationCheck.wasReadAlone(readings, cited);
                    probe++) {
                searches.add(alone(Purpose.CITATION, readings, probe, cited));
            }
        }
        if (needsCorroboration(readings, context)) {
            var query =
                    new Query(readings.probes().get(0), Reach.BEST_SOURCE, PART_CHARACTERS, 1, FURTHER, Set.of(), null);
            searches.add(new PlannedSearch(Purpose.CORROBORATION, 0, null, query));
        }
        return searches;
    }

    private static PlannedSearch alone(Purpose purpose, ReadingState readings, int probe, int source) {
        var query = new Query(
                readings.probes().get(probe),
                Reach.BEST_SOURCE,
                characters(probe),
                1,
                probe == 0 ? 0 : FURTHER,
                Set.of(),
                Set.of(source));
        return new PlannedSearch(purpose, probe, null, query);
    }

    private static int characters(int probe) {
        return probe == 0 ? WHOLE_CHARACTERS : PART_CHARACTERS;
    }

    /** With a scope of evidence, the world has not yet heard the sources outside it, whatever the verdict. */
    private static boolean needsCorroboration(ReadingState readings, CaseContext context) {
        boolean due = context.evidence() == null
                ? readings.sinceArrival() > 0 && readings.isSettled() && !readings.isCorroborated()
                : readings.sinceArrival() == 1;
        return due && context.sources().numbers().size() > 1;
    }

    private static List<PlannedSearch> forGaps(CaseState state, CaseContext context) {
        List<PlannedSearch> searches = new ArrayList<>();
        for (GapOpened gap : state.readings().openGaps()) {
            if (gap.probe() > 0) {
                searches.add(planned(state, context, gap.probe(), first(context), FURTHER, read(state, gap.probe())));
                searches.add(planned(state, context, gap.probe(), Reach.EACH_SENTENCE, 1, Set.of()));
            }
        }
        if (ContentWords.isUnspaced(state.readings().probes().get(0))) {
            // A judge made for English follows such a script only one sentence at a time.
            searches.add(planned(state, context, 0, Reach.EACH_SENTENCE, 1, Set.of()));
        }
        inFull(state, context).ifPresent(searches::add);
        if (!context.named()) {
            searches.add(planned(state, context, 0, Reach.JOINED, 0.9, Set.of()));
        }
        searches.add(planned(state, context, 0, Reach.BEST_SOURCE, FURTHER, read(state, 0)));
        return searches;
    }

    /**
     * The best source may say it in none of the claim's words. If it is short, it is read from end to end. Heads have allowed
     * for that already, and a second try would only let more false claims by.
     */
    private static Optional<PlannedSearch> inFull(CaseState state, CaseContext context) {
        return Round.evidence(state.readings(), context).stream()
                .findFirst()
                .filter(first -> first.grounding().isEmpty())
                .map(first -> context.snapshot(first.passage().key().get(0)))
                .filter(source -> source.text().length() <= SHORT_CHARACTERS)
                .map(source -> new Query(
                        state.readings().probes().get(0),
                        Reach.IN_FULL,
                        SHORT_CHARACTERS,
                        1,
                        ON_TOPIC,
                        Set.of(),
                        Set.of(source.number())))
                .map(query -> new PlannedSearch(Purpose.EVIDENCE, 0, gap(state, 0), query));
    }

    private static @Nullable Integer gap(CaseState state, int probe) {
        return state.readings().openGaps().stream()
                .filter(open -> open.probe() == probe)
                .map(GapOpened::gap)
                .findFirst()
                .orElse(null);
    }

    private static Reach first(CaseContext context) {
        return context.named() ? Reach.JOINED : Reach.BEST_SOURCE;
    }

    private static PlannedSearch planned(
            CaseState state, CaseContext context, int probe, Reach reach, double coverage, Set<Integer> read) {

        String statement = state.readings().probes().get(probe);
        var query = new Query(
                statement,
                reach,
                characters(probe),
                Math.max(1, Math.min(JOINED_SOURCES, context.budget().documents())),
                coverage,
                read,
                context.scope().orElse(null));
        return new PlannedSearch(Purpose.EVIDENCE, probe, gap(state, probe), query);
    }

    /** The sources that have had a passage read for a probe. */
    private static Set<Integer> read(CaseState state, int probe) {
        return state.readings().passages().stream()
                .filter(passage -> passage.probe() == probe && passage.reach() != Reach.EACH_SENTENCE)
                .flatMap(passage -> passage.spans().stream())
                .map(Span::snapshot)
                .collect(Collectors.toCollection(TreeSet::new));
    }
}
