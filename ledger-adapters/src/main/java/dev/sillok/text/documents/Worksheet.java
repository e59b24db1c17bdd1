package dev.sillok.text.documents;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Finds the tables among rows of cells, with the titles above them and the notes below. A blank cell is "". */
final class Worksheet {
    static final int MAX_CELLS = 5_000_000;

    private static final int MAX_HEADERS = 4;
    private static final Pattern FIGURE =
            Pattern.compile("[^\\p{L}\\d]{0,4}+\\d[\\d.,'’/\\h\\v]*+(?:[eE][+-]?\\d++)?\\D{0,8}");
    private static final Pattern YEAR = Pattern.compile("(?:1[89]|2[01])\\d\\d(?:[^\\d.,].*)?");
    private static final Pattern SCALE = Pattern.compile("\\D*+000\\D*+");

    private final Draft draft;
    private final List<List<String>> table = new ArrayList<>();

    /** Rows of one cell, which are part of the table only if it goes on below them. */
    private final List<List<String>> lone = new ArrayList<>();

    private boolean afterBlank;
    private boolean hasFigures;

    private Worksheet(Draft draft) {
        this.draft = draft;
    }

    static void write(List<List<String>> rows, Draft draft) {
        var sheet = new Worksheet(draft);
        if (rows.stream().allMatch(row -> filled(row) < 2)) {
            sheet.list(rows);
        } else {
            rows.forEach(sheet::add);
            sheet.close();
        }
    }

    /** A single column is a list under its first cell. */
    private void list(List<List<String>> rows) {
        String marker = "";
        for (List<String> row : rows) {
            line(marker, row, "");
            marker = filled(row) == 0 ? "" : "- ";
        }
    }

    private void add(List<String> row) {
        Watch.check();
        long filled = filled(row);
        if (filled == 0) {
            afterBlank = true;
        } else if (filled == 1) {
            lone.add(row);
        } else {
            if (table.isEmpty() || opensTable(row)) {
                close();
            }
            table.addAll(lone);
            table.add(row);
            hasFigures = hasFigures || hasFigure(row);
            lone.clear();
            afterBlank = false;
        }
    }

    /** An empty row alone does not end a table: what follows it must look like a header. */
    private boolean opensTable(List<String> row) {
        if (hasFigure(row)) {
            // Names and values have no header, but a title of their own.
            return afterBlank
                    && !lone.isEmpty()
                    && end(row) == 2
                    && end(table.get(0)) > 2
                    && end(table.get(table.size() - 1)) > 2;
        }
        List<String> last = table.get(table.size() - 1);
        boolean wider = end(row) > Math.max(end(table.get(0)), end(last));
        if (afterBlank) {
            return wider || (hasFigures ? !isUnknown(row) : table.size() > 1 && !lone.isEmpty());
        }
        // An export's details, each a name and a value, may stand right above the header.
        return (wider && end(last) == 2 && !last.get(0).isEmpty() && table.size() < 20 && row.size() > 2)
                || (!lone.isEmpty() && hasFigures && !isUnknown(row));
    }

    /** Dashes and the like, where the figures would be. */
    private static boolean isUnknown(List<String> row) {
        return row.stream()
                .skip(1)
                .allMatch(cell -> cell.matches("(?i)[-–—.:*?]*+|n/?a|n\\.a\\.|tb[cd]|nil|none|unknown"));
    }

    private void close() {
        if (!table.isEmpty()) {
            int width = table.stream().mapToInt(Worksheet::end).max().orElseThrow();
            Unfit.past((long) width * table.size(), MAX_CELLS, "cells");
            sideBySide(width).forEach(this::write);
            table.clear();
            hasFigures = false;
        }
        lone.forEach(row -> line("", row, ""));
        lone.clear();
    }

    /** The columns of each table. An empty column parts two only if a new run of labels follows some figures. */
    private List<List<Integer>> sideBySide(int width) {
        List<List<Integer>> tables = new ArrayList<>(List.of(new ArrayList<>()));
        boolean gap = false;
        boolean figures = false;
        for (int place = 0; place < width; place++) {
            if (isEmpty(place)) {
                gap = true;
                continue;
            }
            boolean counts = hasFigure(column(place));
            if (gap && figures && !counts && !isEmpty(place + 1)) {
                tables.add(new ArrayList<>());
                figures = false;
            }
            tables.get(tables.size() - 1).add(place);
            figures |= counts;
            gap = false;
        }
        return tables;
    }

