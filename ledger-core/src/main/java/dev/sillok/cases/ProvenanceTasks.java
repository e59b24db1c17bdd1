package dev.sillok.cases;

import dev.sillok.circuit.CaseEvent.OriginFound;
import dev.sillok.circuit.CaseEvent.TaskOpened;
import dev.sillok.circuit.CaseEvent.TaskResolved;
import dev.sillok.circuit.Provider.Action;
import dev.sillok.lineage.LineageEvent.Edge;
import dev.sillok.lineage.Locators;
import dev.sillok.provenance.Trail;
import dev.sillok.snapshot.Span;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Keeps a case's tasks equal to what its provenance lacks: each missing upstream, and each origin or notice unread. */
final class ProvenanceTasks {
    private record Need(
            Action action, int snapshot, @Nullable Span locator) {}

    private ProvenanceTasks() {}

    static void update(Draft draft, Witnesses witnesses) {
        Map<String, Need> needs = needs(draft.brief(), witnesses);
        for (TaskOpened task : draft.intakes().open()) {
            if (needs.remove(key(draft.brief(), new Need(task.action(), task.snapshot(), task.locator()))) == null) {
                draft.add(new TaskResolved(task.task()));
            }
        }
        for (Trail.Origin origin : witnesses.origins()) {
            var found = new OriginFound(
                    origin.snapshot(), origin.mark().nature(), origin.mark().basis());
            if (!draft.readings().origins().contains(found)) {
                draft.add(found);
            }
        }
        needs.values()
                .forEach(need -> draft.add(
                        new TaskOpened(draft.intakes().tasks(), need.action(), need.snapshot(), need.locator())));
    }

    private static Map<String, Need> needs(Brief brief, Witnesses witnesses) {
        var needs = new LinkedHashMap<String, Need>();
        Consumer<Need> add = need -> needs.putIfAbsent(key(brief, need), need);
        for (Trail trail : witnesses.trails()) {
            // What an original's retellers name beside it would add nothing, but a text that they link to might.
            for (Edge edge : trail.missing()) {
                boolean link = edge.locator() != null && Locators.isUrl(trail.locator(edge));
                if (edge.status() == Edge.Status.DECLARED
                        && (link || trail.origins().isEmpty())) {
                    add.accept(new Need(link ? Action.FETCH : Action.SEARCH, edge.from(), edge.locator()));
                }
            }
        }
        if (needs.isEmpty() && witnesses.origins().isEmpty()) {
            brief.start()
                    .filter(brief.held()::has)
                    .ifPresent(start -> add.accept(new Need(Action.SEARCH, start, null)));
        }
        witnesses.unread().forEach(source -> add.accept(new Need(Action.REANALYSE, source, null)));
        return needs;
    }

    /** Ten reprints that name one upstream make one task. */
    private static String key(Brief brief, Need need) {
        Span locator = need.locator();
        return need.action() + " "
                + (locator == null
                        ? "#" + need.snapshot()
                        : Locators.key(brief.snapshot(locator).locator(locator)));
    }
}
