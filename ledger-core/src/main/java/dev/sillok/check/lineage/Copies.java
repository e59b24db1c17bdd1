package dev.sillok.check.lineage;

import dev.sillok.record.LineageEvent.Edge;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Finds near-copies. An index of fingerprints names a few candidates for each source, and only those are compared. */
final class Copies {
    private static final int CANDIDATES = 12;
    private static final double REPRINT = 0.9;
    /** Fingerprints are a sample, and scattered phrases cover more words than their number says. */
    private static final double SLACK = 4;
    /** A comparison reads both texts, so a book is compared with only so many texts that are far shorter. */
    static final int REREADS = 100;

    private static final int FAR_LONGER = 50;

    private final Postings index = new Postings();
    private final List<Indexed> indexed = new ArrayList<>();
    private final Partition families = new Partition();

    /** One edge for each family of copies that this source belongs to. */
    List<Edge> add(LinkedSource source, Tokens tokens) {
        Phrasing text = new Phrasing(tokens);
        int[] fingerprints = text.fingerprints();
        Indexed newcomer = new Indexed(indexed.size(), source, text.count(), fingerprints.length);
        List<Edge> edges = new ArrayList<>();
        for (Indexed other : candidates(text)) {
            if (families.find(other.place) == families.find(newcomer.place)) {
                continue;
            }
            if (source.isVersionOf(other.source)) {
                families.join(newcomer.place, other.place);
            } else if (other.phrases / FAR_LONGER < text.count() || other.rereads++ < REREADS) {
                Likeness.of(text, new Phrasing(new Tokens(other.source.snapshot)))
                        .ifPresent(likeness -> {
                            families.join(newcomer.place, other.place);
                            edges.add(edge(source, other.source, likeness));
                        });
            }
        }
        indexed.add(newcomer);
        file(fingerprints, newcomer.place);
        return edges;
    }

    /** A family needs each fingerprint only once, so a copy adds just what is new in it. */
    private void file(int[] fingerprints, int place) {
        int family = families.find(place);
        int[] holders = new int[Postings.HOLDERS];
        for (int fingerprint : fingerprints) {
            int left = family == place ? 0 : index.find(fingerprint, holders);
            while (left > 0 && families.find(holders[left - 1]) != family) {
                left--;
            }
            if (left == 0) {
                index.add(fingerprint, place);
            }
        }
    }

    /** Those that share the most and the rarest phrases, oldest first so that a copy is tied to its original. */
    private List<Indexed> candidates(Phrasing text) {
        Map<Integer, Votes> votes = new HashMap<>();
        int[] holders = new int[Postings.HOLDERS];
        for (int word = 0; word < text.count(); word++) {
            int found = text.isFurniture(word) ? 0 : index.find(text.phrase(word), holders);
            for (int i = 0; i < found; i++) {
                Votes candidate = votes.computeIfAbsent(holders[i], place -> new Votes(indexed.get(place)));
                candidate.phrases++;
                candidate.rarity += 1.0 / found;
            }
        }
        return votes.values().stream()
                .filter(candidate -> candidate.mayBeCopy(text))
                .sorted(Comparator.comparingDouble((Votes candidate) -> -candidate.rarity)
                        .thenComparingInt(candidate -> candidate.of.place))
                .limit(CANDIDATES)
                .map(candidate -> candidate.of)
                .sorted(Comparator.comparing(candidate -> candidate.source, LinkedSource.OLDEST_FIRST))
                .toList();
    }

    private static Edge edge(LinkedSource one, LinkedSource other, Likeness likeness) {
        var spans = one.isAfter(other)
                ? List.of(likeness.inOne(), likeness.inOther())
                : List.of(likeness.inOther(), likeness.inOne());
        Edge.Kind kind = likeness.share() >= REPRINT ? Edge.Kind.REPRINTS : Edge.Kind.DERIVES;
        return new Edge(
                spans.get(0).snapshot(), spans.get(1).snapshot(), kind, Edge.Status.INFERRED, true, null, spans);
    }

    private static final class Indexed {
        final int place;
        final LinkedSource source;
        final int phrases;
        final int fingerprints;
        int rereads;

        Indexed(int place, LinkedSource source, int phrases, int fingerprints) {
            this.place = place;
            this.source = source;
            this.phrases = phrases;
            this.fingerprints = fingerprints;
        }
    }

    private static final class Votes {
        final Indexed of;
        int phrases;
        double rarity;

        Votes(Indexed of) {
            this.of = of;
        }

        boolean mayBeCopy(Phrasing text) {
            int shorter = Math.min(text.count(), of.phrases);
            double shared = (double) phrases * of.phrases / of.fingerprints;
            return shared * SLACK >= Likeness.needed(shorter) * shorter;
        }
    }
}
