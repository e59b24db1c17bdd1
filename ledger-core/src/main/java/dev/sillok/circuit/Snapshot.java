package dev.sillok.circuit;

import dev.sillok.language.Tidy;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One admitted version of a source, as the loop and its ports may read it. */
public record Snapshot(int number, @Nullable String title, CodePoints text, List<Atom> atoms) {
    private static final int TITLE_CHARACTERS = 200;

    /** The title as it is read before a passage: empty if there is none, or it is too long to be one. */
    public String heading() {
        return title == null || title.length() > TITLE_CHARACTERS ? "" : Tidy.of(title);
    }
}
