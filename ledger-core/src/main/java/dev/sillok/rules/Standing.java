package dev.sillok.rules;

import dev.sillok.ledger.Event;
import dev.sillok.ledger.Fact;
import dev.sillok.ledger.Ledger;
import dev.sillok.run.Opening;
import dev.sillok.run.RunEvent.ClaimSubmitted;
import dev.sillok.run.RunEvent.ReportIssued;
import dev.sillok.run.RunEvent.RunClosed;
import dev.sillok.run.RunState;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What the rules need to know of a run. */
public record Standing(String subject, int claims, boolean closed, boolean issued) {
    /** The standing of a run after an event, if it has been opened. */
    static @Nullable Standing after(@Nullable Standing before, Event event) {
        if (event instanceof Opening opened) {
            return new Standing(opened.subject(), 0, false, false);
        }
        return before == null
                ? null
                : new Standing(
                        before.subject,
                        before.claims + (event instanceof ClaimSubmitted ? 1 : 0),
                        before.closed || event instanceof RunClosed,
                        before.issued || event instanceof ReportIssued);
    }

    static Optional<Standing> after(@Nullable Standing before, List<Fact> facts) {
        Standing standing = before;
        for (Fact fact : facts) {
            standing = after(standing, fact.event());
        }
        return Optional.ofNullable(standing);
    }

    public static Optional<Standing> read(Ledger ledger, String run) {
        return after(null, ledger.read(RunState.KIND.stream(run)));
    }
}