    private void write(List<Integer> columns) {
        List<List<String>> rows = new ArrayList<>();
        List<List<String>> overlong = new ArrayList<>();
        for (List<String> row : table) {
            List<String> cells = Lists.transform(columns, place -> cell(row, place));
            // An unquoted separator has pushed its cells under the wrong headers.
            if (end(row) > table.get(0).size() && hasFigure(row)) {
                overlong.add(cells);
            } else if (rows.isEmpty() && filled(cells) == 1) {
                line("", cells, "");
            } else if (filled(cells) > 0) {
                rows.add(cells);
            }
        }
        int width = rows.stream().mapToInt(Worksheet::end).max().orElse(0);
        rows.replaceAll(row -> row.subList(0, width));
        if (rows.size() > 2 && isTitle(rows.get(0)) && filled(rows.get(1)) > 2 && !hasFigure(rows.get(1))) {
            rows.remove(0).forEach(cell -> line("", List.of(cell), ""));
        }
        if (width == 2 && (rows.size() == 1 || isNamedValue(rows.get(0)))) {
            rows.forEach(row -> line("- ", row, ": "));
        } else if (!rows.isEmpty()) {
            joinHeaders(rows);
            draft.table(Lists.transform(rows, row -> Lists.transform(row, cell -> List.of(Run.of(cell)))));
        }
        overlong.forEach(row -> line("", row, ", "));
    }

    /** A title at the left edge, with its scale or date at the right. */
    private static boolean isTitle(List<String> row) {
        return filled(row) == 2 && row.size() > 2 && !row.get(0).isEmpty() && end(row) == row.size();
    }

    private static boolean isNamedValue(List<String> row) {
        return row.get(0).endsWith(":") || (!row.get(0).isEmpty() && hasFigure(row));
    }

    private static void joinHeaders(List<List<String>> rows) {
        int headers = 1;
        while (headers < Math.min(MAX_HEADERS, rows.size() - 1) && isSubheader(rows, headers)) {
            headers++;
        }
        var joined = new ArrayList<>(rows.get(headers - 1));
        for (int line = headers - 2; line >= 0; line--) {
            List<String> upper = rows.get(line);
            String over = "";
            for (int place = 0; place < joined.size(); place++) {
                // A merged cell that was saved as CSV has its words in its first column only.
                over = upper.get(place).isEmpty() && place > 1 ? over : upper.get(place);
                if (!over.equals(rows.get(line + 1).get(place))) {
                    joined.set(place, (over + " " + joined.get(place)).strip());
                }
            }
        }
        rows.subList(1, headers).clear();
        rows.set(0, joined);
    }

    /** It tells apart the columns under a merged header, or gives their units. */
    private static boolean isSubheader(List<List<String>> rows, int line) {
        List<String> above = rows.get(line - 1);
        List<String> row = rows.get(line);
        boolean grouped = IntStream.range(2, row.size())
                .anyMatch(place -> !row.get(place).isEmpty()
                        && !above.get(place - 1).isEmpty()
                        && (above.get(place).isEmpty() || above.get(place).equals(above.get(place - 1))));
        boolean unlabelled = row.get(0).isEmpty() || row.get(0).equals(above.get(0));
        boolean overFigures = rows.stream().skip(line).limit(MAX_HEADERS).anyMatch(Worksheet::hasFigure);
        return !hasFigure(row)
                && filled(row) > 1
                && !isUnknown(row)
                && (grouped ? unlabelled || overFigures || above.get(0).isEmpty() : unlabelled && overFigures);
    }

    private void line(String marker, List<String> row, String between) {
        List<String> words = row.stream().filter(cell -> !cell.isEmpty()).toList();
        draft.paragraph(marker, List.of(Run.of(String.join(between, words).replace(":: ", ": "))));
    }

    private List<String> column(int place) {
        return Lists.transform(table, row -> cell(row, place));
    }

    private boolean isEmpty(int place) {
        return column(place).stream().allMatch(String::isEmpty);
    }

    private static String cell(List<String> row, int place) {
        return place < row.size() ? row.get(place) : "";
    }

    /** A year is as likely to be a header as a value, and so is a scale such as £000. */
    private static boolean hasFigure(List<String> cells) {
        return cells.stream()
                .anyMatch(cell -> FIGURE.matcher(cell).matches()
                        && !YEAR.matcher(cell).matches()
                        && !SCALE.matcher(cell).matches());
    }

    private static long filled(List<String> row) {
        return row.stream().filter(cell -> !cell.isEmpty()).count();
    }

    private static int end(List<String> row) {
        int end = row.size();
        while (end > 0 && row.get(end - 1).isEmpty()) {
            end--;
        }
        return end;
    }
}
