package dev.sillok.server.viewer;

import static java.util.Objects.requireNonNull;

import dev.sillok.html.Show;
import dev.sillok.views.Gist;
import dev.sillok.views.RunSummary;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A line in the list of runs. */
record RunRow(RunSummary run, @Nullable Gist gist) {
    String caption() {
        if (gist == null) {
            return run.kind().equals("check") ? "No claims" : "Structured claims";
        }
        return Show.cut(gist.firstClaim(), 120);
    }

    /** Those of a closed run's claims that were checked, as its own screen counts them. */
    Map<String, Integer> verdicts() {
        var verdicts = new HashMap<>(requireNonNull(run.verdicts()));
        verdicts.merge("unresolved", gist == null ? 0 : -gist.unweighed(), Integer::sum);
        return verdicts;
    }
}
