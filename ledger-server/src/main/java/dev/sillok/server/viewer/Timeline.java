package dev.sillok.server.viewer;

import static java.util.stream.Collectors.joining;

import dev.sillok.LoadedRun;
import dev.sillok.report.RunReport;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where among a run's commits a screen stands.
 *
 * @param closedAt the position at which the run closed, if it has by now
 */
record Timeline(List<Long> moments, int index, @Nullable Long closedAt) {
    static Timeline of(LoadedRun loaded, RunReport report) {
        long reached = loaded.moments().stream()
                .filter(moment -> moment < report.checkpoint().size())
                .count();
        return new Timeline(
                loaded.moments(), (int) reached - 1, loaded.closedAt().orElse(null));
    }

    long now() {
        return moments.get(index);
    }

    boolean isLatest() {
        return index == moments.size() - 1;
    }

    boolean isAsIssued() {
        return closedAt != null && now() <= closedAt && (isLatest() || moments.get(index + 1) > closedAt);
    }

    String stops() {
        return moments.stream().map(String::valueOf).collect(joining(" "));
    }
}
