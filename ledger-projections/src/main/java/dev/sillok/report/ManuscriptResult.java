package dev.sillok.report;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.sillok.ledger.Content;
import dev.sillok.ledger.Words;
import dev.sillok.record.manuscript.Place;
import dev.sillok.record.manuscript.Skip;
import dev.sillok.report.graph.ManuscriptGraph;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The report that was checked.
 *
 * @param name its path, as the user gave it
 * @param length of its text, in code points
 * @param skipped what gave no claim, and why
 */
public record ManuscriptResult(String name, @JsonIgnore String text, int length, List<Skipped> skipped) {
    /** These are skipped for what they say, which is a judgement that a reader may want to look over. */
    private static final Set<Skip.Reason> LISTED = Set.of(Skip.Reason.NO_CLAIM, Skip.Reason.ABSTENTION);

    /** @param text its words, if it is prose that was taken to state no fact */
    public record Skipped(
            @JsonUnwrapped Place place,
            String reason,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            String text) {}

    static ManuscriptResult of(ManuscriptGraph manuscript) {
        return new ManuscriptResult(
                manuscript.name(),
                manuscript.text().orElse(Content.GONE),
                manuscript.length(),
                manuscript.skipped().stream()
                        .map(skip -> new Skipped(
                                skip.place(),
                                Words.of(skip.reason()),
                                LISTED.contains(skip.reason()) ? manuscript.words(skip.place()) : null))
                        .toList());
    }

    /** Where something was skipped for this reason. */
    List<Place> places(Skip.Reason reason) {
        return skipped.stream()
                .filter(skip -> skip.reason().equals(Words.of(reason)))
                .map(Skipped::place)
                .toList();
    }
}
