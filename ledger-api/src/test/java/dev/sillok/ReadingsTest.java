package dev.sillok;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import dev.sillok.circuit.Budget;
import dev.sillok.circuit.Judge;
import dev.sillok.circuit.Probabilities;
import dev.sillok.circuit.Verdict;
import dev.sillok.replay.Replay;
import dev.sillok.report.ClaimResult;
import dev.sillok.report.Flag;
import dev.sillok.report.Report;
import dev.sillok.run.Claim;
import dev.sillok.run.Source;
import dev.sillok.run.Submission;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What is put to the judge, with real retrieval over fictional sources. The judge is the test's own. */
class ReadingsTest extends Desk {
    private static final Probabilities YES = new Probabilities(0.97, 0.01, 0.02);
    private static final Probabilities NO = new Probabilities(0.01, 0.97, 0.02);
    private static final Probabilities NEITHER = new Probabilities(0.01, 0.02, 0.97);
    private static final String FILLER = IntStream.range(0, 60)
            .mapToObj(row -> "Stall " + (char) ('A' + row % 26) + row + " sold jam at the autumn market. ")
            .collect(joining());

    private final List<String> read = new CopyOnWriteArrayList<>();
    private Budget budget = Budget.DEFAULT;

    @Test
    void aShortSourceIsReadInFullOnceItsBestSentencesLeaveTheClaimOpen() {
        String source = "The Marigold was tested for speed. " + FILLER.substring(0, 1200) + ". She outran every rival.";

        Report report = check(
                "The Marigold has the best speed.", source, passage -> passage.contains("outran") ? YES : NEITHER);

        assertThat(report.claims().get(0).verdict()).isEqualTo(Verdict.SUPPORTED);
        assertThat(read).hasSize(2);
    }

    @Test
    void aSourceAboutSomethingElseIsNotReadInFull() {
        check(
                "The Marigold has the best speed, range and comfort.",
                "The Marigold was seen. " + FILLER.substring(0, 1200),
                passage -> NEITHER);

        assertThat(read).isNotEmpty().allSatisfy(passage -> assertThat(passage).hasSizeLessThan(1100));
    }

    @Test
    void aLongSourceIsNeverReadInFull() {
        check(
                "The Marigold has the best speed.",
                "The Marigold was tested for speed. " + FILLER + FILLER,
                passage -> NEITHER);

        assertThat(read).isNotEmpty().allSatisfy(passage -> assertThat(passage).hasSizeLessThan(1100));
    }

    @Test
    void aContradictionThatNoQuotedSentenceMakesIsSetAside() {
        ClaimResult claim = onAPage(passage -> passage.contains("Petrel") ? NO : NEITHER);

        assertThat(claim.verdict()).isEqualTo(Verdict.UNRESOLVED);
        assertThat(read).contains("The Marigold is painted a bright colour.");
    }

    @Test
    void aContradictionStandsWhenItsSentenceMakesItAlone() {
        ClaimResult claim = onAPage(passage -> NO);

        assertThat(claim.verdict()).isEqualTo(Verdict.CONTRADICTED);
        assertThat(claim.evidence())
                .extracting(ClaimResult.Quote::quote)
                .containsExactly("The Marigold is painted a bright colour.");
        assertThat(read).hasSize(2);
    }

    @Test
    void aContradictionWhoseSentenceHasBeenReadAloneDoesNotEndTheSearch() {
        String page =
                "The Marigold is painted a dark colour below. The Petrel is grey. " + FILLER + "She is all black.";
        var submission = new Submission(
                List.of(new Claim("c", "The Marigold is painted a dark colour.", null, List.of("s", "t"))),
                List.of(new Source("s", page), new Source("t", "The Marigold is painted a plain colour.")));

        Report report = check(
                submission, passage -> passage.contains("black") ? YES : passage.contains("Petrel") ? NO : NEITHER);

        assertThat(read).containsOnlyOnce("The Marigold is painted a dark colour below.");
        assertThat(report.claims().get(0).verdict()).isEqualTo(Verdict.SUPPORTED);
    }

