package dev.sillok.run;

import dev.sillok.ledger.Text;
import dev.sillok.record.RunEvent.SourcesLocated;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where a submission's sources were read from, so that they can be read again.
 *
 * @param caseFile whether its one place is a case file
 * @param claimsFile the absolute path of the file of claims, which a folder of sources may hold
 */
public record SourcePaths(
        List<Place> places, boolean caseFile, @Nullable String claimsFile) {
    public static final String STDIN = "-";

    /**
     * A file or folder, or standard input.
     *
     * @param path absolute, or {@code -}
     * @param given its name in the run, which is the id of a file that is one source
     */
    public record Place(String path, String given) {}

    SourcesLocated event() {
        return new SourcesLocated(
                places.stream()
                        .map(place -> new SourcesLocated.Place(Text.of(place.path()), Text.of(place.given())))
                        .toList(),
                caseFile,
                Text.ofNullable(claimsFile));
    }

    /** With no places, if they have been redacted or withheld. */
    public static SourcePaths of(SourcesLocated event) {
        Text claims = event.claimsFile();
        return new SourcePaths(
                event.places().stream()
                        .filter(place -> place.path().isPresent())
                        .map(place ->
                                new Place(place.path().value(), place.given().value()))
                        .toList(),
                event.caseFile(),
                claims == null || !claims.isPresent() ? null : claims.value());
    }
}
