package dev.sillok.server.viewer;

import dev.sillok.report.output.JsonOutput;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A call to the JSON API that a button offers. The script shows it in a dialog, and sends it only from there.
 *
 * @param about what it applies to, in words
 * @param field the one that takes what is typed, if anything is
 * @param dated whether it may be given a last day
 * @param then the address to show afterwards, and {@code done} what to say there
 */
record Action(
        String title,
        String about,
        String path,
        Map<String, Object> body,
        @Nullable String field,
        boolean required,
        boolean dated,
        String then,
        String done) {

    String json() {
        return JsonOutput.line(this).strip();
    }
}
