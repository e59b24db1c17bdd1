package dev.sillok.check.lineage;

import static java.util.Objects.requireNonNull;

import dev.sillok.record.LineageEvent;
import dev.sillok.record.LineageEvent.Edge;
import dev.sillok.snapshot.Imprint;
import dev.sillok.snapshot.Locators;
import dev.sillok.snapshot.Snapshot;
import dev.sillok.snapshot.Succession;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.stream.Stream;

/**
 * The sources in hand, and their lineage. A check's are all there from the start, and shared between its claims; a
 * trace's grow as they arrive.
 */
public final class SourceSet {
    private static final int LONGEST_CHAIN = 16;

    private final IntFunction<Snapshot> byNumber;
    private final Set<Integer> admissible;
    private final Linker linker;
    private final SortedMap<Integer, Snapshot> snapshots = new TreeMap<>();
    private final Map<String, List<Snapshot>> versions = new HashMap<>();
    private final Map<Integer, String> pages = new HashMap<>();
    private final Succession succession = new Succession();
    private final Map<String, List<Integer>> noticesByDomain = new HashMap<>();
    private final Map<String, String> publishers = new HashMap<>();
    private final Map<Integer, Integer> arrival = new HashMap<>();
    private final LineageGraph graph = new LineageGraph(Comparator.<Integer, Instant>comparing(
                    source -> get(source).imprint().date().orElse(Instant.MAX))
            .thenComparing(source -> arrival.getOrDefault(source, 0)));
    private final List<LineageEvent> learned = new ArrayList<>();
    private int batches;

    /**
     * @param admissible the snapshots that passed the cutoff, which are all that may come
     * @param excluded those that did not
     */
    public SourceSet(IntFunction<Snapshot> byNumber, Collection<Integer> admissible, Collection<Imprint> excluded) {
        this.byNumber = byNumber;
        this.admissible = new HashSet<>(admissible);
        this.linker = new Linker(excluded);
    }

    /** Takes in those of the batches that it has not seen. Each source is read and linked once. */
    public void catchUp(List<List<Integer>> arrivals) {
        for (; batches < arrivals.size(); batches++) {
            List<Snapshot> batch =
                    arrivals.get(batches).stream().map(byNumber::apply).toList();
            batch.forEach(this::hold);
            linker.add(batch).forEach(this::learn);
        }
    }

    private void hold(Snapshot source) {
        snapshots.put(source.number(), source);
        arrival.put(source.number(), arrival.size());
        Imprint imprint = source.imprint();
        imprint.page().ifPresent(page -> {
            pages.put(source.number(), page);
            versions.computeIfAbsent(page, unused -> new ArrayList<>()).add(source);
        });
        succession.add(source.number(), imprint);
        publisher(source.number())
                .ifPresent(publisher -> Stream.concat(
                                LinkedSource.outlets(imprint).stream(),
                                Speakers.masthead(source.text().toString()).stream())
                        .forEach(name -> publishers.putIfAbsent(name, publisher)));
        Marks.of(source).forEach(this::learn);
        if (imprint.domain() != null && isNotice(source.number())) {
            noticesByDomain
                    .computeIfAbsent(imprint.domain(), unused -> new ArrayList<>())
                    .add(source.number());
        }
    }

    private void learn(LineageEvent event) {
        learned.add(event);
        graph.add(event);
    }

    /** Lets these come too, which have been fetched and admitted since. */
    public void allow(Collection<Integer> more) {
        admissible.addAll(more);
    }

    public Snapshot get(int source) {
        return requireNonNull(snapshots.get(source));
    }

    public boolean has(int source) {
        return snapshots.containsKey(source);
    }

    public boolean mayCome(int source) {
        return admissible.contains(source) && !has(source);
    }

    public Set<Integer> numbers() {
        return Collections.unmodifiableSet(snapshots.keySet());
    }

    /** The version that supersedes this one, or else itself. */
    public int latest(int source) {
        return succession.latest(source);
    }

    /** Whether it can be evidence: it is in hand, and not superseded. */
    public boolean isCurrent(int source) {
        return has(source) && latest(source) == source;
    }

    public List<Snapshot> current() {
        return snapshots.values().stream()
                .filter(source -> isCurrent(source.number()))
                .toList();
    }

    /** All that is in hand from its URL, itself included. */
    public List<Snapshot> versions(int source) {
        return Optional.ofNullable(pages.get(source)).map(versions::get).orElse(List.of(get(source)));
    }

    /** Whether it says that it corrects or retracts something. */
    public boolean isNotice(int source) {
        return graph.mark(source, nature -> !nature.isOriginal()).isPresent();
    }

    public List<Integer> noticesOfItsPublisher(int source) {
        String domain = get(source).imprint().domain();
        return domain == null ? List.of() : noticesByDomain.getOrDefault(domain, List.of());
    }

    /** Its domain, or its outlet if it has no URL. */
    public Optional<String> publisher(int source) {
        Imprint imprint = get(source).imprint();
        return Optional.ofNullable(imprint.domain())
                .or(() -> LinkedSource.outlets(imprint).stream().findFirst());
    }

    /** The publisher in hand that goes by a name, given as its {@link Locators#key}. */
    public Optional<String> publisherCalled(String name) {
        return Optional.ofNullable(publishers.get(name));
    }

    /** The one that it and its near-copies go back to: the earliest, or one that this cites and that is dated no later. */
    public int firstCopy(int source) {
        int earliest = graph.copies(source).get(0);
        Set<Integer> passed = new HashSet<>();
        int first = earliest;
        while (passed.add(first) && passed.size() < LONGEST_CHAIN) {
            first = graph.from(first).stream()
                    .filter(edge -> edge.status() == Edge.Status.DIRECT && edge.kind() != Edge.Kind.REVISES)
                    .map(edge -> requireNonNull(edge.to()))
                    .filter(cited -> graph.copies(cited).get(0) == earliest)
                    .filter(cited ->
                            !get(earliest).imprint().isBefore(get(cited).imprint()))
                    .findFirst()
                    .orElse(first);
        }
        return first;
    }

    public boolean sharePublisher(int one, int other) {
        String domain = get(one).imprint().domain();
        return one == other
                || (domain != null && domain.equals(get(other).imprint().domain()));
    }

    public LineageGraph graph() {
        return graph;
    }

    /** Every edge and mark, in the order found. */
    public List<LineageEvent> learned() {
        return Collections.unmodifiableList(learned);
    }
}
