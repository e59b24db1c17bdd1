package dev.sillok.diff;

import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import dev.sillok.coherence.scan.Finding;
import dev.sillok.format.Format;
import dev.sillok.gates.AnswerResult;
import dev.sillok.gates.AnswersReport;
import dev.sillok.gates.Concerns;
import dev.sillok.ledger.Content;
import dev.sillok.ledger.Refusal;
import dev.sillok.report.ClaimResult;
import dev.sillok.report.CoherenceReport;
import dev.sillok.report.Flag;
import dev.sillok.report.Report;
import dev.sillok.report.RunReport;
import dev.sillok.run.RunState;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How a later run differs from an earlier one of its kind, each as it stood at its close.
 *
 * @param answers if both are runs of answers
 * @param findingsAdded each a {@link Flag} or a {@link Finding}, in one list as a report has them
 * @param notCompared what the comparison could not cover, in sentences
 */
public record Diff(
        String before,
        String after,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable AnswerChanges answers,
        List<Change> judge,
        List<SourceChange> sources,
        ClaimChanges claims,
        List<Object> findingsAdded,
        List<Object> findingsRemoved,
        List<String> notCompared) {
    /** A run, as its report and its own stream have it. */
    public record Side(RunReport report, RunState state) {
        List<ClaimResult> claims() {
            return report instanceof Report check
                    ? IntStream.range(0, check.claims().size())
                            .filter(claim -> state.claims().get(claim).text().isPresent())
                            .mapToObj(check.claims()::get)
                            .toList()
                    : List.of();
        }

        Stream<String> notCompared() {
            long gone = state.claims().size()
                    - claims().size()
                    + state.snapshots().stream()
                            .filter(snapshot -> !snapshot.id().isPresent())
                            .count()
                    + (report instanceof CoherenceReport scan ? scan.coverage().removed() : 0);
            long unlisted = report.coherence().unlistedCount();
            return Stream.of(
                            report.closed() ? "" : "has not closed, so its results are drafts",
                            gone == 0 ? "" : "has claims or sources that were redacted or withheld: " + gone,
                            unlisted == 0 ? "" : "has findings past the first 1,000 of their group: " + unlisted)
                    .filter(note -> !note.isEmpty())
                    .map(note -> "run " + report.run() + " " + note);
        }
    }

    /** @throws Refusal if one is a check, and the other a coherence run */
    public static Diff between(Side before, Side after) {
        RunReport was = before.report();
        RunReport now = after.report();
        if ((was instanceof Report) != (now instanceof Report)) {
            throw new Refusal("a check cannot be compared with a coherence run");
        }
        AnswerChanges answers = AnswersReport.of(now)
                .flatMap(later -> AnswersReport.of(was)
                        .map(earlier -> AnswerChanges.between(
                                present(AnswersReport.of(earlier.report(), later.gate(), new Concerns(was))),
                                present(later))))
                .orElse(null);
        return new Diff(
                was.run(),
                now.run(),
                answers,
                was instanceof Report first && now instanceof Report second
                        ? Change.between(first.judge(), second.judge(), List.of("kind", "model", "weights"))
                        : List.of(),
                SourceChange.between(before.state().snapshots(), after.state().snapshots()),
                answers == null ? ClaimChanges.between(before.claims(), after.claims()) : answers.claims(),
                findingsOnlyIn(now, was),
                findingsOnlyIn(was, now),
                Stream.concat(before.notCompared(), after.notCompared())
                        .distinct()
                        .toList());
    }

    /** One that has been redacted can no longer be told from another. */
    private static List<AnswerResult> present(AnswersReport report) {
        return report.answers().stream()
                .filter(answer -> !answer.id().equals(Content.GONE))
                .toList();
    }

    private static List<Object> findingsOnlyIn(RunReport one, RunReport other) {
        return Stream.<Object>concat(
                        onlyIn(one.flags(), other.flags(), Flag::id).stream(),
                        onlyIn(one.findings(), other.findings(), Diff::meaning).stream())
                .toList();
    }

    /** A finding's id follows its claims' ids, which stay when a value is edited, and change when a row is moved. */
    private static Object meaning(Finding finding) {
        Set<Object> sides = finding.statements().stream()
                .map(side -> List.of(
                        side.subject(), side.relation(), side.object(), side.polarity(), side.period(), side.scope()))
                .collect(toSet());
        return List.of(finding.rule(), finding.holds(), sides);
    }

    static <T> List<T> onlyIn(List<T> one, List<T> other, Function<T, Object> key) {
        Set<Object> known = other.stream().map(key).collect(toSet());
        return one.stream().filter(item -> !known.contains(key.apply(item))).toList();
    }

    @JsonProperty
    public boolean differs() {
        return (answers != null && answers.differ())
                || !Stream.of(
                                judge,
                                sources,
                                claims.added(),
                                claims.removed(),
                                claims.changed(),
                                findingsAdded,
                                findingsRemoved)
                        .allMatch(List::isEmpty);
    }

    public byte[] render(Format format) {
        return DiffPage.of(this).render(format, this);
    }
}
