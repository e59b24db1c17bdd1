package dev.sillok.run;

import static java.util.Objects.requireNonNull;

import dev.sillok.ledger.Content;
import dev.sillok.ledger.Text;
import dev.sillok.record.RunEvent;
import dev.sillok.record.RunEvent.PageAwaited;
import dev.sillok.record.RunEvent.SnapshotTaken;
import dev.sillok.record.RunEvent.SourceUnreadable;
import dev.sillok.snapshot.Unreadable;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;

/** The pages that a run has noted among its sources, and has not yet recorded. */
public final class AwaitedPages {
    private final SortedMap<Integer, PageAwaited> awaited = new TreeMap<>();

    static RunEvent note(int number, Source page) {
        return new PageAwaited(
                number,
                Text.of(page.id()),
                Text.of(requireNonNull(page.imprint().url())));
    }

    /** Another process may have recorded them meanwhile. */
    List<RunEvent> decide(RunCommand.TakePages take, OwnWords own) {
        return awaited.keySet().stream()
                .map(number ->
                        SourceEvent.of(number, requireNonNull(take.pages().get(number)), take.storable(), own))
                .toList();
    }

    void evolve(RunEvent event) {
        if (event instanceof PageAwaited page) {
            awaited.put(page.snapshot(), page);
        } else if (event instanceof SnapshotTaken taken) {
            awaited.remove(taken.snapshot());
        } else if (event instanceof SourceUnreadable failed) {
            awaited.remove(failed.snapshot());
        }
    }

    /** By their numbers among the sources. */
    public SortedMap<Integer, Source> sources() {
        var pages = new TreeMap<Integer, Source>();
        awaited.forEach((number, page) -> pages.put(number, source(page)));
        return pages;
    }

    private static Source source(PageAwaited awaited) {
        if (!awaited.url().isPresent()) {
            return Source.unreadable(Content.GONE, Unreadable.State.REDACTED, "its address was redacted");
        }
        Source page = Source.at(awaited.url().value());
        return page.with(page.imprint().named(awaited.id().value()));
    }
}
