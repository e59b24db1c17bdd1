package dev.sillok.record.actors;

import dev.sillok.ledger.Decider;
import dev.sillok.ledger.Fact;
import dev.sillok.ledger.Kind;
import dev.sillok.ledger.Refusal;
import dev.sillok.ledger.Role;
import dev.sillok.ledger.transparency.PublicKey;
import dev.sillok.ledger.transparency.VerifierKey;
import dev.sillok.record.NewOrigin;
import dev.sillok.record.RosterEvent;
import dev.sillok.record.RosterEvent.ActorEnrolled;
import dev.sillok.record.RosterEvent.ActorRevoked;
import dev.sillok.record.RosterEvent.KeyRotated;
import dev.sillok.record.RosterEvent.LedgerAdopted;
import dev.sillok.record.RosterEvent.LedgerCreated;
import dev.sillok.record.Streams;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The actors and origins that a history has established. Its commands are the events that someone proposes. */
public final class Roster implements Decider<RosterEvent, RosterEvent> {
    public static final String STREAM = Streams.ROSTER.name();
    public static final Kind<RosterEvent, RosterEvent, Roster> KIND = new Kind<>(Streams.ROSTER, Roster::new);
    public static final int FORMAT = 2;

    private static final Pattern ORIGIN = Pattern.compile("[a-z0-9][a-z0-9./_-]{0,127}");

    private final Map<String, Actor> actors = new LinkedHashMap<>();
    private final List<VerifierKey> origins = new ArrayList<>();

    /** How many of the origins came before the last adoption. */
    private int adopted;

    @Override
    public List<RosterEvent> decide(RosterEvent proposal) {
        if (origins.isEmpty() != proposal instanceof LedgerCreated) {
            throw new Refusal("a ledger is created by its first entry, and by no other");
        }
        if (proposal instanceof LedgerCreated created) {
            if (created.format() < 1 || created.format() > FORMAT) {
                throw new Refusal("the ledger is of format %s, which this release does not know; upgrade Sillok"
                        .formatted(created.format()));
            }
            checkOrigin(created.origin());
        } else if (proposal instanceof NewOrigin named) {
            checkOrigin(named.origin());
        } else if (proposal instanceof ActorEnrolled enrolled) {
            checkEnrolment(enrolled);
        } else if (proposal instanceof KeyRotated rotated) {
            active(rotated.name());
            checkUnused(rotated.key());
        } else if (proposal instanceof ActorRevoked revoked
                && active(revoked.name()).is(Role.OPERATOR)
                && holders(Role.OPERATOR).size() == 1) {
            throw new Refusal(revoked.name() + " is the only operator; enrol another first");
        }
        return List.of(proposal);
    }

    private void checkOrigin(String origin) {
        if (!ORIGIN.matcher(origin).matches() || origin(origin).isPresent()) {
            throw new Refusal("an origin must be a plain lower-case name that this ledger has not had");
        }
    }

    private void checkEnrolment(ActorEnrolled enrolled) {
        if (actors.containsKey(Actor.checkName(enrolled.name()))) {
            throw new Refusal(enrolled.name() + " is on the roster already, and a name is never used twice");
        }
        if (enrolled.roles().isEmpty()) {
            throw new Refusal("an actor needs a role");
        }
        if (enrolled.roles().containsAll(List.of(Role.SUBJECT, Role.RECORDER))) {
            throw new Refusal(
                    "a subject cannot be a recorder: atoms are shared between runs, so it could shape its own");
        }
        if (enrolled.roles().containsAll(List.of(Role.SUBJECT, Role.OPERATOR))) {
            throw new Refusal(
                    "a subject cannot be an operator: it could then redact its case, or enrol its own critic");
        }
        checkUnused(enrolled.key());
    }

    private void checkUnused(PublicKey key) {
        for (Actor actor : actors.values()) {
            if (actor.key().equals(key) || actor.formerKeys().contains(key)) {
                throw new Refusal("that key is or was " + actor.name() + "'s, and a key is never used twice");
            }
        }
    }

    @Override
    public void evolve(RosterEvent event) {
        if (event instanceof NewOrigin named) {
            origins.add(VerifierKey.ofLog(named.origin(), named.key()));
            if (event instanceof LedgerAdopted) {
                actors.replaceAll((name, was) -> new Actor(name, was.roles(), was.key(), was.formerKeys(), true));
                adopted = origins.size() - 1;
            }
        } else if (event instanceof ActorEnrolled enrolled) {
            actors.put(enrolled.name(), new Actor(enrolled.name(), enrolled.roles(), enrolled.key(), List.of(), false));
        } else if (event instanceof KeyRotated rotated) {
            Actor was = actor(rotated.name());
            var former = Stream.concat(was.formerKeys().stream(), Stream.of(was.key()))
                    .toList();
            actors.put(was.name(), new Actor(was.name(), was.roles(), rotated.key(), former, false));
        } else if (event instanceof ActorRevoked revoked) {
            Actor was = actor(revoked.name());
            actors.put(was.name(), new Actor(was.name(), was.roles(), was.key(), was.formerKeys(), true));
        }
    }

    /** The roster as it stood before a position, from its stream's events. */
    public static Roster before(long position, List<Fact> facts) {
        return KIND.fold(facts.stream()
                .filter(fact -> fact.entry().position() < position)
                .toList());
    }

    public Roster copy() {
        var copy = new Roster();
        copy.actors.putAll(actors);
        copy.origins.addAll(origins);
        copy.adopted = adopted;
        return copy;
    }

    public boolean isFounded() {
        return !origins.isEmpty();
    }

    /** The name and key under which the ledger now signs checkpoints. */
    public VerifierKey origin() {
        if (origins.isEmpty()) {
            throw new Refusal("the ledger is empty; `sillok check` starts it");
        }
        return origins.get(origins.size() - 1);
    }

    /** One of the origins that it has had. */
    public Optional<VerifierKey> origin(String name) {
        return origins.stream().filter(origin -> origin.name().equals(name)).findFirst();
    }

    /** Whether the ledger was taken over since it had this origin, by someone whom no key of that time vouched for. */
    public boolean wasAdoptedSince(String origin) {
        return origins.subList(0, adopted).stream()
                .anyMatch(earlier -> earlier.name().equals(origin));
    }

    public List<Actor> actors() {
        return List.copyOf(actors.values());
    }

    public List<Actor> holders(Role role) {
        return actors.values().stream().filter(actor -> actor.is(role)).toList();
    }

    public Optional<Actor> find(String name) {
        return Optional.ofNullable(actors.get(name));
    }

    public Actor actor(String name) {
        return find(name).orElseThrow(() -> new Refusal(name + " is not on the roster"));
    }

    public Actor active(String name) {
        if (actor(name).revoked()) {
            throw new Refusal(name + "'s key has been revoked");
        }
        return actor(name);
    }
}
