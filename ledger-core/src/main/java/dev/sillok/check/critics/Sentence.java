package dev.sillok.check.critics;

/**
 * One sentence of a passage, tidied.
 *
 * @param setting what it is understood by: the source's title, its heading, and the sentence its pronoun points to
 */
public record Sentence(String text, String setting) {}
