package dev.sillok.replay;

import dev.sillok.check.cases.RecordedPorts;
import dev.sillok.check.lineage.SourceSet;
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
import dev.sillok.record.CaseEvent.CaseStopped;
import dev.sillok.record.MergeEvent;
import dev.sillok.record.MergeEvent.MergeProposed;
import dev.sillok.record.RowCounts;
import dev.sillok.record.RunEvent;
import dev.sillok.record.RunEvent.ClaimSubmitted;
import dev.sillok.record.RunEvent.CoherenceOpened;
import dev.sillok.record.RunEvent.SnapshotAdmitted;
import dev.sillok.record.RunEvent.SnapshotExcluded;
import dev.sillok.record.StopReason;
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
import java.util.stream.IntStream;

/** Decides a run again from its recorded inputs, with no model, index or clock, and compares event with event. */
final class Execution {
    private Execution() {}

    static Optional<String> firstDifference(Ledger ledger, RunHistory history, Projection projection) {
        RunState run = history.state();
        if (run.opening() instanceof CoherenceOpened opened) {
            return run.isClosed()
                    ? rows(ledger, history, run.rows(), projection.corpus())
                            .or(() -> proposals(ledger, history, opened, projection))
                    : Optional.empty();
        }
        var snapshots = new SnapshotCache(ledger, run, (stream, content, text) -> {
            throw new Damage("the ledger has no atoms for content " + content);
        });
        EvidenceGraph graph = EvidenceGraph.of(history);
        return admissions(ledger, history, run.isClosed())
                .or(() -> run.pools().stream()
                        .flatMap(pool -> cases(ledger, graph, snapshots, pool).stream())
                        .findFirst());
    }

    /** The cases of the claims that share some sources, and then the lineage of those. */
    private static Optional<String> cases(
            Ledger ledger, EvidenceGraph graph, SnapshotCache snapshots, List<ClaimSubmitted> pool) {
        ClaimSubmitted first = pool.get(0);
        SourceSet held = snapshots.sourceSet(first);
        for (ClaimSubmitted submitted : pool) {
            CaseGraph claim = graph.cases().get(submitted.claim());
            if (!neverSawSources(claim)) {
                snapshots.fill(held, submitted);
            }
            List<CaseEvent> again = RecordedPorts.of(claim.events(), snapshots.context(submitted, held));
            Optional<String> difference =
                    compare(ledger, "claim " + submitted.id(), claim.events(), again, graph.isClosed());
            if (difference.isPresent()) {
                return difference;
            }
        }
        List<Event> recorded =
                graph.lineage(first.scope()).stream().map(Fact::event).toList();
        return graph.isClosed()
                ? compare(ledger, "the lineage of claim " + first.id(), recorded, held.learned(), true)
                : Optional.empty();
    }

    /** The corpus, submitted again, must give the recorded rows: all that the run announced, and no others. */
    private static Optional<String> rows(Ledger ledger, RunHistory history, RowCounts opened, Corpus corpus) {
        List<Corpus> parts = corpus.parts();
        if (corpus.claims().size() != opened.claims()
                || corpus.rejected().size() != opened.rejected()
                || parts.size() != opened.parts()) {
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
                        true))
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
        List<Merge> again =
                opened.propose() || !recorded.isEmpty() ? Proposer.propose(projection.index(), given.all()) : List.of();
        return compare(ledger, "the proposal of merges", recorded, given.decide(new MergeCommand.Propose(again)), true);
    }

    private static boolean neverSawSources(CaseGraph claim) {
        return claim.events().isEmpty()
                || claim.last(CaseStopped.class)
                        .filter(stop ->
                                StopReason.DECOMPOSER_ERROR.equals(stop.event().reason()))
                        .isPresent();
    }

    private static Optional<String> admissions(Ledger ledger, RunHistory history, boolean closed) {
        var state = new RunState();
        var recorded = new ArrayList<RunEvent>();
        for (Fact fact : history.facts()) {
            if (fact.event() instanceof SnapshotAdmitted || fact.event() instanceof SnapshotExcluded) {
                recorded.add((RunEvent) fact.event());
            } else if (fact.event() instanceof RunEvent input) {
                state.evolve(input);
            }
        }
        var again = new ArrayList<RunEvent>();
        while (state.needsAdmission()) {
            List<RunEvent> decided = state.decide(new RunCommand.Admit());
            decided.forEach(state::evolve);
            again.addAll(decided);
        }
        return compare(ledger, "admission", recorded, again, closed);
    }

    /** A run that is still open need only agree as far as it has come. */
    private static Optional<String> compare(
            Ledger ledger, String what, List<? extends Event> recorded, List<? extends Event> again, boolean closed) {
        return IntStream.range(0, closed ? Math.max(recorded.size(), again.size()) : recorded.size())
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
