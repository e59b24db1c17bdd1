package dev.sillok.record;

import static dev.sillok.ledger.Role.RECORDER;
import static dev.sillok.ledger.Role.REVIEWER;

import dev.sillok.circuit.Verdict;
import dev.sillok.ledger.Event;
import dev.sillok.ledger.Recorded;
import dev.sillok.ledger.Text;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** What is waived in one run. A waiver is known by the position of the entry that gave it. */
public sealed interface WaiverEvent extends Event {
    /**
     * @param finding its id, which is a hash of the user's words
     * @param rule the finding's rule, or the claim's verdict
     * @param world a claim's world verdict
     * @param until its last instant
     */
    @Recorded(type = "finding_waived", by = REVIEWER, afterClose = true)
    record FindingWaived(
            Text finding,
            String rule,
            @Nullable Verdict world,
            Text reason,
            @Nullable Instant until) implements WaiverEvent {}

    /** An earlier run's waiver fits this one. It is copied, so that this run's own content is enough to replay it. */
    @Recorded(type = "waiver_carried", by = RECORDER)
    record WaiverCarried(long waiver, String author, Instant waivedAt, FindingWaived terms) implements WaiverEvent {}

    @Recorded(type = "waiver_withdrawn", by = REVIEWER, afterClose = true)
    record WaiverWithdrawn(long waiver, Text reason) implements WaiverEvent {}
}
