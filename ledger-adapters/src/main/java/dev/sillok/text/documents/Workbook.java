package dev.sillok.text.documents;

import dev.sillok.ledger.Refusal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.apache.poi.ss.util.CellReference;
import org.jsoup.nodes.Element;

/** A workbook as cells, for a reader of rows. A row that a filter hides is still one. */
public final class Workbook {
    private static final int MAX_COLUMNS = 16_384;

    private Workbook() {}

    /**
     * By sheet, and then by row, counted from 1. A blank cell is "".
     *
     * @throws Refusal if it cannot be read
     */
    public static Map<String, SortedMap<Integer, List<String>>> read(byte[] bytes) {
        try {
            return Watch.over(Documents.MAX_TIME, () -> sheets(new OfficeParts(bytes, OfficeParts.Kind.WORKBOOK)));
        } catch (Unfit e) {
            throw new Refusal(e.why().detail(), e);
        }
    }

    private static Map<String, SortedMap<Integer, List<String>>> sheets(OfficeParts parts) {
        Element workbook = parts.get(parts.main());
        var cells = new XlsxCells(parts, workbook, new Draft());
        Map<String, String> targets = parts.targets(parts.main());
        var sheets = new LinkedHashMap<String, SortedMap<Integer, List<String>>>();
        long places = 0;
        for (Element listed : workbook.select("sheets > sheet")) {
            var rows = new TreeMap<Integer, List<String>>();
            int line = 0;
            for (Element row : Xlsx.sheet(parts, targets.getOrDefault(listed.attr("id"), ""))
                    .select("sheetData > row")) {
                Watch.check();
                line = row.hasAttr("r") ? Integer.parseInt(row.attr("r")) : line + 1;
                List<String> shown = row(row, cells);
                places += shown.size();
                Unfit.past(places, Worksheet.MAX_CELLS, "cells");
                rows.put(line, shown);
            }
            sheets.put(listed.attr("name"), rows);
        }
        return sheets;
    }

    private static List<String> row(Element row, XlsxCells cells) {
        var shown = new ArrayList<String>();
        for (Element cell : row.children()) {
            int column = cell.hasAttr("r") ? new CellReference(cell.attr("r")).getCol() : shown.size();
            Unfit.past(column + 1, MAX_COLUMNS, "columns");
            shown.addAll(Collections.nCopies(Math.max(0, column + 1 - shown.size()), ""));
            shown.set(column, cells.read(cell));
        }
        return shown;
    }
}
