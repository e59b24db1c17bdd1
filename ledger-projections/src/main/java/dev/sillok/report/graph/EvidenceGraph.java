package dev.sillok.report.graph;

import static java.util.Objects.requireNonNull;

import dev.sillok.circuit.Provider;
import dev.sillok.ledger.Content;
import dev.sillok.ledger.Entry;
import dev.sillok.ledger.Fact;
import dev.sillok.ledger.axon.Handlers;
import dev.sillok.record.CaseEvent;
import dev.sillok.record.CaseEvent.TaskOpened;
import dev.sillok.record.LineageEvent;
import dev.sillok.record.LineageEvent.Edge;
import dev.sillok.record.RunEvent.AnswerSubmitted;
import dev.sillok.record.RunEvent.AnswersRead;
import dev.sillok.record.RunEvent.ClaimSubmitted;
import dev.sillok.record.RunEvent.ResponseGiven;
import dev.sillok.record.RunEvent.RunClosed;
import dev.sillok.record.RunEvent.RunOpened;
import dev.sillok.record.RunEvent.SnapshotAdmitted;
import dev.sillok.record.RunEvent.SnapshotExcluded;
import dev.sillok.record.RunEvent.SnapshotTaken;
import dev.sillok.record.RunEvent.SourceUnreadable;
import dev.sillok.record.Streams;
import dev.sillok.snapshot.CodePoints;
import dev.sillok.snapshot.Layout;
import dev.sillok.snapshot.Span;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.axonframework.eventhandling.EventHandler;
import org.jspecify.annotations.Nullable;

/** Claims joined, through the passages that were weighed for them, to the snapshots that spoke. */
public final class EvidenceGraph {
    private final List<CaseGraph> cases = new ArrayList<>();
    private final SortedMap<Integer, Node<SnapshotTaken>> snapshots = new TreeMap<>();
    private final List<SourceUnreadable> unreadable = new ArrayList<>();
    private final Map<Integer, List<Node<SnapshotAdmitted>>> admitted = new HashMap<>();
    private final Map<Integer, List<Node<SnapshotExcluded>>> excluded = new HashMap<>();
    private final List<Node<ResponseGiven>> responses = new ArrayList<>();
    private final List<AnswerSubmitted> answers = new ArrayList<>();
    private final Map<Integer, ManuscriptGraph> answersByClaim = new HashMap<>();
    private final Map<Integer, List<Fact>> lineage = new HashMap<>();
    // Filled as they are asked for, by any of the threads that read one graph.
    private final Map<Integer, Optional<CodePoints>> texts = new ConcurrentHashMap<>();
    private final Map<Integer, Layout> layouts = new ConcurrentHashMap<>();
    private final Map<Integer, Upstreams> upstreams = new ConcurrentHashMap<>();
    private @Nullable Node<RunOpened> opened;
    private @Nullable AnswersRead answersRead;
    private boolean closed;

    private final RunHistory history;
    private final Optional<ManuscriptGraph> manuscript;

    private EvidenceGraph(RunHistory history) {
        this.history = history;
        this.manuscript = ManuscriptGraph.of(history);
    }

    public static EvidenceGraph of(RunHistory history) {
        return Handlers.project(history.facts().stream(), new EvidenceGraph(history));
    }

    @EventHandler
    void on(RunOpened event, Entry entry) {
        opened = new Node<>(entry, event);
    }

    @EventHandler
    void on(ClaimSubmitted event, Entry entry) {
        cases.add(new CaseGraph(new Node<>(entry, event)));
    }

    @EventHandler
    void on(AnswersRead event) {
        answersRead = event;
    }

    @EventHandler
    void on(AnswerSubmitted event) {
        var text = new ManuscriptGraph(event);
        answers.add(event);
        event.claims().forEach(claim -> answersByClaim.put(claim, text));
    }

    @EventHandler
    void on(SnapshotTaken event, Entry entry) {
        snapshots.put(event.snapshot(), new Node<>(entry, event));
    }

    @EventHandler
    void on(SourceUnreadable event) {
        unreadable.add(event);
    }

    @EventHandler
    void on(SnapshotAdmitted event, Entry entry) {
        admitted.computeIfAbsent(event.scope(), unused -> new ArrayList<>()).add(new Node<>(entry, event));
    }

    @EventHandler
    void on(SnapshotExcluded event, Entry entry) {
        excluded.computeIfAbsent(event.scope(), unused -> new ArrayList<>()).add(new Node<>(entry, event));
    }

