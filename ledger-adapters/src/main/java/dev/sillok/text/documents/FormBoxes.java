package dev.sillok.text.documents;

import dev.sillok.text.documents.Annotations.Area;
import dev.sillok.text.documents.Glyphs.Glyph;
import dev.sillok.text.documents.Ink.Kind;
import dev.sillok.text.documents.Ink.Shape;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Sets a form's boxes and answers among a page's letters, whether they are fields or only drawn. */
final class FormBoxes {
    /** In points. */
    private static final float SMALLEST = 5.5f;

    private static final float LARGEST = 22;
    private static final float USUAL_TYPE = 10;

    /** More squares than this are the points of a chart. */
    private static final int MAX_SQUARES = 400;

    private FormBoxes() {}

    static void add(List<Area> fields, List<Shape> shapes, List<Glyph> glyphs) {
        var all = new ArrayList<>(fields);
        List<Shape> squares = shapes.stream().filter(FormBoxes::isSquare).toList();
        for (Shape square : squares.size() > MAX_SQUARES ? List.<Shape>of() : squares) {
            Watch.check();
            Rectangle2D place = square.area();
            if (all.stream().noneMatch(field -> field.place().intersects(place)) && isLabelled(place, glyphs)) {
                drawn(square, shapes, glyphs).ifPresent(box -> all.add(new Area(place, box)));
            }
        }
        List<Glyph> placed = all.stream().map(field -> glyph(field, glyphs)).toList();
        glyphs.addAll(placed);
    }

    private static boolean isSquare(Shape shape) {
        double side = shape.area().getWidth();
        return shape.kind() != Kind.PICTURE
                && side > SMALLEST
                && side < LARGEST
                && Math.abs(shape.area().getHeight() - side) < 0.1 * side;
    }

    private static boolean isLabelled(Rectangle2D box, List<Glyph> glyphs) {
        return glyphs.stream()
                .anyMatch(glyph -> isBeside(box, glyph)
                        && !Overlay.holds(box, glyph)
                        && gap(box, glyph) < 2 * glyph.size()
                        && box.getWidth() > 0.55 * glyph.size()
                        && glyph.text().chars().anyMatch(Character::isLetter));
    }

    /** A filled square with no mark in it is a bullet or a chart's key, and one with a figure in it is a label. */
    private static Optional<String> drawn(Shape square, List<Shape> shapes, List<Glyph> glyphs) {
        Rectangle2D place = square.area();
        List<Glyph> written = glyphs.stream()
                .filter(glyph -> Overlay.holds(place, glyph) && !glyph.text().isBlank())
                .toList();
        if (!written.stream().allMatch(glyph -> glyph.text().matches("[xX×✓✔✗✘✕✖√●]"))) {
            return Optional.empty();
        }
        boolean marked = shapes.stream()
                .filter(shape ->
                        shape.kind() != Kind.PICTURE && (shape.shade() < Ink.WHITE || square.shade() < Ink.WHITE))
                .map(Shape::area)
                .anyMatch(mark -> place.contains(mark.getCenterX(), mark.getCenterY())
                        && mark.getHeight() > 0.25 * place.getHeight()
                        && mark.getWidth() > 0.25 * place.getWidth()
                        && (mark.getWidth() + mark.getHeight() < 1.55 * place.getWidth()
                                || isDrawnTwice(mark, shapes)));
        glyphs.removeAll(written);
        if (marked || !written.isEmpty()) {
            return Optional.of("☒");
        }
        return square.kind() == Kind.STROKE ? Optional.of("☐") : Optional.empty();
    }

    /** The two strokes of a cross that fills its box have the same bounds as the box has. */
    private static boolean isDrawnTwice(Rectangle2D mark, List<Shape> shapes) {
        return mark.getWidth() < LARGEST
                && shapes.stream()
                                .filter(shape -> shape.kind() == Kind.STROKE && isSquare(shape))
                                .filter(shape -> shape.area().contains(mark.getCenterX(), mark.getCenterY()))
                                .count()
                        > 2;
    }

    /** It takes the baseline and size of the nearest letter beside it, so that it falls in that line. */
    private static Glyph glyph(Area field, List<Glyph> glyphs) {
        Watch.check();
        Rectangle2D place = field.place();
        Optional<Glyph> beside = glyphs.stream()
                .filter(glyph -> isBeside(place, glyph))
                .min(Comparator.comparingDouble(glyph -> gap(place, glyph)));
        float size = beside.map(Glyph::size).orElse(USUAL_TYPE);
        float y = beside.map(Glyph::y).orElse((float) place.getCenterY() + size / 3);
        double width = Math.min(place.getWidth(), field.text().length() * size) - 2 * Piece.SPACE * size;
        float left = (float) place.getMinX() + Piece.SPACE * size;
        return new Glyph(field.text(), left, left + (float) width, y, size, null);
    }

    private static boolean isBeside(Rectangle2D place, Glyph glyph) {
        return Math.abs(glyph.y() - glyph.size() / 3 - place.getCenterY()) < 0.55 * glyph.size();
    }

    private static double gap(Rectangle2D place, Glyph glyph) {
        return Math.max(glyph.left() - place.getMaxX(), place.getMinX() - glyph.right());
    }
}
