package dev.sillok.format.wording;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toMap;

import dev.sillok.coherence.scan.Delta;
import dev.sillok.coherence.scan.Finding;
import dev.sillok.coherence.scan.Findings;
import dev.sillok.coherence.scan.MergeDecision;
import dev.sillok.coherence.scan.MergeStake;
import dev.sillok.findings.FindingRule;
import dev.sillok.gates.Review;
import dev.sillok.ledger.Words;
import dev.sillok.record.coherence.Merge;
import dev.sillok.record.coherence.StructuredClaim;
import dev.sillok.report.Report;
import dev.sillok.report.Waiver;
import dev.sillok.report.output.Show;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Findings, merges and deltas as people read them, in the report of either kind of run. */
public final class FindingSections {
    public static final int SIDES_SHOWN = 20;
    public static final int CLAIMS_SHOWN = 5;
    private static final int MERGES_IN_A_SET = 12;

    private static final List<String> TITLES = List.of(
            "Findings that hold regardless",
            "Faults of the record, which hold regardless",
            "Findings that hang on an undecided merge",
            "Waived");

    private final Map<String, MergeStake> merges;

    public FindingSections(Findings findings) {
        this.merges =
                findings.merges().stream().collect(toMap(MergeStake::id, Function.identity(), (first, again) -> first));
    }

    /** Findings of one standing, under a title that counts them. */
    public record Group(String title, List<Finding> findings, boolean exceptions) {}

    /** In a check, those that hold are shown with their sentences. */
    static List<Section> of(Review review) {
        Findings all = review.report().coherence();
        var writer = new FindingSections(all);
        var waivers = new HashMap<String, Waiver>();
        review.waived()
                .forEach(item -> waivers.put(item.lead().id(), item.lead().waiver()));
        boolean check = review.report() instanceof Report;
        Stream<Section> groups = groups(all, finding -> !check || !finding.holds(), waivers.keySet()).stream()
                .map(group -> new Section(
                        group.title(),
                        group.findings().stream()
                                .map(finding -> writer.entry(finding, waivers.get(finding.id())))
                                .toList()));
        return Stream.of(opening(all).stream(), groups, closing(all).stream())
                .flatMap(Function.identity())
                .toList();
    }

    /** What is said before the findings. */
    public static List<Section> opening(Findings all) {
        return Stream.ofNullable(all.delta()).map(FindingSections::alternate).toList();
    }

    /** The gravest first. */
    public static List<Group> groups(Findings all, Predicate<Finding> chosen, Set<String> waived) {
        Map<Integer, List<Finding>> ranked = all.findings().stream()
                .filter(chosen)
                .sorted(comparing(finding -> finding.severity() != Finding.Severity.HIGH))
                .collect(groupingBy(
                        finding -> waived.contains(finding.id())
                                ? 3
                                : finding.isConditional() ? 2 : finding.rule() == FindingRule.RECEPTION ? 1 : 0,
                        TreeMap::new,
                        toList()));
        return Stream.concat(
                        ranked.entrySet().stream()
                                .map(rank -> group(TITLES.get(rank.getKey()), rank.getValue(), false)),
                        Stream.of(group("Exceptions, which are not contradictions", all.exceptions(), true)))
                .filter(group -> !group.findings().isEmpty())
                .toList();
    }

    private static Group group(String title, List<Finding> findings, boolean exceptions) {
        return new Group(title + " (" + findings.size() + ")", findings, exceptions);
    }

    /** What is said after them. */
    public static List<Section> closing(Findings all) {
        return List.of(unlisted(all), Section.of("Merges", all.merges().stream().map(FindingSections::merge)));
    }

    public static Section unlisted(Findings all) {
        return Section.of(
                "Past the first 1,000 of a group", all.unlisted().stream().map(FindingSections::unlisted));
    }

    private static Section alternate(Delta delta) {
        String taken = delta.decisions().isEmpty() ? "The merges already stand so" : "With " + decisions(delta);
        return Section.of(
                "Alternate, not recorded",
                Stream.concat(Stream.of(taken + ": " + delta.summary() + "."), changes(delta)));
    }

