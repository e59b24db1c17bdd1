package dev.sillok.record.authority;

import dev.sillok.ledger.Acting;
import dev.sillok.ledger.Event;
import dev.sillok.ledger.EventTypes;
import dev.sillok.ledger.Fact;
import dev.sillok.ledger.Ledger;
import dev.sillok.ledger.StreamEnd;
import dev.sillok.ledger.transparency.Hash;
import dev.sillok.ledger.transparency.SigningKey;
import dev.sillok.record.Streams;
import dev.sillok.record.actors.Actor;
import dev.sillok.record.actors.Roster;
import dev.sillok.record.custody.Keyring;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Applies the {@link Authority} to each commit as it is made, and finds the signer's key. */
public final class AuthorityGate implements Ledger.Gate {
    private static final int RUNS_KEPT = 256;

    private record Seen<T>(Optional<StreamEnd> end, T value) {}

    private final Authority rules;
    private final Keyring keys;

    // Guarded by the store's lock, under which a gate is called.
    private final Map<String, Seen<Optional<RunStanding>>> runs = new HashMap<>();
    private Seen<Roster> roster = new Seen<>(Optional.empty(), new Roster());

    public AuthorityGate(EventTypes types, Keyring keys) {
        this.rules = new Authority(types);
        this.keys = keys;
    }

    @Override
    public SigningKey admit(Ledger ledger, String stream, List<? extends Event> events, Acting acting) {
        Optional<StreamEnd> end = ledger.store().end(Roster.STREAM);
        if (!end.equals(roster.end())) {
            roster = new Seen<>(end, ledger.load(Roster.KIND, Roster.STREAM));
        }
        RunStanding run =
                Streams.runOf(stream).flatMap(id -> standing(ledger, id)).orElse(null);
        Actor signer = rules.judge(roster.value(), run, stream, events, acting).signer();
        return keys.require(signer.name(), signer.key());
    }

    @Override
    public List<Hash> salts(Hash document) {
        return keys.salts(document);
    }

    private Optional<RunStanding> standing(Ledger ledger, String run) {
        Optional<StreamEnd> end = ledger.store().end(Streams.RUN.stream(run));
        Seen<Optional<RunStanding>> seen = runs.get(run);
        if (seen == null || !seen.end().equals(end)) {
            if (runs.size() == RUNS_KEPT) {
                runs.clear();
            }
            seen = new Seen<>(end, seen == null ? RunStanding.read(ledger, run) : catchUp(seen, ledger, run));
            runs.put(run, seen);
        }
        return seen.value();
    }

    /** A run mostly gains one commit between two looks, and reading all of it each time would be quadratic. */
    private static Optional<RunStanding> catchUp(Seen<Optional<RunStanding>> seen, Ledger ledger, String run) {
        List<Fact> last = ledger.lastCommit(Streams.RUN.stream(run));
        long next = seen.end().map(end -> end.sequence() + 1).orElse(0L);
        return !last.isEmpty() && last.get(0).entry().sequence() == next
                ? RunStanding.after(seen.value().orElse(null), last)
                : RunStanding.read(ledger, run);
    }
}
