package dev.sillok.format.html;

import static java.util.Map.entry;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import dev.sillok.circuit.Verdict;
import dev.sillok.coherence.scan.Finding;
import dev.sillok.coherence.scan.Findings;
import dev.sillok.format.wording.FindingSections;
import dev.sillok.format.wording.Headline;
import dev.sillok.format.wording.Phrases;
import dev.sillok.format.wording.Summary;
import dev.sillok.gates.AnswerResult;
import dev.sillok.gates.Concern;
import dev.sillok.gates.Concerns;
import dev.sillok.gates.Item;
import dev.sillok.gates.Review;
import dev.sillok.gates.Scopes;
import dev.sillok.ledger.Content;
import dev.sillok.ledger.Words;
import dev.sillok.record.manuscript.Place;
import dev.sillok.report.CoherenceReport;
import dev.sillok.report.Flag;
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
    final Review review;
    final Headline headline;
    final FindingSections phrasing;
    private final Map<String, ClaimView> byId = new HashMap<>();
    private final Map<String, Waiver> waivers = new HashMap<>();
    private final Map<String, Finding> findings = new HashMap<>();
    private final Map<String, Flag> flags = new HashMap<>();
    private final Map<Integer, AnswerView> answerOf = new HashMap<>();
    private final Set<String> added = new HashSet<>();

    Page(RunReport report, Host host) {
        this.host = host;
        this.report = report;
        this.review = Review.of(report, host.now());
        this.headline = Headline.of(review);
        this.phrasing = new FindingSections(report.coherence());
        this.claims = report instanceof Report check ? ClaimView.all(check, review) : List.of();
        report.findings().forEach(finding -> findings.put(finding.id(), finding));
        report.flags().forEach(flag -> flags.put(flag.id(), flag));
        this.answers = Optional.ofNullable(review.answers())
                .map(all -> AnswerView.all(all, claims))
                .orElse(List.of());
        this.sources = new Sources(report instanceof Report check ? check.sources() : List.of());
        claims.forEach(claim -> byId.putIfAbsent(claim.result().id(), claim));
        answers.forEach(answer -> answer.claims().forEach(claim -> answerOf.put(claim.number(), answer)));
        byId.remove(Content.GONE);
        var concerns = new Concerns(report, report.waivers(), host.now());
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
                            ((CoherenceReport) report).prose() == null ? "claim" : "sentence")
                    + name().map(" in "::concat).orElse("");
        }
        if (check.answers() != null) {
            return "Check of " + Words.count(answers.size(), "answer")
                    + name().map(" in "::concat).orElse("");
        }
        boolean traced = claims.stream().anyMatch(claim -> claim.result().traced());
        return (traced ? "Trace of " : "Check of ")
                + name().orElse(
                                claims.isEmpty()
                                        ? "nothing"
                                        : "“" + Show.cut(claims.get(0).result().text(), 60) + "”"
                                                + (claims.size() == 1 ? "" : " and " + (claims.size() - 1) + " more"));
    }

    private Optional<String> name() {
        return report.name().filter(Scopes::isOwnName).map(path -> path.substring(path.lastIndexOf('/') + 1));
    }

    /** The five verdicts, and whatever else became of a claim. */
    List<Count> counts() {
        Map<String, Long> kinds = claims.stream().collect(groupingBy(ClaimView::kind, counting()));
        Stream<Count> verdicts = Stream.of(Verdict.values())
                .filter(verdict -> verdict != Verdict.ERROR)
                .map(Words::of)
                .map(kind -> new Count(kind, kind, kinds.getOrDefault(kind, 0L)));
        Stream<Count> others = Stream.of(
                        entry("flagged", "with a finding"),
                        entry("waived", "waived"),
                        entry("error", "in error"),
                        entry("unchecked", "not checked"),
                        entry("cancelled", "cancelled"))
                .map(kind -> new Count(kind.getKey(), kind.getValue(), kinds.getOrDefault(kind.getKey(), 0L)))
                .filter(count -> count.count() > 0);
        return Stream.concat(verdicts, others).toList();
    }

    /** What the page opens with: the outcomes of its answers if it has any, or else of its claims. */
    List<Count> figures() {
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

    /** Empty if no world verdict says anything. */
    String worldCounts() {
        return Summary.worlds(claims.stream().map(ClaimView::result));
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
        return review.open().stream()
                .mapToInt(Item::number)
                .filter(number -> number > 0)
                .findFirst()
                .orElse(1);
    }

    @Nullable
    String anchor(String id) {
        ClaimView claim = byId.get(id);
        return claim == null ? null : anchor(claim);
    }

    /** Where a claim stands, for a reader who comes to it from elsewhere. */
    String place(ClaimView claim) {
        AnswerView answer = answerOf.get(claim.number());
        Place place = claim.result().place();
        return answer != null ? "answer " + answer.result().id() : place == null ? "" : "line " + place.line();
    }

    @Nullable
    Finding finding(Concern concern) {
        return findings.get(concern.id());
    }

    String detail(Concern concern, @Nullable ClaimView claim) {
        Flag flag = flags.get(concern.id());
        String detail =
                flag == null ? Phrases.detail(requireNonNull(finding(concern))) : host.worded(Phrases.detail(flag));
        AnswerView answer = claim == null ? null : answerOf.get(claim.number());
        return answer == null ? detail : answer.result().row().naming(detail);
    }

    /** The whole text of a source, if the host shows that and there is one. */
    @Nullable
    String whole(@Nullable String source) {
        return source != null && sources.hasText(source) ? host.source(source) : null;
    }

    Set<String> waived() {
        return waivers.keySet();
    }

    String anchor(ClaimView claim) {
        return host.claims() + "#claim-" + claim.number();
    }

    /** A context has no name of its own but its place in the row, which is how its answer cites it. */
    String name(String source, ClaimView claim) {
        AnswerView answer = answerOf.get(claim.number());
        String name = sources.name(source);
        return answer == null
                ? name
                : "context " + answer.result().row().number(source) + (name.equals(source) ? "" : ", " + name);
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
