package dev.sillok.ledger;

import org.jspecify.annotations.Nullable;

/**
 * Who makes a commit, and why.
 *
 * @param actor who signs it
 * @param behalf who asked for it, if that is someone else
 * @param cause the position of the entry that led to it; by default, the stream's last event
 */
public record Acting(
        String actor, @Nullable String behalf, @Nullable Long cause) {
    public static Acting as(String actor) {
        return new Acting(actor, null, null);
    }

    public Acting onBehalfOf(String other) {
        return new Acting(actor, other.equals(actor) ? null : other, cause);
    }

    public Acting because(long position) {
        return new Acting(actor, behalf, position);
    }
}