    @Test
    void aContradictionStandsWhenNoRoundIsLeftToConfirmIt() {
        budget = new Budget(1, 8, 32, 600);

        assertThat(onAPage(passage -> NO).verdict()).isEqualTo(Verdict.CONTRADICTED);
        assertThat(read).hasSize(1);
    }

    @Test
    void aPassageThatOpensInMidSentenceIsIntroduced() {
        check("The Marigold is yellow.", "and so the Marigold is yellow.", passage -> YES);

        assertThat(read).containsExactly("This is an excerpt. and so the Marigold is yellow.");
    }

    @Test
    void aCitedExcerptThatNamesNobodyIsReadAsAboutTheSubjectAndTheReportSaysSo() {
        Report report = check(cited("Hanna Voss drew the pier."), "She drew the pier.", passage -> YES);

        assertThat(read).containsExactly("Hanna Voss. She drew the pier.");
        assertThat(report.flags())
                .extracting(Flag::rule, Flag::detail)
                .containsExactly(tuple(
                        "assumed_subject",
                        "Its source names no subject, and “She drew the pier.” was read as about Hanna Voss."));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            false | She drew the pier.
            true  | Ilsa Drummock came. She drew the pier.
            true  | It drew the pier.
            true  | She drew the pier, and so Ilsa Drummock won the prize.
            true  | The company drew the pier. It trades as Drummock Mills.
            """)
    void noSubjectIsAssumedForASourceThatIsNotCitedOrNamesAnother(boolean cited, String source) {
        String claim = "Hanna Voss drew the pier.";

        Report report = check(cited ? cited(claim) : new Claim("c", claim), source, passage -> NEITHER);

        assertThat(read).isNotEmpty().noneMatch(passage -> passage.contains("Voss"));
        assertThat(report.flags()).isEmpty();
    }

    @Property(tries = 12, seed = "7")
    void theProbabilitiesAddUpToOneAndNoneIsAboveTheVerdicts(
            @ForAll @DoubleRange(max = 1) double supports,
            @ForAll @DoubleRange(max = 1) double share,
            @ForAll boolean page)
            throws IOException {
        root = Files.createTempDirectory(Path.of("target"), "readings");
        var answer = new Probabilities(supports, (1 - supports) * share, (1 - supports) * (1 - share));

        ClaimResult claim = check(
                        "The Marigold is yellow and quick.",
                        "The Marigold is golden. " + (page ? FILLER : ""),
                        passage -> answer)
                .claims()
                .get(0);

        assertThat(claim.probabilities().values().stream().mapToDouble(p -> p).sum())
                .isCloseTo(1, within(1e-9));
        assertThat(Collections.max(claim.probabilities().entrySet(), Map.Entry.comparingByValue())
                        .getKey())
                .isEqualTo(claim.verdict());
    }

    private ClaimResult onAPage(Function<String, Probabilities> judge) {
        String page = "The Marigold is painted a bright colour. The Petrel is grey. " + FILLER + FILLER;
        return check("The Marigold is painted a dark colour.", page, judge)
                .claims()
                .get(0);
    }

    private static Claim cited(String text) {
        return new Claim("c", text, null, List.of("s"));
    }

    private Report check(String claim, String source, Function<String, Probabilities> judge) {
        return check(new Claim("c", claim), source, judge);
    }

    private Report check(Claim claim, String source, Function<String, Probabilities> answers) {
        return check(new Submission(List.of(claim), List.of(new Source("s", source)), budget), answers);
    }

    private Report check(Submission submission, Function<String, Probabilities> answers) {
        var scripted = new Judge() {
            @Override
            public Identity identity() {
                return new Identity("test", "scripted", null);
            }

            @Override
            public Opinion weigh(List<Question> questions) {
                questions.forEach(question -> read.add(question.passage()));
                return Opinion.of(
                        questions.stream().map(Question::passage).map(answers).toList());
            }
        };
        try (Sillok sillok = settings().judge(scripted).open()) {
            Report report = sillok.check(submission);
            assertThat(sillok.execute(report.run()).outcome()).isEqualTo(Replay.Outcome.IDENTICAL);
            return report;
        }
    }
}
