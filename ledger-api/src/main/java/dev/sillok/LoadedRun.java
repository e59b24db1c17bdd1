package dev.sillok;

import dev.sillok.app.ledger.PinnedLedger;
import dev.sillok.app.runs.RunReader;
import dev.sillok.ledger.Content;
import dev.sillok.ledger.Ledger;
import dev.sillok.ledger.Store;
import dev.sillok.ledger.StreamEnd;
import dev.sillok.ledger.transparency.Hash;
import dev.sillok.record.RunEvent.ReportIssued;
import dev.sillok.record.RunEvent.RunClosed;
import dev.sillok.record.RunEvent.RunRechecked;
import dev.sillok.record.RunEvent.SnapshotTaken;
import dev.sillok.record.Streams;
import dev.sillok.record.redaction.Redactions;
import dev.sillok.replay.OldRuns;
import dev.sillok.report.At;
import dev.sillok.report.Projection;
import dev.sillok.report.RunReport;
import dev.sillok.report.View;
import dev.sillok.report.graph.RunHistory;
import dev.sillok.run.Source;
import dev.sillok.run.SourceEvent;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One run, read and verified once, for looking at in many ways. Safe for use by several threads. */
public final class LoadedRun {

    /** @param at a position, or null for the latest */
    private record Standpoint(@Nullable Long at, Projection projection, RunReport report) {}

    private final Ledger ledger;
    private final long size;
    private final RunHistory history;
    private final List<Long> moments;
    private final boolean closed;
    private @Nullable Standpoint last;

    LoadedRun(PinnedLedger pinned, RunReader reader, String run) {
        this.ledger = pinned.get();
        this.size = ledger.store().head().size(); // First, so that a commit made during the reading counts as later.
        pinned.awaitErasure();
        this.history = reader.named(run);
        this.closed = history.first(RunClosed.class).isPresent();
        this.moments = history.facts().stream()
                .filter(fact -> fact.entry().line().offset() == 0 && !(fact.event() instanceof ReportIssued))
                .map(fact -> fact.entry().position())
                .toList();
    }

    /** Whether nothing that it rests on has changed since it was read. A redaction is such a change. */
    public boolean isCurrent() {
        Store store = ledger.store();
        return closed ? revision(store, history.run()) < size : store.head().size() == size;
    }

    /** The position of the last event that can have changed a closed run's report. */
    static long revision(Store store, String run) {
        return Stream.of(
                        Streams.RUN.stream(run),
                        Streams.MERGES.stream(run),
                        Streams.WAIVERS.stream(run),
                        Redactions.STREAM)
                .flatMap(stream -> store.end(stream).stream())
                .mapToLong(StreamEnd::position)
                .max()
                .orElseThrow();
    }

    /** Where each of the run's commits begins, oldest first. The report can differ from each to the next. */
    public List<Long> moments() {
        return moments;
    }

    /** Where the run closed, if it has. */
    public Optional<Long> closedAt() {
        return history.first(RunClosed.class).map(node -> node.entry().position());
    }

    /**
     * The report as it stood at a position.
     *
     * @param at null for the latest
     */
    public RunReport report(@Nullable Long at) {
        return standpoint(at).report();
    }

    /** The same with some merges taken as confirmed, and some as rejected. */
    public synchronized RunReport alternate(@Nullable Long at, Set<String> confirm, Set<String> reject) {
        return standpoint(at).projection().report(new View(null, confirm, reject, null));
    }

    /** The run that this one checked again, if it did. */
    public Optional<String> earlier() {
        return history.first(RunRechecked.class).map(node -> node.event().earlier());
    }

    /** Those that were read, as they were then, less any that have been redacted or withheld. */
    public List<Source> sources() {
        return history.all(SnapshotTaken.class)
                .flatMap(node -> SourceEvent.source(node.event()).stream())
                .toList();
    }

    /** The text of one of the run's sources, unless it has been redacted or withheld. */
    public Optional<String> text(Hash content) {
        return history.all(SnapshotTaken.class)
                .map(node -> node.event().content())
                .filter(held -> held.digest().equals(content))
                .findFirst()
                .flatMap(Content::find);
    }

    private synchronized Standpoint standpoint(@Nullable Long at) {
        if (last == null || !Objects.equals(last.at(), at)) {
            var projection = OldRuns.project(ledger, history, at == null ? At.LATEST : At.position(at), null);
            last = new Standpoint(at, projection, projection.report());
        }
        return last;
    }
}
