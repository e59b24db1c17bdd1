package dev.sillok.check.lineage;

import static java.util.Objects.requireNonNull;

import dev.sillok.record.LineageEvent.Edge;
import dev.sillok.snapshot.Imprint;
import dev.sillok.snapshot.Snapshot;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Finds the edges among sources as they come. Its work for each is bounded, however many came before.
 *
 * <p>A source brings at most 100 edges that it states for its whole text, 100 for single sentences, 12 of shared wording
 * and one to its publisher. Each version of a page brings one more, and one when it is outdated.
 */
public final class Linker {
    private static final int STATED_STEPS = 8;

    private final Directory directory;
    private final Awaited awaited = new Awaited();
    private final Copies copies = new Copies();
    private final Newsrooms newsrooms = new Newsrooms();
    private final Map<String, Integer> publishers = new HashMap<>();
    private final Map<Integer, Imprint> imprints = new HashMap<>();
    private final Map<Integer, List<Integer>> stated = new HashMap<>();
    private final List<LinkedSource> linked = new ArrayList<>();

    /** @param excluded the sources that were supplied and did not pass the cutoff, whose texts it never sees */
    public Linker(Collection<Imprint> excluded) {
        directory = new Directory(excluded);
    }

    /** The edges that these add, and those of earlier sources that they change. It does not read their atoms. */
    public List<Edge> add(List<Snapshot> arrivals) {
        List<Edge> edges = new ArrayList<>();
        List<LinkedSource> sources = new ArrayList<>();
        for (Snapshot snapshot : arrivals) {
            LinkedSource source = new LinkedSource(snapshot, linked.size());
            linked.add(source);
            imprints.put(snapshot.number(), snapshot.imprint());
            sources.add(source);
            publisher(snapshot, edges);
        }
        // Copies then meet their original before each other.
        sources.sort(LinkedSource.OLDEST_FIRST);
        sources.forEach(source -> edges.addAll(directory.enter(source)));
        edges.addAll(awaited.changedBy(sources, directory));
        sources.forEach(source -> read(source, edges));
        edges.stream()
                .filter(edge -> edge.status() == Edge.Status.DIRECT && edge.kind() != Edge.Kind.REVISES)
                .forEach(edge -> stated.computeIfAbsent(edge.from(), unused -> new ArrayList<>(1))
                        .add(requireNonNull(edge.to())));
        edges.replaceAll(this::asStated);
        return edges;
    }

    /** Where no dates tell which of two copies came first, what they state outranks the order in which they came. */
    private Edge asStated(Edge edge) {
        if (edge.status() != Edge.Status.INFERRED || edge.kind() == Edge.Kind.SHARES_PUBLISHER) {
            return edge;
        }
        int upstream = requireNonNull(edge.to());
        if (imprint(upstream).isBefore(imprint(edge.from()))
                || !leads(upstream, edge.from())
                || leads(edge.from(), upstream)) {
            return edge;
        }
        var basis = List.of(edge.basis().get(1), edge.basis().get(0));
        return new Edge(upstream, edge.from(), edge.kind(), edge.status(), true, null, basis);
    }

    private boolean leads(int from, int to) {
        List<Integer> reached = new ArrayList<>(List.of(from));
        for (int next = 0; next < Math.min(reached.size(), STATED_STEPS) && !reached.contains(to); next++) {
            reached.addAll(stated.getOrDefault(reached.get(next), List.of()));
        }
        return reached.contains(to);
    }

    private Imprint imprint(int source) {
        return requireNonNull(imprints.get(source));
    }

    /** In order of arrival. */
    List<LinkedSource> sources() {
        return linked;
    }

    private void read(LinkedSource source, List<Edge> edges) {
        Tokens tokens = new Tokens(source.snapshot);
        Mentions mentions = Mentions.in(tokens, source::isCalled);
        List<Edge> copied = copies.add(source, tokens);
        for (Mention mention : mentions.all()) {
            if (mention.form() == Mention.Form.NAME && copied.isEmpty()) {
                source.learnStory(tokens, mentions);
            }
            Edge edge = directory.resolve(source, mention);
            awaited.add(source, mention, edge);
            edges.add(edge);
        }
        edges.addAll(copied);
        if (copied.isEmpty() && Newsrooms.concerns(source)) {
            source.learnStory(tokens, mentions);
            newsrooms.add(source).ifPresent(edges::add);
        }
    }

    private void publisher(Snapshot snapshot, List<Edge> edges) {
        String domain = snapshot.imprint().domain();
        Integer first = domain == null ? null : publishers.putIfAbsent(domain, snapshot.number());
        if (first != null) {
            edges.add(sharesPublisher(snapshot.number(), first));
        }
    }

    static Edge sharesPublisher(int source, int earlier) {
        return new Edge(source, earlier, Edge.Kind.SHARES_PUBLISHER, Edge.Status.INFERRED, true, null, List.of());
    }
}
