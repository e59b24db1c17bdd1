package dev.sillok.evaluation.score;

import static java.util.Objects.requireNonNull;

import dev.sillok.evaluation.Prediction;
import dev.sillok.evaluation.Target;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Pairs of evidence with one origin: in both files, in the prediction alone, and in the gold alone. */
record Pairs(long tp, long fp, long fn) {
    /** From the sizes of the groups, so that no pair is ever listed. */
    static Pairs of(Prediction prediction) {
        Map<String, Target.Item> gold = prediction.target().evidence();
        var joined = new HashMap<String, List<Target.Item>>();
        prediction
                .evidence()
                .forEach((id, item) -> joined.computeIfAbsent(item.origin(), origin -> new ArrayList<>())
                        .add(requireNonNull(gold.get(id))));
        long both = 0;
        for (List<Target.Item> group : joined.values()) {
            both += within(group);
        }
        return new Pairs(both, within(prediction.evidence().values()) - both, within(gold.values()) - both);
    }

    private static long within(Collection<Target.Item> items) {
        var seen = new HashMap<String, Integer>();
        long pairs = 0;
        for (Target.Item item : items) {
            pairs += seen.merge(item.origin(), 1, Integer::sum) - 1;
        }
        return pairs;
    }

    Pairs plus(Pairs other) {
        return new Pairs(tp + other.tp, fp + other.fp, fn + other.fn);
    }
}
