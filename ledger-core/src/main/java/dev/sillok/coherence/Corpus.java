package dev.sillok.coherence;

import dev.sillok.ledger.Refusal;
import dev.sillok.record.coherence.Labels;
import dev.sillok.record.coherence.Merge;
import dev.sillok.record.coherence.Rejection;
import dev.sillok.record.coherence.Relation;
import dev.sillok.record.coherence.StructuredClaim;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A body of structured claims, with the rows that could not be claims. */
public record Corpus(List<StructuredClaim> claims, List<Relation> relations, List<Rejection> rejected) {
    public static final int MAX_ROWS = 2_000_000;

    /** A part is one commit. Its texts are packed together, and so are redacted together. */
    private static final int PART_ROWS = 1_000;

    public Corpus {
        claims = List.copyOf(claims);
        relations = List.copyOf(relations);
        rejected = List.copyOf(rejected);
        if (claims.size() + rejected.size() > MAX_ROWS) {
            throw new Refusal("a corpus has at most 2,000,000 rows; split this one by subject");
        }
    }

    public Corpus(List<StructuredClaim> claims, List<Relation> relations) {
        this(claims, relations, List.of());
    }

    /** In the order in which they are recorded. */
    public List<Corpus> parts() {
        return Stream.of(
                        slices(relations).map(some -> new Corpus(List.of(), some)),
                        slices(claims).map(some -> new Corpus(some, List.of())),
                        slices(rejected).map(some -> new Corpus(List.of(), List.of(), some)))
                .flatMap(Function.identity())
                .toList();
    }

    private static <T> Stream<List<T>> slices(List<T> rows) {
        return IntStream.iterate(0, from -> from < rows.size(), from -> from + PART_ROWS)
                .mapToObj(from -> rows.subList(from, Math.min(rows.size(), from + PART_ROWS)));
    }

    /** Whether two values could conflict: a stated claim's relation is functional, or is merged with one that is. */
    public boolean hasFunctional(List<Merge> merges) {
        Set<String> used = new HashSet<>();
        claims.stream()
                .filter(claim -> claim.modality() == StructuredClaim.Modality.STATED)
                .forEach(claim -> used.add(Labels.key(claim.relation())));
        List<List<String>> synonyms = merges.stream()
                .filter(merge -> merge.kind() == Merge.Kind.RELATION && merge.status() == Merge.Status.CONFIRMED)
                .map(merge -> List.of(Labels.key(merge.a()), Labels.key(merge.b())))
                .toList();
        for (int before = -1; before < used.size(); ) {
            before = used.size();
            synonyms.stream()
                    .filter(pair -> pair.stream().anyMatch(used::contains))
                    .forEach(used::addAll);
        }
        return relations.stream()
                .anyMatch(relation -> relation.cardinality() == Relation.Cardinality.FUNCTIONAL
                        && used.contains(Labels.key(relation.label())));
    }
}
