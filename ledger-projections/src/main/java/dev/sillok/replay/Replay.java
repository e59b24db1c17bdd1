package dev.sillok.replay;

import dev.sillok.report.RunReport;
import java.util.List;

/**
 * A run's report, and how it compares with the one that the run issued.
 *
 * @param findings what is identical, what differs or what is missing, in words
 */
public record Replay(Outcome outcome, RunReport report, List<String> findings) {
    public enum Outcome {
        IDENTICAL,
        DIFFERS,
        /** Content is missing, no report was issued, or a run of other rules was to be executed. */
        INCOMPLETE
    }
}
