package dev.sillok.run;

import static java.util.stream.Collectors.toSet;

import dev.sillok.ledger.Text;
import dev.sillok.lineage.Locators;
import dev.sillok.run.RunEvent.ClaimSubmitted;
import dev.sillok.run.RunEvent.ErrandsRun;
import dev.sillok.run.RunEvent.SnapshotAdmitted;
import dev.sillok.run.RunEvent.SnapshotExcluded;
import dev.sillok.run.RunEvent.SnapshotTaken;
import dev.sillok.run.RunEvent.SourceUnreadable;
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

    private final Map<Integer, List<ErrandsRun>> byClaim = new HashMap<>();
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
        given.haul().pages().forEach((page, source) -> {
            int number = firstNumber + events.size();
            if (pages.putIfAbsent(page, number) == null) {
                String id = ids.contains(source.id()) ? source.id() + " (fetched)" : source.id();
                events.add(SourceEvent.of(number, source.with(source.imprint().named(id)), given.redacted()));
            }
        });
        List<ErrandsRun.Result> results = given.haul().found().entrySet().stream()
                .map(task -> new ErrandsRun.Result(
                        task.getKey(),
                        task.getValue().stream()
                                .flatMap(page -> Stream.ofNullable(pages.get(page)))
                                .toList()))
                .toList();
        events.add(new ErrandsRun(given.claim(), given.intake(), results));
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
        if (event instanceof ErrandsRun errands) {
            byClaim.computeIfAbsent(errands.claim(), unused -> new ArrayList<>())
                    .add(errands);
            ClaimSubmitted claim = run.claims().get(errands.claim());
            AdmittedSources decided = run.admissions(claim);
            errands.results().stream()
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
        return byClaim.getOrDefault(claim, List.of()).stream().anyMatch(errands -> errands.intake() == intake);
    }

    /** The sources that each of a claim's tasks led to, readable or not. */
    public Map<Integer, List<Integer>> byTask(int claim) {
        var found = new TreeMap<Integer, List<Integer>>();
        byClaim.getOrDefault(claim, List.of())
                .forEach(errands -> errands.results().forEach(result -> found.put(result.task(), result.snapshots())));
        return found;
    }
}
