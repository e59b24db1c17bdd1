package dev.sillok.diff;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import dev.sillok.ledger.transparency.Hash;
import dev.sillok.record.CaseEvent.PassageRetrieved;
import dev.sillok.record.CaseEvent.SourcesReceived;
import dev.sillok.record.RunEvent.ClaimSubmitted;
import dev.sillok.record.RunEvent.SnapshotTaken;
import dev.sillok.record.RunEvent.SourceUnreadable;
import dev.sillok.report.ClaimResult;
import dev.sillok.report.Provenance;
import dev.sillok.report.Report;
import dev.sillok.report.graph.CaseGraph;
import dev.sillok.report.graph.EvidenceGraph;
import dev.sillok.report.graph.RunHistory;
import dev.sillok.report.output.Escapes;
import dev.sillok.run.Admission;
import dev.sillok.run.RunState;
import dev.sillok.run.SourcePaths;
import dev.sillok.snapshot.Span;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What has become of a run's sources, and so of the verdicts that any run reached on them. */
public final class Revisions {
    private static final int LISTED = 10;

    /**
     * One source that changed, vanished or is new.
     *
     * @param places the paths through which a run may have had it
     * @param words its text now, evenly spaced; empty if it has vanished
     */
    private record Revision(
            String id,
            @Nullable SnapshotTaken was,
            @Nullable SnapshotTaken now,
            List<String> places,
            String words) {}

    private final String run;
    private final List<SourceChange> changes;
    private final List<Revision> revisions = new ArrayList<>();
    private final Map<String, List<String>> cases;

    /**
     * @param files the file that each source is now in, by its id
     * @param cases the sources that a case file now gives each of its claims, by their ids
     */
    public Revisions(
            RunHistory rechecked,
            Collection<SnapshotTaken> after,
            Map<String, Path> files,
            Map<String, List<String>> cases) {
        RunState state = rechecked.state();
        Collection<SnapshotTaken> before = state.snapshots();
        List<String> former = paths(state);
        this.run = rechecked.run();
        this.changes = SourceChange.between(before, after);
        this.cases = cases;
        Map<String, SnapshotTaken> was = SourceChange.byId(before);
        Map<String, SnapshotTaken> now = SourceChange.byId(after);
        for (SourceChange change : changes) {
            String id = change.id();
            SnapshotTaken fresh = now.get(id);
            revisions.add(new Revision(
                    id,
                    was.get(id),
                    fresh,
                    fresh == null ? former : above(files.get(id)),
                    fresh == null ? "" : Escapes.terminal(fresh.content().text())));
        }
    }

    public List<SourceChange> changes() {
        return changes;
    }

    /** The texts that are no longer what their sources say. */
    public Set<Hash> outdated() {
        return revisions.stream()
                .flatMap(revision -> Stream.ofNullable(revision.was()))
                .map(was -> was.content().digest())
                .collect(toSet());
    }

    /** Every path through which a run would now read a source that has changed. */
    public Set<String> places() {
        return revisions.stream()
                .flatMap(revision -> revision.places().stream())
                .collect(toSet());
    }

    private static List<String> above(@Nullable Path file) {
        return Stream.iterate(file, Objects::nonNull, Path::getParent)
                .map(Path::toString)
                .toList();
    }

    private static List<String> paths(RunState state) {
        return state.sourcePaths().stream()
                .flatMap(sourcePaths -> sourcePaths.places().stream())
                .map(SourcePaths.Place::path)
                .filter(path -> !path.equals(SourcePaths.STDIN))
                .toList();
    }

    /** The verdicts of one run that these changes touch. A case that is unfinished has none. */
    public List<Touched> touched(RunHistory history, Report report) {
        var stake = new Stake(history);
        return EvidenceGraph.of(history).cases().stream()
                .flatMap(claim -> stake
                        .of(claim, report.claims().get(claim.claim().event().claim()))
                        .stream())
                .toList();
    }

    /** One run's part in the changes. */
    private final class Stake {
        private final String owner;
        private final RunState state;
        private final Map<String, SnapshotTaken> byId;
        /** Its snapshots that are out of date, by number. */
        private final Map<Integer, Revision> stale = new HashMap<>();
        /** What it would now read and never has, by the id that it has, or would have, for it. */
        private final SortedMap<String, SnapshotTaken> fresh = new TreeMap<>();

        private final Map<Integer, String> ids = new HashMap<>();
        /** By scope and named sources, as a report's claims share a scope whatever they cite. */
        private final Map<List<?>, List<String>> searched = new HashMap<>();

