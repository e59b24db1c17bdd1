package dev.sillok.audit;

import dev.sillok.ledger.Commit;
import dev.sillok.ledger.Damage;
import dev.sillok.ledger.Entry;
import dev.sillok.ledger.EventDecoder;
import dev.sillok.ledger.Ledger;
import dev.sillok.ledger.Refusal;
import dev.sillok.record.RunEvent.RunOpened;
import dev.sillok.record.Streams;
import dev.sillok.record.actors.Roster;
import dev.sillok.report.graph.RunHistory;
import dev.sillok.run.Decomposition;
import dev.sillok.run.RunState;
import java.util.Comparator;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Lists entries, oldest first. */
public final class AuditLog {
    private AuditLog() {}

    /** @param hidden the runs whose cases this reader may not see yet */
    public static Stream<LogLine> read(Ledger ledger, LogFilter filter, Predicate<String> hidden) {
        return lines(
                ledger,
                filter,
                0,
                filter.run() == null ? ledger.store().commitsFrom(0) : commitsOf(ledger, filter.run()),
                hidden);
    }

    /** The same from a position on, without reading what comes before it or cannot pass. */
    public static Stream<LogLine> read(
            Ledger ledger, LogFilter filter, Predicate<String> hidden, long from, LogIndex index) {
        if (filter.equals(LogFilter.ALL)) {
            return lines(ledger, filter, from, ledger.store().commitsFrom(from), hidden);
        }
        index.catchUp();
        String run = filter.run();
        if (run != null) {
            return lines(ledger, filter, from, index.commits(run, from, () -> commitsOf(ledger, run)), hidden);
        }
        return lines(ledger, filter, from, index.commits(filter, from), hidden);
    }

    private static Stream<LogLine> lines(
            Ledger ledger, LogFilter filter, long from, Stream<Commit> commits, Predicate<String> hidden) {
        for (String type : filter.types()) {
            if (!ledger.types().names().contains(type)) {
                throw new Refusal("no entry has the type " + type + "; the types are "
                        + String.join(", ", ledger.types().names()));
            }
        }
        if (filter.by() != null) {
            ledger.load(Roster.KIND, Roster.STREAM)
                    .actor(filter.by()); // A misspelt name must not read as a clean record.
        }
        return commits.flatMap(commit -> {
            EventDecoder decoder = ledger.decoder();
            return commit.entries().stream()
                    .filter(entry -> entry.position() >= from && filter.passes(entry))
                    .filter(entry -> !Streams.holdsDrafts(entry.stream())
                            || Streams.runOf(entry.stream()).filter(hidden).isEmpty())
                    .map(entry -> line(entry, decoder));
        });
    }

    private static LogLine line(Entry entry, EventDecoder decoder) {
        try {
            return LogLine.of(entry, entry.isSeal() ? null : decoder.decode(entry));
        } catch (Damage e) {
            throw new Damage(
                    "entry %s (%s) cannot be read: %s".formatted(entry.position(), entry.type(), e.getMessage()), e);
        }
    }

    private static Stream<Commit> commitsOf(Ledger ledger, String run) {
        RunState state = ledger.load(RunState.KIND, Streams.RUN.stream(run));
        Stream<String> atoms = state.snapshots().stream()
                .filter(snapshot -> state.opening() instanceof RunOpened)
                .map(snapshot -> Decomposition.stream(
                        snapshot.content().hash(), state.opened().decomposer()));
        return Stream.of(
                        Stream.of(Streams.RUN.stream(run), Streams.QUEUE.stream(run), Streams.HEAD_TO_HEAD.stream(run)),
                        state.parts(run).stream(),
                        state.pieces(run).stream(),
                        RunHistory.restingOn(ledger, run, state.claims().stream()),
                        atoms)
                .flatMap(Function.identity())
                .distinct()
                .flatMap(stream -> ledger.store().commits(stream).stream())
                .sorted(Comparator.comparingLong(Commit::position));
    }
}
