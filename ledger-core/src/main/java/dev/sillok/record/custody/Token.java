package dev.sillok.record.custody;

import dev.sillok.ledger.Role;
import java.time.Instant;
import java.util.List;

/**
 * Lets whoever bears it act as an actor through a server, which holds the actor's key.
 *
 * @param id names it in lists, and is no secret
 * @param roles some or all of the actor's
 */
public record Token(String id, String actor, List<Role> roles, Instant createdAt) {
    /** Whether its bearer is kept to the actor's own runs. */
    public boolean isJustASubject() {
        return roles.equals(List.of(Role.SUBJECT));
    }
}
