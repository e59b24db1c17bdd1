package dev.sillok.audit;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import dev.sillok.coherence.scan.Finding;
import dev.sillok.format.wording.FindingSections;
import dev.sillok.format.wording.Phrases;
import dev.sillok.format.wording.ProvenanceLines;
import dev.sillok.gates.Concern;
import dev.sillok.gates.Concerns;
import dev.sillok.ledger.Content;
import dev.sillok.ledger.Entry;
import dev.sillok.ledger.Event;
import dev.sillok.ledger.Fact;
import dev.sillok.ledger.Ledger;
import dev.sillok.ledger.Refusal;
import dev.sillok.ledger.Words;
import dev.sillok.ledger.transparency.Printable;
import dev.sillok.record.CaseEvent.CaseStopped;
import dev.sillok.record.CorpusEvent.ClaimStructured;
import dev.sillok.record.MergeEvent;
import dev.sillok.record.MergeEvent.MergeProposed;
import dev.sillok.record.ProseEvent.PairRuled;
import dev.sillok.record.RunEvent.SnapshotTaken;
import dev.sillok.record.coherence.StructuredClaim;
import dev.sillok.report.ClaimResult;
import dev.sillok.report.Flag;
import dev.sillok.report.Projection;
import dev.sillok.report.Report;
import dev.sillok.report.RunReport;
import dev.sillok.report.graph.CaseGraph;
import dev.sillok.report.graph.EvidenceGraph;
import dev.sillok.report.graph.Node;
import dev.sillok.report.graph.RunHistory;
import dev.sillok.report.output.Show;
import dev.sillok.report.views.Attempt;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Tells in a few sentences who submitted a claim or finding, which source said what, who decided, and when. */
public final class Account {
    private static final int MOST_QUOTED = 4;

    private final Ledger ledger;
    private final RunHistory history;
    private final EvidenceGraph graph;
    private final RunReport report;
    private final Narrator narrator;
    private final List<String> sentences = new ArrayList<>();

    /** @param projection at the latest position */
    public Account(Ledger ledger, RunHistory history, Projection projection) {
        this.ledger = ledger;
        this.history = history;
        this.graph = projection.graph();
        this.report = projection.report();
        this.narrator = new Narrator(ledger);
    }

    /**
     * @param id a claim's, its verdict's, or a finding's
     * @param others the other runs that have a wording
     */
    public Why of(String id, Function<String, List<Attempt>> others) {
        List<ClaimResult> claims = report instanceof Report check ? check.claims() : List.of();
        OptionalInt number = IntStream.concat(
                        IntStream.range(0, claims.size())
                                .filter(at -> claims.get(at).id().equals(id)),
                        IntStream.range(0, claims.size())
                                .filter(at -> claims.get(at).findingId().equalsIgnoreCase(id)))
                .findFirst();
        if (number.isEmpty()) {
            Cause tree = finding(id);
            return new Why(history.run(), id, sentences, tree, List.of());
        }
        ClaimResult claim = claims.get(number.getAsInt());
        claim(claim, graph.cases().get(number.getAsInt()));
        return new Why(
                history.run(),
                claim.id(),
                sentences,
                new CausalTree(ledger, graph, number.getAsInt(), narrator).root(),
                claim.text().equals(Content.GONE) ? List.of() : others.apply(claim.text()));
    }

    private void claim(ClaimResult claim, CaseGraph steps) {
        sentences.add(signed(
                steps.claim().entry(),
                "submitted %s%s: “%s”"
                        .formatted(
                                claim.id(),
                                report.where(claim.place()).map(" at "::concat).orElse(""),
                                claim.text())));
        Stream.concat(claim.quotes().stream(), Stream.ofNullable(claim.nearest()))
                .limit(MOST_QUOTED)
                .forEachOrdered(quote ->
                        sentences.add("%s %s: “%s”".formatted(quote.where(), Phrases.bearing(quote), quote.quote())));
        sentences.addAll(Phrases.notes(claim));
        Entry last = steps.last(CaseStopped.class).map(Node::entry).orElse(null);
        if (last == null) {
            sentences.add("It is still being checked.");
        } else if (claim.checked()) {
            say(
                    last,
                    "found it %s, after %s had read %s of %s%s"
                            .formatted(
                                    Phrases.label(claim),
                                    graph.opened().event().judge().model(),
                                    claim.sourcesRead(),
                                    Words.count(claim.sourcesAdmitted(), "source"),
                                    claim.objections().stream()
                                            .map(ClaimResult.Objection::critic)
                                            .distinct()
                                            .map(critic -> " and its " + critic + " check had objected")
                                            .collect(joining())));
        } else {
            say(
                    last,
                    "left it with no verdict: "
                            + Show.words(requireNonNull(claim.stopReason()).word()));
        }
        if (ProvenanceLines.tellsWorld(claim)) {
            sentences.add("Its world verdict is %s%s."
                    .formatted(
                            Words.of(claim.world()),
                            claim.origins().isEmpty()
                                    ? ", as no origin was reached"
                                    : ", going by " + Show.some(claim.origins(), MOST_QUOTED)));
        }
        var concerns = new Concerns(report);
        List<Concern> findings = concerns.findings(false)
                .filter(finding -> concerns.sentences(finding).contains(claim.id()))
                .toList();
        findings.forEach(finding -> sentences.add(Phrases.title(finding.rule()) + ": " + detail(finding)));
        waivers(Stream.concat(Stream.of(claim.findingId()), findings.stream().map(Concern::id))
                .collect(toSet()));
        report.responses().stream()
                .filter(response -> claim.id().equals(response.claim()))
                .forEach(response -> sentences.add("On %s, %s responded: “%s”"
                        .formatted(Show.time(response.recordedAt()), response.actor(), response.text())));
    }

