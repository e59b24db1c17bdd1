package dev.sillok.check.cases;

import dev.sillok.check.cases.CaseCommand.Offer;
import dev.sillok.check.lineage.LineageGraph;
import dev.sillok.check.provenance.Trail;
import dev.sillok.circuit.Layer;
import dev.sillok.circuit.Retriever.Passage;
import dev.sillok.circuit.Retriever.Query;
import dev.sillok.circuit.Retriever.Reach;
import dev.sillok.record.LineageEvent.Edge;
import dev.sillok.record.TrailStep;
import dev.sillok.snapshot.Span;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** Makes one round's searches, and keeps what has not been put to the judge before. */
final class Retrieval {
    private static final int MOST_ORIGINS = 6;

    /** A report's sources are all on its subject, so hearing many for each claim would take most of the time. */
    private static final int MOST_ORIGINS_UNCITED = 2;

    /** How many sources to look at for them. One that turns out to retell one already read costs the judge nothing. */
    private static final int MOST_CANDIDATES = 24;

    private record Asked(int probe, List<Span> spans, boolean sentence) {
        Asked(int probe, List<Span> spans, Reach reach) {
            this(probe, spans, reach == Reach.EACH_SENTENCE);
        }

        boolean repeats(Asked other) {
            return probe == other.probe && spans.equals(other.spans);
        }

        /** @param alone whether the other must be a reading of one source too */
        boolean isWithin(Asked other, boolean alone) {
            return probe == other.probe
                    && other.spans.containsAll(spans)
                    && (!alone
                            || (!other.sentence
                                    && other.spans.stream()
                                                    .map(Span::snapshot)
                                                    .distinct()
                                                    .count()
                                            == 1));
        }
    }

    private final CaseState state;
    private final CaseContext context;
    private final Ports ports;
    private final int round;
    private final List<Asked> asked = new ArrayList<>();
    private final List<Offer> offers = new ArrayList<>();

    private Retrieval(CaseState state, CaseContext context, Ports ports) {
        this.state = state;
        this.context = context;
        this.ports = ports;
        this.round = state.readings().round() + 1;
        // A passage that was read beside a version since superseded no longer counts, so its sources are read again.
        state.readings()
                .standing(context.sources())
                .forEach(judgement -> asked.add(new Asked(
                        judgement.probe(),
                        judgement.passage().spans(),
                        judgement.passage().reach())));
    }

    static List<Offer> offers(CaseState state, CaseContext context, Ports ports) {
        var retrieval = new Retrieval(state, context, ports);
        List<PlannedSearch> planned = PlannedSearch.next(state, context);
        for (Offer offer : Confirmation.due(state.readings(), context, planned.size())) {
            retrieval.asked.add(new Asked(offer.probe(), offer.passage().spans(), offer.reach()));
            retrieval.offers.add(offer);
        }
        for (int search = 0; search < planned.size(); search++) {
            if (planned.get(search).purpose() == PlannedSearch.Purpose.CORROBORATION) {
                retrieval.corroborate(search, planned.get(search).query());
            } else {
                retrieval.search(search, planned.get(search));
            }
        }
        return retrieval.offers;
    }

    private void search(int search, PlannedSearch plan) {
        Reach reach = plan.query().reach();
        List<Offer> fresh = new ArrayList<>();
        for (Passage passage : ports.search(round, search, plan.query())) {
            if (isNew(
                    new Asked(plan.probe(), passage.spans(), reach),
                    plan.purpose() != PlannedSearch.Purpose.EVIDENCE)) {
                boolean inScope = plan.purpose() != PlannedSearch.Purpose.CITATION
                        && passage.spans().stream().allMatch(span -> context.layer(span.snapshot()) == Layer.EVIDENCE);
                fresh.add(new Offer(
                        search, plan.probe(), plan.gap(), inScope ? Layer.EVIDENCE : Layer.WORLD, reach, passage));
            }
        }
        if (state.readings().sinceArrival() > 0 || reach != Reach.EACH_SENTENCE || !isUnrivalled(fresh)) {
            offers.addAll(fresh);
        }
    }

    /** Notes the question if it is. Only a sentence that is to be weighed alone is read again out of a longer passage. */
    private boolean isNew(Asked question, boolean alone) {
        return asked.stream()
                        .noneMatch(
                                other -> question.sentence ? question.repeats(other) : question.isWithin(other, alone))
                && asked.add(question);
    }

    /** One sentence of a passage that is about to be read has nothing to disagree with. */
    private boolean isUnrivalled(List<Offer> fresh) {
        return fresh.size() == 1
                && offers.stream()
                        .anyMatch(offer -> offer.passage()
                                .spans()
                                .containsAll(fresh.get(0).passage().spans()));
    }

    /** The best passage of each source that is independent of all that were heard, as far as the budget goes. */
    private void corroborate(int search, Query query) {
        Set<Integer> skipped = new TreeSet<>();
        Set<String> heard = new HashSet<>();
        var verdicts = new SourceVerdicts(context, state.readings().standing(context.sources()));
        verdicts.sources().forEach(source -> hear(verdicts.trail(source), heard, skipped));
        offers.stream()
                .filter(offer -> offer.probe() == 0 && offer.reach() == Reach.BEST_SOURCE)
                .forEach(offer -> skipped.add(offer.passage().key().get(0).snapshot()));
        state.readings().judgements().stream()
                .filter(judgement ->
                        judgement.probe() == 0 && judgement.sources().size() == 1)
                .forEach(judgement -> skipped.addAll(judgement.sources()));
        int most = context.evidence() == null ? MOST_ORIGINS : MOST_ORIGINS_UNCITED;
        for (int tried = 0, kept = 0; tried < MOST_CANDIDATES && kept < most; tried++) {
            List<Passage> found = ports.search(round, search, query.without(skipped)).stream()
                    .filter(passage -> !skipped.contains(passage.key().get(0).snapshot()))
                    .toList();
            if (found.isEmpty()) {
                return;
            }
            Span anchor = found.get(0).key().get(0);
            Trail trail = verdicts.trail(anchor.snapshot(), anchor);
            if (hear(trail, heard, skipped)) {
                offers.add(new Offer(search, 0, null, Layer.WORLD, query.reach(), found.get(0)));
                kept++;
            }
            if (Allowance.of(state.readings(), context.budget(), offers).spent() != null) {
                offers.removeIf(
                        offer -> offer.search() == search && offer.passage().equals(found.get(0)));
                return;
            }
        }
    }

    /** Leaves a trail's sources, their copies and their retellings out of the search, and says whether it was new. */
    private boolean hear(Trail trail, Set<String> heard, Set<Integer> skipped) {
        LineageGraph graph = context.sources().graph();
        for (TrailStep step : trail.steps()) {
            if (skipped.add(step.snapshot())) {
                skipped.addAll(graph.copies(step.snapshot()));
            }
            graph.to(step.snapshot()).stream().filter(Edge::whole).forEach(edge -> skipped.add(edge.from()));
        }
        Set<String> ties = trail.ties();
        boolean fresh = Collections.disjoint(ties, heard);
        if (fresh) {
            heard.addAll(ties);
        }
        return fresh;
    }
}
