package dev.sillok.text.documents;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jsoup.nodes.Element;

/** A page's {@code table}, which may hold data or only lay the page out. */
final class PageTable {
    private static final Pattern SCALE = Pattern.compile(
            "(?i)\\b(?:in|of) (?:\\S{1,12} ){0,2}(?:thousands?|millions?|billions?)\\b|(?<![\\d,.])['’]?000s?\\b|\\p{Sc} ?(?:m|bn|k|thousands?|[mb]illions?)\\b");
    private static final int LONGEST_SCALE = 200;
    private static final int MAX_SPAN = 1_000;

    /** A cell with more than this is a column of the page. */
    private static final int LONGEST_CELL = 1_000;

    private static final int LONGEST_VALUE = 100;

    private final Element table;
    private final List<Element> rows;

    PageTable(Element table) {
        this.table = table;
        this.rows = table.children().stream()
                .sorted(Comparator.comparing(section -> section.nameIs("tfoot")))
                .flatMap(section -> section.children().stream())
                .filter(row -> row.nameIs("tr"))
                .toList();
    }

    /** Whether a line says what a table's figures are counted in. */
    static boolean isScale(String line) {
        return line.length() <= LONGEST_SCALE && SCALE.matcher(line).find();
    }

    boolean holdsData() {
        if (table.attr("role").equals("presentation")
                || rows.stream().filter(row -> row.childrenSize() > 1).count() < 2) {
            return false;
        }
        return rows.get(0).children().stream().anyMatch(cell -> cell.nameIs("th"))
                || rows.stream()
                        .flatMap(row -> row.children().stream())
                        .noneMatch(cell -> cell.selectFirst("table, h1, h2") != null
                                || cell.text().length() > LONGEST_CELL);
    }

    /** Whether it is one row of short cells, such as a name and its value, which read as one line. */
    boolean isOneLine() {
        return rows.size() == 1
                && rows.get(0).childrenSize() > 1
                && rows.get(0).children().stream()
                        .allMatch(cell -> cell.children().stream().noneMatch(Flow::isBlock)
                                && cell.text().length() <= LONGEST_VALUE);
    }

    /** @param reader gives a cell's words */
    Consumer<BlockWriter> read(Function<Element, List<Run>> reader) {
        var above = new ArrayList<List<Run>>();
        table.children().stream().filter(child -> child.nameIs("caption")).forEach(one -> above.add(reader.apply(one)));
        Element last = rows.get(rows.size() - 1);
        boolean scaleBelow = last.childrenSize() == 1 && isScale(last.text());
        int height = rows.size() - (scaleBelow ? 1 : 0);
        var grid = new Grid();
        for (int row = 0; row < height; row++) {
            grid.nextRow();
            for (Element cell : rows.get(row).children()) {
                int down = Flow.number(cell, "rowspan", 1);
                int across = Math.max(1, Math.min(Flow.number(cell, "colspan", 1), MAX_SPAN));
                grid.add(reader.apply(cell), across, Math.min(down == 0 ? height : down, height - row));
            }
        }
        if (scaleBelow) {
            above.add(reader.apply(last));
        }
        int headers = (int) rows.stream().takeWhile(PageTable::isHeader).count();
        return writer -> {
            above.forEach(line -> writer.paragraph("", line));
            grid.write(headers, writer);
        };
    }

    /** Hidden rows, which are in no cell. */
    List<Gap> gaps() {
        return table.children().stream()
                .filter(section -> !section.nameIs("caption"))
                .flatMap(section -> section.childNodes().stream())
                .filter(Gap.class::isInstance)
                .map(Gap.class::cast)
                .toList();
    }

    private static boolean isHeader(Element row) {
        return requireNonNull(row.parent()).nameIs("thead")
                || row.children().stream().allMatch(cell -> cell.nameIs("th") || !cell.hasText());
    }
}
