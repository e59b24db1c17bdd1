package dev.sillok.server.viewer;

import dev.sillok.report.output.Show;
import dev.sillok.report.views.RunSummary;
import org.jspecify.annotations.Nullable;

/** A line in the list of runs. */
record RunRow(RunSummary run, @Nullable String firstClaim) {
    String caption() {
        if (firstClaim == null) {
            return run.isCheck() ? "No claims" : "Structured claims";
        }
        return Show.cut(firstClaim, 120);
    }
}
