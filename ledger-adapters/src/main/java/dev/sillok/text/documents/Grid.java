package dev.sillok.text.documents;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A table whose merged cells are repeated in every place that they cover, so that each row can be read alone. */
final class Grid {
    private static final int MAX_PLACES = 1_000_000;

    private record Cell(List<Run> runs) {}

    private final List<List<@Nullable Cell>> rows = new ArrayList<>();
    private int row = -1;
    private int column;
    private int width;
    private long copied;

    void nextRow() {
        row++;
        column = 0;
    }

    void add(List<Run> runs, int across, int down) {
        while (at(row, column) != null) {
            column++;
        }
        width = Math.max(width, column + across);
        Unfit.past((long) width * Math.max(rows.size(), row + down), MAX_PLACES, "cells in a table");
        copied += (long) across * down * runs.size();
        Unfit.past(copied, 10L * MAX_PLACES, "pieces of text in a table");
        var cell = new Cell(runs);
        for (int below = row; below < row + down; below++) {
            while (rows.size() <= below) {
                rows.add(new ArrayList<>());
            }
            List<@Nullable Cell> cells = rows.get(below);
            while (cells.size() < column + across) {
                cells.add(null);
            }
            Collections.fill(cells.subList(column, column + across), cell);
        }
        column += across;
    }

    /** What is in the row above the next cell. */
    List<Run> above() {
        Cell cell = row == 0 ? null : at(row - 1, column);
        return cell == null ? List.of() : cell.runs();
    }

    /** @param headers how many rows are marked as headings, which become one */
    void write(int headers, BlockWriter writer) {
        int first = 0;
        for (; first < rows.size() - 1 && isTitle(first); first++) {
            writer.paragraph("", runs(first, 0));
        }
        int body = Math.max(first + 1, Math.min(headers, rows.size() - 1));
        // A heading over several columns needs the row below to tell them apart.
        body += body == first + 1 && body < rows.size() - 1 && isGrouped(first) ? 1 : 0;
        var table = new ArrayList<List<List<Run>>>();
        for (int from = first, to = body; to <= rows.size(); from = to++) {
            var cells = new ArrayList<List<Run>>();
            for (int place = 0; place < width; place++) {
                cells.add(stacked(from, to, place));
            }
            if (table.isEmpty()
                    || cells.stream().anyMatch(cell -> !Run.join(cell).isBlank())) {
                table.add(cells);
            }
        }
        writer.table(table);
    }

    private List<Run> stacked(int from, int to, int place) {
        var runs = new ArrayList<Run>();
        for (int line = from; line < to; line++) {
            if (line == from || !runs(line, place).equals(runs(line - 1, place))) {
                runs.addAll(runs(line, place));
                runs.add(Run.SPACE);
            }
        }
        return runs;
    }

    private boolean isTitle(int line) {
        return width > 1 && IntStream.range(1, width).allMatch(place -> isMerged(line, place));
    }

    private boolean isGrouped(int line) {
        return runs(line + 1, 0).equals(runs(line, 0))
                && IntStream.range(1, width).anyMatch(place -> isMerged(line, place));
    }

    private boolean isMerged(int line, int place) {
        return !runs(line, place).isEmpty() && runs(line, place).equals(runs(line, place - 1));
    }

    private List<Run> runs(int line, int place) {
        Cell cell = at(line, place);
        return cell == null ? List.of() : cell.runs();
    }

    private @Nullable Cell at(int line, int place) {
        return line < rows.size() && place < rows.get(line).size()
                ? rows.get(line).get(place)
                : null;
    }
}
