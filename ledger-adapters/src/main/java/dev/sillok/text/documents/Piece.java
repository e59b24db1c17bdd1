package dev.sillok.text.documents;

import dev.sillok.text.documents.Glyphs.Glyph;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;

/**
 * Letters that follow each other on one baseline, with no gap wider than a space.
 *
 * @param jumped whether a gap comes before it that has no space in it, on a page that writes its spaces
 */
record Piece(List<Run> runs, String text, float left, float right, float y, float size, boolean jumped) {
    /** In ems. */
    static final float SPACE = 0.13f;

    private static final float GAP = 0.75f;
    private static final int LEADER = 5;
    private static final String ACCENTS = "´`¨ˆ˜ˇ˚¸˘˙";
    private static final String COMBINING = "\u0301\u0300\u0308\u0302\u0303\u030C\u030A\u0327\u0306\u0307";

    static List<Piece> of(List<Glyph> glyphs) {
        boolean writesSpaces = glyphs.stream().filter(Piece::isSpace).count() * 12 > glyphs.size();
        var pieces = new ArrayList<Piece>();
        var open = new ArrayList<Glyph>();
        boolean spaced = false;
        boolean jumped = false;
        for (Glyph glyph : withoutLeaders(glyphs)) {
            if (!isSpace(glyph)) {
                Glyph last = open.isEmpty() ? null : open.get(open.size() - 1);
                boolean jumps =
                        writesSpaces && !spaced && last != null && glyph.left() - last.right() > SPACE * glyph.size();
                if (last != null && (jumps || !follows(last, glyph))) {
                    pieces.add(close(open, jumped));
                    open.clear();
                    jumped = jumps;
                }
                add(open, glyph, spaced);
            }
            spaced = isSpace(glyph);
        }
        if (!open.isEmpty()) {
            pieces.add(close(open, jumped));
        }
        return pieces;
    }

    private static boolean isSpace(Glyph glyph) {
        return glyph.text().isEmpty() || Draft.isSpace(glyph.text().charAt(0));
    }

    /** Whether it is long enough to be a line of a column, and not a cell of a table. */
    boolean isProse() {
        int spaces = 0;
        int letters = 0;
        for (int at = 0; at < text.length(); at++) {
            spaces += text.charAt(at) == ' ' ? 1 : 0;
            letters += Character.isLetter(text.charAt(at)) ? 1 : 0;
        }
        return right - left > (spaces < 3 ? 12 : 8) * size && letters * 2 > text.length();
    }

    /** A row of dots leads the eye across a gap between cells. */
    private static List<Glyph> withoutLeaders(List<Glyph> glyphs) {
        var kept = new ArrayList<Glyph>(glyphs.size());
        for (int first = 0, end = 1; first < glyphs.size(); first = end++) {
            while (end < glyphs.size()
                    && glyphs.get(end - 1).text().equals(".")
                    && glyphs.get(end).text().equals(".")) {
                end++;
            }
            for (int at = first; at < end && end - first < LEADER; at++) {
                kept.add(glyphs.get(at));
            }
        }
        return kept;
    }

    private static boolean follows(Glyph last, Glyph next) {
        float em = Math.max(last.size(), next.size());
        float gap = next.left() - last.right();
        return Math.abs(next.y() - last.y()) < 0.6 * em && gap < GAP * em && gap > -em;
    }

    private static void add(List<Glyph> open, Glyph glyph, boolean spaced) {
        if (open.isEmpty()) {
            open.add(glyph);
            return;
        }
        Glyph last = open.get(open.size() - 1);
        float gap = glyph.left() - last.right();
        boolean overlaps = gap < -0.5 * Math.min(last.right() - last.left(), glyph.right() - glyph.left());
        if (overlaps && (ACCENTS.contains(last.text()) || ACCENTS.contains(glyph.text()))) {
            open.set(open.size() - 1, ACCENTS.contains(last.text()) ? accented(glyph, last) : accented(last, glyph));
        } else if (!overlaps || !glyph.text().equals(last.text())) { // A letter is struck twice to look bold.
            if (gap > (spaced ? 0 : SPACE * Math.max(last.size(), glyph.size()))) {
                open.add(new Glyph(
                        " ", /* left= */ last.right(), /* right= */ glyph.left(), last.y(), last.size(), null));
            }
            open.add(glyph);
        }
    }

    private static Glyph accented(Glyph letter, Glyph accent) {
        String both = letter.text().replace('ı', 'i') + COMBINING.charAt(ACCENTS.indexOf(accent.text()));
        return new Glyph(
                Normalizer.normalize(both, Normalizer.Form.NFC),
                letter.left(),
                letter.right(),
                letter.y(),
                letter.size(),
                letter.url());
    }

    private static Piece close(List<Glyph> glyphs, boolean jumped) {
        // In a short piece, such as 10 to the 23rd, the raised letters may be as many as the others.
        var bySize = new ArrayList<>(glyphs);
        bySize.sort(Comparator.comparingDouble(Glyph::size));
        Glyph usual = bySize.get(glyphs.size() * 3 / 4);
        var line = new Scripts();
        var words = new StringBuilder();
        for (int i = 0; i < glyphs.size(); i++) {
            Glyph glyph = glyphs.get(i);
            Glyph next = i + 1 < glyphs.size() ? glyphs.get(i + 1) : null;
            words.append(glyph.text());
            if (next == null
                    || isRaised(next, usual) != isRaised(glyph, usual)
                    || isLowered(next, usual) != isLowered(glyph, usual)
                    || !Objects.equals(next.url(), glyph.url())) {
                line.add(new Run(words.toString(), glyph.url(), isRaised(glyph, usual)), isLowered(glyph, usual));
                words.setLength(0);
            }
        }
        return new Piece(
                line.runs(),
                Run.join(line.runs()),
                glyphs.get(0).left(),
                glyphs.get(glyphs.size() - 1).right(),
                usual.y(),
                usual.size(),
                jumped);
    }

    /** The lower figure of a fraction may be small and yet stand on the line. */
    private static boolean isLowered(Glyph glyph, Glyph usual) {
        return glyph.size() < 0.85 * usual.size() && !isRaised(glyph, usual);
    }

    private static boolean isRaised(Glyph glyph, Glyph usual) {
        return usual.y() - glyph.y() > 0.2 * usual.size();
    }
}
