package dev.sillok.format.wording;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;

import dev.sillok.gates.AnswerResult;
import dev.sillok.gates.AnswersReport;
import dev.sillok.ledger.Canonical;
import dev.sillok.ledger.Words;
import dev.sillok.record.AnswerGate;
import dev.sillok.report.AnswerRows;
import dev.sillok.report.ClaimResult;
import dev.sillok.report.Report;
import dev.sillok.report.output.Escapes;
import dev.sillok.report.output.Show;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;

/** A run of answers for a terminal or a pull request: the summary, and then the answers that did not pass. */
public final class AnswersText {
    private static final int LISTED = 100;
    private static final int QUESTION_CHARACTERS = 200;

    private AnswersText() {}

    /** How many passed, and what became of the rest. */
    static List<String> summary(AnswersReport report) {
        AnswersReport.Summary summary = report.summary();
        AnswerGate gate = report.gate();
        var others = new TreeMap<>(summary.outcomes());
        others.remove(AnswerResult.Outcome.PASSED);
        others.values().removeIf(count -> count == 0);
        String share = summary.counted() == 0
                ? ""
                : " (%s%%)"
                        .formatted(BigDecimal.valueOf(100L * summary.passed())
                                .divide(BigDecimal.valueOf(summary.counted()), 1, RoundingMode.DOWN));
        return List.of(
                "Passed %s of %s%s%s."
                        .formatted(
                                summary.passed(),
                                Words.count(summary.counted(), "answer"),
                                share,
                                others.isEmpty() ? "" : "; " + Show.tally(others)),
                "An answer fails on %s.%s%s"
                        .formatted(
                                gate.failOn().isEmpty() || gate.failOn().contains("any")
                                        ? "any claim that is not supported, and any finding"
                                        : String.join(", ", gate.failOn()),
                                others.containsKey(AnswerResult.Outcome.ABSTAINED)
                                        ? " Abstentions are counted as " + Words.of(gate.abstentions()) + "."
                                        : "",
                                gate.minPassed() == null
                                        ? ""
                                        : " The share that must pass is " + Canonical.number(gate.minPassed()) + "."));
    }

    static String text(AnswersReport answers) {
        Report report = answers.report();
        return Stream.of(
                        Stream.of("Run " + report.run(), Escapes.terminal(Phrases.opening(report))),
                        Stream.of(Escapes.lines(Summary.of(report).stream())),
                        sections(answers).map(section -> section.text() + "\n"),
                        Stream.of("Ledger " + Phrases.checkpoint(report.checkpoint())))
                .flatMap(Function.identity())
                .collect(joining("\n", "", "\n"));
    }

    static Stream<Section> sections(AnswersReport answers) {
        List<AnswerResult> failing =
                answers.answers().stream().filter(AnswerResult::fails).toList();
        List<String> abstaining = answers.answers().stream()
                .filter(answer -> answer.outcome() == AnswerResult.Outcome.ABSTAINED)
                .map(AnswerResult::id)
                .toList();
        Stream<String> more = failing.size() > LISTED
                ? Stream.of((failing.size() - LISTED) + " more, which --format csv, json or html lists")
                : Stream.empty();
        Stream<Section> own = Stream.of(
                new Section(
                        "Answers that failed (" + failing.size() + ")",
                        Stream.concat(
                                        failing.stream().limit(LISTED).map(AnswersText::entry),
                                        more.map(Section.Entry::new))
                                .toList()),
                Section.of(
                        "Answers that abstained (" + abstaining.size() + ")",
                        abstaining.isEmpty() ? Stream.empty() : Stream.of(Show.some(abstaining, LISTED))));
        return Stream.concat(own, Sections.remarks(answers.report()))
                .filter(section -> !section.entries().isEmpty());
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

    private static Section.Entry entry(AnswerResult answer) {
        return new Section.Entry(head(answer), details(answer));
    }

    /** Each failing claim with its quotes, and each failing finding; or else why it has none. */
    public static List<Section.Entry> details(AnswerResult answer) {
        if (answer.failures().isEmpty()) {
            return Section.Entry.all(answer.reasons().stream());
        }
        Map<String, ClaimResult> claims = answer.claims().stream()
                .collect(toMap(ClaimResult::findingId, claim -> claim, (first, again) -> first));
        return answer.failures().stream()
                .map(failure -> failure.isClaim()
                        ? claim(requireNonNull(claims.get(failure.id())), answer.row())
                        : new Section.Entry(
                                "%s: %s [%s]".formatted(Show.words(failure.rule()), failure.text(), failure.id())))
                .toList();
    }

    private static Section.Entry claim(ClaimResult claim, AnswerRows.Row row) {
        Stream<String> quotes = claim.evidence().stream()
                .map(quote -> "context %s %s: “%s”"
                        .formatted(row.number(quote.source()), Words.of(quote.stance()), quote.quote()));
        return new Section.Entry(
                "%s, %s: %s [%s]".formatted(Phrases.label(claim), claim.id(), claim.text(), claim.findingId()),
                Section.Entry.all(Stream.concat(quotes, Phrases.notes(claim).stream())));
    }
}
