package dev.sillok.text.documents;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** A table in a PDF, known by lines whose cells stand under each other. */
final class PdfTable {
    private static final Pattern MARKER = Pattern.compile("\\W|[(\\[]?\\w{1,3}[.)\\]]");

    private PdfTable() {}

    /** How many of these lines, from the first, make a table. */
    static int rows(List<Line> lines) {
        if (lines.size() < 2 || lines.get(0).cells().size() < 2) {
            return 0;
        }
        List<Line> columns = columns(lines);
        int rows = 0;
        int figures = 0;
        for (; rows < lines.size() && fits(lines.get(rows).cells(), columns); rows++) {
            List<Line> cells = lines.get(rows).cells();
            figures += cells.stream().skip(1).anyMatch(PdfTable::isValue)
                            && !MARKER.matcher(cells.get(0).text()).matches()
                    ? 1
                    : 0;
        }
        // A list has a gap after each bullet or number, and prose beyond it.
        return rows >= (columns.size() > 2 ? 2 : 3) && figures * 2 >= rows ? rows : 0;
    }

    static void write(List<Line> lines, Draft draft) {
        List<Line> columns = columns(lines);
        var rows = new ArrayList<List<List<Run>>>();
        for (Line line : lines) {
            var row = new ArrayList<List<Run>>(Collections.nCopies(columns.size(), List.of()));
            line.cells().forEach(cell -> row.set(column(cell, columns), cell.runs()));
            rows.add(row);
        }
        draft.table(rows);
    }

    private static boolean isValue(Line cell) {
        return cell.pieces().stream().noneMatch(Piece::isProse)
                && cell.text().chars().anyMatch(Character::isLetterOrDigit);
    }

    /** The header often has nothing over the first column. */
    private static List<Line> columns(List<Line> lines) {
        List<Line> header = lines.get(0).cells();
        List<Line> below = lines.get(1).cells();
        return below.size() > header.size() ? below : header;
    }

    private static boolean fits(List<Line> cells, List<Line> columns) {
        return cells.size() >= 2
                && cells.stream()
                                .map(cell -> column(cell, columns))
                                .filter(column -> column >= 0)
                                .distinct()
                                .count()
                        == cells.size();
    }

    /** The one column that a cell stands in, or -1. A figure set right may just miss a heading set left. */
    private static int column(Line cell, List<Line> columns) {
        for (float slack : new float[] {0, 3 * cell.size()}) {
            int[] under = IntStream.range(0, columns.size())
                    .filter(i -> cell.left() - slack < columns.get(i).right()
                            && cell.right() + slack > columns.get(i).left())
                    .toArray();
            if (under.length > 0) {
                return under.length == 1 ? under[0] : -1;
            }
        }
        return -1;
    }
}
