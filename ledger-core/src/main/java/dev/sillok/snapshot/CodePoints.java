package dev.sillok.snapshot;

import java.util.Arrays;

/** A text addressed by code points, as spans are, in constant or logarithmic time. */
public final class CodePoints {
    private final String text;

    /** The code-point offset of each character that takes two UTF-16 units. */
    private final int[] wide;

    public CodePoints(String text) {
        this.text = text;
        this.wide = new int[text.length() - text.codePointCount(0, text.length())];
        for (int unit = 0, found = 0; found < wide.length; unit++) {
            if (Character.isSupplementaryCodePoint(text.codePointAt(unit))) {
                wide[found] = unit - found;
                found++;
            }
        }
    }

    public int length() {
        return text.length() - wide.length;
    }

    public boolean holds(int start, int end) {
        return 0 <= start && start < end && end <= length();
    }

    public String slice(int start, int end) {
        return text.substring(unitAt(start), unitAt(end));
    }

    /** The same offset in UTF-16 units. */
    public int unitAt(int offset) {
        int found = Arrays.binarySearch(wide, offset);
        return offset + (found >= 0 ? found : -found - 1);
    }

    @Override
    public String toString() {
        return text;
    }
}
