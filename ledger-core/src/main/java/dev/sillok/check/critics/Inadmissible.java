package dev.sillok.check.critics;

/**
 * Words of a passage that cannot support the statement: they are denied or unticked, or belong to another speaker, time or row.
 *
 * @param critic the name of the objection to an answer that rests on them
 * @param claimed whether the statement asserts these very words
 */
public record Inadmissible(String critic, String words, boolean claimed) {}
