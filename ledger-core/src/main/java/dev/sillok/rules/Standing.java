package dev.sillok.rules;

import dev.sillok.ledger.Event;
import dev.sillok.ledger.Fact;
import dev.sillok.ledger.Ledger;
import dev.sillok.run.Opening;
import dev.sillok.run.RunEvent.ClaimSubmitted;
import dev.sillok.run.RunEvent.ReportIssued;
import dev.sillok.run.RunEvent.RunClosed;
import dev.sillok.run.RunState;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What the rules need to know of a run. */
public record Standing(String subject, int claims, boolean closed, boolean issued) {
    /** The standing of a run after these events, if it has been opened. */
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

    public static Optional<Standing> read(Ledger ledger, String run) {
        Standing standing = null;
        for (Fact fact : ledger.read(RunState.KIND.stream(run))) {
            standing = after(standing, fact.event());
        }
        return Optional.ofNullable(standing);
    }
}
