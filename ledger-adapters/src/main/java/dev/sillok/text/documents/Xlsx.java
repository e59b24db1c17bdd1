package dev.sillok.text.documents;

import dev.sillok.snapshot.LeftOut;
import dev.sillok.snapshot.Unreadable.State;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.TreeSet;
import org.apache.poi.ss.util.CellRangeAddress;
import org.apache.poi.ss.util.CellReference;
import org.jsoup.nodes.Element;

/** Reads a workbook: each sheet that can be seen, under its name. */
final class Xlsx {
    /** As many as Excel has. */
    private static final int MAX_COLUMNS = 16_384;

    private final Draft draft = new Draft();
    private final OfficeParts parts;
    private final Element workbook;
    private final XlsxCells cells;

    /** The cells of one sheet that show something, by row and column. A hidden row or column has none. */
    private final NavigableMap<Integer, NavigableMap<Integer, String>> rows = new TreeMap<>();

    private final BitSet hiddenColumns = new BitSet();
    private final TreeSet<Integer> hiddenRows = new TreeSet<>();
    private long places;

    private Xlsx(OfficeParts parts) {
        this.parts = parts;
        this.workbook = parts.get(parts.main());
        this.cells = new XlsxCells(parts, workbook, draft);
    }

    static Extract read(byte[] bytes) throws IOException {
        return new Xlsx(new OfficeParts(bytes, OfficeParts.Kind.WORKBOOK)).read();
    }

    private Extract read() {
        Map<String, String> targets = parts.targets(parts.main());
        for (Element listed : workbook.select("sheets > sheet")) {
            String path = targets.getOrDefault(listed.attr("id"), "");
            Element sheet = sheet(parts, path);
            gather(sheet, listed.attr("state").matches("hidden|veryHidden"));
            if (!rows.isEmpty()) {
                sheet.select("mergeCell").forEach(merged -> repeat(CellRangeAddress.valueOf(merged.attr("ref"))));
                draft.paragraph("# ", List.of(Run.of(listed.attr("name"))));
                Worksheet.write(closedUp(), draft);
            }
            parts.targets(path).values().stream()
                    .filter(part -> part.matches(".*/comments?\\d*\\.xml"))
                    .forEach(part -> draft.leaveOut(
                            LeftOut.COMMENTS, parts.get(part).select("text").text()));
        }
        return parts.extract("xlsx-1", draft, null);
    }

    static Element sheet(OfficeParts parts, String path) {
        Element sheet = parts.get(path);
        if (sheet.selectFirst("sheetData, chartsheet, dialogsheet") == null || !parts.isWhole(path, sheet)) {
            throw new Unfit(State.CORRUPT, "one of its sheets is missing or damaged");
        }
        return sheet;
    }

    private void gather(Element sheet, boolean hidden) {
        rows.clear();
        hiddenRows.clear();
        hiddenColumns.clear();
        for (Element columns : sheet.select("cols > col")) {
            if (isHidden(columns, "width")) {
                int last = Math.min(MAX_COLUMNS, Integer.parseInt(columns.attr("max")));
                hiddenColumns.set(Integer.parseInt(columns.attr("min")) - 1, last);
            }
        }
        int line = -1;
        for (Element row : sheet.select("sheetData > row")) {
            Watch.check();
            line = row.hasAttr("r") ? Integer.parseInt(row.attr("r")) - 1 : line + 1;
            if (hidden || isHidden(row, "ht")) {
                hiddenRows.add(line);
            }
            int column = -1;
            for (Element cell : row.children()) {
                column = cell.hasAttr("r") ? new CellReference(cell.attr("r")).getCol() : column + 1;
                Unfit.past(column + 1, MAX_COLUMNS, "columns");
                String shown = cells.read(cell);
                if (hiddenRows.contains(line) || hiddenColumns.get(column)) {
                    draft.leaveOut(LeftOut.HIDDEN, shown);
                } else if (!shown.isEmpty()) {
                    rows.computeIfAbsent(line, unseen -> new TreeMap<>()).put(column, shown);
                }
            }
        }
    }

    /** Repeats a merged cell in the places that it covers, unless it is a title with its row to itself. */
    private void repeat(CellRangeAddress merged) {
        NavigableMap<Integer, String> first = rows.getOrDefault(merged.getFirstRow(), new TreeMap<>());
        String shown = first.get(merged.getFirstColumn());
        if (shown == null || first.size() == 1) {
            return;
        }
        for (var row : rows.subMap(merged.getFirstRow(), true, merged.getLastRow(), true)
                .values()) {
            count(merged.getLastColumn() - merged.getFirstColumn() + 1);
            for (int column = merged.getFirstColumn(); column <= merged.getLastColumn(); column++) {
                if (!hiddenColumns.get(column)) {
                    row.put(column, shown);
                }
            }
        }
    }

    /** The rows, with each run of empty rows or columns as one, and none for those that are hidden. */
    private List<List<String>> closedUp() {
        var used = new TreeSet<Integer>();
        rows.values().forEach(row -> used.addAll(row.keySet()));
        var positions = new HashMap<Integer, Integer>();
        int width = 0;
        for (int column : used) {
            Integer before = used.lower(column);
            width += before != null && hiddenColumns.nextClearBit(before + 1) < column ? 1 : 0;
            positions.put(column, width++);
        }
        count((long) width * rows.size());
        var closed = new ArrayList<List<String>>();
        for (var row : rows.entrySet()) {
            Integer above = rows.lowerKey(row.getKey());
            if (above != null
                    && row.getKey() - above - 1
                            > hiddenRows.subSet(above, row.getKey()).size()) {
                closed.add(List.of());
            }
            String[] line = new String[width];
            Arrays.fill(line, "");
            row.getValue().forEach((column, shown) -> line[positions.getOrDefault(column, 0)] = shown);
            closed.add(Arrays.asList(line));
        }
        return closed;
    }

    private void count(long more) {
        places += more;
        Unfit.past(places, Worksheet.MAX_CELLS, "cells");
    }

    private static boolean isHidden(Element line, String size) {
        return isOn(line.attr("hidden")) || line.attr(size).matches("0(?:\\.0*+)?");
    }

    static boolean isOn(String flag) {
        return flag.equals("1") || flag.equals("true");
    }
}
