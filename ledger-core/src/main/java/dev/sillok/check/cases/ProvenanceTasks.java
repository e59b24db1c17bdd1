package dev.sillok.check.cases;

import dev.sillok.check.provenance.Trail;
import dev.sillok.circuit.Provider.Action;
import dev.sillok.record.CaseEvent.OriginFound;
import dev.sillok.record.CaseEvent.TaskOpened;
import dev.sillok.record.CaseEvent.TaskResolved;
import dev.sillok.record.LineageEvent.Edge;
import dev.sillok.snapshot.Locators;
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

    static void update(PendingCommit commit, SourceVerdicts verdicts) {
        Map<String, Need> needs = needs(commit.context(), verdicts);
        for (TaskOpened task : commit.intakes().open()) {
            if (needs.remove(key(commit.context(), new Need(task.action(), task.snapshot(), task.locator()))) == null) {
                commit.add(new TaskResolved(task.task()));
            }
        }
        for (Trail.Origin origin : verdicts.origins()) {
            var found = new OriginFound(
                    origin.snapshot(), origin.mark().nature(), origin.mark().basis());
            if (!commit.readings().origins().contains(found)) {
                commit.add(found);
            }
        }
        needs.values()
                .forEach(need -> commit.add(
                        new TaskOpened(commit.intakes().tasks(), need.action(), need.snapshot(), need.locator())));
    }

    private static Map<String, Need> needs(CaseContext context, SourceVerdicts verdicts) {
        var needs = new LinkedHashMap<String, Need>();
        Consumer<Need> add = need -> needs.putIfAbsent(key(context, need), need);
        for (Trail trail : verdicts.trails()) {
            // What an original's retellers name beside it would add nothing, but a text that they link to might.
            for (Edge edge : trail.missing()) {
                boolean link = edge.locator() != null && Locators.isUrl(trail.locator(edge));
                if (edge.status() == Edge.Status.DECLARED
                        && (link || trail.origins().isEmpty())) {
                    add.accept(new Need(link ? Action.FETCH : Action.SEARCH, edge.from(), edge.locator()));
                }
            }
        }
        if (needs.isEmpty() && verdicts.origins().isEmpty()) {
            context.start()
                    .filter(context.sources()::has)
                    .ifPresent(start -> add.accept(new Need(Action.SEARCH, start, null)));
        }
        verdicts.unread().forEach(source -> add.accept(new Need(Action.REANALYSE, source, null)));
        return needs;
    }

    /** Ten reprints that name one upstream make one task. */
    private static String key(CaseContext context, Need need) {
        Span locator = need.locator();
        return need.action() + " "
                + (locator == null
                        ? "#" + need.snapshot()
                        : Locators.key(context.snapshot(locator).locator(locator)));
    }
}
