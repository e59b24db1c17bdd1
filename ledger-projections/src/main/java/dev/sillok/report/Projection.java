package dev.sillok.report;

import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import dev.sillok.coherence.Corpus;
import dev.sillok.coherence.Merges;
import dev.sillok.coherence.scan.Delta;
import dev.sillok.coherence.scan.Finding;
import dev.sillok.coherence.scan.Findings;
import dev.sillok.coherence.scan.Index;
import dev.sillok.coherence.scan.MergeDecision;
import dev.sillok.coherence.scan.MergeStake;
import dev.sillok.coherence.scan.Quotes;
import dev.sillok.coherence.scan.Scan;
import dev.sillok.ledger.Content;
import dev.sillok.ledger.Ledger;
import dev.sillok.ledger.Refusal;
import dev.sillok.ledger.Words;
import dev.sillok.ledger.transparency.Checkpoint;
import dev.sillok.ledger.transparency.Printable;
import dev.sillok.record.CaseEvent.EvidenceStructured;
import dev.sillok.record.ProseEvent.ScanStarted;
import dev.sillok.record.RunEvent.CoherenceOpened;
import dev.sillok.record.RunEvent.RunCancelled;
import dev.sillok.record.RunEvent.SnapshotTaken;
import dev.sillok.record.actors.Roster;
import dev.sillok.record.coherence.Labels;
import dev.sillok.record.coherence.Merge;
import dev.sillok.record.coherence.Relation;
import dev.sillok.record.coherence.StructuredClaim;
import dev.sillok.record.coherence.Value;
import dev.sillok.report.graph.CorpusRows;
import dev.sillok.report.graph.EvidenceGraph;
import dev.sillok.report.graph.Node;
import dev.sillok.report.graph.ProseRows;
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
    private final CorpusRows rows;
    private final Derived derived;
    private final @Nullable IssuedReport issued;
    private final Merges merges;
    private final @Nullable LocalDate on;
    private final ProseFindings quotes;
    private final boolean mergesAsIssued;
    private final boolean asIssued;
    private @Nullable Index index;
    private @Nullable Scan scan;

    /**
     * @param day the one day to ask about, in place of what the run asked
     * @param issued for a run of other rules, what it issued, which then stands in for all that those rules worked out
     */
    public Projection(
            Ledger ledger,
            RunHistory whole,
            At at,
            @Nullable LocalDate day,
            Derived derived,
            @Nullable IssuedReport issued) {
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
        if (day != null && history.first(ScanStarted.class).isPresent()) {
            throw new Refusal("--on: only a table is asked about a day, and run " + history.run() + " is of prose");
        }
        this.rows = CorpusRows.of(history.rows(ledger, size));
        this.derived = derived;
        this.issued = graph.isClosed() ? issued : null;
        long closed = At.CLOSE.size(ledger, whole);
        this.asIssued = size == closed;
        this.mergesAsIssued =
                day == null && history.before(closed).merges().all().equals(merges.all());
        this.on = day != null
                ? day
                : opened.map(CoherenceOpened::on).map(LocalDate::parse).orElse(null);
        Map<String, Integer> snapshots = graph.snapshots().stream()
                .map(Node::event)
                .collect(toMap(snapshot -> snapshot.id().shown(), SnapshotTaken::snapshot, (first, again) -> first));
        this.quotes =
                new ProseFindings(new ProseRows(history, graph), claim -> quote(claim, snapshots.get(claim.source())));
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
        if (issued == null || !mergesAsIssued) {
            return report(scan().findings(quotes), derived.caveat(), Map.of());
        }
        // Findings that the report only counted can come from nowhere but another scan.
        return report(
                issued.findings(issued.isAbridged() ? scan().findings(quotes).unlisted() : List.of()),
                issued.isAbridged() ? derived.caveat() : issued.caveat(),
                asIssued ? issued.formats() : Map.of());
    }

    /** With the view's merges confirmed and rejected. */
    public RunReport report(View view) {
        return view.named().isEmpty()
                ? report()
                : report(scan().under(view.applyTo(merges.all())).findings(quotes), derived.caveat(), Map.of());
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
            if (!index().knows(merge.kind(), name)) {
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

    /** The rows of a coherence run. */
    public Corpus corpus() {
        return rows.corpus();
    }

    /** A row as a finding would cite it. */
    public Finding.Citation cite(StructuredClaim row) {
        return Finding.Citation.of(row, quotes);
    }

    public EvidenceGraph graph() {
        return graph;
    }

    /** The structured claims: a coherence run's rows, or what a check's sources say of its claims. */
    public Index index() {
        if (index == null && history.first(CoherenceOpened.class).isPresent()) {
            index = index(rows.corpus(), rows.values());
        } else if (index == null) {
            var said = new SourceClaims(graph, claim -> derived.all(EvidenceStructured.class, graph, claim));
            index = index(said.corpus(), said.values());
        }
        return index;
    }

    private Index index(Corpus corpus, Map<String, Value> values) {
        return new Index(
                quotes.prose().after(corpus).claims(), corpus.relations(), object -> derived.value(object, values));
    }

    private Scan scan() {
        if (scan == null) {
            scan = Scan.of(index(), merges.all(), on);
        }
        return scan;
    }

    private RunReport report(Findings scanned, Optional<String> caveat, Map<String, Content> bytes) {
        Findings findings = scanned.signed(MergeDecision.in(history.facts()));

        var edition = new Edition(history.opening().rules(), caveat.orElse(null), bytes);
        Optional<Node<CoherenceOpened>> found = history.first(CoherenceOpened.class);
        if (found.isEmpty()) {
            return Reports.ofCheck(history, graph, findings, checkpoint, derived, issued, edition);
        }
        Node<CoherenceOpened> opened = found.get();
        Corpus corpus = rows.corpus();
        ProseResult prose = ProseResult.of(history, quotes).orElse(null);
        return new CoherenceReport(
                history.run(),
                graph.isClosed(),
                history.first(RunCancelled.class).isPresent(),
                opened.entry().recordedAt(),
                opened.entry().actor(),
                opened.event().subject(),
                history.state().name(),
                on == null ? null : on.toString(),
                findings,
                corpus.rejected(),
                silentSources(corpus),
                Reports.responses(graph, List.of()),
                Waiver.of(history),
                prose == null ? counts(corpus) : counts(quotes.prose()),
                prose,
                corpus.hasFunctional(merges.all()),
                checkpoint,
                edition);
    }

    private List<CoherenceReport.SilentSource> silentSources(Corpus corpus) {
        Set<String> named = Stream.concat(
                        corpus.claims().stream().map(StructuredClaim::source),
                        quotes.prose().lines().stream().map(ProseRows.Line::source))
                .collect(toSet());
        boolean prose = history.first(ScanStarted.class).isPresent();
        return Stream.concat(
                        graph.snapshots().stream()
                                .map(Node::event)
                                .map(snapshot -> new CoherenceReport.SilentSource(
                                        snapshot.id().shown(),
                                        prose
                                                        && !snapshot.layout()
                                                                .unreadPages()
                                                                .isEmpty()
                                                ? Words.count(
                                                                snapshot.layout()
                                                                        .unreadPages()
                                                                        .size(),
                                                                "page") + " with no text"
                                                : null)),
                        graph.unreadable().stream()
                                .map(source -> new CoherenceReport.SilentSource(
                                        source.id().shown(), source.reason().shown())))
                .filter(source -> !named.contains(source.id()) || (prose && source.unreadable() != null))
                .toList();
    }

    private CoherenceReport.Counts counts(ProseRows prose) {
        int stated = (int) prose.lines().stream().filter(ProseRows.Line::stated).count();
        return new CoherenceReport.Counts(
                prose.lines().size(),
                stated,
                prose.lines().size() - stated,
                0,
                0,
                prose.missing() + merges.redacted(),
                0,
                graph.snapshots().size() + graph.unreadable().size());
    }

    private CoherenceReport.Counts counts(Corpus corpus) {
        int claims = corpus.claims().size();
        int stated = (int) corpus.claims().stream()
                .filter(claim -> claim.modality() == StructuredClaim.Modality.STATED)
                .count();
        int compared = (int) corpus.claims().stream().filter(Index::compares).count();
        return new CoherenceReport.Counts(
                claims,
                compared,
                claims - stated,
                stated - compared,
                corpus.rejected().size(),
                rows.missing() + merges.redacted(),
                (int) corpus.relations().stream()
                        .filter(relation -> relation.cardinality() == Relation.Cardinality.FUNCTIONAL)
                        .count(),
                graph.snapshots().size() + graph.unreadable().size());
    }
}
