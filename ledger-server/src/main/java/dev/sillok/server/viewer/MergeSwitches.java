package dev.sillok.server.viewer;

import com.google.common.collect.Maps;
import dev.sillok.coherence.scan.MergeStake;
import dev.sillok.format.wording.FindingSections;
import dev.sillok.ledger.Words;
import dev.sillok.record.coherence.Merge;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * A run's merges as they are recorded, and the decisions that the reader is trying. Those live only in the address.
 *
 * @param base the address with nothing tried
 */
record MergeSwitches(List<MergeStake> merges, Map<String, Merge.Status> tried, Address base) {
    /** What is asked for and is already so is not being tried. */
    static MergeSwitches of(List<MergeStake> merges, List<String> confirm, List<String> reject, Address base) {
        var tried = new TreeMap<String, Merge.Status>();
        confirm.forEach(id -> tried.put(id, Merge.Status.CONFIRMED));
        reject.forEach(id -> tried.put(id, Merge.Status.REJECTED));
        merges.forEach(merge -> tried.remove(merge.id(), merge.status()));
        return new MergeSwitches(merges, tried, base);
    }

    Set<String> tried(Merge.Status status) {
        return new TreeSet<>(Maps.filterValues(tried, status::equals).keySet());
    }

    Merge.Status shown(MergeStake merge) {
        return tried.getOrDefault(merge.id(), merge.status());
    }

    boolean isTried(MergeStake merge) {
        return tried.containsKey(merge.id());
    }

    boolean isOn(MergeStake merge) {
        return shown(merge) == Merge.Status.CONFIRMED;
    }

    Address address() {
        return base.withAll("confirm", tried(Merge.Status.CONFIRMED)).withAll("reject", tried(Merge.Status.REJECTED));
    }

    /** Off is as recorded, unless the merge is confirmed: then it is as if it were rejected. */
    Address flipped(MergeStake merge) {
        Merge.Status off = merge.status() == Merge.Status.CONFIRMED ? Merge.Status.REJECTED : merge.status();
        return trying(merge, isOn(merge) ? off : Merge.Status.CONFIRMED);
    }

    Address trying(MergeStake merge, Merge.Status status) {
        var changed = new TreeMap<>(tried);
        changed.put(merge.id(), status);
        changed.remove(merge.id(), merge.status());
        return new MergeSwitches(merges, changed, base).address();
    }

    Address without(MergeStake merge) {
        return trying(merge, merge.status());
    }

    static String stakes(MergeStake merge) {
        if (merge.status() != Merge.Status.PROPOSED) {
            return FindingSections.decision(merge);
        }
        return merge.hanging() == 0
                ? "No finding hangs on it"
                : "%s at stake; alone, adds %s, removes %s"
                        .formatted(
                                Words.count(merge.hanging(), "finding"),
                                merge.adds().size(),
                                merge.removes().size());
    }
}
