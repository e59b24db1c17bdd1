package dev.sillok.coherence.scan;

import dev.sillok.record.coherence.Merge;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A scan under other decisions: the blocks that they leave alone, and the ones that were scanned again. */
public final class Alternate {
    private final Scan base;
    private final Set<World.Address> replaced;
    private final Scan rescan;

    Alternate(Scan base, Set<World.Address> replaced, Scan rescan) {
        this.base = base;
        this.replaced = replaced;
        this.rescan = rescan;
    }

    /** What comes to hold, and what ceases to. A finding whose claims are only grouped another way is neither. */
    public Delta delta(Quotes quotes) {
        List<Group> before =
                base.groups(replaced.stream()).sorted(Group.AS_GIVEN).toList();
        List<Group> after =
                rescan.groups(rescan.addresses()).sorted(Group.AS_GIVEN).toList();
        List<Merge> was = base.world.merges;
        List<Merge> is = rescan.world.merges;
        return new Delta(
                IntStream.range(0, is.size())
                        .filter(i -> is.get(i).status()
                                != (i < was.size() ? was.get(i).status() : Merge.Status.PROPOSED))
                        .mapToObj(
                                i -> new Delta.Change(is.get(i).id(), is.get(i).status()))
                        .toList(),
                holdingOnly(after, rescan.describer(quotes), base.world),
                holdingOnly(before, base.describer(quotes), rescan.world),
                ruledOut(before, quotes),
                Stream.concat(before.stream(), after.stream()).allMatch(group -> group.unlisted == 0));
    }

    private List<Finding> ruledOut(List<Group> before, Quotes quotes) {
        Set<String> rejected = rejected(rescan.world);
        rejected.removeAll(rejected(base.world));
        return before.stream()
                .filter(group -> !rejected.isEmpty() && group.kind != Group.Kind.EXCEPTIONS)
                .flatMap(group -> group.listed.stream())
                .filter(conflict -> !conflict.holds())
                .map(base.describer(quotes)::finding)
                .filter(finding -> !finding.moreRequires()
                        && finding.requires().stream().noneMatch(set -> Collections.disjoint(set, rejected)))
                .toList();
    }

    private static Set<String> rejected(World world) {
        return world.merges.stream()
                .filter(merge -> merge.status() == Merge.Status.REJECTED)
                .map(Merge::id)
                .collect(Collectors.toCollection(HashSet::new));
    }

    private static List<Finding> holdingOnly(List<Group> groups, Describer describer, World other) {
        return groups.stream()
                .filter(group -> group.kind == Group.Kind.WITHIN_CELL)
                .flatMap(group -> group.listed.stream())
                .filter(conflict -> conflict.holds() && !conflict.holdsIn(other))
                .map(describer::finding)
                .toList();
    }

    public Findings findings(Quotes quotes) {
        Stream<Group> kept = base.groups(base.addresses().filter(address -> !replaced.contains(address)));
        return rescan.describer(quotes).findings(Stream.concat(kept, rescan.groups(rescan.addresses())), delta(quotes));
    }
}
