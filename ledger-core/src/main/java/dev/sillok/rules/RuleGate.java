package dev.sillok.rules;

import dev.sillok.actors.Actor;
import dev.sillok.actors.Roster;
import dev.sillok.custody.Keyring;
import dev.sillok.ledger.Acting;
import dev.sillok.ledger.Event;
import dev.sillok.ledger.EventTypes;
import dev.sillok.ledger.Fact;
import dev.sillok.ledger.Ledger;
import dev.sillok.ledger.StreamEnd;
import dev.sillok.run.Cases;
import dev.sillok.run.RunState;
import dev.sillok.transparency.SigningKey;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Applies the {@link Rules} to each commit as it is made, and finds the signer's key. */
public final class RuleGate implements Ledger.Gate {
    private static final int RUNS_KEPT = 256;

    private record Seen<T>(Optional<StreamEnd> end, T value) {}

    private final Rules rules;
    private final Keyring keys;

    // Guarded by the store's lock, under which a gate is called.
    private final Map<String, Seen<Optional<Standing>>> runs = new HashMap<>();
    private Seen<Roster> roster = new Seen<>(Optional.empty(), new Roster());

    public RuleGate(EventTypes types, Keyring keys) {
        this.rules = new Rules(types);
        this.keys = keys;
    }

    @Override
    public SigningKey admit(Ledger ledger, String stream, List<? extends Event> events, Acting acting) {
        Optional<StreamEnd> end = ledger.store().end(Roster.STREAM);
        if (!end.equals(roster.end())) {
            roster = new Seen<>(end, ledger.load(Roster.KIND, Roster.STREAM));
        }
        Standing run = Cases.runOf(stream).flatMap(id -> standing(ledger, id)).orElse(null);
        Actor signer = rules.judge(roster.value(), run, stream, events, acting).signer();
        return keys.require(signer.name(), signer.key());
    }

    private Optional<Standing> standing(Ledger ledger, String run) {
        Optional<StreamEnd> end = ledger.store().end(RunState.KIND.stream(run));
        Seen<Optional<Standing>> seen = runs.get(run);
        if (seen == null || !seen.end().equals(end)) {
            if (runs.size() == RUNS_KEPT) {
                runs.clear();
            }
            seen = new Seen<>(end, seen == null ? Standing.read(ledger, run) : catchUp(seen, ledger, run));
            runs.put(run, seen);
        }
        return seen.value();
    }

    /** A run mostly gains one commit between two looks, and reading all of it each time would be quadratic. */
    private static Optional<Standing> catchUp(Seen<Optional<Standing>> seen, Ledger ledger, String run) {
        List<Fact> last = ledger.lastCommit(RunState.KIND.stream(run));
        long next = seen.end().map(end -> end.sequence() + 1).orElse(0L);
        return !last.isEmpty() && last.get(0).entry().sequence() == next
                ? Standing.after(seen.value().orElse(null), last)
                : Standing.read(ledger, run);
    }
}
