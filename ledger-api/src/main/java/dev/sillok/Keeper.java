package dev.sillok;

import static java.util.Objects.requireNonNullElse;

import dev.sillok.app.ledger.CurrentActor;
import dev.sillok.app.ledger.PinnedLedger;
import dev.sillok.app.runs.RunReader;
import dev.sillok.ledger.Acting;
import dev.sillok.ledger.Damage;
import dev.sillok.ledger.Fact;
import dev.sillok.ledger.Ledger;
import dev.sillok.ledger.Refusal;
import dev.sillok.ledger.Role;
import dev.sillok.ledger.Text;
import dev.sillok.ledger.bundle.Bundle;
import dev.sillok.ledger.transparency.Checkpoint;
import dev.sillok.ledger.transparency.Hash;
import dev.sillok.ledger.transparency.PublicKey;
import dev.sillok.ledger.transparency.SigningKey;
import dev.sillok.ledger.transparency.VerifierKey;
import dev.sillok.record.RosterEvent;
import dev.sillok.record.RosterEvent.ActorEnrolled;
import dev.sillok.record.RosterEvent.ActorRevoked;
import dev.sillok.record.RosterEvent.KeyRotated;
import dev.sillok.record.RosterEvent.LedgerForked;
import dev.sillok.record.Schema;
import dev.sillok.record.actors.Actor;
import dev.sillok.record.actors.Roster;
import dev.sillok.record.custody.Founding;
import dev.sillok.record.custody.Pin;
import dev.sillok.record.custody.Tokens;
import dev.sillok.record.redaction.Reach;
import dev.sillok.record.redaction.Redactions;
import dev.sillok.record.redaction.Selection;
import dev.sillok.run.RunState;
import dev.sillok.text.documents.StoredText;
import dev.sillok.verify.Trust;
import dev.sillok.verify.Verification;
import dev.sillok.verify.Verifier;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The operator's work: the roster, the ledger's identity, and the removal of content. */
public final class Keeper {
    private final PinnedLedger ledger;
    private final CurrentActor actor;
    private final RunReader reader;
    private final Tokens tokens;
    private final Consumer<String> notices;

    Keeper(PinnedLedger ledger, CurrentActor actor, RunReader reader, Tokens tokens, Consumer<String> notices) {
        this.ledger = ledger;
        this.actor = actor;
        this.reader = reader;
        this.tokens = tokens;
        this.notices = notices;
    }

    /** Everyone on the roster, the revoked included. */
    public List<Actor> actors() {
        return ledger.get().load(Roster.KIND, Roster.STREAM).actors();
    }

    /** The bearer tokens that a server of this ledger accepts. */
    public Tokens tokens() {
        ledger.get();
        return tokens;
    }

    /**
     * Makes a bearer token for an actor whose key is in this home.
     *
     * @param roles none for all of the actor's
     */
    public Tokens.Issued issueToken(String name, Set<Role> roles) {
        ledger.roster().active(name); // A slip in the name starts no ledger.
        ledger.found();
        Actor named = ledger.roster().active(name);
        actor.keys().require(name, named.key()); // The server signs for whoever bears it.
        return tokens().issue(named, roles);
    }

    /** Makes a private key in this home, for an operator elsewhere to enrol. It needs no ledger. */
    public PublicKey newKey(String name) {
        return actor.keys().generate(name);
    }

    /**
     * Puts an actor on the roster.
     *
     * @param key the actor's own, or null to have one made in this home
     */
    public Actor enrol(String name, Set<Role> roles, @Nullable PublicKey key) {
        List<Role> sorted = roles.stream().sorted().toList();
        ledger.roster()
                .decide(new ActorEnrolled(
                        name, sorted, key == null ? SigningKey.generate().publicKey() : key));
        ledger.found();
        Acting operator = actor.acting();
        return change(new ActorEnrolled(name, sorted, key == null ? newKey(name) : key), operator)
                .actor(name);
    }

    /** Gives an actor a new key. That is signed with the old one, which from then on signs nothing. */
    public Actor rotate(String name) {
        ledger.get();
        Actor named = ledger.roster().active(name);
        actor.keys().require(name, named.key());
        return change(new KeyRotated(name, newKey(name)), Acting.as(requireNonNullElse(actor.name(), name)))
                .actor(name);
    }

    /** Stops an actor from signing. What it signed before stays valid. */
    public Actor revoke(String name, String reason) {
        return change(new ActorRevoked(name, Text.of(given(reason))), actor.acting())
                .actor(name);
    }

    private static String given(String reason) {
        if (reason.isBlank()) {
            throw new Refusal("the reason is empty");
        }
        return reason;
    }

    private Roster change(RosterEvent event, Acting acting) {
        return ledger.record(Roster.KIND, Roster.STREAM, event, acting);
    }

