package dev.sillok.replay;

import dev.sillok.check.cases.RecordedPorts;
import dev.sillok.check.lineage.SourceSet;
import dev.sillok.check.prose.ProseScan;
import dev.sillok.check.runner.SnapshotCache;
import dev.sillok.coherence.Corpus;
import dev.sillok.coherence.CorpusPart;
import dev.sillok.coherence.MergeCommand;
import dev.sillok.coherence.Merges;
import dev.sillok.coherence.proposals.Proposer;
import dev.sillok.ledger.Damage;
import dev.sillok.ledger.Event;
import dev.sillok.ledger.Fact;
import dev.sillok.ledger.Ledger;
import dev.sillok.record.CaseEvent;
import dev.sillok.record.CaseEvent.ClaimFrozen;
import dev.sillok.record.CaseEvent.SourcesReceived;
import dev.sillok.record.MergeEvent;
import dev.sillok.record.MergeEvent.MergeProposed;
import dev.sillok.record.ProseEvent;
import dev.sillok.record.RowCounts;
import dev.sillok.record.RunEvent;
import dev.sillok.record.RunEvent.ClaimSubmitted;
import dev.sillok.record.RunEvent.CoherenceOpened;
import dev.sillok.record.RunEvent.RunCancelled;
import dev.sillok.record.RunEvent.SnapshotAdmitted;
import dev.sillok.record.RunEvent.SnapshotExcluded;
import dev.sillok.record.Streams;
import dev.sillok.record.coherence.Merge;
import dev.sillok.report.Projection;
import dev.sillok.report.graph.CaseGraph;
import dev.sillok.report.graph.EvidenceGraph;
import dev.sillok.report.graph.Node;
import dev.sillok.report.graph.RunHistory;
import dev.sillok.report.output.JsonOutput;
import dev.sillok.run.RunCommand;
import dev.sillok.run.RunState;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Decides a run again from its recorded inputs, with no model, index or clock, and compares event with event. */
final class Execution {
    private Execution() {}

    static Optional<String> firstDifference(Ledger ledger, RunHistory history, Projection projection) {
        RunState run = history.state();
        Optional<String> prose = compare(
                ledger,
                "the scan of prose",
                history.all(ProseEvent.class).map(Node::event).toList(),
                ProseExecution.again(history, run),
                run.isClosed() && !run.isCancelled());
        if (prose.isPresent()) {
            return prose;
        }
        if (run.opening() instanceof CoherenceOpened opened) {
            return run.isClosed()
                    ? rows(ledger, history, run, projection.corpus())
                            .or(() -> proposals(ledger, history, opened, projection))
                    : Optional.empty();
        }
        var snapshots = new SnapshotCache(ledger, run, (stream, content, text) -> {
            throw new Damage("the ledger has no atoms for content " + content);
        });
        EvidenceGraph graph = EvidenceGraph.of(history);
        // A cancelled run closed wherever it stood, so its admissions and lineage may stop short.
        boolean complete = run.isClosed() && !run.isCancelled();
        return admissions(ledger, history, complete)
                .or(() -> run.pools().stream()
                        .flatMap(pool -> cases(ledger, graph, snapshots, pool, complete).stream())
                        .findFirst());
    }

    /** The cases of the claims that share some sources, and then the lineage of those. */
    private static Optional<String> cases(
            Ledger ledger, EvidenceGraph graph, SnapshotCache snapshots, List<ClaimSubmitted> pool, boolean complete) {
        ClaimSubmitted first = pool.get(0);
        SourceSet sources = snapshots.sourceSet(first);
        List<Event> lineage =
                graph.lineage(first.scope()).stream().map(Fact::event).toList();
        for (ClaimSubmitted submitted : pool) {
            CaseGraph claim = graph.cases().get(submitted.claim());
            // Otherwise the sources may never have been decomposed.
            if (claim.last(ClaimFrozen.class).isPresent() || !lineage.isEmpty()) {
                snapshots.fill(sources, submitted);
            }
            List<CaseEvent> again = RecordedPorts.of(claim.events(), snapshots.context(submitted, sources));
            Optional<String> difference =
                    compare(ledger, "claim " + submitted.id(), claim.events(), again, graph.isClosed());
            if (difference.isPresent()) {
                return difference;
            }
        }
        if (!graph.isClosed()) {
            return Optional.empty();
        }
        if (first.tracing() != null && lineage.size() > sources.learned().size()) {
            // A trace can be stopped between recording an arrival's lineage and its own next step.
            sources.catchUp(graph.cases()
                    .get(first.claim())
                    .all(SourcesReceived.class)
                    .map(received -> received.event().snapshots())
                    .toList());
        }
        return compare(ledger, "the lineage of claim " + first.id(), lineage, sources.learned(), complete);
    }

