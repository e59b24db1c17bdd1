package dev.sillok.run;

import dev.sillok.circuit.Brief;
import dev.sillok.ledger.Ledger;
import dev.sillok.run.RunEvent.ClaimSubmitted;
import dev.sillok.run.RunEvent.SnapshotTaken;
import dev.sillok.snapshot.Atom;
import dev.sillok.snapshot.CodePoints;
import dev.sillok.snapshot.Snapshot;
import dev.sillok.transparency.Hash;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;

/** A run's snapshots as the loop reads them, each put together once, when a claim first needs it. */
public final class Shelf {
    /** Gives a text's atoms when the ledger has none for it. */
    public interface Missing {
        Decomposition decompose(String stream, Hash content, CodePoints text);
    }

    private final Map<Integer, Snapshot> snapshots = new ConcurrentHashMap<>();
    private final Ledger ledger;
    private final RunState run;
    private final Missing missing;

    public Shelf(Ledger ledger, RunState run, Missing missing) {
        this.ledger = ledger;
        this.run = run;
        this.missing = missing;
    }

    public SortedMap<Integer, Snapshot> take(List<Integer> numbers) {
        var taken = new TreeMap<Integer, Snapshot>();
        numbers.forEach(number -> taken.put(number, snapshots.computeIfAbsent(number, this::read)));
        return Collections.unmodifiableSortedMap(taken);
    }

    /** All that the loop is told about one claim. */
    public Brief brief(ClaimSubmitted claim, SortedMap<Integer, Snapshot> admitted) {
        return new Brief(
                claim.text().value(), claim.cutoff(), run.opened().budget(), admitted, claim.sources() != null);
    }

    private Snapshot read(int number) {
        SnapshotTaken taken = run.snapshot(number);
        var text = new CodePoints(taken.content().text());
        String stream =
                Decomposition.stream(taken.content().hash(), run.opened().decomposer());
        Decomposition found = ledger.load(Decomposition.KIND, stream);
        List<Atom> atoms = (found.isComplete()
                        ? found
                        : missing.decompose(stream, taken.content().hash(), text))
                .atoms();
        return new Snapshot(number, taken.imprint(), text, atoms);
    }
}
