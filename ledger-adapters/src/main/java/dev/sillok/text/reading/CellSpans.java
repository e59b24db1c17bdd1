package dev.sillok.text.reading;

import java.util.HashMap;
import java.util.Map;
import org.jsoup.nodes.Element;

/** Keeps an HTML table's cells in their columns, where others span several rows or columns. */
final class CellSpans {
    private static final int WIDEST = 20;

    /** For each column, the first row in which it is free again. */
    private final Map<Integer, Integer> taken = new HashMap<>();

    private int row;
    private int column;

    void nextRow() {
        row++;
        column = 0;
    }

    /** Takes a cell in, and says how many places before it belong to others. */
    int skippedBefore(Element cell) {
        int from = column;
        while (column - from < WIDEST && taken.getOrDefault(column, 0) > row) {
            column++;
        }
        for (int i = Math.min(WIDEST, span(cell, "colspan")) - 1; i >= 0; i--) {
            taken.put(column + i, row + span(cell, "rowspan"));
        }
        return column++ - from;
    }

    private static int span(Element cell, String attribute) {
        return cell.attr(attribute).matches("[1-9]\\d{0,3}") ? Integer.parseInt(cell.attr(attribute)) : 1;
    }
}
