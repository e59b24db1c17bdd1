package dev.sillok.record.actors;

import dev.sillok.ledger.Refusal;
import dev.sillok.ledger.Role;
import dev.sillok.ledger.transparency.PublicKey;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Someone on the roster.
 *
 * @param formerKeys those that it has rotated away from, which sign nothing any more
 */
public record Actor(String name, List<Role> roles, PublicKey key, List<PublicKey> formerKeys, boolean revoked) {
    private static final Pattern NAME = Pattern.compile("[a-z0-9][a-z0-9._-]{0,63}");

    /** A name stands in entries, where it can never be redacted, so it is a handle and not free text. */
    public static String checkName(String name) {
        if (!NAME.matcher(name).matches()) {
            throw new Refusal("an actor's name is up to 64 lower-case letters, digits, dots, dashes and underscores");
        }
        return name;
    }

    public boolean is(Role role) {
        return !revoked && roles.contains(role);
    }
}
