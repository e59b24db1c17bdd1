package dev.sillok.audit;

import dev.sillok.report.output.Escapes;
import dev.sillok.report.views.Attempt;
import java.util.List;
import java.util.Objects;

/**
 * Why one claim has its verdict.
 *
 * @param otherRuns every other run of the same wording, so that a check cannot be repeated in silence until it passes
 */
public record Why(String run, String claim, Cause tree, List<Attempt> otherRuns) {
    public String text() {
        var out = new StringBuilder();
        tree.draw(out, "", "");
        if (!otherRuns.isEmpty()) {
            out.append("\nThe same claim in other runs:\n");
            otherRuns.forEach(other -> out.append("  %s  %s  %s  (%s)\n"
                    .formatted(
                            other.run(),
                            other.openedAt(),
                            Objects.requireNonNullElse(other.verdict(), "unfinished"),
                            Escapes.terminal(other.claim()))));
        }
        return out.toString();
    }
}
