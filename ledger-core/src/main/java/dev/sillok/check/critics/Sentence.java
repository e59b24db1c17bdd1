package dev.sillok.check.critics;

import org.jspecify.annotations.Nullable;

/**
 * One sentence of a passage, tidied.
 *
 * @param setting what it is understood by: the source's title, its heading, and the sentence its pronoun points to
 * @param inadmissible its words that cannot support the statement, which the text may lack
 */
public record Sentence(
        String text, String setting, @Nullable Inadmissible inadmissible) {
    public Sentence(String text, String setting) {
        this(text, setting, null);
    }
}
