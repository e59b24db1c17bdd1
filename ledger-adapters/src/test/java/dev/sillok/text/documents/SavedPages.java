package dev.sillok.text.documents;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sillok.run.Source;
import java.util.Map;

/** Reads fictional pages. */
final class SavedPages {
    static final String ARTICLE =
            "<p>The Tolvane ferry returned to service on the morning tide, after a refit that took all winter.</p>"
                    + "<p>It now carries 240 passengers, and the harbour board expects a second boat within two years.</p>";

    private SavedPages() {}

    static Source read(String html) {
        return Documents.read("page", ("<!doctype html>" + html).getBytes(UTF_8), "page.html", null);
    }

    /** With a pilcrow between paragraphs. */
    static String text(String html) {
        return read(html).text().replace("\n\n", "¶");
    }

    static Map<String, Integer> leftOut(String html) {
        return read(html).extraction().leftOut();
    }
}