    @EventHandler
    void on(CaseEvent event, Entry entry) {
        cases.get(Streams.claimOf(entry.stream())).add(new Fact(entry, event));
    }

    @EventHandler
    void on(LineageEvent event, Entry entry) {
        lineage.computeIfAbsent(Streams.claimOf(entry.stream()), unused -> new ArrayList<>())
                .add(new Fact(entry, event));
    }

    @EventHandler
    void on(ResponseGiven event, Entry entry) {
        responses.add(new Node<>(entry, event));
    }

    @EventHandler
    void on(RunClosed event) {
        closed = true;
    }

    public Node<RunOpened> opened() {
        return requireNonNull(opened);
    }

    public Optional<ManuscriptGraph> manuscript() {
        return manuscript;
    }

    /** The report or the answer that a claim was taken from. */
    public Optional<ManuscriptGraph> manuscript(int claim) {
        return manuscript.or(() -> Optional.ofNullable(answersByClaim.get(claim)));
    }

    /** Empty unless the claims were taken from a set of answers. */
    public Optional<AnswersRead> answersRead() {
        return Optional.ofNullable(answersRead);
    }

    public List<AnswerSubmitted> answers() {
        return Collections.unmodifiableList(answers);
    }

    public boolean isClosed() {
        return closed;
    }

    public List<CaseGraph> cases() {
        return Collections.unmodifiableList(cases);
    }

    public Collection<Node<SnapshotTaken>> snapshots() {
        return Collections.unmodifiableCollection(snapshots.values());
    }

    public Node<SnapshotTaken> snapshot(int number) {
        return requireNonNull(snapshots.get(number));
    }

    public List<SourceUnreadable> unreadable() {
        return Collections.unmodifiableList(unreadable);
    }

    public List<Node<SnapshotAdmitted>> admitted(int scope) {
        return admitted.getOrDefault(scope, List.of());
    }

    public List<Node<SnapshotExcluded>> excluded(int scope) {
        return excluded.getOrDefault(scope, List.of());
    }

    public List<Node<ResponseGiven>> responses() {
        return Collections.unmodifiableList(responses);
    }

    /** What is recorded under a scope, which is that of the first claim with those sources. */
    public List<Fact> lineage(int scope) {
        return lineage.getOrDefault(scope, List.of());
    }

    /** Every edge that was found among one claim's sources. */
    public Stream<Node<Edge>> edges(CaseGraph claim) {
        return history.state().pools().stream()
                .filter(pool -> pool.stream()
                        .anyMatch(fellow ->
                                fellow.claim() == claim.claim().event().claim()))
                .flatMap(pool -> Node.select(lineage(pool.get(0).scope()), Edge.class));
    }

    /** Those that lead to a source in hand, for looking up by either end. */
    public synchronized Upstreams upstreams(CaseGraph claim) {
        if (upstreams.isEmpty()) {
            history.state().pools().forEach(pool -> {
                var shared = new Upstreams(
                        Node.select(lineage(pool.get(0).scope()), Edge.class).map(Node::event));
                pool.forEach(fellow -> upstreams.put(fellow.claim(), shared));
            });
        }
        return requireNonNull(upstreams.get(claim.claim().event().claim()));
    }

    /** The URL, name or source that a task is for. */
    public String about(TaskOpened task) {
        if (task.locator() != null) {
            return locator(task.locator());
        }
        return (task.action() == Provider.Action.SEARCH ? "the origin of " : "") + sourceId(task.snapshot());
    }

    /** The user's id for a snapshot. */
    public String sourceId(int snapshot) {
        return snapshot(snapshot).event().id().shown();
    }

    /** The words at a span. They are always cut from the snapshot, so a quote cannot differ from its source. */
    public String quote(Span span) {
        return texts.computeIfAbsent(
                        span.snapshot(),
                        number -> snapshot(number).event().content().find().map(CodePoints::new))
                .map(text -> text.slice(span.start(), span.end()))
                .orElse(Content.GONE);
    }

    /** The URL that a link at this span leads to, or else the words there. */
    public String locator(Span span) {
        return layout(span).url(span).orElseGet(() -> quote(span));
    }

    /** The page on which a span starts, if its source has pages. */
    public @Nullable Integer page(Span span) {
        return layout(span).pageAt(span.start());
    }

    private Layout layout(Span span) {
        return layouts.computeIfAbsent(
                span.snapshot(), number -> snapshot(number).event().layout());
    }
}
