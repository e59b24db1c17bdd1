package dev.sillok.text.documents;

import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSNumber;
import org.apache.pdfbox.pdmodel.graphics.blend.BlendMode;
import org.apache.pdfbox.pdmodel.graphics.color.PDColor;
import org.apache.pdfbox.pdmodel.graphics.color.PDDeviceGray;
import org.apache.pdfbox.pdmodel.graphics.state.PDGraphicsState;
import org.apache.pdfbox.util.Matrix;

/** What a PDF's page paints beside its letters, each shape as its bounding box and each colour as a shade of grey. */
final class Ink {
    enum Kind {
        STROKE,
        FILL,
        /** An opaque rectangle, which hides what was drawn before it. */
        COVER,
        PICTURE
    }

    /**
     * @param shade from 0 for black to 1 for white
     * @param order how many letters were drawn before it
     */
    record Shape(Rectangle2D area, Kind kind, float shade, int order) {}

    static final float WHITE = 0.97f;

    /** A page with more is a drawing, and its lines say nothing of its words. */
    private static final int MAX_SHAPES = 20_000;

    private static final float UNKNOWN = 0.5f;

    final List<Shape> shapes = new ArrayList<>();

    /** The pieces of the path that is being built. */
    private final List<Rectangle2D> path = new ArrayList<>();

    private int rectangles;

    /** Whether every shape was kept, so that a place with none is known to be blank. */
    boolean isWhole() {
        return shapes.size() < MAX_SHAPES;
    }

    /** PDFBox's own operators would load colour profiles and build outlines, at several times the cost. */
    void run(String operator, List<COSBase> operands, PDGraphicsState state, int order) {
        Matrix placed = state.getCurrentTransformationMatrix();
        switch (operator) {
            case "m", "l", "c", "v", "y" -> extend(numbers(operands), placed, operator.equals("m"));
            case "re" -> {
                float[] at = numbers(operands);
                if (at.length == 4) {
                    extend(new float[] {at[0], at[1], at[0] + at[2], at[1] + at[3]}, placed, true);
                    rectangles++;
                }
            }
            case "S", "s" -> paint(Kind.STROKE, state, order);
            case "B", "B*", "b", "b*" -> paint(shade(state) < WHITE ? Kind.FILL : Kind.STROKE, state, order);
            case "f", "F", "f*" -> {
                boolean opaque = state.getNonStrokeAlphaConstant() == 1 && state.getBlendMode() == BlendMode.NORMAL;
                paint(opaque && rectangles == 1 && path.size() == 1 ? Kind.COVER : Kind.FILL, state, order);
            }
            case "n" -> endPath();
            case "w" -> state.setLineWidth(operands.size() == 1 ? numbers(operands)[0] : 1);
            case "g", "rg", "k", "sc", "scn", "cs" ->
                state.setNonStrokingColor(
                        new PDColor(new float[] {shade(operator, numbers(operands))}, PDDeviceGray.INSTANCE));
            case "sh" -> add(new Rectangle2D.Float(-1e5f, -1e5f, 2e5f, 2e5f), Kind.FILL, UNKNOWN, order);
            default -> {}
        }
    }

    void picture(Matrix placed, int order) {
        var area = new Rectangle2D.Float();
        area.setFrameFromDiagonal(placed.transformPoint(0, 0), placed.transformPoint(1, 1));
        add(area, Kind.PICTURE, UNKNOWN, order);
    }

    static float shade(PDGraphicsState state) {
        return state.getNonStrokingColor().getComponents()[0];
    }

    /** One number may be a tint of any ink, unless it is given as grey. */
    private static float shade(String operator, float[] parts) {
        return switch (parts.length) {
            case 1 -> operator.equals("g") ? parts[0] : UNKNOWN;
            case 3 -> (parts[0] + parts[1] + parts[2]) / 3;
            case 4 -> (1 - (parts[0] + parts[1] + parts[2]) / 3) * (1 - parts[3]);
            default -> UNKNOWN;
        };
    }

    private void extend(float[] points, Matrix placed, boolean begins) {
        for (int i = 0; i + 1 < points.length; i += 2) {
            Point2D.Float point = placed.transformPoint(points[i], points[i + 1]);
            if (path.isEmpty() || (begins && i == 0 && path.size() < MAX_SHAPES)) {
                path.add(new Rectangle2D.Float(point.x, point.y, 0, 0));
            }
            path.get(path.size() - 1).add(point);
        }
    }

    private void paint(Kind kind, PDGraphicsState state, int order) {
        float width = state.getLineWidth()
                * Math.abs(state.getCurrentTransformationMatrix().getScalingFactorY());
        for (Rectangle2D area : path) {
            if (kind == Kind.STROKE && area.getHeight() < width && area.getWidth() > width) {
                area.setRect(area.getX(), area.getCenterY() - width / 2, area.getWidth(), width);
            }
            add(area, kind, kind == Kind.STROKE ? UNKNOWN : shade(state), order);
        }
        endPath();
    }

    private void endPath() {
        path.clear();
        rectangles = 0;
    }

    private void add(Rectangle2D area, Kind kind, float shade, int order) {
        if (isWhole()) {
            shapes.add(new Shape(area, kind, shade, order));
        }
    }

    private static float[] numbers(List<COSBase> operands) {
        float[] numbers = new float[operands.size()];
        for (int i = 0; i < numbers.length; i++) {
            numbers[i] = operands.get(i) instanceof COSNumber number ? number.floatValue() : UNKNOWN;
        }
        return numbers;
    }
}
