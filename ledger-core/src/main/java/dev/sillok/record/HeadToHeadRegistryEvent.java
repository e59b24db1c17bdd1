package dev.sillok.record;

import static dev.sillok.ledger.Role.RECORDER;
import static dev.sillok.ledger.Role.REVIEWER;

import dev.sillok.ledger.Event;
import dev.sillok.ledger.Recorded;
import dev.sillok.ledger.transparency.Hash;

/** The head-to-heads of a ledger, numbered from one. Both events come before any inference. The stored
 * name for a head-to-head is "contest". */
public sealed interface HeadToHeadRegistryEvent extends Event {
    /** @param pool the hash of the file of cases, as {@code gold} is of the file of answers */
    @Recorded(type = "contest_registered", by = REVIEWER)
    record HeadToHeadRegistered(int contest, Hash pool, Hash gold, WinRule rule) implements HeadToHeadRegistryEvent {}

    /** This run, which has opened and judged nothing yet, is the head-to-head's only one. Both sides get these limits. */
    @Recorded(type = "contest_started", by = RECORDER)
    record HeadToHeadStarted(int contest, String run, long timeoutSeconds, int replyTokens)
            implements HeadToHeadRegistryEvent {}
}
