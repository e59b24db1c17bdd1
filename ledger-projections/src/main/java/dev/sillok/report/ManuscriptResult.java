package dev.sillok.report;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.sillok.ledger.Content;
import dev.sillok.ledger.Words;
import dev.sillok.record.manuscript.Place;
import dev.sillok.report.graph.ManuscriptGraph;
import java.util.List;

/**
 * The report that was checked.
 *
 * @param name its path, as the user gave it
 * @param length of its text, in code points
 * @param skipped what gave no claim, and why
 */
public record ManuscriptResult(String name, @JsonIgnore String text, int length, List<Skipped> skipped) {

    public record Skipped(@JsonUnwrapped Place place, String reason) {}

    static ManuscriptResult of(ManuscriptGraph manuscript) {
        return new ManuscriptResult(
                manuscript.name(),
                manuscript.text().orElse(Content.GONE),
                manuscript.length(),
                manuscript.skipped().stream()
                        .map(skip -> new Skipped(skip.place(), Words.of(skip.reason())))
                        .toList());
    }
}
