package dev.sillok;

import dev.sillok.ledger.Denial;
import dev.sillok.ledger.Ledger;
import dev.sillok.ledger.Refusal;
import dev.sillok.ledger.Role;
import dev.sillok.record.actors.Actor;
import dev.sillok.record.authority.RunStanding;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What one actor may read. The critics' work in an open run is a draft, shown only to someone who holds the key of an
 * actor that is neither the run's subject nor just a subject.
 */
final class DraftAccess {
    private final Session session;
    private final Ledger ledger;
    private final Map<String, Boolean> hidden = new HashMap<>();
    private @Nullable Boolean seesAll;

    DraftAccess(Session session, Ledger ledger) {
        this.session = session;
        this.ledger = ledger;
    }

    boolean seesDraftsAbout(String subject) {
        Optional<Actor> actor = session.actor(session.roster());
        if (actor.filter(reader ->
                        reader.name().equals(subject) || reader.roles().equals(List.of(Role.SUBJECT)))
                .isPresent()) {
            return false;
        }
        // Whoever exported a bundle could read all that is in it, and chose to pass it on.
        return actor.filter(reader -> !reader.revoked() && session.holdsKey(reader))
                        .isPresent()
                || session.handedOver().isPresent();
    }

    /** Spares a reader who can be no run's subject the reading of each run's standing. */
    private boolean seesAllDrafts() {
        if (seesAll == null) {
            seesAll = session.actor(session.roster())
                    .filter(actor ->
                            !actor.revoked() && !actor.roles().contains(Role.SUBJECT) && session.holdsKey(actor))
                    .isPresent();
        }
        return seesAll;
    }

    boolean isHidden(String run) {
        return !seesAllDrafts()
                && hidden.computeIfAbsent(
                        run,
                        unused -> RunStanding.read(ledger, run)
                                .filter(standing -> !standing.closed() && !seesDraftsAbout(standing.subject()))
                                .isPresent());
    }

    /** @throws Refusal if the run's cases are hidden from this reader */
    String visible(String run) {
        if (isHidden(run)) {
            throw new Denial(
                    "run " + run
                            + " is open, and until it closes its drafts are shown only to an actor who is not its subject, and whose key is at hand");
        }
        return run;
    }
}
