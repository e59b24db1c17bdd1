package dev.sillok.views;

/**
 * What tells a check from others in a list.
 *
 * @param unweighed how many of its unresolved claims had no source
 */
public record Gist(String firstClaim, int unweighed) {}
