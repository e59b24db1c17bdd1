package dev.sillok.text.documents;

import dev.sillok.snapshot.LeftOut;
import dev.sillok.text.documents.Glyphs.Glyph;
import dev.sillok.text.documents.Ink.Kind;
import dev.sillok.text.documents.Ink.Shape;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Lays a page's shapes and annotations over the letters that run one way, to find what a reader sees of them. */
final class Overlay {
    /**
     * @param inked false if it is drawn with nothing, as the text of a scan is
     * @param order its number among the letters, as they were drawn
     */
    record Letter(Glyph glyph, boolean inked, float shade, int order) {}

    /** In points: taller than any letter that a rule is looked for in. */
    private static final float REACH = 30;

    private static final float SAME_SHADE = 0.03f;

    private final List<Letter> letters;
    private final List<Shape> shapes;
    private final @Nullable LeftOut[] fates;
    private final NavigableMap<Float, List<Integer>> byBaseline = new TreeMap<>();

    /** @param upright turns a place on the page as the letters' places were turned */
    Overlay(List<Letter> letters, Ink ink, UnaryOperator<Rectangle2D> upright) {
        this.letters = letters;
        this.shapes = ink.shapes.stream()
                .map(shape -> new Shape(upright.apply(shape.area()), shape.kind(), shape.shade(), shape.order()))
                .toList();
        this.fates = new LeftOut[letters.size()];
        List<Integer> line = new ArrayList<>();
        for (int i = 0; i < letters.size(); i++) {
            if (i == 0 || glyph(i).y() != glyph(i - 1).y()) {
                line = byBaseline.computeIfAbsent(glyph(i).y(), unseen -> new ArrayList<>());
            }
            line.add(i);
        }
        if (ink.isWhole()) {
            hideByColour();
        }
        for (Shape shape : shapes) {
            Watch.check();
            if (isRule(shape)) {
                strike(shape);
            } else if (shape.kind() == Kind.COVER && (shape.shade() < 0.1 || shape.shade() >= Ink.WHITE)) {
                cover(shape);
            }
        }
    }

    List<Shape> shapes() {
        return shapes;
    }

    static boolean isRule(Shape shape) {
        Rectangle2D area = shape.area();
        return shape.kind() != Kind.PICTURE && area.getHeight() < 2.5 && area.getWidth() > 2 * area.getHeight();
    }

    /** Letters with no ink are a scan's text if they are most of the page's, and lie on a picture or a drawing. */
    void hideInkless(boolean drawn) {
        long inkless = letters.stream().filter(letter -> !letter.inked()).count();
        List<Shape> pictures =
                shapes.stream().filter(shape -> shape.kind() == Kind.PICTURE).toList();
        for (int i = 0; i < letters.size() && inkless > 0; i++) {
            Watch.check();
            Glyph glyph = glyph(i);
            boolean scanned = inkless * 2 > letters.size()
                    && (drawn || pictures.stream().anyMatch(picture -> holds(picture.area(), glyph)));
            if (!letters.get(i).inked() && !scanned) {
                fates[i] = LeftOut.HIDDEN;
            }
        }
    }

    void strikeOut(Rectangle2D area) {
        within(area).forEach(i -> fates[i] = LeftOut.STRUCK);
    }

    /** The letters that are left. What was struck or hidden is counted, and leaves no gap that looks like a column's. */
    List<Glyph> seen(Draft draft) {
        var seen = new ArrayList<Glyph>(letters.size());
        var words = new StringBuilder();
        for (int i = 0; i < letters.size(); i++) {
            LeftOut fate = fates[i];
            if (fate == null) {
                seen.add(glyph(i));
                continue;
            }
            words.append(glyph(i).text());
            bridge(seen, glyph(i));
            if (i + 1 == letters.size() || fates[i + 1] != fate) {
                draft.leaveOut(fate, words.toString());
                words.setLength(0);
            }
        }
        return seen;
    }

    private static void bridge(List<Glyph> seen, Glyph gone) {
        int at = seen.size()
                - (!seen.isEmpty() && seen.get(seen.size() - 1).text().isBlank() ? 2 : 1);
        Glyph last = at < 0 ? null : seen.get(at);
        if (last != null
                && Math.abs(last.y() - gone.y()) < 0.5 * last.size()
                && gone.left() >= last.right() - 0.1 * last.size()
                && gone.left() - last.right() < last.size()) {
            float right = gone.right() - Piece.SPACE * last.size();
            seen.subList(at, seen.size()).clear();
            seen.add(new Glyph(last.text(), last.left(), right, last.y(), last.size(), last.url()));
            seen.add(new Glyph(" ", /* left= */ right, gone.right(), last.y(), last.size(), null));
        }
    }

