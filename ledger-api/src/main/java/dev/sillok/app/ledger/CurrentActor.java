package dev.sillok.app.ledger;

import dev.sillok.ledger.Acting;
import dev.sillok.ledger.Refusal;
import dev.sillok.record.actors.Actor;
import dev.sillok.record.actors.Roster;
import dev.sillok.record.custody.Keyring;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Who is reading and signing, and the private keys that this process has.
 *
 * @param name null for the first actor on the roster whose key is here
 * @param home where the keys are, for messages
 */
public record CurrentActor(
        PinnedLedger ledger, Keyring keys, @Nullable String name, Path home) {
    public Optional<Actor> find(Roster roster) {
        return name != null
                ? Optional.of(roster.actor(name))
                : roster.actors().stream()
                        .filter(actor -> !actor.revoked() && holdsKey(actor))
                        .findFirst();
    }

    public Acting acting(Roster roster) {
        return Acting.as(find(roster)
                .orElseThrow(() -> new Refusal(
                        "no actor of this ledger has a private key in %s or in SILLOK_KEY, so nothing can be signed. %s"
                                .formatted(home, Keyring.IF_LOST)))
                .name());
    }

    public Acting acting() {
        return acting(ledger.roster());
    }

    public boolean holdsKey(Actor actor) {
        return keys.find(actor.name(), actor.key()).isPresent();
    }
}