    /** The corpus, submitted again, must give the recorded rows: all that the run announced unless it was cancelled, and no others. */
    private static Optional<String> rows(Ledger ledger, RunHistory history, RunState run, Corpus corpus) {
        RowCounts opened = run.rows();
        List<Corpus> parts = corpus.parts();
        IntPredicate wrong = surplus -> run.isCancelled() ? surplus > 0 : surplus != 0;
        if (IntStream.of(
                        corpus.claims().size() - opened.claims(),
                        corpus.rejected().size() - opened.rejected(),
                        parts.size() - opened.parts())
                .anyMatch(wrong)) {
            return Optional.of("the run announced %s claims and %s rejected rows, and recorded %s and %s"
                    .formatted(
                            opened.claims(),
                            opened.rejected(),
                            corpus.claims().size(),
                            corpus.rejected().size()));
        }
        return IntStream.range(0, parts.size())
                .mapToObj(part -> compare(
                        ledger,
                        "part " + part + " of the corpus",
                        ledger.read(Streams.CORPUS.stream(history.run(), part)).stream()
                                .map(Fact::event)
                                .toList(),
                        new CorpusPart().decide(parts.get(part)),
                        !run.isCancelled()))
                .flatMap(Optional::stream)
                .findFirst();
    }

    /** What the system proposed, after the merges that the run was given, must be what it would propose again. */
    private static Optional<String> proposals(
            Ledger ledger, RunHistory history, CoherenceOpened opened, Projection projection) {
        var given = new Merges();
        var recorded = new ArrayList<MergeEvent>();
        history.all(MergeEvent.class).map(Node::event).forEachOrdered(event -> {
            if (event instanceof MergeProposed proposed
                    && proposed.merge() >= opened.merges()
                    && !proposed.reasons().isEmpty()) {
                recorded.add(event);
            } else if (recorded.isEmpty()) {
                given.evolve(event);
            }
        });
        boolean due = opened.propose() && !history.state().isCancelled();
        boolean prose = history.first(ProseEvent.class).isPresent();
        List<Merge> again = prose
                ? ProseScan.merges(history.all(ProseEvent.class).map(Node::event), given.all())
                : due || !recorded.isEmpty() ? Proposer.propose(projection.index(), given.all()) : List.of();
        // Only a scan of prose can be cancelled between its rulings and their merges.
        boolean complete = !(prose && history.state().isCancelled());
        return compare(
                ledger, "the proposal of merges", recorded, given.decide(new MergeCommand.Propose(again)), complete);
    }

    private static Optional<String> admissions(Ledger ledger, RunHistory history, boolean complete) {
        var state = new RunState();
        var recorded = new ArrayList<RunEvent>();
        for (Fact fact : history.facts()) {
            if (fact.event() instanceof SnapshotAdmitted || fact.event() instanceof SnapshotExcluded) {
                recorded.add((RunEvent) fact.event());
            } else if (fact.event() instanceof RunEvent input && !(input instanceof RunCancelled)) {
                state.evolve(input);
            }
        }
        var again = new ArrayList<RunEvent>();
        while (state.needsAdmission()) {
            List<RunEvent> decided = state.decide(new RunCommand.Admit());
            decided.forEach(state::evolve);
            again.addAll(decided);
        }
        return compare(ledger, "admission", recorded, again, complete);
    }

    /** @param complete false if the record need only agree as far as it goes */
    private static Optional<String> compare(
            Ledger ledger, String what, List<? extends Event> recorded, List<? extends Event> again, boolean complete) {
        return IntStream.range(0, complete ? Math.max(recorded.size(), again.size()) : recorded.size())
                .filter(i -> i >= recorded.size()
                        || i >= again.size()
                        || !recorded.get(i).equals(again.get(i)))
                .mapToObj(i -> "%s differs at its event %s:\n  recorded: %s\n  replayed: %s"
                        .formatted(what, i, describe(ledger, recorded, i), describe(ledger, again, i)))
                .findFirst();
    }

    private static String describe(Ledger ledger, List<? extends Event> events, int index) {
        return index < events.size()
                ? ledger.types().of(events.get(index)).recorded().type() + " "
                        + JsonOutput.line(events.get(index)).strip()
                : "nothing";
    }
}
