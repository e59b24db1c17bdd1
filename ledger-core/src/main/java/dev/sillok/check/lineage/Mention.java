package dev.sillok.check.lineage;

import dev.sillok.record.LineageEvent.Edge;
import dev.sillok.snapshot.Locators;
import dev.sillok.snapshot.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A place where a text says that it has a source.
 *
 * @param key the {@link Locators#key} of its locator; empty if it has none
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

    Edge edge(@Nullable Integer to, Edge.Status status) {
        return new Edge(basis.snapshot(), to, kind, status, whole, locator, List.of(basis));
    }
}
