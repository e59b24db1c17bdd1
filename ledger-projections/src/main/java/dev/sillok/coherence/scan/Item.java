package dev.sillok.coherence.scan;

import static java.util.Comparator.comparingInt;

import dev.sillok.record.coherence.StructuredClaim;
import java.util.Comparator;

/**
 * A stated claim with its names numbered, and beside them what a scan reads of every claim.
 *
 * @param position its place in the index
 * @param order its place among the claims as they were given
 */
public record Item(
        int position,
        int order,
        int subject,
        int relation,
        int object,
        int start,
        int end,
        boolean denied,
        StructuredClaim claim) {
    static final Comparator<Item> BY_START = comparingInt(Item::start).thenComparingInt(Item::order);

    Item at(int place) {
        return new Item(place, order, subject, relation, object, start, end, denied, claim);
    }
}
