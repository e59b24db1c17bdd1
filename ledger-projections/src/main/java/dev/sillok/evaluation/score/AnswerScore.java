package dev.sillok.evaluation.score;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import dev.sillok.circuit.Verdict;
import dev.sillok.evaluation.GoldAnswer;
import dev.sillok.gates.AnswerResult;
import dev.sillok.gates.AnswersReport;
import dev.sillok.gates.Concerns;
import dev.sillok.ledger.Refusal;
import dev.sillok.ledger.transparency.Printable;
import dev.sillok.record.AnswerGate;
import dev.sillok.record.manuscript.Place;
import dev.sillok.report.ClaimResult;
import dev.sillok.report.Report;
import java.math.BigInteger;
import java.time.Instant;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A run of answers against the spans that were marked in them, under {@code --fail-on any} and with no waiver. A sentence
 * is marked if a span overlaps it, and flagged if a failing claim does. What is to be found is the marked, so recall is
 * the share of those that is flagged. Groups are drawn whole.
 *
 * @param byWord a word is flagged if it is among the unsupported words of a failing claim
 * @param cleanPassed the share of the answers with no span that pass
 * @param cleanDisputed the share of those with a claim that is contradicted or conflicting
 * @param doubtEce the expected calibration error of the claims' doubts, where a claim is marked if a span overlaps it
 */