        Stake(RunHistory history) {
            this.owner = history.run();
            this.state = history.state();
            this.byId = SourceChange.byId(state.snapshots());
            Map<Hash, List<SnapshotTaken>> byText = byId.values().stream()
                    .collect(groupingBy(held -> held.content().digest()));
            Set<String> own = Set.copyOf(paths(state));
            byId.forEach((id, held) -> ids.put(held.snapshot(), id));
            history.all(SourceUnreadable.class)
                    .forEach(node ->
                            ids.put(node.event().snapshot(), node.event().id().shown()));
            for (Revision revision : revisions) {
                boolean samePlace =
                        history.run().equals(run) || revision.places().stream().anyMatch(own::contains);
                List<SnapshotTaken> copies = revision.was() == null
                        ? List.of()
                        : byText.getOrDefault(revision.was().content().digest(), List.of());
                SnapshotTaken namesake = byId.get(revision.id());
                // An id depends on the path by which a file was given, so its text may be all that tells it.
                List<SnapshotTaken> held =
                        namesake != null && (samePlace || copies.contains(namesake)) ? List.of(namesake) : copies;
                held.forEach(snapshot -> add(snapshot, revision));
                SnapshotTaken now = revision.now();
                if (held.isEmpty()
                        && now != null
                        && samePlace
                        && (history.run().equals(run)
                                || !byText.containsKey(now.content().digest()))) {
                    fresh.put(revision.id(), now);
                }
            }
        }

        private void add(SnapshotTaken held, Revision revision) {
            SnapshotTaken now = revision.now();
            if (now == null || !SourceChange.Version.of(held).equals(SourceChange.Version.of(now))) {
                stale.put(held.snapshot(), revision);
                Optional.ofNullable(now)
                        .ifPresent(version -> fresh.put(held.id().value(), version));
            }
        }

        Optional<Touched> of(CaseGraph claim, ClaimResult result) {
            List<Touched.Use> used = used(claim, result);
            ClaimSubmitted submitted = claim.claim().event();
            List<String> open = searched.computeIfAbsent(
                    List.of(submitted.scope(), Optional.ofNullable(submitted.sources())),
                    unused -> searchable(submitted));
            Set<String> known = used.stream().map(Touched.Use::source).collect(toSet());
            List<String> listed = open.stream()
                    .filter(id -> !known.contains(id))
                    .limit(LISTED)
                    .toList();
            long both = known.stream()
                    .filter(id -> Collections.binarySearch(open, id) >= 0)
                    .count();
            return result.stopReason() == null || (used.isEmpty() && listed.isEmpty())
                    ? Optional.empty()
                    : Optional.of(new Touched(
                            owner,
                            result.id(),
                            result.text(),
                            result.verdict(),
                            used,
                            listed,
                            open.size() - listed.size() - (int) both));
        }

        private List<Touched.Use> used(CaseGraph claim, ClaimResult result) {
            Stream<Integer> received =
                    claim.all(SourcesReceived.class).flatMap(intake -> intake.event().snapshots().stream());
            Stream<Integer> weighed = claim.all(PassageRetrieved.class)
                    .flatMap(passage -> passage.event().spans().stream())
                    .map(Span::snapshot);
            Stream<Integer> followed = Stream.concat(
                            result.origins().stream(),
                            result.provenance().trail().stream().map(Provenance.Step::source))
                    .flatMap(id -> Stream.ofNullable(byId.get(id)))
                    .map(SnapshotTaken::snapshot);
            return Stream.of(weighed, received, followed)
                    .flatMap(Function.identity())
                    .distinct()
                    .filter(stale::containsKey)
                    .map(number -> use(state.snapshot(number).id().value(), requireNonNull(stale.get(number)), result))
                    .toList();
        }

        private static Touched.Use use(String id, Revision revision, ClaimResult result) {
            return new Touched.Use(
                    id,
                    result.origins().contains(id),
                    result.quotes().stream()
                            .filter(quote -> quote.source().equals(id))
                            .map(quote -> new Touched.Quoted(
                                    quote.quote(), revision.words().contains(Escapes.terminal(quote.quote()))))
                            .distinct()
                            .toList());
        }

        /** In the order of their ids. */
        private List<String> searchable(ClaimSubmitted claim) {
            List<String> traced = claim.tracing() == null
                    ? List.of()
                    : cases.getOrDefault(claim.id().shown(), List.of());
            Stream<String> allowed = claim.sources() == null
                    ? fresh.keySet().stream()
                    : Stream.concat(
                                    claim.sources().stream().flatMap(number -> Stream.ofNullable(ids.get(number))),
                                    traced.stream())
                            .distinct()
                            .sorted();
            return allowed.filter(id -> fresh.containsKey(id) && Admission.passes(claim, fresh.get(id)))
                    .toList();
        }
    }
}
