package dev.sillok.format.wording;

import dev.sillok.circuit.Verdict;
import dev.sillok.coherence.scan.Finding;
import dev.sillok.findings.FindingRule;
import dev.sillok.gates.Item;
import dev.sillok.report.ClaimResult;
import java.util.List;

/** What to do about an item. */
public final class Advice {
    /** Where a claim has one of these, mending it is the first step, whatever the verdict was. */
    private static final List<FindingRule> CAUSES = List.of(
            FindingRule.ALTERED_QUOTATION,
            FindingRule.MISATTRIBUTED,
            FindingRule.UNKNOWN_LANGUAGE,
            FindingRule.DANGLING_CITATION,
            FindingRule.CITATION_WITHOUT_URL,
            FindingRule.UNREADABLE_CITATION);

    private Advice() {}

    public static String on(Item item) {
        return CAUSES.stream()
                .filter(item::has)
                .filter(rule ->
                        rule == FindingRule.ALTERED_QUOTATION || !item.lead().is(Verdict.CONTRADICTED))
                .findFirst()
                .or(() -> FindingRule.find(item.lead().rule()))
                .map(Advice::on)
                .orElseGet(() -> onVerdict(item.lead().rule()));
    }

    private static String onVerdict(String verdict) {
        return switch (verdict) {
            case "contradicted" -> "Correct it to what the source says, or remove it.";
            case "conflicting" -> "Say that the sources differ, or cite only the one that is right.";
            case "partial" -> "Cite a source for the part that is not backed, or cut that part.";
            case "unresolved" -> "Cite a source that states it, or remove it.";
            case "world contradicted", "world conflicting" -> "Go by the origin, and not by the retelling.";
            case "error" -> "Check again, once the cause is mended.";
            case ClaimResult.NOT_CHECKED -> "Give it a source that can be read, and check again.";
            default -> "Read the finding, and mend or waive it.";
        };
    }

    public static String on(Finding finding) {
        return finding.isConditional() ? "Decide first whether the names in its merge are one." : on(finding.rule());
    }

    private static String on(FindingRule rule) {
        return switch (rule) {
            case DANGLING_CITATION -> "Add the reference, and check again.";
            case CITATION_WITHOUT_URL -> "Link the reference to its source, and check again.";
            case UNCITED -> "Cite the source that states it.";
            case UNREADABLE_CITATION -> "Add a saved copy of it to the sources, and check again.";
            case UNREAD_SOURCE -> "Replace it with a copy that has text, or take it out of the sources.";
            case UNREAD_PAGE -> "Give a copy that has the page as text, or waive this if the page states nothing.";
            case MISATTRIBUTED -> "Cite the source that does state it.";
            case IDLE_CITATION -> "Drop that citation, or move it to the sentence that it backs.";
            case ALTERED_QUOTATION -> "Quote the source word for word, or drop the quotation marks.";
            case RETRACTED_SOURCE -> "Find another source, or say that this one was retracted.";
            case UNKNOWN_LANGUAGE -> "Check again with a judge that reads the language.";
            case ASSUMED_SUBJECT -> "Make sure that the source is about this subject.";
            case CIRCULAR_CITATION -> "Find a source outside the circle.";
            case UNIQUENESS, POLARITY, RECEPTION -> "Find out which is right, or waive this if both can be.";
        };
    }
}