public record AnswerScore(
        Level byWord,
        Level bySentence,
        Level byAnswer,
        Estimate cleanPassed,
        Estimate cleanDisputed,
        Estimate doubtEce,
        int bootstrapSamples,
        BigInteger seed)
        implements Scorecard {
    /**
     * A line ends a sentence, and so does a stop that follows no initial, title or item's number. This is no part of the
     * reading under test, so that figures from different rules are about the same sentences.
     */
    private static final Pattern BREAK = Pattern.compile(
            "(?m)\\R|(?<=[.!?][\"”’')*]{0,3})(?<!(?:\\b\\p{Lu}|\\b(?:Mrs?|Ms|Dr|St|Jr|Sr|Prof|Gen|Sen|Rep|Gov|No|vs)|^\\h{0,8}\\d{1,2})\\.)\\h++(?!\\p{Ll})");

    private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{M}\\p{N}]+");

    /** @param falseAlarms the share of the unmarked that is flagged */
    public record Level(
            long count,
            long marked,
            long flagged,
            Estimate balancedAccuracy,
            Estimate precision,
            Estimate recall,
            Estimate f1,
            Estimate falseAlarms) {}

    private enum Slot {
        WORD_HIT,
        WORD_ALARM,
        SENTENCE_HIT,
        SENTENCE_ALARM,
        ANSWER_HIT,
        ANSWER_ALARM,
        CLEAN_PASSED,
        CLEAN_DISPUTED
    }

    private record Draws(Sums total, List<Sums> drawn) {
        Estimate of(ToDoubleFunction<Sums> measure) {
            return Estimate.of(
                    measure.applyAsDouble(total),
                    drawn.stream().mapToDouble(measure).toArray());
        }

        Level level(Slot hit, Slot alarm) {
            return new Level(
                    total.denominator(hit) + total.denominator(alarm),
                    total.denominator(hit),
                    total.numerator(hit) + total.numerator(alarm),
                    of(sums -> (sums.ratio(hit) + 1 - sums.ratio(alarm)) / 2),
                    of(sums -> (double) sums.numerator(hit) / (sums.numerator(hit) + sums.numerator(alarm))),
                    of(sums -> sums.ratio(hit)),
                    of(sums -> 2.0
                            * sums.numerator(hit)
                            / (sums.numerator(hit) + sums.numerator(alarm) + sums.denominator(hit))),
                    of(sums -> sums.ratio(alarm)));
        }
    }

    /** @throws Refusal unless the run has exactly the gold's answers, and each span lies in its own */
    static AnswerScore of(List<GoldAnswer> gold, Report report, Bootstrap bootstrap) {
        var results = new LinkedHashMap<String, AnswerResult>();
        for (AnswerResult result : AnswersReport.of(
                        report, AnswerGate.DEFAULT, new Concerns(report, List.of(), Instant.MIN))
                .answers()) {
            if (results.put(result.id(), result) != null) {
                throw new Refusal("the run has two answers with the id " + Printable.quote(result.id()));
            }
        }
        var groups = new TreeMap<String, Sums>();
        for (GoldAnswer answer : gold) {
            AnswerResult result = Optional.ofNullable(results.remove(answer.id()))
                    .orElseThrow(() -> new Refusal(
                            "the run has no answer " + Printable.quote(answer.id()) + ", which the gold has"));
            mark(answer, result, groups.computeIfAbsent(answer.group(), unused -> new Sums(Slot.values().length)));
        }
        results.keySet().stream().findFirst().ifPresent(id -> {
            throw new Refusal("the gold has no answer " + Printable.quote(id) + ", which the run has");
        });
        List<Sums> units = List.copyOf(groups.values());
        var draws = new Draws(Sums.of(units), bootstrap.draw(units));
        return new AnswerScore(
                draws.level(Slot.WORD_HIT, Slot.WORD_ALARM),
                draws.level(Slot.SENTENCE_HIT, Slot.SENTENCE_ALARM),
                draws.level(Slot.ANSWER_HIT, Slot.ANSWER_ALARM),
                draws.of(sums -> sums.ratio(Slot.CLEAN_PASSED)),
                draws.of(sums -> sums.ratio(Slot.CLEAN_DISPUTED)),
                draws.of(sums -> sums.calibration().expectedError()),
                bootstrap.samples(),
                bootstrap.seed());
    }

    private static void mark(GoldAnswer gold, AnswerResult result, Sums sums) {
        String text = result.row().answer();
        var marked = new BitSet();
        gold.spans().forEach(span -> marked.set(span.start(), span.end()));
        if (marked.length() > text.codePointCount(0, text.length())) {
            throw new Refusal("the gold marks words past the end of answer " + Printable.quote(gold.id()));
        }
        var flagged = new BitSet();
        Set<String> failing = result.failures().stream()
                .flatMap(failure -> failure.claims().stream())
                .collect(toSet());
        var named = new BitSet();
        for (ClaimResult claim : result.claims()) {
            Place place = requireNonNull(claim.place());
            if (failing.contains(claim.id())) {
                flagged.set(place.start(), place.end());
                claim.unsupported().forEach(words -> named.set(words.start(), words.end()));
            }
            Double doubt = claim.doubt();
            if (doubt != null) {
                int truth = marked.get(place.start(), place.end()).isEmpty() ? 0 : 1;
                sums.calibration().add(new double[] {1 - doubt, doubt}, truth);
            }
        }
        count(
                sentences(text),
                marked,
                flagged,
                (wrong, found) -> sums.count(wrong ? Slot.SENTENCE_HIT : Slot.SENTENCE_ALARM, found, true));
        count(
                words(text),
                marked,
                named,
                (wrong, found) -> sums.count(wrong ? Slot.WORD_HIT : Slot.WORD_ALARM, found, true));
        boolean clean = gold.spans().isEmpty();
        sums.count(clean ? Slot.ANSWER_ALARM : Slot.ANSWER_HIT, result.fails(), true);
        sums.count(Slot.CLEAN_PASSED, result.passed(), clean);
        sums.count(
                Slot.CLEAN_DISPUTED,
                result.claims().stream()
                        .map(ClaimResult::verdict)
                        .anyMatch(verdict -> verdict == Verdict.CONTRADICTED || verdict == Verdict.CONFLICTING),
                clean);
    }

    private static void count(
            List<GoldAnswer.Marked> units, BitSet marked, BitSet flagged, BiConsumer<Boolean, Boolean> count) {
        for (GoldAnswer.Marked unit : units) {
            count.accept(
                    !marked.get(unit.start(), unit.end()).isEmpty(),
                    !flagged.get(unit.start(), unit.end()).isEmpty());
        }
    }

    private static List<GoldAnswer.Marked> words(String text) {
        var words = new ArrayList<GoldAnswer.Marked>();
        Matcher word = WORD.matcher(text);
        for (int unit = 0, point = 0; word.find(); unit = word.end()) {
            int start = point + text.codePointCount(unit, word.start());
            point = start + text.codePointCount(word.start(), word.end());
            words.add(new GoldAnswer.Marked(start, point));
        }
        return words;
    }

    /** Those that have a letter or a digit. */
    static List<GoldAnswer.Marked> sentences(String text) {
        var sentences = new ArrayList<GoldAnswer.Marked>();
        Matcher between = BREAK.matcher(text + "\n");
        for (int unit = 0, point = 0; between.find() && unit < text.length(); unit = between.end()) {
            String sentence = text.substring(unit, between.start());
            int end = point + sentence.codePointCount(0, sentence.length());
            if (sentence.codePoints().anyMatch(Character::isLetterOrDigit)) {
                sentences.add(new GoldAnswer.Marked(point, end));
            }
            point = end + between.group().length();
        }
        return sentences;
    }

    @Override
    public String text() {
        var table =
                new Table("", "by word", "95% interval", "by sentence", "95% interval", "by answer", "95% interval");
        BiConsumer<String, Function<Level, Estimate>> row = (name, figure) -> table.row(
                name,
                figure.apply(byWord).value(),
                figure.apply(byWord).bootstrap95(),
                figure.apply(bySentence).value(),
                figure.apply(bySentence).bootstrap95(),
                figure.apply(byAnswer).value(),
                figure.apply(byAnswer).bootstrap95());
        table.row("count", byWord.count(), "", bySentence.count(), "", byAnswer.count(), "")
                .row("marked", byWord.marked(), "", bySentence.marked(), "", byAnswer.marked(), "")
                .row("flagged", byWord.flagged(), "", bySentence.flagged(), "", byAnswer.flagged(), "");
        row.accept("balanced_accuracy", Level::balancedAccuracy);
        row.accept("precision", Level::precision);
        row.accept("recall", Level::recall);
        row.accept("f1", Level::f1);
        row.accept("false_alarms", Level::falseAlarms);
        table.row("clean_passed", "", "", "", "", cleanPassed.value(), cleanPassed.bootstrap95())
                .row("clean_disputed", "", "", "", "", cleanDisputed.value(), cleanDisputed.bootstrap95())
                .row("doubt_ece", "", "", doubtEce.value(), doubtEce.bootstrap95(), "", "");
        return "Drawn by group, %s times with seed %s.\n\n%s".formatted(bootstrapSamples, seed, table);
    }
}
