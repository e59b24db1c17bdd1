package dev.sillok.report;

import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import dev.sillok.coherence.Corpus;
import dev.sillok.coherence.Merges;
import dev.sillok.coherence.scan.Delta;
import dev.sillok.coherence.scan.Findings;
import dev.sillok.coherence.scan.Index;
import dev.sillok.coherence.scan.MergeStake;
import dev.sillok.coherence.scan.Proposer;
import dev.sillok.coherence.scan.Quotes;
import dev.sillok.coherence.scan.Scan;
import dev.sillok.ledger.Ledger;
import dev.sillok.ledger.Refusal;
import dev.sillok.ledger.Words;
import dev.sillok.ledger.transparency.Checkpoint;
import dev.sillok.ledger.transparency.Printable;
import dev.sillok.record.RunEvent.CoherenceOpened;
import dev.sillok.record.RunEvent.SnapshotTaken;
import dev.sillok.record.actors.Roster;
import dev.sillok.record.coherence.Labels;
import dev.sillok.record.coherence.Merge;
import dev.sillok.record.coherence.Relation;
import dev.sillok.record.coherence.StructuredClaim;
import dev.sillok.report.graph.CorpusRows;
import dev.sillok.report.graph.EvidenceGraph;
import dev.sillok.report.graph.Node;
import dev.sillok.report.graph.RunHistory;
import dev.sillok.report.graph.SourceClaims;
import dev.sillok.snapshot.Span;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A run loaded up to one position, from which its report and any number of alternates can be had. */
public final class Projection {
    private final RunHistory history;
    private final Checkpoint checkpoint;
    private final EvidenceGraph graph;
    private final Corpus corpus;
    private final int removed;
    private final Index index;
    private final Merges merges;
    private final @Nullable LocalDate on;
    private final Quotes quotes;
    private @Nullable Scan scan;

    /** @param day the one day to ask about, in place of what the run asked */
    public Projection(Ledger ledger, RunHistory whole, At at, @Nullable LocalDate day) {
        long size = at.size(ledger, whole);
        Roster roster = Roster.before(size, ledger.read(Roster.STREAM));
        this.checkpoint = new Checkpoint(roster.origin().name(), size, ledger.root(size));
        this.history = whole.before(size);
        this.graph = EvidenceGraph.of(history);
        this.merges = history.merges();
        Optional<CoherenceOpened> opened = history.first(CoherenceOpened.class).map(Node::event);
        if (opened.isEmpty() && day != null) {
            throw new Refusal(
                    "--on: only a coherence run is asked about a day, and run " + history.run() + " is a check");
        }
        CorpusRows rows = CorpusRows.of(history.rows(ledger, size));
        this.corpus = opened.isPresent() ? rows.corpus() : SourceClaims.of(graph);
        this.removed = rows.missing() + merges.redacted();
        this.index = new Index(corpus.claims(), corpus.relations());
        this.on = day != null
                ? day
                : opened.map(CoherenceOpened::on).map(LocalDate::parse).orElse(null);
        Map<String, Integer> snapshots = graph.snapshots().stream()
                .map(Node::event)
                .collect(toMap(snapshot -> snapshot.id().shown(), SnapshotTaken::snapshot, (first, again) -> first));
        this.quotes = claim -> quote(claim, snapshots.get(claim.source()));
    }

    private Optional<String> quote(StructuredClaim claim, @Nullable Integer snapshot) {
        StructuredClaim.Extent span = claim.span();
        return snapshot == null
                        || span == null
                        || !span.liesWithin(graph.snapshot(snapshot).event().length())
                ? Optional.empty()
                : Optional.of(graph.quote(new Span(snapshot, span.start(), span.end())));
    }

    public RunReport report() {
        return report(scan().findings(quotes));
    }

    /** With the view's merges confirmed and rejected. */
    public RunReport report(View view) {
        return view.named().isEmpty()
                ? report()
                : report(scan().under(view.applyTo(merges.all())).findings(quotes));
    }

    /** What the run's merges, as they stand at a later position, do to this report. */
    public Delta delta(List<Merge> later) {
        return scan().under(later).delta(quotes);
    }

    public List<MergeStake> stakes(List<Merge> later) {
        return scan().under(later).findings(Quotes.NONE).merges();
    }

    /** @throws Refusal if the merge could change nothing, which is most likely a slip */
    public void checkNew(Merge merge) {
        for (String name : List.of(merge.a(), merge.b())) {
            if (!index.knows(merge.kind(), name)) {
                throw new Refusal("no stated claim of the run has the %s %s"
                        .formatted(Words.of(merge.kind()), Printable.quote(name)));
            }
        }
        if (Labels.key(merge.a()).equals(Labels.key(merge.b()))) {
            throw new Refusal("those names are one already: letter case and spacing do not count");
        }
        merges().stream()
                .filter(known -> known.pair().equals(merge.pair()))
                .findFirst()
                .ifPresent(known -> {
                    throw new Refusal("that merge has been proposed already, as " + known.id());
                });
    }

    public List<Merge> merges() {
        return merges.all();
    }

    /** What the system would propose, given the merges that are known. */
    public List<Merge> proposals(List<Merge> known) {
        return Proposer.propose(index, known);
    }

    public Corpus corpus() {
        return corpus;
    }

    private Scan scan() {
        if (scan == null) {
            scan = Scan.of(index, merges.all(), on);
        }
        return scan;
    }

    private RunReport report(Findings findings) {
        Optional<Node<CoherenceOpened>> found = history.first(CoherenceOpened.class);
        if (found.isEmpty()) {
            return Reports.ofCheck(history, graph, findings, checkpoint);
        }
        Node<CoherenceOpened> opened = found.get();
        return new CoherenceReport(
                history.run(),
                graph.isClosed(),
                opened.entry().recordedAt(),
                opened.entry().actor(),
                opened.event().subject(),
                on == null ? null : on.toString(),
                findings,
                corpus.rejected(),
                silentSources(),
                Reports.responses(graph, List.of()),
                Waiver.of(history),
                counts(),
                checkpoint);
    }

    private List<CoherenceReport.SilentSource> silentSources() {
        Set<String> named =
                corpus.claims().stream().map(StructuredClaim::source).collect(toSet());
        return Stream.concat(
                        graph.snapshots().stream()
                                .map(snapshot -> new CoherenceReport.SilentSource(
                                        snapshot.event().id().shown(), null)),
                        graph.unreadable().stream()
                                .map(source -> new CoherenceReport.SilentSource(
                                        source.id().shown(), source.reason().shown())))
                .filter(source -> !named.contains(source.id()))
                .toList();
    }

    private CoherenceReport.Counts counts() {
        int claims = corpus.claims().size();
        int stated = (int) corpus.claims().stream()
                .filter(claim -> claim.modality() == StructuredClaim.Modality.STATED)
                .count();
        return new CoherenceReport.Counts(
                claims,
                index.size(),
                claims - stated,
                stated - index.size(),
                corpus.rejected().size(),
                removed,
                (int) corpus.relations().stream()
                        .filter(relation -> relation.cardinality() == Relation.Cardinality.FUNCTIONAL)
                        .count(),
                graph.snapshots().size() + graph.unreadable().size());
    }
}
