package dev.sillok.text.sentences;

import dev.sillok.snapshot.Atom;
import dev.sillok.snapshot.Atom.Role;
import java.util.ArrayList;
import java.util.List;

/** The atoms of one text, as they are cut. Offsets that come in are UTF-16 units, and those of an atom are code points. */
final class Atoms {
    /** In UTF-16 units. A longer sentence is cut, so that a few always fit in a judge's window. */
    static final int LONGEST = 600;

    private static final List<String> PAUSES = List.of(" | ", ". ", "; ", ", ", "，", "、", " ");

    private final String text;
    private final String original;
    private final List<Atom> all = new ArrayList<>();

    /** One position in both units, carried forward so that counting stays linear. */
    private int unit;

    private int codePoint;

    /** @param text the original, with spaces in place of what it does not say */
    Atoms(String text, String original) {
        this.text = text;
        this.original = original;
    }

    int size() {
        return all.size();
    }

    List<Atom> all() {
        return List.copyOf(all);
    }

    /** @return the index of the first atom that it made, or -1 if there were no words */
    int add(int from, int to, List<Integer> context, Role role, boolean denied) {
        int first = all.size();
        for (int start = from; start < to; ) {
            int end = to - start <= LONGEST ? to : pause(start);
            String piece = text.substring(start, end);
            if (piece.codePoints().anyMatch(Character::isLetterOrDigit)) {
                int opening = start + piece.length() - piece.stripLeading().length();
                all.add(new Atom(offset(opening), offset(opening + piece.strip().length()), context, role, denied));
            }
            start = end;
        }
        return all.size() > first ? first : -1;
    }

    /** Has the atoms from {@code first} up to {@code end} read with one that follows them, such as a table's note. */
    void attach(int first, int end, int later, boolean denies) {
        for (int i = first; i < end; i++) {
            Atom atom = all.get(i);
            all.set(
                    i,
                    new Atom(
                            atom.start(),
                            atom.end(),
                            Cutter.with(atom.context(), later),
                            atom.role(),
                            atom.denied() || denies));
        }
    }

    /** Where to cut an over-long sentence: at its strongest pause, and never inside a character. */
    private int pause(int start) {
        String window = text.substring(start, start + LONGEST);
        for (String mark : PAUSES) {
            int at = window.lastIndexOf(mark);
            if (at > LONGEST / 2) {
                return start + at + mark.length();
            }
        }
        return start + LONGEST - (Character.isHighSurrogate(window.charAt(LONGEST - 1)) ? 1 : 0);
    }

    private int offset(int at) {
        codePoint += original.codePointCount(unit, at);
        unit = at;
        return codePoint;
    }
}
