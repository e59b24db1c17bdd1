package dev.sillok.gates;

import dev.sillok.circuit.Verdict;
import dev.sillok.report.ClaimResult;
import dev.sillok.report.CoherenceReport;
import dev.sillok.report.Report;
import dev.sillok.report.RunReport;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Whether a run passes, and what a person is to look at. It cannot depend on the gate that someone asks for later, so it
 * goes by the strictest: every claim supported, none refuted by its origins, and no finding. Answers have their own gate.
 *
 * @param open worst first
 * @param lapses when the first of the waivers that count here ends, if any does
 */
public record Review(
        RunReport report,
        @Nullable AnswersReport answers,
        Standing standing,
        List<Item> open,
        List<Item> waived,
        @Nullable Instant lapses) {
    public enum Standing {
        PASS,
        FAIL,
        INCOMPLETE,
        CANCELLED
    }

    private static final Set<Verdict> REFUTED = Set.of(Verdict.CONTRADICTED, Verdict.CONFLICTING);

    /** Under the waivers that the report shows, whatever the time is. */
    public static Review of(RunReport report) {
        return of(report, Instant.MIN);
    }

    /** The same less the waivers that have lapsed. */
    public static Review of(RunReport report, Instant now) {
        var concerns = new Concerns(report, report.waivers(), now);
        AnswersReport answers = report instanceof Report check && check.answers() != null
                ? AnswersReport.of(check, check.answers().gate(), concerns)
                : null;
        List<Item> items = items(concerns, answers);
        List<Item> open = items.stream().filter(item -> !item.isWaived()).toList();
        return new Review(
                report,
                answers,
                standing(report, answers == null ? open.isEmpty() && !hidesFindings(report) : answers.passed()),
                open,
                items.stream().filter(Item::isWaived).toList(),
                items.stream()
                        .flatMap(item -> item.concerns().stream())
                        .flatMap(concern -> Stream.ofNullable(concern.waiver()))
                        .flatMap(waiver -> Stream.ofNullable(waiver.until()))
                        .min(Comparator.naturalOrder())
                        .orElse(null));
    }

    private static boolean hidesFindings(RunReport report) {
        return report.coherence().unlistedCount() > 0
                || (report instanceof CoherenceReport scan && scan.blindSpot().isPresent());
    }

    private static Standing standing(RunReport report, boolean clean) {
        if (report.shortfall().isPresent()) {
            return report.cancelled() ? Standing.CANCELLED : Standing.INCOMPLETE;
        }
        return clean ? Standing.PASS : Standing.FAIL;
    }

    private static List<Item> items(Concerns concerns, @Nullable AnswersReport answers) {
        Policy policy = answers == null ? Policy.failingOn("any") : Policy.of(answers.gate());
        Map<Boolean, List<Concern>> found = concerns.findings(false)
                .filter(finding -> finding.nature() == Concern.Nature.FINDING && policy.names(finding))
                .collect(Collectors.partitioningBy(
                        finding -> concerns.sentences(finding).isEmpty()));
        var byClaim = new HashMap<String, List<Concern>>();
        for (Concern finding : found.getOrDefault(false, List.of())) {
            concerns.sentences(finding)
                    .forEach(claim -> byClaim.computeIfAbsent(claim, unused -> new ArrayList<>())
                            .add(finding));
        }
        var items = new ArrayList<Item>();
        List<ClaimResult> claims = concerns.report() instanceof Report check ? check.claims() : List.of();
        for (int index = 0; index < claims.size(); index++) {
            ClaimResult claim = claims.get(index);
            var own = new ArrayList<>(byClaim.getOrDefault(claim.id(), List.of()));
            Concern verdict = concerns.of(claim);
            if (policy.names(verdict)) {
                own.add(verdict);
            } else if (answers == null && REFUTED.contains(claim.world())) {
                own.add(verdict.byWorld());
            }
            // A claim that is still being checked, or never will be, has nothing for anyone to mend.
            if (!own.isEmpty() && claim.stopReason() != null && !claim.isCancelled()) {
                items.add(new Item(index + 1, claim, own));
            }
        }
        found.getOrDefault(true, List.of()).forEach(finding -> items.add(new Item(0, null, List.of(finding))));
        items.sort(Item.WORST_FIRST);
        return items;
    }

    public Stream<Item> items() {
        return Stream.concat(open.stream(), waived.stream());
    }
}
