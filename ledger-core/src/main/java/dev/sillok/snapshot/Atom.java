package dev.sillok.snapshot;

import java.util.List;

/**
 * The smallest piece of a source that is cited: a sentence, a heading or a table row, at code points {@code [start,
 * end)}.
 *
 * @param context the earlier atoms of the same source, by index, that it needs to be understood
 */
public record Atom(int start, int end, List<Integer> context) {}
