package dev.sillok.lineage;

import dev.sillok.lineage.LineageEvent.Edge;
import dev.sillok.snapshot.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A place where a text says that it has a source.
 *
 * @param key the {@link Linker#key} of its locator; empty if it has none
 */
record Mention(
        Form form,
        Edge.Kind kind,
        boolean whole,
        String key,
        @Nullable Span locator,
        Span basis) {

    enum Form {
        URL,
        NAME,
        VAGUE
    }

    /** The URL or name at these offsets, in the sentence of this word. */
    static Mention of(Tokens tokens, int word, int start, int end, Edge.Kind kind, boolean whole) {
        String locator = tokens.text.substring(start, end);
        Form form = Locators.isUrl(locator) ? Form.URL : Form.NAME;
        return new Mention(form, kind, whole, Linker.key(locator), tokens.span(start, end), tokens.sentence(word));
    }

    static Mention vague(Tokens tokens, int word) {
        return new Mention(Form.VAGUE, Edge.Kind.QUOTES, false, "", null, tokens.sentence(word));
    }

    Edge edge(@Nullable Integer to, Edge.Status status) {
        return new Edge(basis.snapshot(), to, kind, status, whole, locator, List.of(basis));
    }
}
