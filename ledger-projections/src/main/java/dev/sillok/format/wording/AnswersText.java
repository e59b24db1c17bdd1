package dev.sillok.format.wording;

import static java.util.Comparator.comparingInt;

import dev.sillok.gates.AnswerResult;
import dev.sillok.gates.AnswersReport;
import dev.sillok.gates.Review;
import dev.sillok.ledger.Canonical;
import dev.sillok.ledger.Words;
import dev.sillok.record.AnswerGate;
import dev.sillok.report.ClaimResult;
import dev.sillok.report.output.Show;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A run of answers for a terminal or a pull request: how many passed, and the answers that did not. */
public final class AnswersText {
    private static final int LISTED = 100;
    private static final int QUESTION_CHARACTERS = 200;

    private AnswersText() {}

    /** How many passed, and what became of the rest. */
    static String passed(AnswersReport report) {
        AnswersReport.Summary summary = report.summary();
        var others = new TreeMap<>(summary.outcomes());
        others.remove(AnswerResult.Outcome.PASSED);
        others.values().removeIf(count -> count == 0);
        String share = summary.counted() == 0
                ? ""
                : " (%s%%)"
                        .formatted(BigDecimal.valueOf(100L * summary.passed())
                                .divide(BigDecimal.valueOf(summary.counted()), 1, RoundingMode.DOWN));
        Double least = report.gate().minPassed();
        return "Passed %s of %s%s%s.%s"
                .formatted(
                        summary.passed(),
                        Words.count(summary.counted(), "answer"),
                        share,
                        others.isEmpty() ? "" : "; " + Show.tally(others),
                        least == null ? "" : " The share that must pass is " + Canonical.number(least) + ".");
    }

    static String rule(AnswersReport report) {
        AnswerGate gate = report.gate();
        return "An answer fails on %s.%s"
                .formatted(
                        gate.failOn().isEmpty() || gate.failOn().contains("any")
                                ? "any claim that is not supported, and any finding"
                                : String.join(", ", gate.failOn()),
                        report.summary().outcomes().getOrDefault(AnswerResult.Outcome.ABSTAINED, 0) > 0
                                ? " Abstentions are counted as " + Words.of(gate.abstentions()) + "."
                                : "");
    }

    /** The answers that did not pass, by their worst sentences. */
    static List<Section> sections(Review review, AnswersReport answers) {
        var ranks = new IdentityHashMap<ClaimResult, Integer>();
        review.open().forEach(item -> ranks.put(item.claim(), ranks.size()));
        Function<AnswerResult, IntStream> own = answer -> answer.claims().stream()
                .filter(ranks::containsKey)
                .mapToInt(claim -> ranks.getOrDefault(claim, 0))
                .sorted();
        var writer = new ItemText.Writer(review.report());
        List<AnswerResult> failing = answers.answers().stream()
                .filter(AnswerResult::fails)
                .sorted(comparingInt(answer -> own.apply(answer).min().orElse(Integer.MAX_VALUE)))
                .toList();
        Stream<Section.Entry> listed = failing.stream().limit(LISTED).map(answer -> {
            List<Section.Entry> items = own.apply(answer)
                    .mapToObj(rank -> writer.of(review.open().get(rank), answer.row()::naming)
                            .entry())
                    .toList();
            return new Section.Entry(
                    head(answer), items.isEmpty() ? Section.Entry.all(answer.reasons().stream()) : items);
        });
        Stream<String> more = failing.size() > LISTED
                ? Stream.of((failing.size() - LISTED) + " more, which --format csv, json or html lists")
                : Stream.empty();
        List<String> abstaining = answers.answers().stream()
                .filter(answer -> answer.outcome() == AnswerResult.Outcome.ABSTAINED)
                .map(AnswerResult::id)
                .toList();
        return List.of(
                new Section(
                        "Answers that did not pass (" + failing.size() + ")",
                        Stream.concat(listed, more.map(Section.Entry::new)).toList()),
                Section.of(
                        "Answers that abstained (" + abstaining.size() + ")",
                        abstaining.isEmpty() ? Stream.empty() : Stream.of(Show.some(abstaining, LISTED))));
    }

    /** Its id and its line, how it fared, and its question. */
    public static String head(AnswerResult answer) {
        String question = answer.row().question();
        return "%s (line %s), %s%s"
                .formatted(
                        answer.id(),
                        answer.row().line(),
                        standing(answer),
                        question.isBlank() ? "" : ": " + Show.cut(question, QUESTION_CHARACTERS));
    }

    public static String standing(AnswerResult answer) {
        return Show.words(answer.outcome())
                + (answer.score() == null ? "" : " with a score of " + score(answer.score()));
    }

    /** Rounded down, so that only a whole score reads as one. */
    private static String score(double share) {
        return new BigDecimal(Canonical.number(share))
                .setScale(2, RoundingMode.DOWN)
                .toPlainString();
    }
}
