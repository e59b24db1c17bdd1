package dev.sillok.text.sentences;

import dev.sillok.text.Boxes;
import dev.sillok.text.Denials;
import dev.sillok.text.blocks.Wording;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What governs the block that is being cut: its headings, its speaker, its lead-ins, and the scale of its figures. */
final class Governors {
    /** @param rank a heading's level, or the depth of a lead-in's block */
    private record Governor(int rank, int atom, String words) {}

    /** Deeper lists are read with their nearest lead-ins only. */
    private static final int MOST_LEAD_INS = 4;

    /** Both have the nearest first. */
    private final Deque<Governor> headings = new ArrayDeque<>();

    private final Deque<Governor> leadIns = new ArrayDeque<>();
    private int speaker = -1;

    /** Its rank is the level of the heading whose section it holds for. */
    private @Nullable Governor scale;

    private final boolean titled;

    /** @param titled whether the text has at most one heading of the first level */
    Governors(boolean titled) {
        this.titled = titled;
    }

    /** Ends the sections that a heading of this level ends. */
    void close(int level) {
        headings.removeIf(heading -> heading.rank() >= level);
        leadIns.clear();
        speaker = -1;
        scale = scale != null && scale.rank() < level ? scale : null;
    }

    void heading(int level, int atom, String words) {
        headings.push(new Governor(level, atom, words));
    }

    /** Ends the lists that a block of this depth is not in. */
    void leave(int depth) {
        leadIns.removeIf(leadIn -> leadIn.rank() >= depth);
    }

    void leadIn(int depth, int atom, String words) {
        leadIns.push(new Governor(depth, atom, words));
    }

    void speaker(int atom) {
        speaker = atom;
    }

    void scale(int atom) {
        scale = new Governor(headings.isEmpty() ? 0 : headings.element().rank(), atom, "");
    }

    /** Ends the scale, if this atom gave it. */
    void endScale(int atom) {
        scale = scale != null && scale.atom() == atom ? null : scale;
    }

    /** In the order of the text. */
    List<Integer> context(boolean withScale) {
        var atoms = new TreeSet<Integer>();
        // The one top heading is the title. Prose under a nearer one would only lose room to it.
        headings.stream()
                .filter(heading -> withScale || !titled || heading.rank() > 1 || heading.equals(headings.peek()))
                .forEach(heading -> atoms.add(heading.atom()));
        leadIns.stream().limit(MOST_LEAD_INS).forEach(leadIn -> atoms.add(leadIn.atom()));
        atoms.add(speaker);
        atoms.add(withScale && scale != null ? scale.atom() : -1);
        atoms.remove(-1);
        return List.copyOf(atoms);
    }

    boolean isGoverned() {
        return !headings.isEmpty() || !leadIns.isEmpty();
    }

    /** Whether they deny an item or a row. The nearest that takes a side decides. */
    boolean deny(String item) {
        boolean fragment = !Wording.isSentence(item) && !Wording.words(item).isEmpty();
        // A title names the topic of a whole text, so it governs only what stands right under it.
        return Stream.concat(
                        leadIns.stream()
                                .filter(leadIn -> !Denials.restates(item, leadIn.words()))
                                .map(leadIn -> Boxes.isUnticked(leadIn.words())
                                        ? Denials.Side.DENIES
                                        : Denials.of(leadIn.words(), fragment)),
                        headings.stream()
                                .filter(heading -> heading.rank() > 1 || heading.equals(headings.peek()))
                                .filter(heading -> !Denials.restates(item, heading.words()))
                                .map(heading -> heading.rank() > 1
                                        ? Denials.of(heading.words(), fragment)
                                        : Denials.ofTitle(heading.words(), fragment)))
                .filter(side -> side != Denials.Side.NEITHER)
                .findFirst()
                .equals(Optional.of(Denials.Side.DENIES));
    }
}
