package dev.sillok.text.documents;

import com.google.common.collect.Streams;
import dev.sillok.snapshot.LeftOut;
import dev.sillok.snapshot.Unreadable;
import dev.sillok.snapshot.Unreadable.State;
import dev.sillok.text.documents.Annotations.Area;
import dev.sillok.text.documents.Overlay.Letter;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.pdfbox.contentstream.PDFStreamEngine;
import org.apache.pdfbox.contentstream.operator.DrawObject;
import org.apache.pdfbox.contentstream.operator.Operator;
import org.apache.pdfbox.contentstream.operator.OperatorName;
import org.apache.pdfbox.contentstream.operator.state.Concatenate;
import org.apache.pdfbox.contentstream.operator.state.Restore;
import org.apache.pdfbox.contentstream.operator.state.Save;
import org.apache.pdfbox.contentstream.operator.state.SetMatrix;
import org.apache.pdfbox.contentstream.operator.text.BeginText;
import org.apache.pdfbox.contentstream.operator.text.EndText;
import org.apache.pdfbox.contentstream.operator.text.MoveText;
import org.apache.pdfbox.contentstream.operator.text.MoveTextSetLeading;
import org.apache.pdfbox.contentstream.operator.text.NextLine;
import org.apache.pdfbox.contentstream.operator.text.SetCharSpacing;
import org.apache.pdfbox.contentstream.operator.text.SetFontAndSize;
import org.apache.pdfbox.contentstream.operator.text.SetTextHorizontalScaling;
import org.apache.pdfbox.contentstream.operator.text.SetTextLeading;
import org.apache.pdfbox.contentstream.operator.text.SetTextRenderingMode;
import org.apache.pdfbox.contentstream.operator.text.SetTextRise;
import org.apache.pdfbox.contentstream.operator.text.SetWordSpacing;
import org.apache.pdfbox.contentstream.operator.text.ShowText;
import org.apache.pdfbox.contentstream.operator.text.ShowTextAdjusted;
import org.apache.pdfbox.contentstream.operator.text.ShowTextLine;
import org.apache.pdfbox.contentstream.operator.text.ShowTextLineAndSpace;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.io.RandomAccessRead;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDResources;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.font.PDFont;
import org.apache.pdfbox.pdmodel.font.PDType3Font;
import org.apache.pdfbox.pdmodel.font.encoding.GlyphList;
import org.apache.pdfbox.pdmodel.graphics.optionalcontent.PDOptionalContentGroup;
import org.apache.pdfbox.pdmodel.graphics.optionalcontent.PDOptionalContentProperties;
import org.apache.pdfbox.pdmodel.graphics.state.PDExtendedGraphicsState;
import org.apache.pdfbox.pdmodel.graphics.state.RenderingMode;
import org.apache.pdfbox.util.Matrix;
import org.apache.pdfbox.util.Vector;
import org.jspecify.annotations.Nullable;

/** Runs a page's drawing instructions, and notes where each letter lands. */
final class Glyphs extends PDFStreamEngine {
    /** In points, with the letter upright and {@code y} growing down the page. */
    record Glyph(
            String text,
            float left,
            float right,
            float y,
            float size,
            @Nullable String url) {}

    private static final int MAX_OPERATIONS = 20_000_000;
    private static final int MAX_GLYPHS = 200_000;
    private static final int MAX_FONTS = 100;
    private static final int EMPTY_STREAM = 32;
    private static final Unreadable BROKEN = new Unreadable(State.CORRUPT, "its pages cannot be parsed");
    private static final GlyphList NAMES = names();

    /** A page with this many instructions and no text has its letters drawn as shapes. */
    private static final int DRAWING = 500;

    /** Type that is smaller in points, or ink that is less opaque, cannot be read. */
    private static final float TINY = 1.5f;

    private static final float FAINT = 0.02f;

    /** By the quarter turns of their baselines. */
    private final List<List<Letter>> turned =
            Stream.<List<Letter>>generate(ArrayList::new).limit(4).toList();

    private final Draft draft;
    private final @Nullable PDOptionalContentProperties layers;

    /** The letters of each font, by their codes. */
    private final Map<PDFont, Map<Integer, String>> spelt = new HashMap<>();

    /** How many marked passages are open on a layer that is turned off. */
    private int layersOff;

    private Annotations annotations = new Annotations();
    private Ink ink = new Ink();
    private int order;
    private PDRectangle box = PDRectangle.LETTER;
    private float pictured;
    private int operations;

