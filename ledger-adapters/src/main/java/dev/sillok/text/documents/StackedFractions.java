package dev.sillok.text.documents;

import dev.sillok.text.documents.Glyphs.Glyph;
import dev.sillok.text.documents.Ink.Shape;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Sets on the line a fraction that a PDF draws as one term over a bar over another. */
final class StackedFractions {
    /** In points. */
    private static final float LONGEST_BAR = 120;

    private StackedFractions() {}

    static List<Glyph> flatten(List<Glyph> glyphs, List<Shape> shapes) {
        List<Rectangle2D> bars = shapes.stream()
                .filter(shape -> Overlay.isRule(shape) && shape.area().getWidth() < LONGEST_BAR)
                .map(Shape::area)
                .toList();
        if (bars.isEmpty()) {
            return glyphs;
        }
        var flat = new ArrayList<Glyph>(glyphs.size());
        for (int i = 0; i < glyphs.size(); ) {
            int used = 0;
            if (i > 0
                    && glyphs.get(i).y() - glyphs.get(i - 1).y()
                            > 0.5 * glyphs.get(i).size()) {
                Watch.check();
                for (int bar = 0; bar < bars.size() && used == 0; bar++) {
                    used = fraction(flat, bars.get(bar), glyphs.subList(i, glyphs.size()));
                }
            }
            if (used == 0) {
                flat.add(glyphs.get(i));
            }
            i += Math.max(1, used);
        }
        return flat;
    }

    /** Puts the fraction in the place of its numerator, and says how many of the letters to come it took. */
    private static int fraction(List<Glyph> before, Rectangle2D bar, List<Glyph> after) {
        int end = 0;
        while (end < after.size() && isAt(bar, after.get(end), 0.4, 1.6)) {
            end++;
        }
        int start = before.size();
        while (end > 0 && start > 0 && isAt(bar, before.get(start - 1), -1.2, 0)) {
            start--;
        }
        if (start == before.size()) {
            return 0;
        }
        // The rule over a column's total has no words level with it on either side.
        boolean follows = start > 0 && isLevel(bar, before.get(start - 1));
        if (!follows && !(end < after.size() && isLevel(bar, after.get(end)))) {
            return 0;
        }
        Glyph line = follows ? before.get(start - 1) : after.get(end);
        List<Glyph> top = before.subList(start, before.size());
        String spelt = term(top) + "/" + term(after.subList(0, end));
        top.clear();
        float left = (float) bar.getMinX();
        if (follows && line.text().matches("\\d")) {
            left = Math.max(left, line.right() + Piece.SPACE);
            before.add(new Glyph(" ", line.right(), /* right= */ left, line.y(), line.size(), null));
        }
        before.add(new Glyph(spelt, left, (float) bar.getMaxX(), line.y(), line.size(), null));
        return end;
    }

    /** Whether it is over or under the bar, with its baseline within so many ems below it. */
    private static boolean isAt(Rectangle2D bar, Glyph glyph, double from, double to) {
        double below = (glyph.y() - bar.getCenterY()) / glyph.size();
        return below > from && below < to && glyph.left() > bar.getMinX() - 1 && glyph.right() < bar.getMaxX() + 1;
    }

    private static boolean isLevel(Rectangle2D bar, Glyph glyph) {
        double below = (glyph.y() - bar.getCenterY()) / glyph.size();
        double gap = Math.max(glyph.left() - bar.getMaxX(), bar.getMinX() - glyph.right());
        return below > 0.1 && below < 0.5 && gap > -1 && gap < glyph.size();
    }

    private static String term(List<Glyph> glyphs) {
        String words = Line.of(Piece.of(glyphs)).stream()
                .flatMap(line -> line.runs().stream())
                .map(run -> run.raised() ? Superscripts.raised(run.text()) : run.text())
                .collect(Collectors.joining());
        return MathMl.term(words);
    }
}
