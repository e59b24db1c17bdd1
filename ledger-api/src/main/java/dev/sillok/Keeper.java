package dev.sillok;

import static java.util.Objects.requireNonNullElse;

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
import dev.sillok.verify.Trust;
import dev.sillok.verify.Verification;
import dev.sillok.verify.Verifier;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The operator's work: the roster, the ledger's identity, and the removal of content. */
public final class Keeper {
    private final Session session;

    Keeper(Session session) {
        this.session = session;
    }

    /** Everyone on the roster, the revoked included. */
    public List<Actor> actors() {
        return session.ledger().load(Roster.KIND, Roster.STREAM).actors();
    }

    /** The bearer tokens that a server of this ledger accepts. */
    public Tokens tokens() {
        session.ledger();
        return session.tokens();
    }

    /**
     * Makes a bearer token for an actor whose key is in this home.
     *
     * @param roles none for all of the actor's
     */
    public Tokens.Issued issueToken(String name, Set<Role> roles) {
        session.roster().active(name); // A slip in the name starts no ledger.
        session.found();
        Actor actor = session.roster().active(name);
        session.keys().require(name, actor.key()); // The server signs for whoever bears it.
        return tokens().issue(actor, roles);
    }

    /** Makes a private key in this home, for an operator elsewhere to enrol. It needs no ledger. */
    public PublicKey newKey(String name) {
        return session.keys().generate(name);
    }

    /**
     * Puts an actor on the roster.
     *
     * @param key the actor's own, or null to have one made in this home
     */
    public Actor enrol(String name, Set<Role> roles, @Nullable PublicKey key) {
        List<Role> sorted = roles.stream().sorted().toList();
        session.roster()
                .decide(new ActorEnrolled(
                        name, sorted, key == null ? SigningKey.generate().publicKey() : key));
        session.found();
        Acting operator = session.acting();
        return change(new ActorEnrolled(name, sorted, key == null ? newKey(name) : key), operator)
                .actor(name);
    }

    /** Gives an actor a new key. That is signed with the old one, which from then on signs nothing. */
    public Actor rotate(String name) {
        session.ledger();
        Actor actor = session.roster().active(name);
        session.keys().require(name, actor.key());
        return change(new KeyRotated(name, newKey(name)), Acting.as(requireNonNullElse(session.settings().actor, name)))
                .actor(name);
    }

    /** Stops an actor from signing. What it signed before stays valid. */
    public Actor revoke(String name, String reason) {
        return change(new ActorRevoked(name, Text.of(given(reason))), session.acting())
                .actor(name);
    }

    private static String given(String reason) {
        if (reason.isBlank()) {
            throw new Refusal("the reason is empty");
        }
        return reason;
    }

    private Roster change(RosterEvent event, Acting acting) {
        return session.record(Roster.KIND, Roster.STREAM, event, acting);
    }

    /** Gives a restored, copied or replaced ledger an origin of its own, and records which histories it leaves. */
    public VerifierKey fork(String reason) {
        Verification whole = Verifier.ledger(session.site().archive(), "", Schema.TYPES, Trust.NONE, List.of());
        if (!whole.ok()) {
            throw new Damage("a fork cannot mend a ledger that is damaged: "
                    + whole.problems().get(0));
        }
        session.found(); // A log that was emptied has no roster to sign the fork.
        Roster roster = session.unpinned().load(Roster.KIND, Roster.STREAM);
        List<Checkpoint> left = Stream.concat(
                        session.pins().of(roster.origin().name()).stream(), session.displaced(roster).stream())
                .map(Pin::checkpoint)
                .toList();

        Acting operator = session.acting(roster);
        LedgerForked fork = Founding.fork(session.keys(), roster.actor(operator.actor()), left, given(reason));
        Roster forked = session.aggregates().send(Roster.KIND, Roster.STREAM, fork, operator);
        session.pin();
        session.displaced(forked).forEach(session.pins()::release);
        return forked.origin();
    }

    /** Makes this ledger, which must not exist yet, from a bundle. Every entry keeps its hash. */
    public Checkpoint importBundle(Path folder) {
        Bundle bundle = new Verifications(session).trusted(folder);
        session.site().fill(bundle);
        Checkpoint imported = bundle.checkpoint().checkpoint();
        if (session.pins()
                .of(imported.origin())
                .filter(pin -> pin.checkpoint().size() > imported.size())
                .isPresent()) {
            session.notice(
                    "this machine has seen a longer history of this ledger; `sillok fork` lets the import go on as its own");
        } else {
            session.checkWritable();
        }
        return imported;
    }

    /**
     * Removes a source's text, name and address from every run that has it, with those runs' issued reports.
     *
     * @return how many pieces of content were removed
     */
    public int redactSource(String run, String id, String reason) {
        return redact(() -> Selection.naming(state(run).snapshot(id).content().hash()), reason);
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
        if (Selection.finder(phrase).test(reason)) {
            throw new Refusal("the reason repeats the phrase, and would keep it on record");
        }
        return redact(() -> Selection.containing(session.ledger(), phrase), reason);
    }

    private RunState state(String run) {
        return session.reader().state(session.reader().id(run));
    }

    private int redact(Supplier<Predicate<Fact>> chosen, String reason) {
        Ledger ledger = session.ledger();
        Acting operator = session.acting();
        if (!session.roster()
                .active(operator.actor())
                .is(Role.OPERATOR)) { // First, or a search would tell what is held.
            throw new Refusal(operator.actor() + " may not redact, which needs the role of operator");
        }
        try {
            return ledger.store().exclusively(() -> {
                Set<Hash> earlier = finishEarlierRedactions();
                Set<Hash> content = Reach.of(ledger, chosen.get());
                if (content.isEmpty()) {
                    throw new Refusal("nothing in the ledger matches, so nothing was redacted");
                }
                Set<Hash> all = session.record(
                                Redactions.KIND, Redactions.STREAM, new Redactions.Redact(content, reason), operator)
                        .all();
                ledger.store().erase(content);
                return all.size() - earlier.size();
            });
        } finally {
            session.views().discard();
        }
    }

    /** Comes before any search: what a killed redaction left may be half erased, or no longer hold the words sought. */
    private Set<Hash> finishEarlierRedactions() {
        session.checkWritable();
        Set<Hash> earlier = session.redacted();
        if (!earlier.isEmpty()) {
            session.ledger().store().erase(earlier);
        }
        return earlier;
    }
}
