package dev.sillok.text.documents;

import java.util.List;
import org.jsoup.nodes.Node;
import org.jspecify.annotations.Nullable;

/**
 * Some words of a paragraph that are set alike.
 *
 * @param url where they lead
 * @param raised whether they are a superscript
 * @param from the node of a web page that they came from
 */
record Run(
        String text,
        @Nullable String url,
        boolean raised,
        @Nullable Node from) {
    /** Marks where a page begins, which may be within a word. */
    static final Run PAGE = Run.of("\f");

    /** A break within a paragraph. Any other white space is one space. */
    static final Run LINE = Run.of("\u2028");

    static final Run SPACE = Run.of(" ");

    Run(String text, @Nullable String url, boolean raised) {
        this(text, url, raised, null);
    }

    static Run of(String text) {
        return new Run(text, null, false);
    }

    static String join(List<Run> runs) {
        var text = new StringBuilder();
        runs.forEach(run -> text.append(run.text));
        return text.toString();
    }
}
