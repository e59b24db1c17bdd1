package dev.sillok.input.replies;

import java.util.Arrays;
import java.util.OptionalInt;
import java.util.function.IntUnaryOperator;

/** One string of a reply. Its citations count from its own start, in the vendor's unit. */
final class Part {
    enum Unit {
        CODE_POINTS(point -> 1),
        UTF8_BYTES(point -> point < 0x80 ? 1 : point < 0x800 ? 2 : point < 0x10000 ? 3 : 4);

        @SuppressWarnings("ImmutableEnumChecker") // The functions have no state.
        private final IntUnaryOperator width;

        Unit(IntUnaryOperator width) {
            this.width = width;
        }
    }

    private final int start;

    /** The vendor's offset of each code point, and then of the end. */
    private final int[] offsets;

    /** @param start in code points of the whole reply */
    Part(int start, String text, Unit unit) {
        this.start = start;
        this.offsets = new int[text.codePointCount(0, text.length()) + 1];
        var points = text.codePoints().iterator();
        for (int i = 1; i < offsets.length; i++) {
            offsets[i] = offsets[i - 1] + unit.width.applyAsInt(points.nextInt());
        }
    }

    Reply.Span span() {
        return new Reply.Span(start, start + offsets.length - 1);
    }

    /** In code points of the whole reply. Empty for an offset that is past the end, or inside a character. */
    OptionalInt at(int offset) {
        int found = Arrays.binarySearch(offsets, offset);
        return found < 0 ? OptionalInt.empty() : OptionalInt.of(start + found);
    }

    /** The same for an offset that may be a little off. */
    int near(int offset) {
        int found = Arrays.binarySearch(offsets, offset);
        return start + (found < 0 ? -found - 2 : found);
    }
}
