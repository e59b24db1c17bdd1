package dev.sillok.app.check;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import dev.sillok.input.fetch.Visit;
import dev.sillok.record.RunEvent;
import dev.sillok.record.RunEvent.SnapshotTaken;
import dev.sillok.record.RunEvent.SourceUnreadable;
import dev.sillok.run.RunState;
import dev.sillok.run.Source;
import dev.sillok.snapshot.Imprint;
import dev.sillok.snapshot.Pages;
import dev.sillok.snapshot.Unreadable;
import dev.sillok.snapshot.Unreadable.State;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Fetches a run's pages again. One that cannot be had now keeps its snapshot, unless it is gone. */
final class Refetching {
    private static final String AGAIN = " (fetched again)";

    private final RunState run;
    private final Map<String, SnapshotTaken> snapshots = new HashMap<>();
    private final SortedMap<Integer, Source> pages = new TreeMap<>();
    private final Set<String> links = new HashSet<>();
    private boolean setback;

    Refetching(RunState run) {
        this.run = run;
        for (SnapshotTaken snapshot : run.snapshots()) {
            if (snapshot.fetchedFrom() != null
                    && snapshot.url() != null
                    && snapshot.content().find().isPresent()) {
                snapshots.put(snapshot.id().shown(), snapshot);
                note(snapshot.snapshot(), snapshot.id().shown(), snapshot.url().shown(), false);
            }
        }
        for (SourceUnreadable failed : run.unreadable()) {
            // A saved file may give a URL too, and that was never one to fetch.
            if (failed.url() != null
                    && (failed.state() == State.OFFLINE
                            || Pages.isWeb(failed.id().shown()))) {
                note(
                        failed.snapshot(),
                        failed.id().shown(),
                        failed.url().shown(),
                        failed.why().equals(Visit.KEPT_OUT));
            }
        }
    }

    private void note(int number, String id, String url, boolean keptOut) {
        Source page = Source.at(url);
        if (Pages.isWeb(url)) {
            pages.put(number, page.with(page.imprint().named(id)));
        }
        if (keptOut || number >= run.opened().sources()) {
            links.add(id);
        }
    }

    /** Whether every source that the run could read was fetched, so that it needs no path. */
    boolean isEnough() {
        return !pages.isEmpty() && snapshots.size() == run.snapshots().size();
    }

    /** @param read the sources that are in files, which may name pages too */
    List<Source> with(List<Source> read, Visit visit, CheckOptions options) {
        Set<String> ids = read.stream().map(Source::id).collect(toSet());
        Map<Boolean, List<Source>> followed = pages.values().stream()
                .filter(page -> !ids.contains(page.id()))
                .collect(Collectors.partitioningBy(page -> links.contains(page.id())));
        List<Source> given = Stream.concat(read.stream(), requireNonNull(followed.get(false)).stream())
                .toList();
        var all = new ArrayList<Source>();
        Stream.of(
                        visit.fetch(given, options.progress()),
                        visit.crawl(requireNonNull(followed.get(true)), options.progress()))
                .flatMap(List::stream)
                .forEachOrdered(now -> all.addAll(beside(snapshots.get(now.id()), now, options.notices())));
        return all;
    }

    private List<Source> beside(@Nullable SnapshotTaken earlier, Source now, Consumer<String> notices) {
        Unreadable why = now.unreadable();
        if (earlier == null || (why != null && why.state() == State.MISSING)) {
            return List.of(now);
        }
        Source kept = restored(earlier);
        if (why == null) {
            // The earlier fetch shows that this version is older than today.
            return List.of(version(kept).equals(version(now)) ? kept : now);
        }
        notices.accept(now.id() + " was not read again, so its earlier snapshot stands");
        if (why.state() == State.OFFLINE) {
            return List.of(kept);
        }
        String id = now.id() + AGAIN;
        setback |=
                run.unreadable().stream().noneMatch(was -> was.id().shown().equals(id) && was.state() == why.state());
        return List.of(kept, Source.unreadable(id, why.state(), why.detail()));
    }

    /** Whether a page has newly failed, which is worth a run of its own though no text has changed. */
    boolean hadASetback() {
        return setback;
    }

    private static List<Object> version(Source page) {
        Imprint imprint = page.imprint();
        return List.of(
                page.text(),
                page.layout(),
                Optional.ofNullable(imprint.title()),
                Optional.ofNullable(imprint.publishedAt()),
                Optional.ofNullable(imprint.domain()));
    }

    private static Source restored(SnapshotTaken snapshot) {
        RunEvent.Availability was = requireNonNull(snapshot.availability());
        RunEvent.Extraction read = snapshot.extraction();
        return new Source(
                snapshot.imprint(),
                snapshot.content().text(),
                null,
                new Source.Availability(
                        was.retrievedAt(),
                        requireNonNull(was.basis()).value(),
                        requireNonNull(was.fetchedFrom()).value()),
                read == null
                        ? null
                        : new Source.Extraction(
                                read.raw(), read.reader(), read.modifiedAt(), snapshot.layout(), snapshot.leftOut()));
    }
}
