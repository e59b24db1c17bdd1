package dev.sillok.run;

import dev.sillok.record.manuscript.Skip;
import dev.sillok.record.manuscript.Statement;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The report that a run's claims were taken from.
 *
 * @param name its path, as the user gave it
 * @param text null once it has been redacted
 * @param length of the text, in code points
 * @param statements one for each of the run's claims, in their order
 */
public record Manuscript(
        String name, @Nullable String text, int length, List<Statement<String>> statements, List<Skip> skipped) {
    public Manuscript {
        statements = List.copyOf(statements);
        skipped = List.copyOf(skipped);
    }
}
