package dev.sillok.text.blocks;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a table that Markdown holds as HTML. */
final class HtmlRows {
    private static final Pattern TAG = Pattern.compile("<[^<>]*+>");
    private static final Pattern CELL = Pattern.compile("<t[dh]\\b[^<>]*+>");
    private static final Pattern ROW = Pattern.compile("<tr\\b[^<>]*+>\\s*+(\\|(?:[^<]++|<(?!/?tr\\b))*+)");

    private HtmlRows() {}

    /** A bar is written over the tag that opens each cell. */
    static List<Block> of(Block html) {
        String barred = CELL.matcher(html.text())
                .replaceAll(tag -> "|" + " ".repeat(tag.group().length() - 1));
        var whole = new Block(html.kind(), html.start(), barred, html.depth(), 0, null, false);
        var rows = new ArrayList<Block>();
        int at = 0;
        for (Matcher row = ROW.matcher(barred); row.find(); at = row.end()) {
            if (!TAG.matcher(barred.substring(at, row.start(1))).replaceAll("").isBlank()) {
                rows.add(whole.part(at, row.start(1)));
            }
            boolean first = rows.isEmpty() || rows.get(rows.size() - 1).isProse();
            rows.add(whole.part(row.start(1), row.end(1)).as(first ? Block.Kind.HEADER : Block.Kind.ROW));
        }
        rows.add(whole.part(at, barred.length()));
        return rows;
    }
}
