package dev.sillok.report;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.sillok.manuscript.Place;
import java.util.List;

/**
 * The report that was checked.
 *
 * @param name its path, as the user gave it
 * @param skipped what gave no claim, and why
 */
public record ManuscriptResult(String name, @JsonIgnore String text, List<Skipped> skipped) {

    public record Skipped(@JsonUnwrapped Place place, String reason) {}
}