    /** As in {@code m1 confirmed, m2 rejected}. */
    public static String decisions(Delta delta) {
        return delta.decisions().stream()
                .map(change -> change.merge() + " " + status(change.status()))
                .collect(joining(", "));
    }

    public static String decisions(List<Merge> merges) {
        return merges.stream()
                .map(merge -> merge.id() + " " + status(merge.status()))
                .collect(joining(", "));
    }

    /** A line for each finding that is added or removed. */
    public static Stream<String> changes(Delta delta) {
        return Stream.of(
                        lines("Added", delta.added()),
                        lines("Removed", delta.removed()),
                        lines("Ruled out", delta.ruledOut()))
                .flatMap(Function.identity());
    }

    private static Stream<String> lines(String change, List<Finding> findings) {
        return findings.stream().map(finding -> change + " " + finding.id() + ": " + finding.detail());
    }

    public Section.Entry entry(Finding finding, @Nullable Waiver waiver) {
        var under = new ArrayList<>(List.of(new Section.Entry(finding.detail(), sides(finding))));
        under.addAll(conditions(finding));
        if (waiver != null) {
            under.add(new Section.Entry(Phrases.capital(waiver.decision())));
        }
        return new Section.Entry(
                "%s%s: %s [%s %s]"
                        .formatted(
                                finding.subject(),
                                finding.relation().isEmpty() ? "" : ", " + finding.relation(),
                                kind(finding),
                                finding.rule().label(),
                                finding.id()),
                under);
    }

    List<Section.Entry> particulars(Finding finding) {
        return Stream.concat(sides(finding).stream(), conditions(finding).stream())
                .toList();
    }

    /** Its rule, severity and timing, in a reader's words. */
    public static String kind(Finding finding) {
        return finding.rule().title()
                + (finding.severity() == Finding.Severity.HIGH ? ", with different figures or dates" : "")
                + (finding.timing() == Finding.Timing.UNCERTAIN && finding.sources() == null
                        ? ", if their times overlap"
                        : "");
    }

    /** The merges that it turns on. */
    public List<Section.Entry> conditions(Finding finding) {
        var under = new ArrayList<Section.Entry>();
        sets("Holds only with", finding.requires(), finding.moreRequires()).ifPresent(under::add);
        sets("Dissolved by", finding.dissolvedBy(), finding.moreDissolvedBy()).ifPresent(under::add);
        if (!finding.restsOn().isEmpty()) {
            under.add(new Section.Entry("Rests on the confirmed " + set(finding.restsOn())));
        }
        if (finding.contestedCardinality()) {
            under.add(new Section.Entry("A merge joins a relation that takes one value to one that takes many"));
        }
        return under;
    }

    private static List<Section.Entry> sides(Finding finding) {
        var sides = new ArrayList<Section.Entry>();
        finding.statements().stream().limit(SIDES_SHOWN).forEach(side -> sides.add(side(finding, side)));
        if (finding.statements().size() > SIDES_SHOWN) {
            sides.add(
                    new Section.Entry("and " + Words.count(finding.statements().size() - SIDES_SHOWN, "more side")));
        }
        return sides;
    }

    /** A sentence, with the words that differ marked, and where it stands. */
    static Section.Entry quoted(Finding.Statement side, boolean dated) {
        String quote = Doubted.bracketed(side.claims().get(0).pieces());
        List<String> places = side.claims().stream()
                .map(claim -> claim.source().isEmpty() ? claim.id() : claim.source())
                .distinct()
                .toList();
        return new Section.Entry(
                "%s“%s” (%s)".formatted(dated ? side.period() + ": " : "", quote, Show.some(places, CLAIMS_SHOWN)));
    }

