package dev.sillok.text.documents;

import dev.sillok.snapshot.Layout;
import dev.sillok.snapshot.LeftOut;
import dev.sillok.snapshot.Pages;
import java.nio.charset.Charset;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A document's text as it is put together, with the offsets of its pages and links. */
final class Draft implements BlockWriter {
    private static final int MAX_CHARACTERS = 20_000_000;

    /** Pages and links are listed in one ledger entry, which must stay under a mebibyte. */
    private static final int MAX_LINKS = 10_000;

    private static final int URL_CHARACTERS = 2_000;
    private static final String PARAGRAPH = "\n\n";

    private final StringBuilder text = new StringBuilder();
    private final List<Integer> pages = new ArrayList<>();
    private final List<Integer> unread = new ArrayList<>();
    private final List<Layout.Link> links = new ArrayList<>();

    private final Map<String, Integer> leftOut = new TreeMap<>();

    /** White space and markers that are written only if words follow. */
    private String gap = "";

    private int pagesBegun;
    private int length;

    /** The words alone, on one line. */
    static String plain(String written) {
        var draft = new Draft();
        draft.write(written, null);
        return draft.text();
    }

    static boolean isSpace(int letter) {
        return Character.isWhitespace(letter) || Character.isSpaceChar(letter);
    }

    @Override
    public void paragraph(String marker, List<Run> runs) {
        gap = PARAGRAPH + marker;
        runs(runs, false);
    }

    @Override
    public void table(List<List<List<Run>>> rows) {
        for (int row = 0; row < rows.size(); row++) {
            gap = row == 0 ? PARAGRAPH : "\n";
            write("|", null);
            for (List<Run> cell : rows.get(row)) {
                gap = " ";
                runs(cell, true);
                write(" |", null);
            }
            if (row == 0) {
                gap = "\n";
                write("|" + " --- |".repeat(rows.get(0).size()), null);
            }
        }
    }

    void unread(int page) {
        unread.add(page);
    }

    /** Counts words of the document that are not written to the text. */
    void leaveOut(LeftOut why, String words) {
        int count = (int) words.strip().codePoints().count();
        if (count > 0) {
            leftOut.merge(why.word(), count, Integer::sum);
        }
    }

    Map<String, Integer> leftOut() {
        return Collections.unmodifiableMap(leftOut);
    }

    int pages() {
        return pagesBegun;
    }

    String text() {
        return text.toString();
    }

    Layout layout() {
        beginPages();
        return new Layout(List.copyOf(pages), List.copyOf(unread), List.copyOf(links));
    }

    private void runs(List<Run> runs, boolean inCell) {
        for (int i = 0; i < runs.size(); i++) {
            Run run = runs.get(i);
            if (run.equals(Run.PAGE)) {
                pagesBegun++;
            } else if (run.equals(Run.LINE) && !inCell) {
                gap = gap.startsWith(PARAGRAPH) ? gap : gap.equals("\n") ? PARAGRAPH : "\n";
            } else if (!run.text().isEmpty()) {
                String words = run.text();
                if (run.raised()) {
                    int first = i;
                    while (i + 1 < runs.size()
                            && runs.get(i + 1).raised()
                            && Objects.equals(runs.get(i + 1).url(), run.url())) {
                        i++;
                    }
                    String before = text.substring(Math.max(0, text.length() - 8)) + gap;
                    words = Superscripts.spell(before, Run.join(runs.subList(first, i + 1)), run.url() != null);
                }
                write(inCell ? words.replace("|", "\\|") : words, run.url());
            }
        }
    }

    private void write(String written, @Nullable String url) {
        String words = Normalizer.normalize(written, Normalizer.Form.NFC);
        int start = -1;
        for (int at = 0; at < words.length(); ) {
            int letter = words.codePointAt(at);
            at += Character.charCount(letter);
            if (isSpace(letter)) {
                gap = gap.isEmpty() ? " " : gap;
            } else if (isVisible(letter)) {
                beginPages();
                if (!gap.isEmpty()) {
                    append(text.isEmpty() ? gap.stripLeading() : gap);
                    gap = "";
                }
                start = start < 0 ? length : start;
                append(letter);
            }
        }
        Unfit.past(length, MAX_CHARACTERS, "characters");
        if (url != null && start >= 0 && Pages.isWeb(url) && url.length() <= URL_CHARACTERS) {
            link(start, url);
        }
    }

    /** A soft hyphen or a zero-width space would hide a word from a search. */
    private static boolean isVisible(int letter) {
        return letter > ' '
                && letter != '\u00AD'
                && letter != '\u200B'
                && letter != '\uFEFF'
                && letter != '\u2060'
                && (letter < Character.MIN_SURROGATE || letter > Character.MAX_SURROGATE);
    }

    private void append(int letter) {
        if (letter >= '\uFB00' && letter <= '\uFB06') { // Ligatures
            append(Normalizer.normalize(Character.toString(letter), Normalizer.Form.NFKC));
        } else if (letter >= 0x80 && letter < 0xA0) { // The web's Latin-1 has quotes and the euro here.
            append(new String(new byte[] {(byte) letter}, Charset.forName("windows-1252")));
        } else {
            text.appendCodePoint(letter);
            length++;
        }
    }

    private void append(String words) {
        text.append(words);
        length += words.codePointCount(0, words.length());
    }

    private void beginPages() {
        while (pages.size() < pagesBegun) {
            pages.add(length);
        }
    }

    private void link(int start, String url) {
        Layout.Link last = links.isEmpty() ? null : links.get(links.size() - 1);
        if (last != null && last.url().equals(url) && start - last.end() <= 1) {
            links.set(links.size() - 1, new Layout.Link(last.start(), length, url));
        } else if (links.size() < MAX_LINKS) {
            links.add(new Layout.Link(start, length, url));
        }
    }
}
