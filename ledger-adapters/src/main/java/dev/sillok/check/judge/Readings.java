package dev.sillok.check.judge;

import static java.util.Objects.requireNonNull;

import dev.sillok.check.judge.Cascade.Reading;
import dev.sillok.check.judge.Heads.Scores;
import dev.sillok.circuit.Grounding;
import dev.sillok.circuit.Judge;
import dev.sillok.circuit.Probabilities;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.regex.MatchResult;
import java.util.stream.IntStream;

/** Makes one answer of the readings of a question's windows. A word is backed if any window backs it. */
record Readings(Rows rows, List<Reading> windows) {
    /** Where a statement is unbacked, its worst word is named, with those within so many log-odds of it. */
    private static final double NEAR_THE_WORST = 1;

    Judge.Answer answer() {
        Probabilities belief =
                Windows.combine(windows.stream().map(Readings::belief).toList());
        if (windows.get(0).scores() == null) {
            return new Judge.Answer(belief, List.of());
        }
        var grounding = new Grounding(chance(least(Scores::doubt)), unsupported());
        return new Judge.Answer(belief, evidence(), null, grounding);
    }

    /** The heads say whether it is backed, and only the model itself tells a contradiction from silence. */
    private static Probabilities belief(Reading window) {
        if (window.scores() == null) {
            return window.own();
        }
        double unbacked = chance(window.scores().rows()[0]);
        double against = window.own().contradicts();
        return new Probabilities(1 - unbacked, unbacked * against, unbacked * (1 - against));
    }

    private List<Grounding.Words> unsupported() {
        double[] words = IntStream.range(0, rows.words().size())
                .mapToDouble(word -> least(scores -> scores.rows()[rows.ofWord(word)]))
                .toArray();
        double worst = Arrays.stream(words).max().orElse(0);
        double bar = least(scores -> scores.rows()[0]) >= 0 ? Math.min(0, worst - NEAR_THE_WORST) : 0;
        String statement = rows.question().statement();
        List<Grounding.Words> runs = new ArrayList<>();
        for (int word = 0; word < words.length; word++) {
            if (words[word] > bar) {
                MatchResult found = rows.words().get(word);
                int start = word > 0 && words[word - 1] > bar
                        ? runs.remove(runs.size() - 1).start()
                        : statement.codePointCount(0, found.start());
                runs.add(new Grounding.Words(start, statement.codePointCount(0, found.end())));
            }
        }
        return runs;
    }

    /** The sentences that carry the answer, weightiest first. */
    private List<String> evidence() {
        return IntStream.range(0, rows.sentences().size())
                .boxed()
                .filter(sentence -> weight(sentence) > 0)
                .sorted(Comparator.comparingDouble(sentence -> -weight(sentence)))
                .map(sentence -> rows.sentences().get(sentence).group())
                .toList();
    }

    private double weight(int sentence) {
        int row = rows.ofSentence(sentence);
        return windows.stream()
                .filter(window -> window.input().has(row))
                .mapToDouble(window -> requireNonNull(window.scores()).rows()[row])
                .max()
                .orElse(0);
    }

    private double least(ToDoubleFunction<Scores> score) {
        return windows.stream()
                .map(window -> requireNonNull(window.scores()))
                .mapToDouble(score)
                .min()
                .orElseThrow();
    }

    private static double chance(double logOdds) {
        return 1 / (1 + StrictMath.exp(-logOdds));
    }
}
