package dev.sillok.check.runner;

import static java.util.Objects.requireNonNull;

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
import dev.sillok.snapshot.CodePoints;
import dev.sillok.snapshot.Snapshot;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** A run's snapshots as the loop reads them, each put together once, when a claim first needs it. */
public final class SnapshotCache {
    /** So many new texts are split before their atoms are recorded, with one sync for all of them. */
    private static final int TEXTS_AT_ONCE = 256;

    /** Is asked when the ledger has no atoms for a text. */
    public interface Decomposing {
        /** Splits it, and gives what then records its atoms. */
        Supplier<Decomposition> decompose(String stream, Hash content, CodePoints text);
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
                this::get,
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
            List<Integer> all = List.copyOf(run.admissions(claim).passed());
            for (int from = 0; from < all.size(); from += TEXTS_AT_ONCE) {
                read(all.subList(from, Math.min(all.size(), from + TEXTS_AT_ONCE)));
            }
            sources.catchUp(List.of(all));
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

    private Snapshot get(int number) {
        read(List.of(number));
        return requireNonNull(snapshots.get(number));
    }

    private void read(List<Integer> numbers) {
        var recordings = new ArrayList<Runnable>();
        for (int number : numbers) {
            if (snapshots.containsKey(number)) {
                continue;
            }
            SnapshotTaken taken = run.snapshot(number);
            var text = new CodePoints(taken.content().text());
            Consumer<Decomposition> keep = found ->
                    snapshots.put(number, new Snapshot(number, taken.imprint(), text, found.atoms(), taken.layout()));
            Hash content = taken.content().hash();
            String stream = Decomposition.stream(content, run.opened().decomposer());
            Decomposition found = ledger.load(Decomposition.KIND, stream);
            if (found.isComplete()) {
                keep.accept(found);
            } else {
                Supplier<Decomposition> recording = missing.decompose(stream, content, text);
                recordings.add(() -> keep.accept(recording.get()));
            }
        }
        if (!recordings.isEmpty()) {
            ledger.store().exclusively(() -> {
                recordings.forEach(Runnable::run);
                return recordings;
            });
        }
    }
}
