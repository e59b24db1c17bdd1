package dev.sillok.text.documents;

import java.awt.geom.Rectangle2D;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSNumber;
import org.apache.pdfbox.cos.COSString;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.interactive.action.PDActionURI;
import org.apache.pdfbox.pdmodel.interactive.annotation.PDAnnotation;
import org.apache.pdfbox.pdmodel.interactive.annotation.PDAnnotationLink;
import org.apache.pdfbox.pdmodel.interactive.annotation.PDAnnotationMarkup;
import org.apache.pdfbox.pdmodel.interactive.annotation.PDAnnotationStrikeout;
import org.apache.pdfbox.pdmodel.interactive.annotation.PDAnnotationWidget;
import org.jspecify.annotations.Nullable;

/** What lies over a PDF's page: links, strike-outs, the fields of a form, and readers' notes. */
final class Annotations {
    /** @param text a link's URL, or what a field shows */
    record Area(Rectangle2D place, String text) {}

    private static final int MAX_AREAS = 1_000;
    private static final int MAX_PARENTS = 20;
    private static final int PASSWORD = 1 << 13;
    private static final int PUSH_BUTTON = 1 << 16;

    final List<Rectangle2D> struck = new ArrayList<>();
    final List<Area> fields = new ArrayList<>();
    final List<String> notes = new ArrayList<>();
    private final List<Area> links = new ArrayList<>();

    void read(PDPage page) throws IOException {
        for (PDAnnotation annotation : page.getAnnotations()) {
            PDRectangle box = annotation.getRectangle();
            if (box == null) {
                continue;
            }
            var place =
                    new Rectangle2D.Float(box.getLowerLeftX(), box.getLowerLeftY(), box.getWidth(), box.getHeight());
            if (annotation instanceof PDAnnotationLink link
                    && link.getAction() instanceof PDActionURI action
                    && action.getURI() != null
                    && links.size() < MAX_AREAS) {
                links.add(new Area(place, action.getURI().strip()));
            } else if (annotation instanceof PDAnnotationStrikeout strike) {
                strike(strike.getQuadPoints(), place);
            } else if (annotation instanceof PDAnnotationWidget && !annotation.isHidden() && !annotation.isNoView()) {
                fields.add(new Area(place, shown(annotation.getCOSObject())));
            } else if (annotation instanceof PDAnnotationMarkup && annotation.getContents() != null) {
                notes.add(annotation.getContents());
            }
        }
        fields.removeIf(field -> field.text().isBlank());
        Unfit.past(struck.size() + fields.size(), 10L * MAX_AREAS, "fields and strike-outs on a page");
    }

    @Nullable
    String url(float x, float y) {
        for (Area link : links) {
            if (link.place().contains(x, y)) {
                return link.text();
            }
        }
        return null;
    }

    /** It has four corners for each line that it strikes. */
    private void strike(float @Nullable [] corners, Rectangle2D whole) {
        if (corners == null || corners.length < 8) {
            struck.add(whole);
            return;
        }
        for (int line = 0; line + 8 <= corners.length; line += 8) {
            var area = new Rectangle2D.Float(corners[line], corners[line + 1], 0, 0);
            for (int corner = line + 2; corner < line + 8; corner += 2) {
                area.add(corners[corner], corners[corner + 1]);
            }
            struck.add(area);
        }
    }

    private static String shown(COSDictionary widget) {
        int flags = inherited(widget, COSName.FF) instanceof COSNumber number ? number.intValue() : 0;
        COSBase value = inherited(widget, COSName.V);
        if ((flags & (PASSWORD | PUSH_BUTTON)) != 0) {
            return "";
        } else if (COSName.BTN.equals(inherited(widget, COSName.FT))) {
            COSBase state = widget.containsKey(COSName.AS) ? widget.getDictionaryObject(COSName.AS) : value;
            return state instanceof COSName name && !name.equals(COSName.Off) ? "☒" : "☐";
        }
        return value instanceof COSString words ? Draft.plain(words.getString()) : "";
    }

    private static @Nullable COSBase inherited(COSDictionary widget, COSName key) {
        COSDictionary field = widget;
        for (int up = 0; field != null && !field.containsKey(key) && up < MAX_PARENTS; up++) {
            field = field.getCOSDictionary(COSName.PARENT);
        }
        return field == null ? null : field.getDictionaryObject(key);
    }
}
