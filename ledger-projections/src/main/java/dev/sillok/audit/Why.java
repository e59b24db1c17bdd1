package dev.sillok.audit;

import dev.sillok.report.output.Escapes;
import dev.sillok.report.output.Show;
import dev.sillok.report.views.Attempt;
import java.util.List;
import java.util.Objects;

/**
 * Why one claim has its verdict, or a finding holds.
 *
 * @param claim the id of the claim or the finding
 * @param account in a few sentences, not yet escaped
 * @param otherRuns every other run of the same wording, so that a check cannot be repeated in silence until it passes
 */
public record Why(String run, String claim, List<String> account, Cause tree, List<Attempt> otherRuns) {
    /** @param steps whether to draw the tree */
    public String text(boolean steps) {
        var out = new StringBuilder(Escapes.lines(account.stream()));
        if (steps) {
            tree.draw(out.append('\n'), "", "");
        }
        if (!otherRuns.isEmpty()) {
            out.append("\nThe same claim in other runs:\n");
            otherRuns.forEach(other -> out.append("  %s  %s  %s  (%s)\n"
                    .formatted(
                            other.run(),
                            Show.time(other.openedAt()),
                            Objects.requireNonNullElse(other.verdict(), "unfinished"),
                            Escapes.terminal(other.claim()))));
        }
        return out.toString();
    }
}
