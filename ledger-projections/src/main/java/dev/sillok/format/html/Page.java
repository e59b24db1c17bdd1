package dev.sillok.format.html;

import static java.util.stream.Collectors.toMap;

import dev.sillok.circuit.Verdict;
import dev.sillok.coherence.scan.Finding;
import dev.sillok.coherence.scan.Findings;
import dev.sillok.format.wording.Summary;
import dev.sillok.gates.AnswerResult;
import dev.sillok.gates.AnswersReport;
import dev.sillok.gates.Concerns;
import dev.sillok.ledger.Content;
import dev.sillok.ledger.Words;
import dev.sillok.report.ClaimResult;
import dev.sillok.report.CoherenceReport;
import dev.sillok.report.ManuscriptResult;
import dev.sillok.report.Report;
import dev.sillok.report.RunReport;
import dev.sillok.report.Waiver;
import dev.sillok.report.output.Show;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A report, indexed as its page needs it. */
final class Page {
    /** One of the figures at the top, and the class that colours it. */
    record Count(String kind, String label, long count) {}

    final RunReport report;
    final Host host;
    final List<ClaimView> claims;
    final List<AnswerView> answers;
    final Sources sources;
    private final Map<String, ClaimView> byId = new HashMap<>();
    private final Map<String, Waiver> waivers = new HashMap<>();
    private final Map<Integer, AnswerView> answerOf = new HashMap<>();
    private final Set<String> added = new HashSet<>();

    Page(RunReport report, Host host) {
        this.host = host;
        this.report = report;
        this.claims = report instanceof Report check ? ClaimView.all(check) : List.of();
        this.answers =
                AnswersReport.of(report).map(all -> AnswerView.all(all, claims)).orElse(List.of());
        this.sources = new Sources(report instanceof Report check ? check.sources() : List.of());
        claims.forEach(claim -> byId.putIfAbsent(claim.result().id(), claim));
        answers.forEach(answer -> answer.claims().forEach(claim -> answerOf.put(claim.number(), answer)));
        byId.remove(Content.GONE);
        var concerns = new Concerns(report);
        Stream.concat(concerns.claims(), concerns.findings(false))
                .filter(concern -> concern.waiver() != null)
                .forEach(concern -> waivers.put(concern.id(), concern.waiver()));
        Optional.ofNullable(report.coherence().delta())
                .ifPresent(delta -> delta.added().forEach(finding -> added.add(finding.id())));
    }

    String title() {
        if (!(report instanceof Report check)) {
            return "Coherence of "
                    + Words.count(
                            ((CoherenceReport) report).coverage().claims(),
                            ((CoherenceReport) report).prose() == null ? "claim" : "sentence");
        }
        if (check.answers() != null) {
            return "Check of " + Words.count(answers.size(), "answer");
        }
        boolean traced = claims.stream().anyMatch(claim -> claim.result().traced());
        return (traced ? "Trace of " : "Check of ")
                + (check.manuscript() != null ? fileName(check.manuscript()) : Words.count(claims.size(), "claim"));
    }

    private static String fileName(ManuscriptResult manuscript) {
        return manuscript.name().substring(manuscript.name().lastIndexOf('/') + 1);
    }

    /** The five verdicts, and whatever else became of a claim. */
    List<Count> counts() {
        return counts(claims.stream().collect(toMap(claim -> claim.result().outcome(), claim -> 1, Integer::sum)));
    }

    /** What the page opens with: the outcomes of its answers if it has any, or else of its claims. */
    List<Count> headline() {
        return answers.isEmpty()
                ? counts()
                : Stream.of(AnswerResult.Outcome.values())
                        .map(outcome -> new Count(
                                AnswerView.kind(outcome),
                                Show.words(outcome),
                                answers.stream()
                                        .filter(answer -> answer.result().outcome() == outcome)
                                        .count()))
                        .toList();
    }

    static List<Count> counts(Map<String, Integer> outcomes) {
        return Stream.concat(
                        Stream.of(Verdict.values())
                                .filter(verdict -> verdict != Verdict.ERROR)
                                .map(Words::of),
                        Stream.of(Words.of(Verdict.ERROR), ClaimResult.NOT_CHECKED)
                                .filter(outcomes::containsKey))
                .map(outcome ->
                        new Count(ClaimView.kind(outcome), Show.words(outcome), outcomes.getOrDefault(outcome, 0)))
                .toList();
    }

    /** Empty if no claim was traced. */
    String worldCounts() {
        return Summary.worlds(claims.stream().filter(ClaimView::showsWorld).map(ClaimView::result));
    }

    List<Count> findingCounts() {
        Findings all = report.coherence();
        long conditional = all.conditionalCount();
        return List.of(
                new Count("contradicted", "hold regardless", all.findings().size() - conditional),
                new Count("partial", "hang on a merge", conditional),
                new Count("unresolved", "exceptions", all.exceptions().size()));
    }

    /** The number of the claim that is shown before any is chosen. */
    int opening() {
        return claims.stream()
                .filter(claim -> !claim.kind().equals(Words.of(Verdict.SUPPORTED)))
                .mapToInt(ClaimView::number)
                .findFirst()
                .orElse(1);
    }

    @Nullable
    String anchor(String id) {
        ClaimView claim = byId.get(id);
        return claim == null ? null : anchor(claim);
    }

    String anchor(ClaimView claim) {
        return host.claims() + "#claim-" + claim.number();
    }

    /** A context has no name of its own but its place in the row, which is how its answer cites it. */
    String name(String source, ClaimView claim) {
        AnswerView answer = answerOf.get(claim.number());
        String name = sources.name(source);
        return answer == null ? name : "[" + answer.result().row().number(source) + "] " + name;
    }

    /** Whether it holds only under decisions that are being tried. */
    boolean isAdded(Finding finding) {
        return added.contains(finding.id());
    }

    /** The one that covers a verdict or a finding, and has not been withdrawn. */
    @Nullable
    Waiver waiver(String finding) {
        return waivers.get(finding);
    }
}
