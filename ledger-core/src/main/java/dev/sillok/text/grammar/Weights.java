package dev.sillok.text.grammar;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.function.IntPredicate;
import java.util.zip.GZIPInputStream;

/**
 * A linear classifier. Its file has the number of features, and for each in order the step from the last one's hash, the
 * number of its weights, and each of those as a class and a value.
 */
final class Weights {
    private final byte[] file;
    private final int classes;

    /** An open hash table of pairs: a feature, and where its weights are in the file. */
    private final int[] table;

    Weights(String name, int classes) {
        try (InputStream in =
                new GZIPInputStream(requireNonNull(Weights.class.getResourceAsStream(name + ".gz")), 1 << 16)) {
            this.file = in.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException("cannot read the grammar's " + name, e);
        }
        this.classes = classes;
        ByteBuffer rest = ByteBuffer.wrap(file);
        this.table = new int[Integer.highestOneBit(rest.getInt() * 3) * 2];
        for (int feature = 0; rest.hasRemaining(); rest.position(rest.position() + 1 + 2 * file[rest.position()])) {
            feature += rest.getInt();
            int slot = slot(feature);
            table[slot] = feature;
            table[slot + 1] = rest.position();
        }
    }

    private int slot(int feature) {
        int slot = feature * 2 & (table.length - 1);
        while (table[slot + 1] != 0 && table[slot] != feature) {
            slot = (slot + 2) & (table.length - 1);
        }
        return slot;
    }

    int[] scores(Features features) {
        // Nearly every look-up misses the cache. In a loop of their own, the processor waits for several at once.
        int[] places = new int[features.count()];
        for (int feature = 0; feature < places.length; feature++) {
            places[feature] = table[slot(features.hash(feature)) + 1];
        }
        int[] scores = new int[classes];
        for (int at : places) {
            for (int left = at == 0 ? 0 : file[at]; left > 0; left--, at += 2) {
                scores[file[at + 1]] += file[at + 2];
            }
        }
        return scores;
    }

    /** The likeliest of the classes that are allowed. */
    int choose(Features features, IntPredicate allowed) {
        return best(scores(features), allowed);
    }

    static int best(int[] scores, IntPredicate allowed) {
        int best = -1;
        for (int i = 0; i < scores.length; i++) {
            best = allowed.test(i) && (best < 0 || scores[i] > scores[best]) ? i : best;
        }
        return best;
    }
}
