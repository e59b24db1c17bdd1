package dev.sillok;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sillok.audit.LogFilter;
import dev.sillok.audit.LogLine;
import dev.sillok.audit.Why;
import dev.sillok.report.views.Attempt;
import dev.sillok.run.Submission;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class AuditTest extends Desk {
    private List<LogLine> filtered(LogFilter filter) {
        return with(sillok -> sillok.audit().log(filter).toList());
    }

    @Test
    void theLogIsFilteredByRunActorTypeAndTime() {
        Instant march = Instant.parse("2024-03-01T12:00:00Z");
        String first = with(settings().clock(InstantSource.fixed(march)), sillok -> sillok.check(STORY))
                .run();
        check(STORY);

        assertThat(filtered(new LogFilter(first, null, Set.of("case_stopped"), null, null)))
                .hasSize(3)
                .allMatch(line -> line.stream().contains(first));
        assertThat(filtered(new LogFilter(null, "critic", Set.of(), null, null)))
                .isNotEmpty()
                .allMatch(line -> line.stream().startsWith("case/"));
        assertThat(filtered(new LogFilter(null, null, Set.of("run_opened"), march, march)))
                .hasSize(1);
        assertThat(filtered(new LogFilter(null, null, Set.of("run_opened"), march.plusMillis(1), null)))
                .hasSize(1);
    }

    @Test
    void aMisspeltFilterIsNotTakenForACleanRecord() {
        check(STORY);

        assertThatThrownBy(() -> filtered(new LogFilter(null, "critc", Set.of(), null, null)))
                .hasMessageContaining("not on the roster");
        assertThatThrownBy(() -> log("verdict")).hasMessageContaining("verdict_reached");
    }

    @Test
    void whyLeadsFromTheVerdictToTheSourceThatSpoke() {
        check(STORY);

        Why why = with(sillok -> sillok.audit().why("latest", "pond"));

        assertThat(why.text(true))
                .containsSubsequence(
                        "critic found claim pond supported",
                        "had words weigh",
                        "passage_weighed",
                        "passage_retrieved",
                        "snapshot_admitted",
                        POND.text(),
                        "atom_extracted",
                        "recorder stored the source mill-notice",
                        "operator submitted claim pond");
        assertThatThrownBy(() -> with(sillok -> sillok.audit().why("latest", "lake")))
                .hasMessageContaining("no claim or finding with the id \"lake\"");
    }

    @Test
    void failedAndRepeatedRunsOfAClaimStayVisible() {
        judge.before = question -> {
            throw new IllegalStateException("out of order");
        };
        check(STORY);
        judge.before = question -> {};
        check(new Submission(List.of(POND), List.of(BRIDGE)));
        check(STORY);

        assertThat(with(sillok -> sillok.audit().why("latest", "pond")).otherRuns())
                .extracting(Attempt::verdict)
                .containsExactly("error", "unresolved");
    }
}
