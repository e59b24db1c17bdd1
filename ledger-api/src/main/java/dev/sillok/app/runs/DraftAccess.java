package dev.sillok.app.runs;

import dev.sillok.app.ledger.CurrentActor;
import dev.sillok.app.ledger.PinnedLedger;
import dev.sillok.ledger.Denial;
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
public final class DraftAccess {
    private final PinnedLedger ledger;
    private final CurrentActor actor;
    private final Map<String, Boolean> hidden = new HashMap<>();
    private @Nullable Boolean seesAll;

    DraftAccess(PinnedLedger ledger, CurrentActor actor) {
        ledger.get(); // Refuses at once if there is no ledger.
        this.ledger = ledger;
        this.actor = actor;
    }

    public boolean seesDraftsAbout(String subject) {
        Optional<Actor> found = actor.find(ledger.roster());
        if (found.filter(reader ->
                        reader.name().equals(subject) || reader.roles().equals(List.of(Role.SUBJECT)))
                .isPresent()) {
            return false;
        }
        // Whoever exported a bundle could read all that is in it, and chose to pass it on.
        return found.filter(reader -> !reader.revoked() && actor.holdsKey(reader))
                        .isPresent()
                || ledger.handedOver().isPresent();
    }

    /** A shortcut: a reader who cannot be a subject needs no run's standing looked up. */
    private boolean seesAllDrafts() {
        if (seesAll == null) {
            seesAll = actor.find(ledger.roster())
                    .filter(reader ->
                            !reader.revoked() && !reader.roles().contains(Role.SUBJECT) && actor.holdsKey(reader))
                    .isPresent();
        }
        return seesAll;
    }

    public boolean isHidden(String run) {
        return !seesAllDrafts()
                && hidden.computeIfAbsent(
                        run,
                        unused -> RunStanding.read(ledger.get(), run)
                                .filter(standing -> !standing.closed() && !seesDraftsAbout(standing.subject()))
                                .isPresent());
    }

    /** @throws Refusal if the run's cases are hidden from this reader */
    public String visible(String run) {
        if (isHidden(run)) {
            throw new Denial(
                    "run " + run
                            + " is open, and until it closes its drafts are shown only to an actor who is not its subject, and whose key is at hand");
        }
        return run;
    }
}
