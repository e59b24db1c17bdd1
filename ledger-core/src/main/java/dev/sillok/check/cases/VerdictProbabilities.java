package dev.sillok.check.cases;

import dev.sillok.circuit.Stance;
import dev.sillok.circuit.Verdict;
import dev.sillok.text.ContentWords;
import dev.sillok.text.Tidy;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * How likely a careful reader is to give each verdict. The judge is far surer than it is right, so its answers only
 * feed a small multinomial logistic model. That model decides nothing.
 */
public final class VerdictProbabilities {
    public static final List<Verdict> VERDICTS =
            List.of(Verdict.SUPPORTED, Verdict.PARTIAL, Verdict.CONTRADICTED, Verdict.CONFLICTING, Verdict.UNRESOLVED);

    /** A row for each sign, and a column for each verdict. The accuracy benchmark's {@code Calibration} prints them. */
    private static final double[][] WEIGHTS = {
        {3.01, 0.51, 0.36, -0.74, -0.14},
        {0.51, 2.35, 0.17, -0.11, 0.07},
        {0.26, 0.44, 2.79, -0.52, 0.04},
        {0.00, 0.00, 0.00, 3.00, 0.00},
        {1.56, 0.26, 0.73, -0.92, 1.37},
        {0.12, 0.00, 0.00, 0.00, 0.00},
        {0.00, 0.00, 0.19, 0.00, 0.00},
        {0.00, 1.13, 0.00, 0.00, 0.00},
    };

    /** What is left of an answer that a critic overruled, and so the doubt in the critic. */
    private static final double OVERRULED = 0.25;

    /** Past this, a surer judge tells nothing more. */
    private static final double SUREST = 0.999;

    private VerdictProbabilities() {}

    /** No verdict is put above the one that was reached. With nothing read, there is no doubt that it is unresolved. */
    static Map<Verdict, Double> of(Verdict verdict, List<Judgement> judgements, CaseContext context) {
        double[] odds = judgements.isEmpty()
                ? oneOf(verdict).toArray()
                : odds(signs(verdict, judgements, unsaid(judgements.get(0), context)), WEIGHTS);
        // A little more than the largest, so that rounding leaves no tie.
        double others = IntStream.range(0, odds.length)
                .filter(i -> VERDICTS.get(i) != verdict)
                .mapToDouble(i -> odds[i])
                .max()
                .orElseThrow();
        odds[VERDICTS.indexOf(verdict)] = Math.max(odds[VERDICTS.indexOf(verdict)], others * 1.01);
        double sum = DoubleStream.of(odds).sum();
        var beliefs = new EnumMap<Verdict, Double>(Verdict.class);
        long rest = 10_000;
        for (Verdict other : VERDICTS) {
            long share = other == verdict ? 0 : Math.round(odds[VERDICTS.indexOf(other)] / sum * 10_000);
            beliefs.put(other, share / 1e4);
            rest -= share;
        }
        beliefs.put(verdict, rest / 1e4);
        return Collections.unmodifiableMap(beliefs);
    }

    /** The verdict reached, the strongest support and contradiction, and how much the first passage leaves unsaid. */
    public static double[] signs(Verdict verdict, List<Judgement> judgements, int unsaid) {
        return DoubleStream.concat(
                        oneOf(verdict),
                        DoubleStream.of(
                                strongest(judgements, Stance.SUPPORTS),
                                strongest(judgements, Stance.CONTRADICTS),
                                StrictMath.log1p(unsaid)))
                .toArray();
    }

    /** How many of the claim's words a passage lacks. That tells only if its source is long enough to have had them. */
    public static int unsaid(String claim, Stream<String> passage, int sourceLength) {
        if (sourceLength <= CaseContext.LONGEST_EXCERPT) {
            return 0;
        }
        Set<String> stems = ContentWords.stems(Tidy.of(claim));
        passage.forEach(sentence -> stems.removeAll(ContentWords.stems(Tidy.of(sentence))));
        return stems.size();
    }

    private static int unsaid(Judgement first, CaseContext context) {
        return unsaid(
                context.claim(),
                first.passage().spans().stream()
                        .map(span -> context.snapshot(span).slice(span)),
                context.snapshot(first.passage().key().get(0)).text().length());
    }

    /** One for each verdict, in proportion to its probability. */
    public static double[] odds(double[] signs, double[][] weights) {
        return IntStream.range(0, VERDICTS.size())
                .mapToDouble(verdict -> StrictMath.exp(IntStream.range(0, signs.length)
                        .mapToDouble(sign -> signs[sign] * weights[sign][verdict])
                        .sum()))
                .toArray();
    }

    private static DoubleStream oneOf(Verdict verdict) {
        return VERDICTS.stream().mapToDouble(other -> other == verdict ? 1 : 0);
    }

    /** In log-odds, scaled to about the size of the other signs. */
    private static double strongest(List<Judgement> judgements, Stance stance) {
        double belief = judgements.stream()
                .filter(judgement -> judgement.probe() == 0 || stance == Stance.CONTRADICTS)
                .mapToDouble(judgement -> belief(judgement, stance))
                .reduce(1 - SUREST, Math::max);
        double sources = Math.min(belief, SUREST);
        return StrictMath.log(sources / (1 - sources)) / 4;
    }

    private static double belief(Judgement judgement, Stance stance) {
        double belief = stance == Stance.SUPPORTS
                ? judgement.answer().supports()
                : judgement.answer().contradicts();
        if (judgement.objection() == null) {
            return belief;
        }
        return judgement.stance() == stance ? Math.max(belief, 1 - OVERRULED) : Math.min(belief, OVERRULED);
    }
}
