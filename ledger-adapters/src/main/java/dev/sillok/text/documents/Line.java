package dev.sillok.text.documents;

import com.google.common.collect.Iterables;
import com.ibm.icu.text.Bidi;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** The pieces that stand side by side, from left to right. */
record Line(List<Piece> pieces, float y, float size) {
    /** In ems: more than justification puts between words. */
    private static final float CELL_GAP = 1.1f;

    /** From the top down. */
    static List<Line> of(List<Piece> pieces) {
        var lines = new ArrayList<Line>();
        List<Piece> sorted =
                pieces.stream().sorted(Comparator.comparingDouble(Piece::y)).toList();
        for (int first = 0, end = 1; first < sorted.size(); first = end++) {
            while (end < sorted.size() && isLevel(sorted.get(first), sorted.get(end))) {
                end++;
            }
            lines.add(close(sorted.subList(first, end)));
        }
        return lines;
    }

    private static boolean isLevel(Piece upper, Piece lower) {
        return lower.y() - upper.y() < 0.55 * Math.min(lower.size(), 1.6 * upper.size());
    }

    private static Line close(List<Piece> level) {
        var pieces = new ArrayList<Piece>();
        for (Piece piece :
                level.stream().sorted(Comparator.comparingDouble(Piece::left)).toList()) {
            Piece last = Iterables.getLast(pieces, null);
            if (last == null || piece.left() - last.left() > 1 || !piece.text().equals(last.text())) {
                pieces.add(piece);
            }
        }
        Piece longest = Collections.max(
                pieces, Comparator.comparingInt(piece -> piece.text().length()));
        return new Line(pieces, longest.y(), longest.size());
    }

    float left() {
        return pieces.get(0).left();
    }

    float right() {
        return last().right();
    }

    Piece last() {
        return pieces.get(pieces.size() - 1);
    }

    String text() {
        return Run.join(runs());
    }

    List<Run> runs() {
        var runs = new ArrayList<Run>();
        Piece last = null;
        for (Piece piece : pieces) {
            if (last != null && piece.left() - last.right() > Piece.SPACE * size) {
                runs.add(Run.SPACE);
            }
            boolean raised = y - piece.y() > 0.2 * size && piece.size() < 0.9 * size;
            piece.runs().forEach(run -> runs.add(raised ? new Run(run.text(), run.url(), true) : run));
            last = piece;
        }
        return inReadingOrder(runs);
    }

    /** A page holds Hebrew and Arabic in the order in which they are seen. */
    private static List<Run> inReadingOrder(List<Run> runs) {
        String seen = Run.join(runs);
        if (seen.chars()
                .noneMatch(letter -> (letter >= 0x590 && letter < 0x900) || (letter >= 0xFB1D && letter < 0xFEFD))) {
            return runs;
        }
        var bidi = new Bidi();
        bidi.setReorderingMode(Bidi.REORDER_INVERSE_LIKE_DIRECT);
        bidi.setPara(seen, Bidi.LEVEL_DEFAULT_RTL, null);
        return List.of(Run.of(Normalizer.normalize(bidi.writeReordered(Bidi.DO_MIRRORING), Normalizer.Form.NFKC)));
    }

    /** The line as it is parted by wide gaps. */
    List<Line> cells() {
        var cells = new ArrayList<Line>();
        for (int first = 0, end = 1; first < pieces.size(); first = end++) {
            while (end < pieces.size()
                    && !pieces.get(end).jumped()
                    && pieces.get(end).left() - pieces.get(end - 1).right() < CELL_GAP * size) {
                end++;
            }
            cells.add(new Line(pieces.subList(first, end), y, size));
        }
        return cells;
    }
}
