package dev.sillok.gates;

import static java.util.Comparator.comparing;
import static java.util.Comparator.comparingInt;
import static java.util.Objects.requireNonNullElse;

import dev.sillok.findings.FindingRule;
import dev.sillok.report.ClaimResult;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One sentence, with all that is amiss in it; or a finding that is about no one sentence.
 *
 * @param number its claim's, counted from 1; 0 if it has none
 * @param concerns never none. The gravest first, and those that are waived last.
 */
public record Item(int number, @Nullable ClaimResult claim, List<Concern> concerns) {
    /** What is known to be wrong, then what is not backed, then what was not checked. Faults of citing come after. */
    private static final List<String> GRAVEST_FIRST = List.of(
            "contradicted",
            "world contradicted",
            FindingRule.ALTERED_QUOTATION.label(),
            FindingRule.RETRACTED_SOURCE.label(),
            "conflicting",
            "world conflicting",
            FindingRule.POLARITY.label(),
            FindingRule.UNIQUENESS.label(),
            FindingRule.RECEPTION.label(),
            "unresolved",
            "partial",
            FindingRule.MISATTRIBUTED.label(),
            "error",
            ClaimResult.NOT_CHECKED,
            FindingRule.UNREAD_PAGE.label(),
            FindingRule.UNREAD_SOURCE.label());

    /** Among equals, the one that the judge is surest of. */
    static final Comparator<Item> WORST_FIRST =
            comparingInt((Item item) -> gravity(item.lead())).thenComparingDouble(item -> -item.doubt());

    public Item {
        concerns = concerns.stream()
                .sorted(comparing((Concern concern) -> concern.waiver() != null).thenComparingInt(Item::gravity))
                .toList();
    }

    private static int gravity(Concern concern) {
        int rank = GRAVEST_FIRST.indexOf(concern.rule());
        return rank < 0 ? GRAVEST_FIRST.size() : rank;
    }

    private double doubt() {
        return claim == null || !lead().isClaim() ? 0 : requireNonNullElse(claim.doubt(), 0.0);
    }

    /** The one that it is listed under. */
    public Concern lead() {
        return concerns.get(0);
    }

    public boolean isWaived() {
        return lead().waiver() != null;
    }

    /** Nothing lets a claim pass that was not checked. */
    public boolean isWaivable() {
        return concerns.stream().noneMatch(concern -> concern.nature() == Concern.Nature.UNCHECKED);
    }

    public boolean has(FindingRule rule) {
        return concerns.stream()
                .anyMatch(concern -> concern.waiver() == null && concern.rule().equals(rule.label()));
    }

    public List<Concern> findings() {
        return concerns.stream().filter(concern -> !concern.isClaim()).toList();
    }

    /** The ids that waiving it takes; or once it is waived, those that withdrawing does. */
    public List<String> ids() {
        return concerns.stream()
                .filter(concern -> isWaived() || concern.waiver() == null)
                .map(Concern::id)
                .toList();
    }
}
