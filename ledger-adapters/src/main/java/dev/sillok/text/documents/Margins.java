package dev.sillok.text.documents;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import dev.sillok.snapshot.LeftOut;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Removes running headers and footers, page numbers, and the line numbers of a transcript or a draft. */
final class Margins {
    private static final double MARGIN = 0.18;
    private static final int MOST_LINES = 3;
    private static final int NUMBERED_LINES = 15;
    private static final Pattern NUMBER = Pattern.compile("\\d{1,6}");
    private static final Pattern FOLIO = Pattern.compile("(?i)[-– ]*(?:page )?\\d{1,3}(?: ?(?:of|/) ?\\d{1,4})?[-– ]*");

    private Margins() {}

    static void strip(List<Sheet> pages, Draft draft) {
        var seen = new HashMap<String, Set<Integer>>();
        for (int page = 0; page < pages.size(); page++) {
            for (Line line : Iterables.concat(edge(pages.get(page), true), edge(pages.get(page), false))) {
                for (String key : keys(line, page)) {
                    seen.computeIfAbsent(key, unseen -> new HashSet<>()).add(page);
                }
            }
        }
        // Left and right pages may differ, and so may chapters.
        int often = pages.size() <= 5 ? 2 : 3;
        for (int page = 0; page < pages.size(); page++) {
            int number = page;
            Sheet sheet = pages.get(page);
            List<Line> running = Stream.of(true, false)
                    .flatMap(top -> edge(sheet, top).stream()
                            .takeWhile(line -> FOLIO.matcher(line.text()).matches()
                                    || keys(line, number).stream()
                                            .anyMatch(key -> seen.getOrDefault(key, Set.of())
                                                            .size()
                                                    >= often)))
                    .toList();
            if (running.size() < sheet.lines().size() || sheet.covered() > 0) {
                sheet.lines().removeAll(running);
                running.forEach(line -> draft.leaveOut(LeftOut.FURNITURE, line.text()));
            }
            stripLineNumbers(sheet.lines());
        }
    }

    /** The lines in the top or bottom margin, from the edge inwards. */
    private static List<Line> edge(Sheet page, boolean top) {
        return (top ? page.lines() : Lists.reverse(page.lines()))
                .stream()
                        .limit(MOST_LINES)
                        .filter(line -> (top ? line.y() : page.height() - line.y()) < MARGIN * page.height())
                        .toList();
    }

    /** What it has in common with its repeats: its height and words, but for one number that may keep step with the page. */
    private static List<String> keys(Line line, int page) {
        String text = line.text();
        Stream<String> counting = NUMBER.matcher(text)
                .results()
                .limit(20)
                .map(number -> text.substring(0, number.start()) + "#" + (Integer.parseInt(number.group()) - page)
                        + text.substring(number.end()));
        return Stream.concat(Stream.of(text), counting)
                .map(key -> Math.round(line.y() / 4) + " " + key)
                .toList();
    }

    private static void stripLineNumbers(List<Line> lines) {
        List<Line> numbered = lines.stream()
                .filter(line -> NUMBER.matcher(line.pieces().get(0).text()).matches())
                .toList();
        long steps = IntStream.range(1, numbered.size())
                .filter(i -> number(numbered.get(i)) == number(numbered.get(i - 1)) + 1)
                .count();
        boolean counts = steps >= Math.max(NUMBERED_LINES, lines.size() * 0.75);
        // A table may count its rows or years too, and then has figures in its other cells.
        if (counts && numbered.stream().filter(Margins::endsInFigure).count() * 2 < numbered.size()) {
            lines.replaceAll(line -> numbered.contains(line)
                    ? new Line(line.pieces().subList(1, line.pieces().size()), line.y(), line.size())
                    : line);
            lines.removeIf(line -> line.pieces().isEmpty());
        }
    }

    private static boolean endsInFigure(Line line) {
        return line.pieces().size() > 1 && line.last().text().matches("[^\\p{L}\\d]*+\\d[^\\p{L}]*+");
    }

    private static int number(Line line) {
        return Integer.parseInt(line.pieces().get(0).text());
    }
}
