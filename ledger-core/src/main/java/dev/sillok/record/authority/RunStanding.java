package dev.sillok.record.authority;

import dev.sillok.ledger.Event;
import dev.sillok.ledger.Fact;
import dev.sillok.ledger.Ledger;
import dev.sillok.record.Opening;
import dev.sillok.record.RunEvent.ClaimSubmitted;
import dev.sillok.record.RunEvent.ReportIssued;
import dev.sillok.record.RunEvent.RunClosed;
import dev.sillok.record.Streams;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What the rules need to know of a run. */
public record RunStanding(String subject, int claims, boolean closed, boolean issued) {
    /** The standing of a run after an event, if it has been opened. */
    static @Nullable RunStanding after(@Nullable RunStanding before, Event event) {
        if (event instanceof Opening opened) {
            return new RunStanding(opened.subject(), 0, false, false);
        }
        return before == null
                ? null
                : new RunStanding(
                        before.subject,
                        before.claims + (event instanceof ClaimSubmitted ? 1 : 0),
                        before.closed || event instanceof RunClosed,
                        before.issued || event instanceof ReportIssued);
    }

    static Optional<RunStanding> after(@Nullable RunStanding before, List<Fact> facts) {
        RunStanding standing = before;
        for (Fact fact : facts) {
            standing = after(standing, fact.event());
        }
        return Optional.ofNullable(standing);
    }

    public static Optional<RunStanding> read(Ledger ledger, String run) {
        return after(null, ledger.read(Streams.RUN.stream(run)));
    }
}
