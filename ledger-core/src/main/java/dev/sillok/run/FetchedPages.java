package dev.sillok.run;

import static java.util.stream.Collectors.toSet;

import dev.sillok.ledger.Text;
import dev.sillok.record.RunEvent;
import dev.sillok.record.RunEvent.ClaimSubmitted;
import dev.sillok.record.RunEvent.SnapshotAdmitted;
import dev.sillok.record.RunEvent.SnapshotExcluded;
import dev.sillok.record.RunEvent.SnapshotTaken;
import dev.sillok.record.RunEvent.SourceUnreadable;
import dev.sillok.record.RunEvent.TasksFetched;
import dev.sillok.snapshot.Locators;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** What the web has given a run's cases since it opened, and which of that is still to be admitted or excluded. */
public final class FetchedPages {
    private record Candidate(int scope, int snapshot) {}

    private final Map<Integer, List<TasksFetched>> byClaim = new HashMap<>();
    private final Set<Candidate> undecided = new LinkedHashSet<>();

    /** A page that the run has already, for another claim or by another task, keeps its number. */
    static List<RunEvent> decide(RunCommand.RecordPages given, RunState run, int firstNumber) {
        Map<String, Integer> pages = pages(run, run.claims().get(given.claim()));
        Set<String> ids = Stream.concat(
                        run.snapshots().stream().map(SnapshotTaken::id),
                        run.unreadable().stream().map(SourceUnreadable::id))
                .map(Text::shown)
                .collect(toSet());
        var events = new ArrayList<RunEvent>();
        given.fetched().pages().forEach((page, source) -> {
            int number = firstNumber + events.size();
            if (pages.putIfAbsent(page, number) == null) {
                String id = ids.contains(source.id()) ? source.id() + " (fetched)" : source.id();
                events.add(SourceEvent.of(
                        number, source.with(source.imprint().named(id)), given.storable(), run.ownWords()));
            }
        });
        List<TasksFetched.Result> results = given.fetched().found().entrySet().stream()
                .map(task -> new TasksFetched.Result(
                        task.getKey(),
                        task.getValue().stream()
                                .flatMap(page -> Stream.ofNullable(pages.get(page)))
                                .toList()))
                .toList();
        events.add(new TasksFetched(given.claim(), given.intake(), results));
        return events;
    }

    /** The pages that need no fetching for this claim, by their keys: its own, and all that were fetched or tried. */
    public static Map<String, Integer> pages(RunState run, ClaimSubmitted claim) {
        var pages = new HashMap<String, Integer>();
        for (SnapshotTaken snapshot : run.snapshots()) {
            boolean own = claim.sources() == null || claim.sources().contains(snapshot.snapshot());
            if (snapshot.url() != null && (own || snapshot.fetchedFrom() != null)) {
                pages.putIfAbsent(Locators.key(snapshot.url().shown()), snapshot.snapshot());
            }
        }
        for (SourceUnreadable source : run.unreadable()) {
            if (source.url() != null) {
                pages.putIfAbsent(Locators.key(source.url().shown()), source.snapshot());
            }
        }
        return pages;
    }

    void evolve(RunEvent event, RunState run) {
        if (event instanceof TasksFetched tasks) {
            byClaim.computeIfAbsent(tasks.claim(), unused -> new ArrayList<>()).add(tasks);
            ClaimSubmitted claim = run.claims().get(tasks.claim());
            AdmittedSources decided = run.admissions(claim);
            tasks.results().stream()
                    .flatMap(result -> result.snapshots().stream())
                    .filter(run::hasSnapshot)
                    .filter(snapshot -> !decided.passed().contains(snapshot)
                            && !decided.excluded().contains(snapshot))
                    .forEach(snapshot -> undecided.add(new Candidate(claim.scope(), snapshot)));
        } else if (event instanceof SnapshotAdmitted admitted) {
            undecided.remove(new Candidate(admitted.scope(), admitted.snapshot()));
        } else if (event instanceof SnapshotExcluded excluded) {
            undecided.remove(new Candidate(excluded.scope(), excluded.snapshot()));
        }
    }

    boolean needAdmission() {
        return !undecided.isEmpty();
    }

    List<RunEvent> admit(RunState run) {
        return undecided.stream()
                .flatMap(one ->
                        Admission.decide(run.claims().get(one.scope()), List.of(run.snapshot(one.snapshot()))).stream())
                .toList();
    }

    public boolean hasRun(int claim, int intake) {
        return byClaim.getOrDefault(claim, List.of()).stream().anyMatch(tasks -> tasks.intake() == intake);
    }

    /** The sources that each of a claim's tasks led to, readable or not. */
    public Map<Integer, List<Integer>> byTask(int claim) {
        var found = new TreeMap<Integer, List<Integer>>();
        byClaim.getOrDefault(claim, List.of())
                .forEach(tasks -> tasks.results().forEach(result -> found.put(result.task(), result.snapshots())));
        return found;
    }
}
