package dev.sillok.record;

import static dev.sillok.ledger.Role.AUDITOR;
import static dev.sillok.ledger.Role.CRITIC;
import static dev.sillok.ledger.Role.OPERATOR;
import static dev.sillok.ledger.Role.RECORDER;
import static dev.sillok.ledger.Role.REVIEWER;
import static dev.sillok.ledger.Role.SUBJECT;

import dev.sillok.ledger.Event;
import dev.sillok.ledger.Recorded;
import dev.sillok.ledger.Role;
import dev.sillok.ledger.Text;
import dev.sillok.ledger.transparency.Checkpoint;
import dev.sillok.ledger.transparency.PublicKey;
import java.util.List;

/** A change in who the ledger is, or in who may write to it. */
public sealed interface RosterEvent extends Event {
    /** The first entry. The key is the one that signs checkpoints. */
    @Recorded(type = "ledger_created", by = OPERATOR)
    record LedgerCreated(int format, String origin, PublicKey key, String endorsement)
            implements RosterEvent, NewOrigin {}

    /**
     * A restored, copied or replaced ledger goes on under a name of its own.
     *
     * @param left the pinned histories that it does not continue
     */
    @Recorded(type = "ledger_forked", by = OPERATOR)
    record LedgerForked(String origin, PublicKey key, String endorsement, List<Checkpoint> left, Text reason)
            implements RosterEvent, NewOrigin {}

    /**
     * The keys were lost, and someone goes on without them. Every actor is revoked, and the same commit enrols its own signer, so
     * nothing before it vouches for what comes after.
     */
    @Recorded(type = "ledger_adopted", by = OPERATOR)
    record LedgerAdopted(String origin, PublicKey key, String endorsement, Text reason)
            implements RosterEvent, NewOrigin {}

    @Recorded(type = "actor_enrolled", by = OPERATOR)
    record ActorEnrolled(String name, List<Role> roles, PublicKey key) implements RosterEvent {}

    /** Signed with the old key, and by nobody else: not even the operator can take over a name. */
    @Recorded(
            type = "key_rotated",
            by = {OPERATOR, RECORDER, CRITIC, REVIEWER, SUBJECT, AUDITOR})
    record KeyRotated(String name, PublicKey key) implements RosterEvent {}

    @Recorded(type = "actor_revoked", by = OPERATOR)
    record ActorRevoked(String name, Text reason) implements RosterEvent {}
}
