package dev.sillok.coherence.scan;

import static java.util.Comparator.comparing;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.sillok.record.coherence.Merge;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A merge, and what is at stake in deciding it. All of that is empty once it is decided.
 *
 * @param hanging how many findings name it in a set that they require, or that would dissolve them
 * @param adds the findings that would come to hold if it alone were confirmed
 * @param removes those that would cease to
 */
public record MergeStake(
        String id,
        Merge.Kind kind,
        String a,
        String b,
        Merge.Status status,
        List<Merge.Reason> reasons,
        int hanging,
        List<String> adds,
        List<String> removes,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable MergeDecision decided) {
    /** An alternate takes a merge otherwise than it was decided, and nobody has signed that. */
    MergeStake with(@Nullable MergeDecision recorded) {
        return new MergeStake(
                id,
                kind,
                a,
                b,
                status,
                reasons,
                hanging,
                adds,
                removes,
                recorded != null && recorded.status() == status ? recorded : null);
    }

    static List<MergeStake> ranked(List<Merge> merges, List<Finding> findings) {
        var hangingOn = new HashMap<String, List<Finding>>();
        for (Finding finding : findings) {
            Stream.concat(finding.requires().stream(), finding.dissolvedBy().stream())
                    .flatMap(List::stream)
                    .distinct()
                    .forEach(merge -> hangingOn
                            .computeIfAbsent(merge, unused -> new ArrayList<>())
                            .add(finding));
        }
        return merges.stream()
                .map(merge -> of(merge, hangingOn.getOrDefault(merge.id(), List.of())))
                .sorted(comparing(MergeStake::status).thenComparingInt(stake -> -stake.hanging()))
                .toList();
    }

    private static MergeStake of(Merge merge, List<Finding> hanging) {
        List<String> alone = List.of(merge.id());
        return new MergeStake(
                merge.id(),
                merge.kind(),
                merge.a(),
                merge.b(),
                merge.status(),
                merge.reasons(),
                hanging.size(),
                hanging.stream()
                        .filter(finding -> finding.requires().contains(alone))
                        .map(Finding::id)
                        .toList(),
                hanging.stream()
                        .filter(finding ->
                                finding.holds() && finding.dissolvedBy().contains(alone))
                        .map(Finding::id)
                        .toList(),
                null);
    }
}