    /** @param draft counts what is left out */
    Glyphs(PDDocument document, Draft draft) {
        this.draft = draft;
        this.layers = document.getDocumentCatalog().getOCProperties();
        Stream.of(
                        new BeginText(this),
                        new EndText(this),
                        new Concatenate(this),
                        new DrawObject(this),
                        new Save(this),
                        new Restore(this),
                        new SetMatrix(this),
                        new NextLine(this),
                        new MoveText(this),
                        new MoveTextSetLeading(this),
                        new SetCharSpacing(this),
                        new SetWordSpacing(this),
                        new SetTextLeading(this),
                        new SetTextRise(this),
                        new SetTextRenderingMode(this),
                        new SetTextHorizontalScaling(this),
                        new SetFontAndSize(this),
                        new ShowText(this),
                        new ShowTextAdjusted(this),
                        new ShowTextLine(this),
                        new ShowTextLineAndSpace(this))
                .forEach(this::addOperator);
    }

    Sheet read(PDPage page) {
        turned.forEach(List::clear);
        box = page.getCropBox();
        pictured = 0;
        order = 0;
        if (spelt.size() > MAX_FONTS) {
            spelt.clear();
        }
        layersOff = 0;
        annotations = new Annotations();
        ink = new Ink();
        int before = operations;
        try {
            annotations.read(page);
            processPage(unpackedWhole(page));
        } catch (IOException e) {
            return Sheet.unread(BROKEN);
        }
        // PDFBox passes over what it cannot unpack or parse, as though the page were blank.
        if (operations == before
                && Streams.stream(page.getContentStreams()).anyMatch(stream -> stream.getLength() > EMPTY_STREAM)) {
            return Sheet.unread(BROKEN);
        }
        boolean drawn = operations - before > DRAWING;
        float covered = Math.max(pictured / (box.getWidth() * box.getHeight()), drawn ? Float.MIN_NORMAL : 0);
        annotations.notes.forEach(note -> draft.leaveOut(LeftOut.COMMENTS, note));
        return Sheet.of(
                IntStream.range(0, 4).mapToObj(turn -> seen(turn, drawn)).toList(), box, covered);
    }

    private List<Glyph> seen(int turn, boolean drawn) {
        List<Letter> letters = turned.get(turn);
        if (letters.isEmpty()) {
            return List.of();
        }
        var overlay = new Overlay(letters, ink, area -> upright(area, turn));
        overlay.hideInkless(drawn);
        annotations.struck.forEach(area -> overlay.strikeOut(upright(area, turn)));
        List<Glyph> glyphs = StackedFractions.flatten(overlay.seen(draft), overlay.shapes());
        if (turned.stream().allMatch(other -> other.size() <= letters.size())) {
            List<Area> fields = annotations.fields.stream()
                    .map(field -> new Area(upright(field.place(), turn), field.text()))
                    .toList();
            FormBoxes.add(fields, overlay.shapes(), glyphs);
        }
        return glyphs;
    }

    private Rectangle2D upright(Rectangle2D area, int turn) {
        var turnedArea = new Rectangle2D.Float();
        turnedArea.setFrameFromDiagonal(
                upright((float) area.getMinX(), (float) area.getMinY(), turn),
                upright((float) area.getMaxX(), (float) area.getMaxY(), turn));
        return turnedArea;
    }

    private Point2D.Float upright(float x, float y, int turn) {
        return switch (turn) {
            case 0 -> new Point2D.Float(x, box.getUpperRightY() - y);
            case 1 -> new Point2D.Float(y, x - box.getLowerLeftX());
            case 2 -> new Point2D.Float(-x, y - box.getLowerLeftY());
            default -> new Point2D.Float(-y, box.getUpperRightX() - x);
        };
    }

    /** PDFBox would otherwise stream the page's instructions, past the bound on unpacking. */
    private static PDPage unpackedWhole(PDPage page) {
        return new PDPage(page.getCOSObject()) {
            @Override
            public RandomAccessRead getContentsForStreamParsing() throws IOException {
                return getContentsForRandomAccess();
            }

            @Override
            public PDResources getResources() {
                return page.getResources();
            }
        };
    }

    @Override
    protected void processOperator(Operator operator, List<COSBase> operands) throws IOException {
        Watch.check();
        Unfit.past(++operations, MAX_OPERATIONS, "drawing instructions");
        if (operator.getName().equals(OperatorName.BEGIN_INLINE_IMAGE)
                || (operator.getName().equals(OperatorName.DRAW_OBJECT)
                        && !operands.isEmpty()
                        && operands.get(0) instanceof COSName name
                        && getResources().isImageXObject(name))) {
            Matrix placed = getGraphicsState().getCurrentTransformationMatrix();
            pictured += Math.abs(placed.getScalingFactorX() * placed.getScalingFactorY());
            ink.picture(placed, order);
        }
        switch (operator.getName()) {
            case OperatorName.BEGIN_MARKED_CONTENT, OperatorName.BEGIN_MARKED_CONTENT_SEQ ->
                layersOff += layersOff > 0 || isOff(operands) ? 1 : 0;
            case OperatorName.END_MARKED_CONTENT -> layersOff = Math.max(0, layersOff - 1);
            case OperatorName.SET_GRAPHICS_STATE_PARAMS -> blend(operands);
            default -> ink.run(operator.getName(), operands, getGraphicsState(), order);
        }
        super.processOperator(operator, operands);
    }

