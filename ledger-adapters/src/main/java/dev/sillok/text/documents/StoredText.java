package dev.sillok.text.documents;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.zip.ZipInputStream;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSObjectKey;
import org.apache.pdfbox.cos.COSStream;
import org.apache.pdfbox.cos.COSString;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.jsoup.parser.Parser;

/** Searches all that a stored file says, with the parts that are no evidence: comments, headers, properties and attachments.
 *
 * @param unsearched hears of a part that is too large to unpack
 */
public record StoredText(Predicate<String> finder, Runnable unsearched) {
    private static final Pattern TAG = Pattern.compile("<[^<>]*+>");
    private static final Pattern LINK_TARGET = Pattern.compile("]\\([^()\\s]*+\\)|[\\[\\]]");
    private static final Pattern JSON = Pattern.compile("\\s*+[\\[{]");
    private static final Pattern QUOTED_LINE = Pattern.compile("(?m)^[ >]++");

    /** An attachment may have one of its own, and no honest file goes deeper. */
    private static final int DEPTH = 3;

    private static final int PART_BYTES = 200 << 20;

    public boolean isIn(byte[] bytes) {
        return isIn(bytes, DEPTH);
    }

    private boolean isIn(byte[] bytes, int depth) {
        String start = new String(Arrays.copyOf(bytes, Math.min(bytes.length, 1024)), ISO_8859_1);
        String text = new String(bytes, Decoding.charset(bytes, null)).replace("\uFEFF", "");
        try {
            return inText(text)
                    || (depth > 0 && start.startsWith("PK") && inArchive(bytes, depth - 1))
                    || (depth > 0 && start.contains("%PDF-") && inPdf(bytes, depth - 1))
                    || (JSON.matcher(text).lookingAt() && inJson(text));
        } catch (Unfit tooLarge) {
            unsearched.run();
            return false;
        } catch (IOException | IllegalArgumentException e) {
            return false; // It only began like such a file, and its text has been searched.
        }
    }

    /** A tag may stand within a word, as between two of Word's runs, or between words, as between two cells. */
    private boolean inText(String text) {
        return finder.test(text)
                || finder.test(LINK_TARGET
                        .matcher(QUOTED_LINE.matcher(text).replaceAll(""))
                        .replaceAll(""))
                || (text.contains("&") && finder.test(Parser.unescapeEntities(text, false)))
                || (text.contains("<") && (inMarkup(text, "") || inMarkup(text, " ")));
    }

    private boolean inMarkup(String text, String gap) {
        return finder.test(Parser.unescapeEntities(TAG.matcher(text).replaceAll(gap), false));
    }

    private boolean inArchive(byte[] bytes, int depth) throws IOException {
        try (var parts = new ZipInputStream(new ByteArrayInputStream(bytes), ISO_8859_1)) {
            for (var part = parts.getNextEntry(); part != null; part = parts.getNextEntry()) {
                if (finder.test(part.getName()) || isIn(parts.readNBytes(PART_BYTES), depth)) {
                    return true;
                }
            }
        }
        return false;
    }

    private boolean inJson(String text) throws IOException {
        try (JsonParser json = new JsonFactory().createParser(text)) {
            while (json.nextToken() != null) {
                if (inText(json.getText())) {
                    return true;
                }
            }
        }
        return false;
    }

    private boolean inPdf(byte[] bytes, int depth) throws IOException {
        PdfSetup.begin();
        try (PDDocument pdf = Loader.loadPDF(bytes)) {
            for (COSObjectKey key : pdf.getDocument().getXrefTable().keySet().toArray(COSObjectKey[]::new)) {
                if (inObject(pdf.getDocument().getObjectFromPool(key).getObject(), depth)) {
                    return true;
                }
            }
            return finder.test(new PDFTextStripper().getText(pdf));
        } finally {
            PdfSetup.end();
        }
    }

    /** References are not followed, as every object has its own turn. */
    private boolean inObject(COSBase object, int depth) throws IOException {
        if (object instanceof COSStream stream
                && String.valueOf(stream.getNameAsString("Type")).matches("Metadata|EmbeddedFile")) {
            try (var unpacked = stream.createInputStream()) {
                return isIn(unpacked.readNBytes(PART_BYTES), depth);
            }
        }
        Iterable<COSBase> members = object instanceof COSDictionary dictionary
                ? dictionary.getValues()
                : object instanceof COSArray array ? array : new COSArray();
        for (COSBase member : members) {
            if (inObject(member, depth)) {
                return true;
            }
        }
        return object instanceof COSString string && inText(string.getString());
    }
}