    /** White on white, and black on a black bar. Any other colour under a letter may be what shows it. */
    private void hideByColour() {
        boolean[] shown = new boolean[letters.size()];
        boolean[] barred = new boolean[letters.size()];
        boolean white = letters.stream().anyMatch(letter -> letter.shade() >= Ink.WHITE);
        for (Shape shape : shapes) {
            boolean bar = shape.kind() == Kind.COVER
                    && shape.shade() < SAME_SHADE
                    && shape.area().getHeight() < REACH;
            if (!isRule(shape) && (bar || (white && shape.shade() < Ink.WHITE))) {
                Watch.check();
                for (int i : within(shape.area())) {
                    shown[i] = true;
                    barred[i] |= bar && isLastUnder(shape, i);
                }
            }
        }
        for (int i = 0; i < letters.size(); i++) {
            float shade = letters.get(i).shade();
            if (letters.get(i).inked() && (shade >= Ink.WHITE ? !shown[i] : shade < SAME_SHADE && barred[i])) {
                fates[i] = LeftOut.HIDDEN;
            }
        }
    }

    /** A box may be drawn as a black shape with a lighter one on it. */
    private boolean isLastUnder(Shape bar, int letter) {
        Watch.check();
        return shapes.stream()
                .dropWhile(shape -> !shape.equals(bar))
                .skip(1)
                .noneMatch(shape -> holds(shape.area(), glyph(letter)));
    }

    private void cover(Shape shape) {
        for (int i : shape.area().getHeight() < REACH ? within(shape.area()) : List.<Integer>of()) {
            if (letters.get(i).order() <= shape.order() && shape.area().getHeight() > 0.7 * glyph(i).size()) {
                fates[i] = LeftOut.HIDDEN;
            }
        }
    }

    /** An underline runs below most of its letters, and a table's or a chart's rule runs on far past them. */
    private void strike(Shape rule) {
        Rectangle2D area = rule.area();
        var near = new ArrayList<Integer>();
        int through = 0;
        double inked = 0;
        for (int i : along(area, area.getCenterY() - REACH / 3, area.getCenterY() + REACH)) {
            double height = (glyph(i).y() - area.getCenterY()) / glyph(i).size();
            if (height > -0.5 && height < 0.5 && area.getHeight() < 0.25 * glyph(i).size()) {
                near.add(i);
                through += height > 0.14 ? 1 : 0;
                inked += glyph(i).right() - glyph(i).left();
            }
        }
        if (through * 2 <= near.size() || rule.shade() >= Ink.WHITE) {
            return;
        }
        near.sort(Comparator.comparingDouble(i -> glyph(i).left()));
        Glyph first = glyph(near.get(0));
        Glyph last = glyph(near.get(near.size() - 1));
        boolean fits = first.left() - area.getMinX() < first.size() && area.getMaxX() - last.right() < last.size();
        if (fits || inked > 0.6 * area.getWidth()) {
            near.forEach(i -> fates[i] = LeftOut.STRUCK);
        }
    }

    /** The letters whose middles are in an area. */
    private List<Integer> within(Rectangle2D area) {
        return along(area, area.getMinY(), area.getMaxY() + REACH).stream()
                .filter(i -> holds(area, glyph(i)))
                .toList();
    }

    /** The letters on the baselines between two heights, whose middles are between the area's sides. */
    private List<Integer> along(Rectangle2D area, double top, double bottom) {
        var found = new ArrayList<Integer>();
        if (top <= bottom) {
            for (List<Integer> line :
                    byBaseline.subMap((float) top, true, (float) bottom, true).values()) {
                for (int i : line) {
                    float middle = (glyph(i).left() + glyph(i).right()) / 2;
                    if (middle >= area.getMinX() && middle <= area.getMaxX()) {
                        found.add(i);
                    }
                }
            }
        }
        return found;
    }

    static boolean holds(Rectangle2D area, Glyph glyph) {
        return area.contains((glyph.left() + glyph.right()) / 2, glyph.y() - glyph.size() / 3);
    }

    private Glyph glyph(int index) {
        return letters.get(index).glyph();
    }
}
