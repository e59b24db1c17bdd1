package dev.sillok.bench.ledger;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The measurements of one thing. */
final class Samples {
    private final List<Double> values = new ArrayList<>();

    static double seconds(Runnable work) {
        long start = System.nanoTime();
        work.run();
        return (System.nanoTime() - start) / 1e9;
    }

    void add(double value) {
        values.add(value);
        values.sort(null);
    }

    double median() {
        return (values.get(values.size() / 2) + values.get((values.size() - 1) / 2)) / 2;
    }

    /** The median, and then the range. */
    String describe(int decimals) {
        String number = "%,." + decimals + "f";
        return String.format(
                Locale.ROOT,
                number + " (" + number + " to " + number + ")",
                median(),
                values.get(0),
                values.get(values.size() - 1));
    }
}
