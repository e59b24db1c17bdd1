package dev.sillok.text.discourse;

import dev.sillok.record.manuscript.Skip;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a sentence states, without its courtesies and frames.
 *
 * @param skipped why it states nothing, or null if it states something
 */
public record Gist(String words, Skip.@Nullable Reason skipped, List<Pointer> pointers) {
    /** Words such as "passage 2", which cite. */
    public record Pointer(String words, List<String> numbers) {}
}
