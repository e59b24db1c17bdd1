package dev.sillok.text.documents;

import dev.sillok.snapshot.Unreadable;
import dev.sillok.snapshot.Unreadable.State;
import dev.sillok.text.documents.Glyphs.Glyph;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.jspecify.annotations.Nullable;

/**
 * One page of a PDF.
 *
 * @param lines from the top down, across all its columns
 * @param sideways the text that runs another way, such as a table turned on its side
 * @param covered the share of it that is pictures
 */
record Sheet(
        List<Line> lines,
        List<Line> sideways,
        float height,
        float covered,
        @Nullable Unreadable damage) {
    /** Fewer letters than this are a stamp or a label. */
    private static final int STAMP = 50;

    private static final int CAPTION = 200;
    private static final Unreadable GARBLED =
            new Unreadable(State.SCANNED, "its fonts do not say which letters they draw; it needs OCR");
    private static final Unreadable PICTURE =
            new Unreadable(State.SCANNED, "its pages are pictures with no text layer; it needs OCR");

    static Sheet unread(Unreadable why) {
        return new Sheet(new ArrayList<>(), List.of(), 0, 0, why);
    }

    static Sheet of(List<List<Glyph>> turned, PDRectangle box, float covered) {
        List<Integer> turns = Stream.of(0, 1, 2, 3)
                .sorted(Comparator.comparingInt(turn -> -turned.get(turn).size()))
                .toList();
        List<Glyph> main = turned.get(turns.get(0));
        if (isGarbled(main)) {
            return unread(GARBLED);
        }
        List<Glyph> other = turned.get(turns.get(1));
        boolean counts = other.size() >= Math.max(STAMP, Math.min(CAPTION, main.size() / 4)) && !isGarbled(other);
        return new Sheet(
                Line.of(Piece.of(main)),
                counts ? Line.of(Piece.of(other)) : List.of(),
                turns.get(0) % 2 == 0 ? box.getHeight() : box.getWidth(),
                covered,
                null);
    }

    /** A font with a private encoding gives unknown letters, or a run of punctuation where the words should be. */
    private static boolean isGarbled(List<Glyph> glyphs) {
        int unknown = 0;
        int signs = 0;
        int all = 0;
        for (Glyph glyph : glyphs) {
            int letter = glyph.text().isEmpty() ? ' ' : glyph.text().codePointAt(0);
            if (!Draft.isSpace(letter) && ".-_".indexOf(letter) < 0) {
                all++;
                unknown += letter == '\uFFFD'
                                || Character.isISOControl(letter)
                                || Character.getType(letter) == Character.PRIVATE_USE
                        ? 1
                        : 0;
                signs += letter < 0x7F && !Character.isLetterOrDigit(letter) ? 1 : 0;
            }
        }
        return unknown * 5 > all || (all > STAMP && signs * 2 > all);
    }

    int glyphs() {
        return lines.stream()
                .flatMap(line -> line.pieces().stream())
                .mapToInt(piece -> piece.text().length())
                .sum();
    }

    boolean isBare() {
        return lines.isEmpty() || (fault() != null && glyphs() < STAMP);
    }

    /** Why its words could not be had. A blank page has no fault. */
    @Nullable
    Unreadable fault() {
        boolean picture = lines.isEmpty() ? covered > 0 : covered > 0.4 && glyphs() < CAPTION;
        return picture ? PICTURE : damage;
    }
}
