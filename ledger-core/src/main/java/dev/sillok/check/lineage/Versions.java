package dev.sillok.check.lineage;

import dev.sillok.record.LineageEvent.Edge;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;

/** The versions of one page. */
final class Versions {
    private final NavigableMap<Instant, LinkedSource> byAppearance = new TreeMap<>();

    /** The dated versions that nothing has outdated, in sets of equal dates. There are at most two sets. */
    private final List<List<LinkedSource>> current = new ArrayList<>();

    private LinkedSource earliest;
    private LinkedSource previous;

    Versions(LinkedSource first) {
        earliest = first;
        previous = first;
        add(first);
    }

    /** The edges that tie this version to the others, and that mark each one that it shows to be outdated. */
    List<Edge> add(LinkedSource version) {
        List<Edge> edges = new ArrayList<>();
        Optional<Instant> appeared =
                Optional.ofNullable(version.imprint().availableAt()).or(version.imprint()::date);
        if (appeared.isPresent()) {
            byAppearance.putIfAbsent(appeared.get(), version);
            rank(version, edges);
        }
        if (edges.isEmpty() && previous.arrival != version.arrival) {
            edges.add(revision(version, previous));
        }
        earliest = LinkedSource.OLDEST_FIRST.compare(version, earliest) < 0 ? version : earliest;
        previous = version;
        return edges;
    }

    /** The version that stood when this text was published, or else the earliest. */
    LinkedSource seenBy(LinkedSource citing) {
        return citing.imprint()
                .date()
                .map(byAppearance::floorEntry)
                .map(Map.Entry::getValue)
                .orElse(earliest);
    }

    private void rank(LinkedSource version, List<Edge> edges) {
        boolean placed = false;
        for (Iterator<List<LinkedSource>> sets = current.iterator(); sets.hasNext(); ) {
            List<LinkedSource> set = sets.next();
            LinkedSource peer = set.get(0);
            if (peer.imprint().isBefore(version.imprint())) {
                set.forEach(outdated -> edges.add(revision(version, outdated)));
                sets.remove();
            } else if (!placed && version.imprint().isBefore(peer.imprint())) {
                edges.add(revision(peer, version));
                placed = true;
            } else if ((peer.imprint().availableAt() == null)
                    == (version.imprint().availableAt() == null)) {
                set.add(version);
                placed = true;
            }
        }
        if (!placed) {
            current.add(new ArrayList<>(List.of(version)));
        }
    }

    private static Edge revision(LinkedSource one, LinkedSource other) {
        LinkedSource later = one.isAfter(other) ? one : other;
        LinkedSource earlier = one.isAfter(other) ? other : one;
        return new Edge(later.number(), earlier.number(), Edge.Kind.REVISES, Edge.Status.DIRECT, true, null, List.of());
    }
}
