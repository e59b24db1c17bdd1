package dev.sillok.run;

import static java.util.Objects.requireNonNull;

import dev.sillok.axon.Aggregates;
import dev.sillok.circuit.CaseCommand;
import dev.sillok.circuit.CaseState;
import dev.sillok.circuit.Decomposer;
import dev.sillok.circuit.Inquiry;
import dev.sillok.circuit.Judge;
import dev.sillok.circuit.StopReason;
import dev.sillok.ledger.Acting;
import dev.sillok.ledger.Conflict;
import dev.sillok.ledger.Entry;
import dev.sillok.ledger.Ledger;
import dev.sillok.ledger.MissingContent;
import dev.sillok.ledger.Refusal;
import dev.sillok.run.RunEvent.ClaimSubmitted;
import dev.sillok.run.RunEvent.RunOpened;
import dev.sillok.snapshot.CodePoints;
import dev.sillok.transparency.Hash;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Takes a run from wherever the ledger says it stands to its close. It keeps no state of its own, so starting a run and
 * resuming a killed one are the same thing.
 */
public final class Circuit {
    private static final String JUDGING = "Checking claims";

    private final Ledger ledger;
    private final Aggregates aggregates;
    private final Plugins plugins;
    private final Staff staff;
    private final InstantSource clock;

    public Circuit(Ledger ledger, Aggregates aggregates, Plugins plugins, Staff staff, InstantSource clock) {
        this.ledger = ledger;
        this.aggregates = aggregates;
        this.plugins = plugins;
        this.staff = staff;
        this.clock = clock;
    }

    /** Records the claims, signed by whoever submits them, and then the sources that are not redacted. */
    public void open(
            String run, Submission submission, String subject, Acting submitter, Supplier<Set<Hash>> redacted) {
        String stream = RunState.KIND.stream(run);
        Judge.Identity judge = plugins.judge().identity();
        if (Stream.of(judge.kind(), judge.model(), plugins.decomposer().version())
                .anyMatch(Objects::isNull)) {
            throw new Refusal(
                    "a judge needs a kind and a model, and a decomposer a version, to be named in the ledger");
        }
        var open = new RunCommand.Open(
                submission, subject, judge, plugins.decomposer().version());
        aggregates.send(RunState.KIND, stream, open, submitter);
        takeSnapshots(ledger, aggregates, run, submission.sources(), redacted, staff.recorder());
    }

    /** Under the store's lock, so that no redaction comes between looking and storing. */
    public static void takeSnapshots(
            Ledger ledger,
            Aggregates aggregates,
            String run,
            List<Source> sources,
            Supplier<Set<Hash>> redacted,
            Acting recorder) {
        ledger.store()
                .exclusively(() -> aggregates.send(
                        RunState.KIND,
                        RunState.KIND.stream(run),
                        new RunCommand.TakeSnapshots(sources, redacted.get()),
                        recorder));
    }

    public void finish(String run, Progress progress) {
        try {
            goOn(run, progress);
        } catch (Conflict e) {
            throw new CancellationException("another process is working on run " + run + ", so this one has stopped");
        }
    }

    private void goOn(String run, Progress progress) {
        var held = aggregates.hold(RunState.KIND, RunState.KIND.stream(run));
        checkCanGoOn(run, held.state());
        while (held.state().needsAdmission()) {
            held.send(new RunCommand.Admit(), staff.recorder());
        }
        judgeAll(run, held.state(), progress);
        aggregates.send(RunState.KIND, RunState.KIND.stream(run), new RunCommand.Close(), staff.recorder());
    }

    private void checkCanGoOn(String run, RunState state) {
        RunOpened opened = state.opened();
        if (!state.hasAllSources()) {
            throw new Refusal("run " + run
                    + " stopped before its sources were recorded, and judged nothing; run the check again");
        }
        if (!opened.judge().equals(plugins.judge().identity())
                || !opened.decomposer().equals(plugins.decomposer().version())) {
            throw new Refusal(
                    "run %s began with the judge %s and the decomposer %s, and must end with the same; see --model"
                            .formatted(run, opened.judge().model(), opened.decomposer()));
        }
    }

    /** Claims with the same admitted snapshots are taken together, so that few indexes are open at once. */
    private void judgeAll(String run, RunState state, Progress progress) {
        var shelf = new Shelf(ledger, state, this::decompose);
        var byScope = new HashMap<Integer, Pool>();
        var pools = new LinkedHashMap<List<Integer>, Pool>();
        for (ClaimSubmitted claim : state.claims()) {
            byScope.computeIfAbsent(
                            claim.scope(),
                            unused -> pools.computeIfAbsent(
                                    state.admittedFor(claim),
                                    numbers -> new Pool(() -> shelf.take(numbers), plugins.retriever())))
                    .add(claim);
        }
        List<Entry> opening =
                ledger.store().commits(RunState.KIND.stream(run)).get(0).entries();
        var done = new AtomicInteger();
        int total = state.claims().size();
        var work = new ArrayList<Runnable>();
        for (Pool pool : pools.values()) {
            pool.claims()
                    .forEach(claim -> work.add(() -> {
                        try {
                            judge(Cases.stream(run, claim.claim()), claim, opening.get(1 + claim.claim()), pool, shelf);
                        } catch (MissingContent ignored) {
                            // Redacted while the run was open. The case stays unfinished, and the report counts it so.
                        } finally {
                            pool.release();
                        }
                        progress.update(JUDGING, done.incrementAndGet(), total);
                    }));
        }
        progress.update(JUDGING, 0, total);
        Workers.runAll(work);
    }

    private void judge(String stream, ClaimSubmitted claim, Entry submitted, Pool pool, Shelf shelf) {
        var held = aggregates.hold(Cases.KIND, stream);
        if (held.state().stopped()) {
            return;
        }
        Hash wording = requireNonNull(submitted.texts());
        Function<CaseCommand, CaseState> send = command -> ledger.store().exclusively(() -> {
            if (ledger.store().content(wording).isEmpty()) { // A case repeats its claim's words.
                throw new MissingContent(wording);
            }
            return held.send(command, held.isNew() ? staff.critic().because(submitted.position()) : staff.critic());
        });
        try {
            Pool.Open open = pool.open();
            Inquiry.pursue(
                    held.state(), shelf.brief(claim, open.snapshots()), open.index(), plugins.judge(), clock, send);
        } catch (PortFailure e) {
            Inquiry.fail(held.state(), shelf.brief(claim, Collections.emptySortedMap()), e.reason(), e.detail(), send);
        }
    }

    private Decomposition decompose(String stream, Hash content, CodePoints text) {
        Decomposer decomposer = plugins.decomposer();
        var proposal = PortFailure.guard(
                StopReason.DECOMPOSER_ERROR,
                () -> new Decomposition.Propose(
                        content, text, decomposer.version(), decomposer.decompose(text.toString())));
        Decomposition state;
        do {
            state = aggregates.send(Decomposition.KIND, stream, proposal, staff.recorder());
        } while (!state.isComplete());
        return state;
    }
}
