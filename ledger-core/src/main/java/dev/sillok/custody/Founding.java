package dev.sillok.custody;

import dev.sillok.actors.Roster;
import dev.sillok.actors.RosterEvent;
import dev.sillok.actors.RosterEvent.ActorEnrolled;
import dev.sillok.actors.RosterEvent.LedgerCreated;
import dev.sillok.ledger.Acting;
import dev.sillok.ledger.Ledger;
import dev.sillok.ledger.Role;
import dev.sillok.transparency.PublicKey;
import dev.sillok.transparency.SigningKey;
import java.util.List;
import java.util.function.Function;

/** The first commit, which needs no set-up: an origin, and an actor for each part in a run. */
public final class Founding {
    public static final String OPERATOR = "operator";

    private Founding() {}

    /** @return whether it was this call that started the ledger */
    public static boolean found(Ledger ledger, Keyring keys) {
        return ledger.store().exclusively(() -> {
            boolean empty = ledger.store().head().size() == 0;
            if (empty) {
                ledger.append(Roster.STREAM, 0, events(keys::founding), Acting.as(OPERATOR));
            }
            return empty;
        });
    }

    /** The names and roles that a new ledger will have, with keys that nobody holds. */
    public static Roster roster() {
        var roster = new Roster();
        events(holder -> SigningKey.generate().publicKey()).forEach(roster::evolve);
        return roster;
    }

    private static List<RosterEvent> events(Function<String, PublicKey> keys) {
        String origin = newOrigin();
        return List.of(
                new LedgerCreated(Roster.FORMAT, origin, keys.apply(logHolder(origin))),
                new ActorEnrolled(OPERATOR, List.of(Role.OPERATOR, Role.REVIEWER), keys.apply(OPERATOR)),
                new ActorEnrolled("recorder", List.of(Role.RECORDER), keys.apply("recorder")),
                new ActorEnrolled("critic", List.of(Role.CRITIC), keys.apply("critic")),
                new ActorEnrolled("subject", List.of(Role.SUBJECT), keys.apply("subject")));
    }

    public static String newOrigin() {
        return "sillok/" + Keyring.randomHex(8);
    }

    /** Whose key signs an origin's checkpoints. No actor can have this name, as it has a space. */
    public static String logHolder(String origin) {
        return "log " + origin;
    }
}
