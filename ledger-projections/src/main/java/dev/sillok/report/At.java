package dev.sillok.report;

import dev.sillok.ledger.Entry;
import dev.sillok.ledger.Fact;
import dev.sillok.ledger.Ledger;
import dev.sillok.ledger.Refusal;
import dev.sillok.ledger.StreamEnd;
import dev.sillok.record.RunEvent.ReportIssued;
import dev.sillok.record.RunEvent.RunClosed;
import dev.sillok.report.graph.RunHistory;
import java.time.Instant;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.LongStream;

/** The point in the ledger at which a report is to stand. A commit is never split: it counts whole or not at all. */
public final class At {
    /** Where the run closed, which is where its issued report stands; or its latest event, if it is open. */
    public static final At CLOSE = new At((ledger, history) -> history.first(RunClosed.class)
            .map(closed -> closed.entry().position())
            .orElse(Long.MAX_VALUE));

    public static final At LATEST = new At((ledger, history) -> Long.MAX_VALUE);

    private final BiFunction<Ledger, RunHistory, Long> position;

    private At(BiFunction<Ledger, RunHistory, Long> position) {
        this.position = position;
    }

    /** A position, a time or {@code latest}. Digits alone are a position, never a year. */
    public static At parse(String text, Function<String, Instant> times) {
        if (text.equalsIgnoreCase("latest")) {
            return LATEST;
        }
        return text.matches("\\d{1,18}") ? position(Long.parseLong(text)) : time(times.apply(text));
    }

    public static At position(long position) {
        return new At((ledger, history) -> endOfCommit(ledger, position) - 1);
    }

    public static At time(Instant time) {
        return new At((ledger, history) -> history.facts().stream()
                .map(Fact::entry)
                .takeWhile(entry -> !entry.recordedAt().isAfter(time))
                .mapToLong(Entry::position)
                .max()
                .orElse(-1));
    }

    /** The size of the ledger just after the run's last commit up to this point. Issuing a report changes no report. */
    long size(Ledger ledger, RunHistory history) {
        long limit = position.apply(ledger, history);
        Entry first = history.facts().get(0).entry();
        LongStream parts = history.state().parts(history.run()).stream()
                .flatMap(part -> ledger.store().end(part).stream())
                .mapToLong(StreamEnd::position);
        LongStream own = history.facts().stream()
                .filter(fact -> !(fact.event() instanceof ReportIssued))
                .mapToLong(fact -> fact.entry().position());
        long last = LongStream.concat(own, parts)
                .filter(end -> end <= limit)
                .max()
                .orElseThrow(() -> new Refusal("run %s had not begun by then: it was opened at position %s, at %s"
                        .formatted(history.run(), first.position(), first.recordedAt())));
        return endOfCommit(ledger, last);
    }

    private static long endOfCommit(Ledger ledger, long position) {
        List<Entry> commit = ledger.commitAt(position);
        return commit.get(0).position() + commit.size();
    }
}
