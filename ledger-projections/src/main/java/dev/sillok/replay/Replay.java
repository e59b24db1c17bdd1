package dev.sillok.replay;

import dev.sillok.report.RunReport;
import java.util.List;

/**
 * A run's report as it is projected today, and how that compares with the run.
 *
 * @param findings what is identical, what differs or what is missing, in words
 */
public record Replay(Outcome outcome, RunReport report, List<String> findings) {
    public enum Outcome {
        IDENTICAL,
        DIFFERS,
        /** Content is missing, or no report was issued, so there is nothing whole to compare. */
        INCOMPLETE
    }
}
