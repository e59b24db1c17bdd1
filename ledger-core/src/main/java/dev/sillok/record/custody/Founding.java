package dev.sillok.record.custody;

import dev.sillok.ledger.Acting;
import dev.sillok.ledger.Fact;
import dev.sillok.ledger.Ledger;
import dev.sillok.ledger.Role;
import dev.sillok.ledger.Text;
import dev.sillok.ledger.transparency.Checkpoint;
import dev.sillok.ledger.transparency.PublicKey;
import dev.sillok.ledger.transparency.SigningKey;
import dev.sillok.record.NewOrigin;
import dev.sillok.record.RosterEvent;
import dev.sillok.record.RosterEvent.ActorEnrolled;
import dev.sillok.record.RosterEvent.LedgerAdopted;
import dev.sillok.record.RosterEvent.LedgerCreated;
import dev.sillok.record.RosterEvent.LedgerForked;
import dev.sillok.record.actors.Actor;
import dev.sillok.record.actors.Roster;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;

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
        events(holder -> SigningKey.generate()).forEach(roster::evolve);
        return roster;
    }

    private static List<RosterEvent> events(Function<String, SigningKey> keys) {
        String origin = newOrigin();
        SigningKey log = keys.apply(logHolder(origin));
        PublicKey operator = keys.apply(OPERATOR).publicKey();
        var created =
                new LedgerCreated(Roster.FORMAT, origin, log.publicKey(), NewOrigin.endorse(origin, log, operator));
        return withActors(created, "", keys);
    }

    /** Takes over a ledger whose keys are lost. A name is never used twice, so the new actors' names are numbered. */
    public static void adopt(Ledger ledger, Keyring keys, String reason) {
        ledger.store().exclusively(() -> {
            List<Fact> history = ledger.read(Roster.STREAM);
            Roster roster = Roster.KIND.fold(history);
            String suffix = IntStream.iterate(2, number -> number + 1)
                    .mapToObj(number -> "-" + number)
                    .filter(end -> roster.actors().stream()
                            .noneMatch(actor -> actor.name().endsWith(end)))
                    .findFirst()
                    .orElseThrow();
            String origin = newOrigin();
            SigningKey log = keys.founding(logHolder(origin));
            String endorsement = NewOrigin.endorse(
                    origin, log, keys.founding(OPERATOR + suffix).publicKey());
            var adopted = new LedgerAdopted(origin, log.publicKey(), endorsement, Text.of(reason));
            return ledger.append(
                    Roster.STREAM,
                    history.size(),
                    withActors(adopted, suffix, keys::founding),
                    Acting.as(OPERATOR + suffix));
        });
    }

    private static List<RosterEvent> withActors(RosterEvent first, String suffix, Function<String, SigningKey> keys) {
        BiFunction<String, List<Role>, RosterEvent> actor = (name, roles) -> new ActorEnrolled(
                name + suffix, roles, keys.apply(name + suffix).publicKey());
        return List.of(
                first,
                actor.apply(OPERATOR, List.of(Role.OPERATOR, Role.REVIEWER)),
                actor.apply("recorder", List.of(Role.RECORDER)),
                actor.apply("critic", List.of(Role.CRITIC)),
                actor.apply("subject", List.of(Role.SUBJECT)));
    }

    /** A second founding, by an operator that is already on the roster. */
    public static LedgerForked fork(Keyring keys, Actor operator, List<Checkpoint> left, String reason) {
        String origin = newOrigin();
        SigningKey log = keys.founding(logHolder(origin));
        return new LedgerForked(
                origin, log.publicKey(), NewOrigin.endorse(origin, log, operator.key()), left, Text.of(reason));
    }

    private static String newOrigin() {
        return "sillok/" + Keyring.randomHex(8);
    }

    /** Whose key signs an origin's checkpoints. No actor can have this name, as it has a space. */
    public static String logHolder(String origin) {
        return "log " + origin;
    }
}
