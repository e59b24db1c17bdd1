package dev.sillok;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sillok.circuit.ClaimSplitter;
import dev.sillok.circuit.Verdict;
import dev.sillok.ledger.transparency.Hash;
import dev.sillok.record.CaseEvent;
import dev.sillok.record.CaseEvent.CaseStopped;
import dev.sillok.record.CaseEvent.ProposalRejected;
import dev.sillok.record.StopReason;
import dev.sillok.replay.Replay;
import dev.sillok.report.ClaimResult;
import dev.sillok.report.Report;
import dev.sillok.run.Claim;
import dev.sillok.run.Submission;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class SplitterTest extends Desk {
    private static final Claim BOTH = new Claim("both", "Barley is ground there; ghosts haunt the **Selwick** bridge.");
    private static final Submission TWO = new Submission(List.of(BOTH, ARCHES), STORY.sources());

    private final List<String> split = new CopyOnWriteArrayList<>();

    private Settings splitting(Supplier<List<String>> parts) {
        return settings().splitter(ClaimSplitter.of("scripted", claim -> {
            split.add(claim);
            return claim.contains(";") ? parts.get() : List.of();
        }));
    }

    private List<CaseEvent> firstCase() {
        return with(sillok -> sillok.graph("latest").cases().get(0).events());
    }

    private void assertReplays() {
        assertThat(with(sillok -> sillok.execute("latest")).outcome()).isEqualTo(Replay.Outcome.IDENTICAL);
    }

    @Test
    void itsPartsAreTidiedRecordedAndReplayedWithoutIt() {
        Report report = with(
                splitting(() -> List.of("The Orrin mill  grinds **barley**.", GHOST.text())),
                sillok -> sillok.check(TWO));

        assertThat(claim(report, "both").verdict()).isEqualTo(Verdict.PARTIAL);
        assertThat(log("probe_planned").stream().limit(3))
                .map(line -> line.payload().get("statement").asText())
                .containsExactly(
                        "Barley is ground there; ghosts haunt the Selwick bridge.",
                        "The Orrin mill grinds barley.",
                        GHOST.text());
        assertThat(log("run_opened").get(0).payload().get("splitter").asText()).isEqualTo("scripted");
        assertReplays();
    }

    static Stream<List<String>> badParts() {
        return Stream.of(
                null,
                Arrays.asList("A.", null),
                List.of(" "),
                List.of("**"),
                List.of("x".repeat(ClaimSplitter.MAX_CHARACTERS + 1)),
                Collections.nCopies(ClaimSplitter.MAX_PARTS + 1, "A."));
    }

    @ParameterizedTest
    @MethodSource("badParts")
    void partsThatBreakARuleAreRejectedAndCostNoOtherClaim(List<String> parts) {
        Report report = with(splitting(() -> parts), sillok -> sillok.check(TWO));

        assertThat(report.claims()).extracting(ClaimResult::verdict).containsExactly(Verdict.ERROR, Verdict.SUPPORTED);
        assertThat(firstCase()).hasExactlyElementsOfTypes(ProposalRejected.class, CaseStopped.class);
        assertThat(((CaseStopped) firstCase().get(1)).reason()).isEqualTo(StopReason.SPLITTER_ERROR);
        assertReplays();
    }

    @Test
    void eachClaimIsSplitOnceEvenIfThatFailsAndEarlierAnswersAreLookedUp() {
        judge.weights = Hash.of("weights");
        check(STORY);

        with(
                splitting(() -> {
                    throw new IllegalStateException("no parser");
                }),
                sillok -> sillok.check(TWO));

        assertThat(split).hasSize(2);
        assertThat(log("case_stopped").get(STORY.claims().size()).payload().toString())
                .contains("splitter_error", "no parser");
        assertReplays();
    }

    @Test
    void aRunEndsWithTheSplitterThatItBeganWith() {
        String run = abandonRun();

        assertThatThrownBy(() -> with(splitting(List::of), sillok -> sillok.resume(run)))
                .hasMessageContainingAll("the splitter clauses", "must end with the same");
    }
}