    /** Gives a restored, copied or replaced ledger an origin of its own, and records which histories it leaves. */
    public VerifierKey fork(String reason) {
        checkWhole();
        ledger.found(); // A log that was emptied has no roster to sign the fork.
        Roster roster = ledger.unpinned().load(Roster.KIND, Roster.STREAM);
        List<Checkpoint> left = Stream.concat(
                        ledger.pins().of(roster.origin().name()).stream(), ledger.displaced(roster).stream())
                .map(Pin::checkpoint)
                .toList();

        Acting operator = actor.acting(roster);
        LedgerForked fork = Founding.fork(actor.keys(), roster.actor(operator.actor()), left, given(reason));
        Roster forked = ledger.aggregates().send(Roster.KIND, Roster.STREAM, fork, operator);
        ledger.pin();
        ledger.displaced(forked).forEach(ledger.pins()::release);
        return forked.origin();
    }

    /** Goes on with a ledger whose keys are lost: it gets a new origin and new actors, and all the old ones are revoked. */
    public VerifierKey adopt(String reason) {
        checkWhole();
        Roster roster = ledger.unpinned().load(Roster.KIND, Roster.STREAM);
        roster.holders(Role.OPERATOR).stream()
                .filter(actor::holdsKey)
                .findFirst()
                .ifPresent(operator -> {
                    throw new Refusal(
                            "the key of %s is here, so `sillok fork --actor %<s` will do".formatted(operator.name()));
                });
        Founding.adopt(ledger.unpinned(), actor.keys(), given(reason));
        Roster adopted = ledger.unpinned().load(Roster.KIND, Roster.STREAM);
        ledger.pin();
        ledger.displaced(adopted).forEach(ledger.pins()::release);
        return adopted.origin();
    }

    private void checkWhole() {
        Verification whole = Verifier.ledger(ledger.site().archive(), "", Schema.TYPES, Trust.NONE, List.of());
        if (!whole.ok()) {
            throw new Damage("a fork cannot mend a ledger that is damaged: "
                    + whole.problems().get(0));
        }
    }

    /** Makes this ledger, which must not exist yet, from a bundle. Every entry keeps its hash. */
    public Checkpoint importBundle(Path folder) {
        Bundle bundle = ledger.verifications().trusted(folder, notices);
        ledger.site().fill(bundle);
        Checkpoint imported = bundle.checkpoint().checkpoint();
        if (ledger.pins()
                .of(imported.origin())
                .filter(pin -> pin.checkpoint().size() > imported.size())
                .isPresent()) {
            notices.accept(
                    "this machine has seen a longer history of this ledger; `sillok fork` lets the import go on as its own");
        } else {
            ledger.checkWritable();
        }
        return imported;
    }

    /**
     * Removes a source's text, name and address from every run that has it, with those runs' issued reports.
     *
     * @return how many pieces of content were removed
     */
    public int redactSource(String run, String id, String reason) {
        return redact(() -> Selection.naming(state(run).snapshot(id).content().digest()), reason);
    }

    /** Removes a claim's words, and all that repeats them, from every run that has them. */
    public int redactClaim(String run, String id, String reason) {
        return redact(() -> Selection.claim(state(run).claim(id)), reason);
    }

    /** Removes the content with this hash, and all that repeats it. */
    public int redactContent(Hash content, String reason) {
        return redact(() -> Selection.naming(content), reason);
    }

    /** Removes every source, claim, response and report that holds a phrase. */
    public int redactContaining(String phrase, String reason) {
        Predicate<String> finder = Selection.finder(phrase);
        if (finder.test(reason)) {
            throw new Refusal("the reason repeats the phrase, and would keep it on record");
        }
        var search = new StoredText(
                finder, () -> notices.accept("a part of a stored PDF is too large to unpack, and was not searched"));
        return redact(() -> Selection.containing(ledger.get(), search::isIn), reason);
    }

    private RunState state(String run) {
        return reader.state(reader.id(run));
    }

    private int redact(Supplier<Predicate<Fact>> chosen, String reason) {
        Ledger open = ledger.get();
        Acting operator = actor.acting();
        if (!ledger.roster()
                .active(operator.actor())
                .is(Role.OPERATOR)) { // First, or a search would tell what is held.
            throw new Refusal(operator.actor() + " may not redact, which needs the role of operator");
        }
        try {
            return open.store().exclusively(() -> {
                Set<Hash> earlier = finishEarlierRedactions();
                Set<Hash> content = Reach.of(open, chosen.get());
                if (content.isEmpty()) {
                    throw new Refusal("nothing in the ledger matches, so nothing was redacted");
                }
                Set<Hash> all = ledger.record(
                                Redactions.KIND, Redactions.STREAM, new Redactions.Redact(content, reason), operator)
                        .all();
                open.store().erase(content);
                return all.size() - earlier.size();
            });
        } finally {
            ledger.views().discard();
        }
    }

    /** Comes before any search: what a killed redaction left may be half erased, or no longer hold the words sought. */
    private Set<Hash> finishEarlierRedactions() {
        ledger.checkWritable();
        Set<Hash> earlier = ledger.redacted();
        if (!earlier.isEmpty()) {
            ledger.store().erase(earlier);
        }
        return earlier;
    }
}
