package dev.sillok.record;

import static dev.sillok.ledger.Role.RECORDER;
import static dev.sillok.ledger.Role.REVIEWER;

import dev.sillok.circuit.Verdict;
import dev.sillok.ledger.Event;
import dev.sillok.ledger.Recorded;
import dev.sillok.ledger.Text;
import dev.sillok.ledger.transparency.PublicKey;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** What is waived in one run. A waiver is known by the position of the entry that gave it. */
public sealed interface WaiverEvent extends Event {
    /**
     * What a later run must have too, for a waiver to hold in it.
     *
     * @param report its name
     * @param evidence the hash of what was quoted for the finding
     */
    record Scope(Text report, Text evidence) {}

    /**
     * @param finding its id, which is a hash of the user's words
     * @param rule the finding's rule, or the claim's verdict
     * @param world a claim's world verdict
     * @param until its last instant
     * @param scope null for one of 0.1.0, which holds only in the runs that have it
     */
    @Recorded(type = "finding_waived", revision = 2, by = REVIEWER, afterClose = true)
    record FindingWaived(
            Text finding,
            String rule,
            @Nullable Verdict world,
            Text reason,
            @Nullable Instant until,
            @Nullable Scope scope)
            implements WaiverEvent {}

    /** An earlier run's waiver fits this one. It is copied, so that this run's own content is enough to replay it. */
    @Recorded(type = "waiver_carried", revision = 2, by = RECORDER)
    record WaiverCarried(long waiver, String author, Instant waivedAt, FindingWaived terms) implements WaiverEvent {}

    /** A line of a file of waivers fits this run, and its key was vouched for. Its author need not be on the roster. */
    @Recorded(type = "waiver_imported", by = RECORDER)
    record WaiverImported(
            String author, PublicKey key, Instant waivedAt, FindingWaived terms, Text about, Text signature)
            implements WaiverEvent {}

    @Recorded(type = "waiver_withdrawn", by = REVIEWER, afterClose = true)
    record WaiverWithdrawn(long waiver, Text reason) implements WaiverEvent {}
}