    private static Section.Entry side(Finding finding, Finding.Statement side) {
        if (finding.sources() != null) {
            String quote = String.valueOf(side.claims().get(0).quote());
            return quoted(side, !quote.contains(side.period().replaceFirst("-.*", "")));
        }
        List<Finding.Citation> shown =
                side.claims().stream().limit(CLAIMS_SHOWN).toList();
        String head = (side.polarity() == StructuredClaim.Polarity.DENY ? "not " : "")
                + (side.subject().equals(finding.subject()) ? "" : side.subject() + ", ")
                + (side.relation().equals(finding.relation()) ? "" : side.relation() + " ")
                + "“" + side.object() + "”, " + side.period()
                + (side.scope().isEmpty() ? "" : ", within " + String.join("; ", side.scope()))
                + ": "
                + shown.stream()
                        .map(claim -> claim.id() + (claim.source().isEmpty() ? "" : " (" + claim.source() + ")"))
                        .collect(joining(", "))
                + (side.claims().size() > CLAIMS_SHOWN
                        ? " and " + (side.claims().size() - CLAIMS_SHOWN) + " more"
                        : "");
        return new Section.Entry(
                head,
                Section.Entry.all(shown.stream()
                        .flatMap(claim -> Stream.ofNullable(claim.quote()))
                        .map(quote -> "“" + quote + "”")));
    }

    private Optional<Section.Entry> sets(String lead, List<List<String>> sets, boolean more) {
        if (sets.size() < 2) {
            return sets.stream().findFirst().map(set -> new Section.Entry(lead + " " + set(set)));
        }
        Stream<String> lines = Stream.concat(
                sets.stream().map(this::set), more ? Stream.of("and more sets, none of them smaller") : Stream.empty());
        return Optional.of(new Section.Entry(lead + " any one of", Section.Entry.all(lines)));
    }

    private String set(List<String> ids) {
        if (ids.size() > MERGES_IN_A_SET) {
            return String.join(", ", ids.subList(0, MERGES_IN_A_SET)) + " and "
                    + Words.count(ids.size() - MERGES_IN_A_SET, "more merge");
        }
        return ids.stream()
                .map(id -> id + " (" + names(requireNonNull(merges.get(id))) + ")")
                .collect(joining(" and "));
    }

    private static String names(MergeStake merge) {
        return "“" + merge.a() + "” = “" + merge.b() + "”";
    }

    private static String unlisted(Findings.Unlisted group) {
        return "%s, %s: %s; --all lists them"
                .formatted(
                        group.subject,
                        group.relation,
                        Words.count(group.count, group.exceptions ? "more exception" : "more finding"));
    }

    /** One line on a merge and what is at stake in it. */
    public static String merge(MergeStake merge) {
        String line =
                "%s, %s: %s %s".formatted(merge.id(), status(merge.status()), Words.of(merge.kind()), names(merge));
        if (!merge.reasons().isEmpty()) {
            line += ", proposed for " + Show.words(Words.join(merge.reasons()));
        }
        if (merge.status() != Merge.Status.PROPOSED) {
            return line + "." + (merge.decided() == null ? "" : " " + decision(merge));
        }
        return merge.hanging() == 0
                ? line + ". No finding hangs on it."
                : line
                        + ". At stake: %s. Confirmed alone, it adds %s and removes %s."
                                .formatted(
                                        Words.count(merge.hanging(), "finding"),
                                        merge.adds().size(),
                                        merge.removes().size());
    }

    /** Who decided it, when and why. Empty if nobody has. */
    public static String decision(MergeStake merge) {
        MergeDecision decided = merge.decided();
        return decided == null ? "" : Phrases.capital(told(decided));
    }

    /** As in {@code confirmed by dana, 4 Jan 2027, 09:30 UTC: One firm.} */
    public static String told(MergeDecision decided) {
        return "%s by %s, %s%s"
                .formatted(
                        Words.of(decided.status()),
                        decided.actor(),
                        Show.time(decided.recordedAt()),
                        decided.reason() == null ? "." : ": " + decided.reason());
    }

    public static String status(Merge.Status status) {
        return status == Merge.Status.PROPOSED ? "undecided" : Words.of(status);
    }
}
