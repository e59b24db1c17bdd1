package dev.sillok.format.wording;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import dev.sillok.coherence.scan.Finding;
import dev.sillok.gates.Item;
import dev.sillok.gates.Review;
import dev.sillok.report.ClaimResult;
import dev.sillok.report.CoherenceReport;
import dev.sillok.report.Report;
import dev.sillok.report.RunReport;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * What the text and Markdown of a report hold, in their order.
 *
 * @param items those that need attention, worst first; then those that are waived; then any other claims that are shown
 * @param hints how to go on from here
 */
record Outline(
        Headline headline, List<ItemText> items, List<Section> sections, List<String> summary, List<String> hints) {
    /** @param all whether to show supported claims, and each that is unchecked. A traced one always is, and so is a lone one: it is what was asked about. */
    static Outline of(RunReport report, boolean all) {
        Review review = Review.of(report);
        var items = new ArrayList<ItemText>();
        var hints = new ArrayList<String>();
        if (report instanceof Report check && review.answers() == null) {
            var writer = new ItemText.Writer(report);
            List<Item> amiss = review.items().toList();
            items.addAll(all ? amiss.stream().map(writer::of).toList() : Repeats.folded(amiss, writer));
            Set<Integer> listed = amiss.stream().map(Item::number).collect(toSet());
            List<ClaimResult> rest = IntStream.range(0, check.claims().size())
                    .filter(index -> !listed.contains(index + 1))
                    .mapToObj(check.claims()::get)
                    .toList();
            Predicate<ClaimResult> asked =
                    claim -> all || claim.traced() || check.claims().size() == 1;
            rest.stream().filter(asked).map(writer::of).forEachOrdered(items::add);
            if (rest.stream().filter(ClaimResult::checked).anyMatch(asked.negate())) {
                hints.add("`sillok report " + report.run() + " --all` also shows what is supported.");
            }
        }
        if (report instanceof CoherenceReport && !report.findings().isEmpty()) {
            hints.add("To do: "
                    + Advice.on(report.findings().stream()
                            .min(comparing(Finding::isConditional))
                            .orElseThrow()));
        }
        review.open().stream().filter(Item::isWaivable).findFirst().ifPresent(item -> hints.add(waiving(report, item)));
        return new Outline(Headline.of(review), items, Sections.of(review).toList(), Summary.of(report), hints);
    }

    /** A user's own id could be any text, and a command that is made to be pasted must not have it. */
    private static String waiving(RunReport report, Item item) {
        ClaimResult claim = item.claim();
        boolean plain = claim != null && claim.id().matches("\\w[\\w./-]*");
        return "`sillok waive %s %s --reason TEXT` lets one pass as it is."
                .formatted(
                        report.run(),
                        plain ? requireNonNull(claim).id() : item.lead().id());
    }
}
