package dev.sillok.text.documents;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.sillok.snapshot.Unreadable;
import dev.sillok.snapshot.Unreadable.State;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Calendar;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDDocumentInformation;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.encryption.InvalidPasswordException;
import org.jspecify.annotations.Nullable;

/** Reads a PDF's text layer, page by page. */
final class Pdf {
    private static final int MAX_PAGES = 5_000;
    private static final int MAX_GLYPHS = 10_000_000;

    /** Writers fill the title with the name of the file. */
    private static final Pattern NO_TITLE =
            Pattern.compile("(?is)\\s*|untitled.*|microsoft \\w+ - .*|.*\\.\\w{3,4}|\\S*[\\d_]\\S*");

    private Pdf() {}

    static Extract read(byte[] bytes) throws IOException {
        String file = new String(bytes, ISO_8859_1);
        // PDFBox would recover the first part of a broken download, and say nothing of the rest.
        if (file.lastIndexOf("%%EOF") < file.lastIndexOf("endobj")) {
            throw new Unfit(State.CORRUPT, "it is cut short");
        }
        PdfSetup.begin();
        try (PDDocument document = Loader.loadPDF(bytes)) {
            return read(document);
        } catch (InvalidPasswordException e) {
            throw new Unfit(State.ENCRYPTED, "it needs a password");
        } catch (IOException e) {
            throw file.contains("/Adobe.PubSec")
                    ? new Unfit(State.ENCRYPTED, "it needs a certificate")
                    : new Unfit(State.CORRUPT, "it cannot be parsed");
        } finally {
            PdfSetup.end();
        }
    }

    private static Extract read(PDDocument document) {
        Unfit.past(document.getNumberOfPages(), MAX_PAGES, "pages");
        var draft = new Draft();
        var engine = new Glyphs(document, draft);
        var pages = new ArrayList<Sheet>();
        long glyphs = 0;
        for (PDPage page : document.getPages()) {
            Sheet sheet = engine.read(page);
            pages.add(sheet);
            glyphs += sheet.glyphs();
            Unfit.past(pages.size(), MAX_PAGES, "pages");
            Unfit.past(glyphs, MAX_GLYPHS, "characters");
        }
        if (pages.size() < document.getNumberOfPages()) {
            throw new Unfit(State.CORRUPT, "some of its pages are missing");
        }
        Margins.strip(pages, draft);
        checkText(pages, draft);
        var paragraphs = new Paragraphs(pages, draft);
        paragraphs.write();
        Walls.find(null, draft.text(), List.of()).ifPresent(wall -> {
            throw new Unfit(wall);
        });
        PDDocumentInformation about = document.getDocumentInformation();
        String title = Objects.requireNonNullElse(about.getTitle(), "");
        return new Extract(
                "pdf-2",
                draft,
                null,
                NO_TITLE.matcher(title).matches() ? paragraphs.title() : title,
                null,
                time(about.getCreationDate()),
                time(about.getModificationDate()));
    }

    private static void checkText(List<Sheet> pages, Draft draft) {
        List<Unreadable> faults = new ArrayList<>();
        for (int page = 0; page < pages.size(); page++) {
            Unreadable fault = pages.get(page).fault();
            if (fault != null) {
                faults.add(fault);
                draft.unread(page + 1);
            }
        }
        if (!faults.isEmpty() && pages.stream().allMatch(Sheet::isBare)) {
            throw new Unfit(faults.get(0));
        }
    }

    private static @Nullable Instant time(@Nullable Calendar stated) {
        return stated == null || stated.getTimeInMillis() <= 0 ? null : stated.toInstant();
    }
}
