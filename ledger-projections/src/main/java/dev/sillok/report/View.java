package dev.sillok.report;

import static java.util.stream.Collectors.toSet;

import dev.sillok.coherence.Merges;
import dev.sillok.ledger.Refusal;
import dev.sillok.ledger.transparency.Printable;
import dev.sillok.record.coherence.Merge;
import java.time.LocalDate;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How to look at a run. Nothing in it is recorded.
 *
 * @param at where the report is to stand, if not where the run closed
 * @param confirm merges to take as confirmed
 * @param on one day to ask about, in place of what the run asked
 */
public record View(
        @Nullable At at,
        Set<String> confirm,
        Set<String> reject,
        @Nullable LocalDate on) {
    public static final View ISSUED = new View(null, Set.of(), Set.of(), null);

    public View {
        for (String merge : confirm) {
            if (reject.contains(merge)) {
                throw new Refusal("the merge " + Printable.quote(merge) + " cannot be both confirmed and rejected");
            }
        }
    }

    public static View at(At at) {
        return new View(at, Set.of(), Set.of(), null);
    }

    /** The merges that it decides, in order. */
    public List<String> named() {
        return Stream.concat(confirm.stream(), reject.stream()).sorted().toList();
    }

    List<Merge> applyTo(List<Merge> merges) {
        Set<String> known = merges.stream().map(Merge::id).collect(toSet());
        named().stream().filter(id -> !known.contains(id)).findFirst().ifPresent(id -> {
            throw new Refusal((confirm.contains(id) ? "--confirm: " : "--reject: ") + Merges.unknown(id));
        });
        return merges.stream()
                .map(merge -> confirm.contains(merge.id()) ? merge.with(Merge.Status.CONFIRMED) : merge)
                .map(merge -> reject.contains(merge.id()) ? merge.with(Merge.Status.REJECTED) : merge)
                .toList();
    }
}
