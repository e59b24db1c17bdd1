package dev.sillok.server.runs;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.sillok.report.views.RunSummary;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How far a run has come. Until it closes, its subject learns counts and no verdicts.
 *
 * @param error why this server gave up on it
 */
public record RunStatus(
        @JsonUnwrapped RunSummary summary,
        State state,
        @Nullable String error,
        List<String> notices) {
    public enum State {
        QUEUED,
        RUNNING,
        /** Unfinished, and not in this server's hands. */
        OPEN,
        /** Unfinished, until a restart or `sillok resume` takes it up. */
        FAILED,
        CANCELLED,
        FINISHED;

        boolean isOver() {
            return compareTo(FAILED) >= 0;
        }
    }
}
