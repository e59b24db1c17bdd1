package dev.sillok.bench.parity;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.sillok.check.judge.KeptJudge;
import dev.sillok.circuit.Judge;
import dev.sillok.circuit.Probabilities;
import java.io.File;
import java.io.IOException;
import java.util.List;
import java.util.Locale;

/** Judges the pairs that {@code bench/parity/reference.py} drew, times that, and exits 1 if the answers stray. */
public final class Parity {
    record Pair(String passage, String statement, int tokens, double supports, double contradicts, double neutral) {
        Judge.Question question() {
            return new Judge.Question(passage, statement);
        }

        Probabilities reference() {
            return new Probabilities(supports, contradicts, neutral);
        }
    }

    private Parity() {}

    public static void main(String[] arguments) throws IOException {
        if (arguments.length != 2) {
            System.err.println("usage: Parity MODEL REFERENCE.jsonl");
            System.exit(2);
        }
        List<Pair> pairs;
        try (var rows = new ObjectMapper().readerFor(Pair.class).<Pair>readValues(new File(arguments[1]))) {
            pairs = rows.readAll();
        }
        Agreement agreement;
        try (var judge = KeptJudge.published(arguments[0])) {
            agreement = Agreement.between(
                    weigh(judge, pairs), pairs.stream().map(Pair::reference).toList());
            System.out.printf(
                    Locale.ROOT,
                    "%d pairs: same label %.1f%%, mean error %.4f, worst error %.3f%n",
                    pairs.size(),
                    100 * agreement.sameLabel(),
                    agreement.meanError(),
                    agreement.worstError());
            // As in peer.py.
            time(judge, "short", between(1, 64, pairs));
            time(judge, "long", between(129, 256, pairs));
        }
        System.exit(agreement.meetsTarget() ? 0 : 1);
    }

    private static List<Pair> between(int fewest, int most, List<Pair> pairs) {
        return pairs.stream()
                .filter(pair -> fewest <= pair.tokens() && pair.tokens() <= most)
                .toList();
    }

    private static void time(Judge judge, String group, List<Pair> pairs) {
        long start = System.nanoTime();
        weigh(judge, pairs);
        double seconds = (System.nanoTime() - start) / 1e9;
        System.out.printf(
                Locale.ROOT,
                "%s (%d pairs, mean %.0f tokens): %.1f pairs/s%n",
                group,
                pairs.size(),
                pairs.stream().mapToInt(Pair::tokens).average().orElse(0),
                pairs.size() / seconds);
    }

    private static List<Probabilities> weigh(Judge judge, List<Pair> pairs) {
        return judge.weigh(pairs.stream().map(Pair::question).toList()).probabilities();
    }
}
