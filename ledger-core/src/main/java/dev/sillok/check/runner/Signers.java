package dev.sillok.check.runner;

import dev.sillok.ledger.Acting;
import dev.sillok.ledger.Refusal;
import dev.sillok.ledger.Role;
import dev.sillok.ledger.Words;
import dev.sillok.record.actors.Roster;
import dev.sillok.record.custody.Keyring;
import java.util.function.Function;

/** Who signs the work of a run: its recorder and its critic, on behalf of whoever asked. */
public record Signers(Acting recorder, Acting critic) {
    /** The first actors in each role whose keys are at hand. The subject is never chosen, whatever its roles. */
    public static Signers choose(Roster roster, Keyring keys, String subject, String asker) {
        Function<Role, Acting> first = role -> roster.holders(role).stream()
                .filter(actor -> !actor.name().equals(subject)
                        && keys.find(actor.name(), actor.key()).isPresent())
                .findFirst()
                .map(actor -> Acting.as(actor.name()).onBehalfOf(asker))
                .orElseThrow(() -> new Refusal(
                        "a run needs a %s who is not its subject, and no such actor's private key is in SILLOK_HOME or SILLOK_KEY"
                                .formatted(Words.of(role))));
        return new Signers(first.apply(Role.RECORDER), first.apply(Role.CRITIC));
    }
}
