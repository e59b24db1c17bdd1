package dev.sillok.format.html;

import static java.util.stream.Collectors.joining;

import dev.sillok.format.html.Marks.Run;
import dev.sillok.format.html.Prose.Block;
import dev.sillok.format.html.Prose.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Finds the tables among a paragraph's lines. A line that starts with a bar is a row, with or without a rule under the
 * first, because the tables of an HTML or Word file are transcribed with none.
 */
final class Grid {
    private static final Pattern RULE = Pattern.compile("(?=.*\\|)(?=.*-)[-:|\\s]++");
    private static final Pattern ENTRY = Pattern.compile("\\[\\^?\\w{1,20}]|[•◦▪‣●]");

    private final String text;
    private final Marks marks;

    Grid(String text, Marks marks) {
        this.text = text;
        this.marks = marks;
    }

    List<Block> blocks(List<Run> paragraph) {
        List<List<Run>> lines = lines(paragraph);
        List<String> words = lines.stream().map(Grid::words).toList();
        var blocks = new ArrayList<Block>();
        for (int from = 0, to; from < lines.size(); from = to) {
            boolean table = opensTable(words, from);
            to = from + 1;
            while (to < lines.size() && (table ? words.get(to).contains("|") : !opensTable(words, to))) {
                to++;
            }
            blocks.add(table ? table(lines.subList(from, to)) : paragraph(lines.subList(from, to)));
        }
        return blocks;
    }

    private static boolean opensTable(List<String> lines, int at) {
        return lines.get(at).startsWith("|")
                || (lines.get(at).contains("|")
                        && at + 1 < lines.size()
                        && RULE.matcher(lines.get(at + 1)).matches());
    }

    /** Each but the last ends in its line break. */
    private static List<List<Run>> lines(List<Run> runs) {
        var lines = new ArrayList<List<Run>>();
        int from = 0;
        for (int i = 0; i < runs.size(); i++) {
            if (runs.get(i).text().equals("\n") || i == runs.size() - 1) {
                lines.add(runs.subList(from, i + 1));
                from = i + 1;
            }
        }
        return lines;
    }

    /** Lines run on, but for notes and bullets. */
    private Block paragraph(List<List<Run>> lines) {
        var runs = new ArrayList<Run>();
        for (int i = 0; i < lines.size(); i++) {
            boolean apart = i + 1 < lines.size()
                    && ENTRY.matcher(words(lines.get(i + 1))).lookingAt();
            lines.get(i)
                    .forEach(run ->
                            runs.add(run.text().equals("\n") && !apart ? new Run(run.at(), " ", run.style()) : run));
        }
        return Block.leaf(Kind.PARAGRAPH, 0, marks.cut(runs));
    }

    private Block table(List<List<Run>> lines) {
        var rows = new ArrayList<Block>();
        for (List<Run> line : lines) {
            if (!RULE.matcher(words(line)).matches()) {
                Kind kind = rows.isEmpty() && lines.size() > 1 ? Kind.HEAD_CELL : Kind.CELL;
                rows.add(Block.around(
                        Kind.ROW,
                        0,
                        cells(line).stream()
                                .map(cell -> Block.leaf(kind, 0, marks.cut(cell)))
                                .toList()));
            }
        }
        return Block.around(Kind.TABLE, 0, rows);
    }

    private List<List<Run>> cells(List<Run> line) {
        var cells = new ArrayList<List<Run>>();
        var cell = new ArrayList<Run>();
        for (Run run : line) {
            int from = 0;
            for (int bar = run.text().indexOf('|'); bar >= 0; bar = run.text().indexOf('|', bar + 1)) {
                // A bar that was escaped has a backslash or an ampersand in its place.
                if (text.startsWith("|", run.at() + bar) && !text.startsWith("\\", run.at() + bar - 1)) {
                    cell.add(run.part(from, bar));
                    cells.add(cell);
                    cell = new ArrayList<>();
                    from = bar + 1;
                }
            }
            cell.add(run.part(from, run.text().length()));
        }
        if (!words(cell).isBlank()) {
            cells.add(cell);
        }
        return !cells.isEmpty() && words(cells.get(0)).isBlank() ? cells.subList(1, cells.size()) : cells;
    }

    private static String words(List<Run> runs) {
        return runs.stream().map(Run::text).collect(joining());
    }
}
