package dev.sillok.check.lineage;

import static java.util.Objects.requireNonNull;

import dev.sillok.record.LineageEvent.Edge;
import dev.sillok.snapshot.Locators;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Sorts whole sources into the groups that share an origin, with no claim in view. */
public final class Groups {
    /** @param edge the index of an edge between the two, or from one of them to an upstream that both name */
    public record Tie(int other, int edge) {}

    /** @param tie to a member that is listed before it; null for the root */
    public record Member(int source, @Nullable Tie tie) {}

    private final List<LinkedSource> sources;
    private final List<Edge> edges;
    private final Partition joined = new Partition();
    private final Map<Integer, List<Tie>> ties = new HashMap<>();

    private Groups(List<LinkedSource> sources, List<Edge> edges) {
        this.sources = sources;
        this.edges = edges;
    }

    /**
     * Every source once, each group with its root first: the oldest member that rests on no other.
     *
     * @param linker the one that found the edges, among sources that came numbered from 0
     */
    public static List<List<Member>> of(Linker linker, List<Edge> edges) {
        Groups groups = new Groups(linker.sources(), edges);
        // The strongest reasons come first, as only the first to join two sources is kept.
        groups.join(edge -> edge.status() == Edge.Status.DIRECT && edge.whole());
        groups.join(edge -> edge.status() == Edge.Status.DIRECT);
        groups.join(Groups::isPath);
        groups.joinByUpstream();
        groups.join(edge -> edge.kind() == Edge.Kind.SHARES_PUBLISHER);
        return groups.listed();
    }

    private static boolean isPath(Edge edge) {
        return edge.to() != null && edge.kind() != Edge.Kind.SHARES_PUBLISHER;
    }

    private void join(Predicate<Edge> sort) {
        for (int index = 0; index < edges.size(); index++) {
            if (sort.test(edges.get(index))) {
                tie(index, requireNonNull(edges.get(index).to()));
            }
        }
    }

    /** One URL is one text. One name may stand behind many, so the sources must be on the same story as well. */
    private void joinByUpstream() {
        Map<String, Integer> pages = new HashMap<>();
        Postings stories = new Postings();
        // Copies are on one story, so one of them can stand for the rest.
        Partition copies = new Partition();
        edges.stream()
                .filter(edge -> edge.kind() == Edge.Kind.REPRINTS || edge.kind() == Edge.Kind.DERIVES)
                .filter(edge -> edge.status() == Edge.Status.INFERRED)
                .forEach(edge -> copies.join(edge.from(), requireNonNull(edge.to())));
        Set<String> filed = new HashSet<>();
        for (int index = 0; index < edges.size(); index++) {
            Edge edge = edges.get(index);
            if (edge.to() != null || edge.locator() == null) {
                continue;
            }
            String locator = locator(edge);
            if (!Locators.isUrl(locator)) {
                if (filed.add(copies.find(edge.from()) + " " + locator)) {
                    joinByStory(index, stories);
                }
            } else if (edge.whole()) {
                tie(index, pages.computeIfAbsent(Locators.key(locator), page -> edge.from()));
            }
        }
    }

    /** Ties this edge's source to those of earlier edges with its name and story, and files it. */
    private void joinByStory(int index, Postings stories) {
        Edge edge = edges.get(index);
        String name = Locators.key(locator(edge));
        Story story = sources.get(edge.from()).story();
        int[] holders = new int[Postings.HOLDERS];
        for (int heading : story.headings()) {
            int hash = heading + 31 * name.hashCode();
            for (int i = 0, found = stories.find(hash, holders); i < found; i++) {
                Edge earlier = edges.get(holders[i]);
                if (joined.find(earlier.from()) != joined.find(edge.from())
                        && story.isSameAs(sources.get(earlier.from()).story())
                        && name.equals(Locators.key(locator(earlier)))) {
                    tie(index, earlier.from());
                }
            }
            stories.add(hash, index);
        }
    }

    private String locator(Edge edge) {
        return sources.get(edge.from()).snapshot.locator(requireNonNull(edge.locator()));
    }

    private void tie(int index, int other) {
        int from = edges.get(index).from();
        if (joined.join(from, other)) {
            ties.computeIfAbsent(from, source -> new ArrayList<>(1)).add(new Tie(other, index));
            ties.computeIfAbsent(other, source -> new ArrayList<>(1)).add(new Tie(from, index));
        }
    }

    private List<List<Member>> listed() {
        BitSet downstream = new BitSet();
        edges.stream().filter(Groups::isPath).forEach(edge -> downstream.set(edge.from()));
        Comparator<LinkedSource> rootFirst = Comparator.comparing(
                        (LinkedSource source) -> downstream.get(source.arrival))
                .thenComparing(LinkedSource.OLDEST_FIRST);
        Map<Integer, LinkedSource> roots = new LinkedHashMap<>();
        sources.forEach(source -> roots.merge(joined.find(source.arrival), source, BinaryOperator.minBy(rootFirst)));
        return roots.values().stream().map(root -> from(root.arrival)).toList();
    }

    /** The ties of a group form a tree, which this lists level by level. */
    private List<Member> from(int root) {
        List<Member> members = new ArrayList<>(List.of(new Member(root, null)));
        for (int next = 0; next < members.size(); next++) {
            Member member = members.get(next);
            for (Tie tie : ties.getOrDefault(member.source, List.of())) {
                if (!tie.equals(member.tie)) {
                    members.add(new Member(tie.other, new Tie(member.source, tie.edge)));
                }
            }
        }
        return members;
    }
}