    private boolean isOff(List<COSBase> operands) {
        return layers != null
                && operands.size() == 2
                && operands.get(1) instanceof COSName name
                && getResources().getProperties(name) instanceof PDOptionalContentGroup layer
                && !layers.isGroupEnabled(layer);
    }

    private void blend(List<COSBase> operands) {
        PDExtendedGraphicsState set = !operands.isEmpty() && operands.get(0) instanceof COSName name
                ? getResources().getExtGState(name)
                : null;
        if (set != null && set.getNonStrokingAlphaConstant() != null) {
            getGraphicsState().setNonStrokeAlphaConstant(set.getNonStrokingAlphaConstant());
        }
        if (set != null && set.getCOSObject().containsKey(COSName.BM)) {
            getGraphicsState().setBlendMode(set.getBlendMode());
        }
    }

    @Override
    protected void showGlyph(Matrix placed, PDFont font, int code, Vector advance) {
        float x = placed.getTranslateX();
        float y = placed.getTranslateY();
        float size = (float) Math.hypot(placed.getShearX(), placed.getScaleY());
        double turns = Math.atan2(placed.getShearY(), placed.getScaleX()) / (Math.PI / 2);
        if (!box.contains(x, y) || Math.abs(turns - Math.rint(turns)) > 0.2) {
            // A slanting watermark, or off the page.
            draft.leaveOut(box.contains(x, y) ? LeftOut.FURNITURE : LeftOut.HIDDEN, spell(font, code, true));
            return;
        }
        float width = advance.getX() * (float) Math.hypot(placed.getScaleX(), placed.getShearY());
        if (font instanceof PDType3Font) {
            size = Math.max(size, width); // Such a font has a scale of its own.
        }
        int turn = Math.floorMod(Math.round(turns) - (font.isVertical() ? 1 : 0), 4);
        Point2D.Float at = upright(x, y, turn);
        var glyph = new Glyph(
                letter(font, code, width > 0),
                at.x,
                at.x + (font.isVertical() ? size : width),
                at.y,
                size,
                annotations.url(x + width / 2, y + size / 3));
        Unfit.past(++order, MAX_GLYPHS, "characters on a page");
        if (layersOff > 0 || (size < TINY && !(font instanceof PDType3Font))) {
            draft.leaveOut(LeftOut.HIDDEN, glyph.text());
            return;
        }
        boolean outlined = getGraphicsState().getTextState().getRenderingMode().isStroke();
        turned.get(turn).add(new Letter(glyph, isInked(), outlined ? 0.5f : Ink.shade(getGraphicsState()), order));
    }

    private boolean isInked() {
        RenderingMode mode = getGraphicsState().getTextState().getRenderingMode();
        return mode.isStroke() || (mode.isFill() && getGraphicsState().getNonStrokeAlphaConstant() > FAINT);
    }

    private String letter(PDFont font, int code, boolean wide) {
        return spelt.computeIfAbsent(font, unseen -> new HashMap<>())
                .computeIfAbsent(code, unseen -> spell(font, code, wide));
    }

    /** A letter that the font does not name is marked, since a minus sign must not vanish unseen. */
    private static String spell(PDFont font, int code, boolean wide) {
        String letter = font.toUnicode(code, NAMES);
        if (letter == null) {
            return font instanceof PDType3Font && code >= ' ' && code <= '~' ? Character.toString(code) : "\uFFFD";
        } else if (letter.isEmpty()) {
            return letter;
        }
        char first = letter.charAt(0);
        String name = Objects.requireNonNullElse(font.getName(), "");
        if (first == '\u00AD' || first == '\uF0B7') {
            return first == '\uF0B7' ? "•" : wide ? "-" : ""; // On a page, a soft hyphen is one that was drawn.
        } else if (Character.isISOControl(first) && first < 0x80 && !Draft.isSpace(first)) {
            return wide ? "\uFFFD" : "";
        } else if (first >= '❏' && first <= '❒') {
            return "☐";
        }
        // A symbol font may name its signs rightly, or by the Latin letters whose places they have.
        boolean misnamed =
                first <= 0xFF && SymbolFonts.isSymbolic(name) && !(name.contains("Sym") && "¬°±µ×÷®©".contains(letter));
        return misnamed || first >= Character.MIN_SURROGATE ? SymbolFonts.readInPdf(name, letter) : letter;
    }

    /** The names that TeX's fonts use beyond Adobe's list. */
    private static GlyphList names() {
        try (InputStream more =
                GlyphList.class.getResourceAsStream("/org/apache/pdfbox/resources/glyphlist/additional.txt")) {
            return new GlyphList(GlyphList.getAdobeGlyphList(), more);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
