package dev.sillok.text.documents;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Puts a page's lines in reading order, by cutting it along the gutters that have prose on both sides. */
final class Columns {
    private static final int MOST_EDGES = 24;

    /** The lines from {@code first} to {@code end} leave a gap just left of {@code x}. */
    private record Gutter(float x, int first, int end, int prose) {}

    private Columns() {}

    static List<List<Line>> of(List<Line> lines) {
        Watch.check();
        Optional<Gutter> best = edges(lines)
                .flatMap(x -> gutters(lines, x).stream())
                .max(Comparator.comparingInt(Gutter::prose).thenComparingDouble(gutter -> -gutter.x()));
        if (best.isEmpty()) {
            return lines.isEmpty() ? List.of() : List.of(lines);
        }
        Gutter gutter = best.get();
        List<Line> parted = lines.subList(gutter.first(), gutter.end());
        return Stream.of(
                        lines.subList(0, gutter.first()),
                        side(parted, gutter.x(), true),
                        side(parted, gutter.x(), false),
                        lines.subList(gutter.end(), lines.size()))
                .flatMap(part -> of(part).stream())
                .toList();
    }

    /** The places where pieces most often begin. A column with hanging numbers has two, and its gutter is at the first. */
    private static Stream<Float> edges(List<Line> lines) {
        var starts = new TreeMap<Integer, Integer>();
        lines.stream()
                .flatMap(line -> line.pieces().stream())
                .forEach(piece -> starts.merge((int) Math.floor(piece.left()), 1, Integer::sum));
        return starts.entrySet().stream()
                .skip(1)
                .sorted(Map.Entry.<Integer, Integer>comparingByValue().reversed())
                .limit(MOST_EDGES)
                .map(start -> start.getKey() - 2f);
    }

    private static List<Gutter> gutters(List<Line> lines, float x) {
        var gutters = new ArrayList<Gutter>();
        for (int first = 0, end; first < lines.size(); first = Math.max(end, first + 1)) {
            end = first;
            while (end < lines.size()
                    && !crosses(lines.get(end), x)
                    && (end == first || isNear(lines.get(end - 1), lines.get(end)))) {
                end++;
            }
            gutter(lines, x, first, end).ifPresent(gutters::add);
        }
        return gutters;
    }

    /** Lists and tables above or below the columns may leave the gap free too, and are not part of them. */
    private static Optional<Gutter> gutter(List<Line> lines, float x, int from, int to) {
        Predicate<Piece> onRight = piece -> piece.left() >= x;
        int[] beside = IntStream.range(from, to)
                .filter(i -> lines.get(i).pieces().stream().anyMatch(onRight.and(Piece::isProse)))
                .toArray();
        if (beside.length == 0) {
            return Optional.empty();
        }
        int first = beside[0];
        while (first > from && !isAboveBoth(lines, first - 1, from, x)) {
            first--;
        }
        int end = to;
        while (end > beside[beside.length - 1] + 1 && isLoose(lines.get(end - 2), lines.get(end - 1), x)) {
            end--;
        }
        int left = prose(lines.subList(first, end), onRight.negate());
        int right = prose(lines.subList(first, end), onRight);
        return Math.min(left, right) >= 2 || (right == 1 && left >= 5)
                ? Optional.of(new Gutter(x, first, end, left + right))
                : Optional.empty();
    }

    /** Whether the right column has not begun at this line, or just above it. */
    private static boolean isAboveBoth(List<Line> lines, int line, int from, float x) {
        return lines.subList(Math.max(from, line - 2), line + 1).stream().allMatch(above -> above.right() < x);
    }

    /** A short line that stands by itself on the left. */
    private static boolean isLoose(Line above, Line line, float x) {
        return line.y() - above.y() > 1.6 * line.size()
                && (line.right() < x)
                && line.pieces().stream().noneMatch(Piece::isProse);
    }

    private static boolean crosses(Line line, float x) {
        return line.pieces().stream().anyMatch(piece -> piece.left() < x && piece.right() > x);
    }

    /** Columns start afresh below a picture that spans them. */
    private static boolean isNear(Line upper, Line lower) {
        return lower.y() - upper.y() < 8 * upper.size();
    }

    /** How many lines have prose on one side, or none if that side is mostly cells. */
    private static int prose(List<Line> lines, Predicate<Piece> side) {
        long used = lines.stream()
                .filter(line -> line.pieces().stream().anyMatch(side))
                .count();
        long prose = lines.stream()
                .filter(line -> line.pieces().stream().anyMatch(side.and(Piece::isProse)))
                .count();
        return prose * 5 >= used * 2 ? (int) prose : 0;
    }

    private static List<Line> side(List<Line> lines, float x, boolean left) {
        return Line.of(lines.stream()
                .flatMap(line -> line.pieces().stream())
                .filter(piece -> (piece.left() < x) == left)
                .toList());
    }
}
