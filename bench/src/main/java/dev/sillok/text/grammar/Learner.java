package dev.sillok.text.grammar;

import java.io.BufferedOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;

/** Fits {@link Weights} by logistic regression, one decision at a time, with AdaGrad. */
final class Learner {
    /** A weight is stored in steps of one over this. */
    private static final int STEPS = 12;

    /** Smaller errors teach little. */
    private static final double LEAST_ERROR = 0.01;

    /** For each feature its weights, and then the sums of their squared errors. */
    private final Map<Integer, float[]> rows = new HashMap<>();

    private final int classes;
    private final double rate;
    private boolean pruned;

    Learner(int classes, double rate) {
        this.classes = classes;
        this.rate = rate;
    }

    /** What it would have chosen before it learnt from this. */
    int learn(Features features, IntPredicate allowed, IntPredicate right) {
        double[] odds = new double[classes];
        for (int feature = 0; feature < features.count(); feature++) {
            float[] row = rows.get(features.hash(feature));
            for (int i = 0; row != null && i < classes; i++) {
                odds[i] += row[i];
            }
        }
        int best = -1;
        double all = 0;
        double good = 0;
        for (int i = 0; i < classes; i++) {
            odds[i] = allowed.test(i) ? Math.exp(odds[i]) : 0;
            all += odds[i];
            good += right.test(i) ? odds[i] : 0;
            best = best < 0 || odds[i] > odds[best] ? i : best;
        }
        for (int i = 0; i < classes && good > 0; i++) {
            correct(features, i, (right.test(i) ? odds[i] / good : 0) - odds[i] / all);
        }
        return best;
    }

    private void correct(Features features, int choice, double error) {
        for (int feature = 0; Math.abs(error) > LEAST_ERROR && feature < features.count(); feature++) {
            float[] row =
                    rows.computeIfAbsent(features.hash(feature), unseen -> pruned ? null : new float[2 * classes]);
            if (row != null) {
                row[classes + choice] += (float) (error * error);
                row[choice] += (float) (rate * error / Math.sqrt(1 + row[classes + choice]));
            }
        }
    }

    /** Keeps the features that have mattered most, and takes no new ones. */
    void prune(int most) {
        double[] worths =
                rows.values().stream().mapToDouble(this::worth).sorted().toArray();
        double least = worths[Math.max(0, worths.length - most)];
        rows.values().removeIf(row -> worth(row) < least);
        pruned = true;
    }

    private double worth(float[] row) {
        return IntStream.range(0, classes)
                .mapToDouble(i -> row[i] * row[i] * Math.sqrt(row[classes + i]))
                .sum();
    }

    void save(Path folder, String name) throws IOException {
        var rounded = new TreeMap<Integer, int[]>();
        rows.forEach((feature, row) -> rounded.put(
                feature,
                IntStream.range(0, classes)
                        .map(i -> Math.max(-127, Math.min(127, Math.round(row[i] * STEPS))))
                        .toArray()));
        rounded.values().removeIf(row -> Arrays.stream(row).allMatch(weight -> weight == 0));
        save(rounded, folder, name);
    }

    static void save(SortedMap<Integer, int[]> rows, Path folder, String name) throws IOException {
        try (var out = new DataOutputStream(
                new BufferedOutputStream(new GZIPOutputStream(Files.newOutputStream(folder.resolve(name + ".gz")))))) {
            out.writeInt(rows.size());
            int last = 0;
            for (Map.Entry<Integer, int[]> row : rows.entrySet()) {
                int[] weights = row.getValue();
                int[] used = IntStream.range(0, weights.length)
                        .filter(i -> weights[i] != 0)
                        .toArray();
                out.writeInt(row.getKey() - last);
                out.writeByte(used.length);
                for (int choice : used) {
                    out.writeByte(choice);
                    out.writeByte(weights[choice]);
                }
                last = row.getKey();
            }
        }
    }
}
