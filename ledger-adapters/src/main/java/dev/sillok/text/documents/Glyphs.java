package dev.sillok.text.documents;

import com.google.common.collect.Streams;
import dev.sillok.snapshot.Unreadable;
import dev.sillok.snapshot.Unreadable.State;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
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
import org.apache.pdfbox.contentstream.operator.text.SetTextRise;
import org.apache.pdfbox.contentstream.operator.text.SetWordSpacing;
import org.apache.pdfbox.contentstream.operator.text.ShowText;
import org.apache.pdfbox.contentstream.operator.text.ShowTextAdjusted;
import org.apache.pdfbox.contentstream.operator.text.ShowTextLine;
import org.apache.pdfbox.contentstream.operator.text.ShowTextLineAndSpace;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.io.RandomAccessRead;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDResources;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.font.PDFont;
import org.apache.pdfbox.pdmodel.font.PDType3Font;
import org.apache.pdfbox.pdmodel.font.encoding.GlyphList;
import org.apache.pdfbox.pdmodel.interactive.action.PDActionURI;
import org.apache.pdfbox.pdmodel.interactive.annotation.PDAnnotation;
import org.apache.pdfbox.pdmodel.interactive.annotation.PDAnnotationLink;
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

    private record Link(PDRectangle area, String url) {}

    private static final int MAX_OPERATIONS = 20_000_000;
    private static final int MAX_GLYPHS = 200_000;
    private static final int MAX_LINKS = 1_000;
    private static final int EMPTY_STREAM = 32;
    private static final Unreadable BROKEN = new Unreadable(State.CORRUPT, "its pages cannot be parsed");
    private static final GlyphList NAMES = names();

    /** A page with this many instructions and no text has its letters drawn as shapes. */
    private static final int DRAWING = 500;

    /** By the quarter turns of their baselines. */
    private final List<List<Glyph>> turned =
            Stream.<List<Glyph>>generate(ArrayList::new).limit(4).toList();

    private List<Link> links = List.of();
    private PDRectangle box = PDRectangle.LETTER;
    private float pictured;
    private int operations;

    Glyphs() {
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
        int before = operations;
        try {
            links = links(page);
            processPage(unpackedWhole(page));
        } catch (IOException e) {
            return Sheet.unread(BROKEN);
        }
        // PDFBox passes over what it cannot unpack or parse, as though the page were blank.
        if (operations == before
                && Streams.stream(page.getContentStreams()).anyMatch(stream -> stream.getLength() > EMPTY_STREAM)) {
            return Sheet.unread(BROKEN);
        }
        float covered = Math.max(
                pictured / (box.getWidth() * box.getHeight()), operations - before > DRAWING ? Float.MIN_NORMAL : 0);
        return Sheet.of(turned, box, covered);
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

    private static List<Link> links(PDPage page) throws IOException {
        var links = new ArrayList<Link>();
        for (PDAnnotation annotation : page.getAnnotations()) {
            if (annotation instanceof PDAnnotationLink link
                    && link.getAction() instanceof PDActionURI action
                    && link.getRectangle() != null
                    && action.getURI() != null
                    && links.size() < MAX_LINKS) {
                links.add(new Link(link.getRectangle(), action.getURI().strip()));
            }
        }
        return links;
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
        }
        super.processOperator(operator, operands);
    }

    @Override
    protected void showGlyph(Matrix placed, PDFont font, int code, Vector advance) {
        float x = placed.getTranslateX();
        float y = placed.getTranslateY();
        float size = (float) Math.hypot(placed.getShearX(), placed.getScaleY());
        double turns = Math.atan2(placed.getShearY(), placed.getScaleX()) / (Math.PI / 2);
        if (!box.contains(x, y) || Math.abs(turns - Math.rint(turns)) > 0.2) {
            return; // Off the page, or a slanting watermark.
        }
        float width = advance.getX() * (float) Math.hypot(placed.getScaleX(), placed.getShearY());
        if (font instanceof PDType3Font) {
            size = Math.max(size, width); // Such a font has a scale of its own.
        }
        int turn = Math.floorMod(Math.round(turns) - (font.isVertical() ? 1 : 0), 4);
        float along = turn % 2 == 0 ? x : y;
        float left = turn < 2 ? along : -along;
        float down = switch (turn) {
            case 0 -> box.getUpperRightY() - y;
            case 1 -> x - box.getLowerLeftX();
            case 2 -> y - box.getLowerLeftY();
            default -> box.getUpperRightX() - x;
        };
        List<Glyph> glyphs = turned.get(turn);
        glyphs.add(new Glyph(
                letter(font, code),
                left,
                left + (font.isVertical() ? size : width),
                down,
                size,
                url(x + width / 2, y + size / 3)));
        Unfit.past(glyphs.size(), MAX_GLYPHS, "characters on a page");
    }

    /** A letter that the font does not name is marked, since a minus sign must not vanish unseen. */
    private String letter(PDFont font, int code) {
        String letter = font.toUnicode(code, NAMES);
        if (letter == null) {
            return font instanceof PDType3Font && code >= ' ' && code <= '~' ? Character.toString(code) : "\uFFFD";
        }
        return letter.equals("\uF0B7") ? "•" : letter;
    }

    private @Nullable String url(float x, float y) {
        for (Link link : links) {
            if (link.area().contains(x, y)) {
                return link.url();
            }
        }
        return null;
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