    private String detail(Concern concern) {
        return report.findings().stream()
                .filter(finding -> finding.id().equals(concern.id()) && finding.sources() == null)
                .findFirst()
                .map(Phrases::detail)
                .orElse(concern.text());
    }

    private Cause finding(String id) {
        Node<Event> opened = history.first(Event.class).orElseThrow();
        Optional<Flag> flag = report.flags().stream()
                .filter(one -> one.id().equalsIgnoreCase(id))
                .findFirst();
        say(opened.entry(), "submitted " + report.name().orElse("what run " + report.run() + " is about"));
        List<Cause> causes = flag.map(this::flag)
                .orElseGet(() -> contradiction(report.coherence()
                        .everyFinding()
                        .filter(one -> one.id().equalsIgnoreCase(id))
                        .findFirst()
                        .orElseThrow(() -> new Refusal("run %s has no claim or finding with the id %s"
                                .formatted(report.run(), Printable.quote(id))))));
        waivers(Set.of(id.toLowerCase(Locale.ROOT)));
        return Cause.of(opened, narrator, causes);
    }

    private List<Cause> flag(Flag flag) {
        sentences.add("%s%s: %s"
                .formatted(
                        Phrases.title(flag.rule()),
                        report.where(flag.place()).map(" at "::concat).orElse(""),
                        Phrases.detail(flag)));
        return graph.cases().stream()
                .map(steps -> steps.claim().event())
                .filter(claim -> flag.claims().contains(claim.id().shown()))
                .limit(MOST_QUOTED)
                .map(claim -> new CausalTree(ledger, graph, claim.claim(), narrator).root())
                .toList();
    }

    private List<Cause> contradiction(Finding finding) {
        List<Finding.Statement> sides =
                finding.statements().stream().limit(MOST_QUOTED).toList();
        sides.forEach(side -> sentences.add(said(side)));
        sentences.add(finding.rule().title() + ". " + finding.detail());
        history.first(PairRuled.class)
                .filter(unused -> finding.sources() != null)
                .ifPresentOrElse(
                        ruled -> say(
                                ruled.entry(),
                                "began to rule on pairs of sentences, and found that these two conflict"),
                        () -> sentences.add("No model or person decided this: it follows from the rule "
                                + finding.rule().label() + "."));
        Set<String> merges = Stream.of(finding.requires(), finding.dissolvedBy(), List.of(finding.restsOn()))
                .flatMap(List::stream)
                .flatMap(List::stream)
                .collect(toSet());
        report.coherence().merges().stream()
                .filter(merge -> merges.contains(merge.id()))
                .limit(MOST_QUOTED)
                .forEach(merge -> sentences.add("It turns on whether “%s” and “%s” are one (%s), which %s"
                        .formatted(
                                merge.a(),
                                merge.b(),
                                merge.id(),
                                merge.decided() == null
                                        ? "nobody has decided."
                                        : "was " + FindingSections.told(merge.decided()))));
        return entries(sides, merges)
                .map(fact -> Cause.of(new Node<>(fact.entry(), fact.event()), narrator, List.of()))
                .toList();
    }

    private static String said(Finding.Statement side) {
        Finding.Citation first = side.claims().get(0);
        String who = first.source().isEmpty() ? first.id() : first.source();
        return first.quote() != null
                ? "%s says: “%s”".formatted(who, first.quote())
                : "%s %s that “%s” has %s “%s”, %s (row %s)."
                        .formatted(
                                who,
                                side.polarity() == StructuredClaim.Polarity.DENY ? "denies" : "says",
                                side.subject(),
                                side.relation(),
                                side.object(),
                                side.period(),
                                first.id());
    }

    /** Its rows, the sources that they quote, and each step on its merges. */
    private Stream<Fact> entries(List<Finding.Statement> sides, Set<String> merges) {
        List<Finding.Citation> cited = sides.stream()
                .flatMap(side -> side.claims().stream().limit(MOST_QUOTED))
                .toList();
        Set<String> rows = cited.stream().map(Finding.Citation::id).collect(toSet());
        Set<String> sources = cited.stream().map(Finding.Citation::source).collect(toSet());
        Set<Integer> numbers = history.all(MergeProposed.class)
                .map(Node::event)
                .filter(merge -> merges.contains(merge.id().shown()))
                .map(MergeProposed::merge)
                .collect(toSet());
        return Stream.concat(history.rows(ledger, report.checkpoint().size()), history.facts().stream())
                .filter(fact -> (fact.event() instanceof ClaimStructured row
                                && rows.contains(row.id().shown()))
                        || (fact.event() instanceof SnapshotTaken source
                                && sources.contains(source.id().shown()))
                        || (fact.event() instanceof MergeEvent step && numbers.contains(step.merge())));
    }

    private void waivers(Set<String> ids) {
        report.waivers().stream()
                .filter(waiver -> ids.contains(waiver.finding()))
                .map(waiver -> "It was " + waiver.decision())
                .distinct()
                .forEachOrdered(sentences::add);
    }

    private void say(Entry entry, String deed) {
        sentences.add(signed(entry, deed) + ".");
    }

    private static String signed(Entry entry, String deed) {
        return "On %s, %s %s".formatted(Show.time(entry.recordedAt()), entry.actor(), deed);
    }
}
