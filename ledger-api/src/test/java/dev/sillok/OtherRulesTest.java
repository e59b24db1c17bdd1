package dev.sillok;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sillok.app.check.WorkerHandover;
import dev.sillok.audit.LogLine;
import dev.sillok.check.runner.Plugins;
import dev.sillok.circuit.Budget;
import dev.sillok.circuit.Probabilities;
import dev.sillok.circuit.Verdict;
import dev.sillok.ledger.Content;
import dev.sillok.ledger.Refusal;
import dev.sillok.ledger.Text;
import dev.sillok.ledger.transparency.Hash;
import dev.sillok.record.CaseEvent.PassageWeighed;
import dev.sillok.record.DecompositionEvent.AtomExtracted;
import dev.sillok.record.DecompositionEvent.SourceDecomposed;
import dev.sillok.record.Rules;
import dev.sillok.record.RunEvent.ClaimSubmitted;
import dev.sillok.record.RunEvent.CoherenceOpened;
import dev.sillok.record.RunEvent.RunOpened;
import dev.sillok.record.Streams;
import dev.sillok.report.Report;
import dev.sillok.report.View;
import dev.sillok.run.Decomposition;
import dev.sillok.run.Source;
import dev.sillok.run.Submission;
import dev.sillok.text.sentences.Sentences;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Open runs that another release began, and what it left in the caches. */
class OtherRulesTest extends Desk {
    private static final String RUN = "0123456789ab";
    private static final int OTHER = Rules.CURRENT + 1;

    @BeforeEach
    void found() {
        check(new Submission(List.of(), List.of()));
    }

    private RunOpened opening(int rules, String splitter) {
        return new RunOpened(
                "subject",
                judge.identity(),
                Plugins.nameOf(new Sentences()),
                splitter,
                Budget.DEFAULT.toMap(),
                0,
                rules,
                "9.9.9");
    }

    private void open(String kind) {
        if (kind.equals("check")) {
            append(
                    "subject",
                    Streams.RUN.stream(RUN),
                    opening(OTHER, "clauses"),
                    new ClaimSubmitted(0, Text.of("pond"), Text.of(POND.text()), null, null, 0, null));
        } else {
            append(
                    "subject",
                    Streams.RUN.stream(RUN),
                    new CoherenceOpened("subject", 0, 0, 0, 0, 0, null, true, OTHER, "9.9.9"));
        }
    }

    /** Any look for the judge is refused, with another message. */
    private Settings noModel() {
        return new Settings(Map.of())
                .ledger(ledger())
                .home(home())
                .model(root.resolve("no/such/model").toString());
    }

    @ParameterizedTest
    @ValueSource(strings = {"check", "coherence"})
    void aResumeUnderOtherRulesIsRefusedBeforeAnyModelIsLookedFor(String kind) {
        open(kind);
        int entries = log().size();

        try (Sillok sillok = noModel().open()) {
            for (ThrowingCallable resume : List.<ThrowingCallable>of(
                    () -> sillok.finish(RUN), () -> sillok.serving().finish(RUN))) {
                assertThatThrownBy(resume)
                        .isInstanceOf(Refusal.class)
                        .hasMessageContainingAll("9.9.9", "`sillok cancel " + RUN + "`");
            }
        }
        assertThat(log()).hasSize(entries);
    }

    @ParameterizedTest
    @CsvSource({
        "check, run_cancelled case_stopped run_closed report_issued",
        "coherence, run_cancelled run_closed report_issued"
    })
    void cancellingClosesItAtOnceWithNoModel(String kind, String added) {
        open(kind);
        int entries = log().size();

        try (Sillok sillok = noModel().open()) {
            sillok.serving().cancel(RUN);
            assertThat(sillok.project(RUN, View.ISSUED).shortfall()).isPresent();
        }

        assertThat(log().stream().skip(entries).map(LogLine::type).filter(type -> !type.equals("seal")))
                .containsExactly(added.split(" "));
        assertThat(verify().problems()).isEmpty();
    }

    @Test
    void aTeamOfWorkersHasOneSetOfRulesAndOneSplitter() {
        assertThat(Stream.of(
                                opening(Rules.CURRENT, "clauses"),
                                opening(OTHER, "clauses"),
                                opening(Rules.CURRENT, "own"))
                        .map(WorkerHandover::team))
                .doesNotHaveDuplicates();
    }

    @Test
    void atomsAreReusedOnlyUnderTheSameRules() {
        Hash content = Content.of(BRIDGE.text()).hash();
        for (String decomposer : List.of("sentences", "sentences-1", "sentences@" + OTHER)) {
            append(
                    "recorder",
                    Decomposition.stream(content, decomposer),
                    new AtomExtracted(0, 3, List.of(), "sentence", false),
                    new SourceDecomposed(content, decomposer));
        }

        Report report = check(new Submission(List.of(ARCHES), List.of(BRIDGE)));

        assertThat(claim(report, "arches").verdict()).isEqualTo(Verdict.SUPPORTED);
        assertThat(log("source_decomposed", "run_opened"))
                .map(line -> line.payload().get("decomposer").asText())
                .endsWith("sentences@" + Rules.CURRENT, "sentences@" + Rules.CURRENT);
    }

    @ParameterizedTest
    @ValueSource(ints = {Rules.CURRENT, OTHER})
    void anAnswerIsReusedOnlyUnderTheSameRules(int rules) {
        judge.weights = Hash.of("weights");
        open("check");
        String key =
                Hash.of(rules + "\n" + judge.fingerprint() + "\n" + POND.text()).toString()
                        + Hash.of("1\n" + POND.text());
        append(
                "critic",
                Streams.CASE.stream(RUN, 0),
                new PassageWeighed(
                        0, judge.identity(), new Probabilities(1, 0, 0), List.of(), Text.of(key), null, null));

        check(new Submission(List.of(POND), List.of(new Source("note", POND.text()))));

        assertThat(judge.asked.isEmpty()).isEqualTo(rules == Rules.CURRENT);
    }
}
