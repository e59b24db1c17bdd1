package dev.sillok.app.runs;

import dev.sillok.app.ledger.CurrentActor;
import dev.sillok.app.ledger.PinnedLedger;
import dev.sillok.circuit.Call;
import dev.sillok.ledger.Entry;
import dev.sillok.ledger.Fact;
import dev.sillok.ledger.Ledger;
import dev.sillok.ledger.Refusal;
import dev.sillok.record.Called;
import dev.sillok.record.Streams;
import dev.sillok.replay.OldRuns;
import dev.sillok.report.At;
import dev.sillok.report.Projection;
import dev.sillok.report.RunReport;
import dev.sillok.report.graph.RunHistory;
import dev.sillok.run.RunState;
import dev.sillok.verify.PartialVerifier;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Finds a run of either kind by its name, and reads its events and reports. */
public record RunReader(PinnedLedger ledger, CurrentActor actor) {
    /** A run's id, from the id, a unique prefix, or {@code latest}. */
    public String id(String run) {
        String name = run.strip().toLowerCase(Locale.ROOT);
        if (name.equals("latest")) {
            return ledger.views().latestRun().orElseThrow(() -> new Refusal("the ledger has no run yet"));
        }
        if (exists(name)) {
            return name;
        }
        List<String> found = name.isEmpty() ? List.of() : ledger.views().runsStartingWith(name);
        if (found.size() != 1) {
            throw new Refusal(
                    found.isEmpty()
                            ? "the ledger has no run " + run + "; `sillok runs` lists them"
                            : "several runs begin with " + run + ": " + String.join(", ", found));
        }
        return found.get(0);
    }

    /** It caches its decisions, so use one for each request. */
    public DraftAccess drafts() {
        return new DraftAccess(ledger, actor);
    }

    public boolean exists(String run) {
        return ledger.store().end(Streams.RUN.stream(run)).isPresent();
    }

    public RunState state(String run) {
        return ledger.get().load(RunState.KIND, Streams.RUN.stream(run));
    }

    /** The entry that opened it. */
    public Entry opening(String run) {
        return ledger.store().commits(Streams.RUN.stream(run)).get(0).entries().get(0);
    }

    /** The history of the run that a user names, if the actor may read it. */
    public RunHistory named(String run) {
        return history(drafts().visible(id(run)));
    }

    /** A run's events, with their signatures and their signers' authority verified. */
    public RunHistory history(String run) {
        RunHistory history = RunHistory.read(ledger.get(), run);
        if (!ledger.isBundle()) {
            PartialVerifier.check(ledger.get(), history.facts(), history.state().parts(run));
        }
        return history;
    }

    /** The same for one stream, which may be part of a run. */
    public List<Fact> signed(String stream) {
        Ledger open = ledger.get();
        List<Fact> facts = open.read(stream);
        if (!ledger.isBundle()) {
            Stream<Fact> run = Streams.runOf(stream).stream().flatMap(id -> open.read(Streams.RUN.stream(id)).stream());
            PartialVerifier.check(open, Stream.concat(run, facts.stream()).toList(), List.of());
        }
        return facts;
    }

    /** Every call to a language model that a run made, for its cases, its extraction or its head-to-head. */
    public List<Call> calls(RunHistory history) {
        Stream<Fact> others = Stream.concat(
                        history.state().pieces(history.run()).stream(),
                        Stream.of(Streams.HEAD_TO_HEAD.stream(history.run())))
                .flatMap(stream -> ledger.get().read(stream).stream());
        return Stream.concat(history.facts().stream(), others)
                .flatMap(fact -> fact.event() instanceof Called called ? Stream.of(called.call()) : Stream.empty())
                .toList();
    }

    /** The report as it was issued, or would be. */
    public RunReport atClose(RunHistory history) {
        return OldRuns.project(ledger.get(), history, At.CLOSE, null).report();
    }

    public Projection latest(RunHistory history) {
        return OldRuns.project(ledger.get(), history, At.LATEST, null);
    }
}
