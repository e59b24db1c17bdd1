package dev.sillok.check.runner;

import dev.sillok.check.cases.CaseContext;
import dev.sillok.check.lineage.SourceSet;
import dev.sillok.circuit.Budget;
import dev.sillok.circuit.Tracing;
import dev.sillok.ledger.Ledger;
import dev.sillok.ledger.transparency.Hash;
import dev.sillok.record.RunEvent.ClaimSubmitted;
import dev.sillok.record.RunEvent.SnapshotTaken;
import dev.sillok.run.AdmittedSources;
import dev.sillok.run.Decomposition;
import dev.sillok.run.RunState;
import dev.sillok.snapshot.Atom;
import dev.sillok.snapshot.CodePoints;
import dev.sillok.snapshot.Snapshot;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A run's snapshots as the loop reads them, each put together once, when a claim first needs it. */
public final class SnapshotCache {
    /** Gives a text's atoms when the ledger has none for it. */
    public interface Decomposing {
        Decomposition decompose(String stream, Hash content, CodePoints text);
    }

    private final Map<Integer, Snapshot> snapshots = new HashMap<>();
    private final Ledger ledger;
    private final Decomposing missing;
    private RunState run;

    public SnapshotCache(Ledger ledger, RunState run, Decomposing missing) {
        this.ledger = ledger;
        this.run = run;
        this.missing = missing;
    }

    /** Goes on with the run as it stands, now that it has more sources. */
    void update(RunState later) {
        run = later;
    }

    /** An empty set for the sources that a claim's cutoff admits. */
    public SourceSet sourceSet(ClaimSubmitted claim) {
        AdmittedSources admissions = run.admissions(claim);
        return new SourceSet(
                number -> snapshots.computeIfAbsent(number, this::read),
                admissions.passed(),
                admissions.excluded().stream()
                        .filter(number ->
                                number < run.opening().sources()) // What came later cannot have shaped an earlier edge.
                        .map(number -> run.snapshot(number).imprint())
                        .toList());
    }

    /** A check has all its sources in hand from the start. A trace takes them in as its case receives them. */
    public void fill(SourceSet sources, ClaimSubmitted claim) {
        if (claim.tracing() == null && sources.numbers().isEmpty()) {
            sources.catchUp(List.of(List.copyOf(run.admissions(claim).passed())));
        }
    }

    /** All that the loop is told about one claim. */
    public CaseContext context(ClaimSubmitted claim, SourceSet sources) {
        Tracing<Integer> tracing =
                claim.tracing() == null ? null : claim.tracing().toTracing();
        var context = new CaseContext(
                claim.text().value(),
                claim.cutoff(),
                tracing == null ? Budget.of(run.opened().budget()) : tracing.budget(),
                sources,
                tracing == null && claim.sources() != null,
                tracing);
        return run.cites(claim) && claim.sources() != null ? context.citing(claim.sources()) : context;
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
        return new Snapshot(number, taken.imprint(), text, atoms, taken.layout());
    }
}
