package dev.sillok.diff;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonProperty;
import dev.sillok.format.Format;
import dev.sillok.report.Report;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What reading a run's sources again found.
 *
 * @param touched oldest run first
 * @param diff how the new run differs; null if no source had changed, so that none was made
 * @param report the one that now stands: the new run's, or else the old one's
 */
public record Recheck(
        String rechecked,
        List<SourceChange> sources,
        List<Touched> touched,
        @Nullable Diff diff,
        @JsonIgnore Report report) {
    /** The run whose report now stands. */
    @JsonProperty
    public String run() {
        return report.run();
    }

    public byte[] render(Format format) {
        return DiffPage.of(this).render(format, this);
    }
}
