package dev.sillok.text.reading;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import dev.sillok.record.manuscript.Skip;
import dev.sillok.text.blocks.Block;
import dev.sillok.text.blocks.Wording;
import dev.sillok.text.discourse.Discourse;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Makes a claim of each value in a table, beside the headings of its row and its column. */
final class Tables {
    private static final int COLUMNS = 200;

    /** How many cells may go into a row's heading. */
    private static final int KEY_COLUMNS = 3;

    private static final Pattern BAR = Pattern.compile("(?<!\\\\)\\|");
    private static final Pattern SOURCES =
            Pattern.compile("(?i)(?:sources?|references?|refs?\\.?|citations?|links?|urls?)(?:\\(s\\))?");
    private static final Pattern NUMBERS = Pattern.compile("[1-9]\\d{0,2}+(?:\\s?[,;–-]\\s?[1-9]\\d{0,2}+)*+");
    private static final Pattern VALUE = Pattern.compile("(?!(?:1[5-9]|20)\\d\\d\\b)\\p{Sc}?\\d[\\d.,]*+(?:[% ]|$)");
    private static final Pattern BLANK = Pattern.compile("(?i)[\\s\\p{Pd}.…]*+|n/a");

    private record Cell(List<ReportSentence> sentences, String text, List<Marker> markers) {
        static final Cell EMPTY = new Cell(List.of(), "", List.of());

        boolean isBlank() {
            return BLANK.matcher(text).matches();
        }
    }

    /** Its parts are joined only in a claim, where they are counted: a long header must not be copied for every row. */
    private record Name(String header, String cell) {
        String text() {
            return header.isEmpty() ? cell : header + " " + cell;
        }
    }

    /** @param names its heading, and what each of its next cells would add to that */
    private record Row(Block block, List<Name> names, List<Cell> cells) {
        List<Name> key(int width) {
            return names.subList(0, width);
        }
    }

    private final Prose prose;
    private final Drafts drafts;
    private final Discourse discourse;
    private final String caption;
    private List<Cell> header = List.of();

    Tables(Prose prose, Drafts drafts, Discourse discourse, String caption) {
        this.discourse = discourse;
        this.prose = prose;
        this.drafts = drafts;
        this.caption = caption;
    }

    void read(List<Block> rows) {
        var body = new ArrayList<Row>();
        String heading = "";
        for (int i = 0; i < rows.size(); i++) {
            Block row = rows.get(i);
            List<Cell> cells = cells(row);
            boolean tier = i == 1
                    && !cells.isEmpty()
                    && cells.get(0).isBlank()
                    && IntStream.range(1, cells.size())
                            .anyMatch(column -> above(column).isBlank());
            if (((i == 0 && !isAPair(cells)) || tier) && i + 1 < rows.size()) {
                header = tier ? twoTiers(cells) : cells;
                drafts.skip(row.start(), row.end(), Skip.Reason.HEADING);
            } else {
                // A row with no heading goes on under the one above it.
                heading = cells.isEmpty() || cells.get(0).isBlank()
                        ? heading
                        : cells.get(0).text();
                body.add(new Row(
                        row,
                        Stream.concat(
                                        Stream.of(new Name("", heading)),
                                        IntStream.range(1, KEY_COLUMNS).mapToObj(column -> name(cells, column)))
                                .toList(),
                        cells));
            }
        }
        Map<List<Name>, Long> keys = body.stream()
                .flatMap(row -> IntStream.range(1, KEY_COLUMNS).mapToObj(row::key))
                .collect(groupingBy(key -> key, counting()));
        for (Row row : body) {
            // Under "Year | Ferry | Riders", one year may head several rows, and only the ferry tells them apart.
            int width = 1;
            while (width < KEY_COLUMNS && keys.getOrDefault(row.key(width), 0L) > 1) {
                width++;
            }
            row(row.block(), row.cells(), row.key(width));
        }
    }

    /** A figure names a row only with its header, as "Route 5" does. Under "Riders in 2022" it is a measure, and names none. */
    private Name name(List<Cell> cells, int column) {
        String text = column < cells.size() && !cells.get(column).isBlank()
                ? cells.get(column).text()
                : "";
        String over = above(column).text();
        if (!VALUE.matcher(text).lookingAt()) {
            return new Name("", text);
        }
        return Wording.hasFigure(over) ? new Name("", "") : new Name(over, text);
    }

    /** A table of names and values, such as "Capacity | 240 passengers", may have no header. */
    private static boolean isAPair(List<Cell> cells) {
        return cells.size() == 2
                && !cells.get(0).isBlank()
                && VALUE.matcher(cells.get(1).text()).lookingAt();
    }

    /** A heading that spans several columns stands over the first of them. */
    private List<Cell> twoTiers(List<Cell> lower) {
        var joined = new ArrayList<Cell>();
        Cell upper = Cell.EMPTY;
        for (Cell cell : lower) {
            upper = above(joined.size()).isBlank() ? upper : above(joined.size());
            joined.add(new Cell(
                    cell.sentences(),
                    (upper.text() + " " + cell.text()).strip(),
                    Stream.concat(upper.markers().stream(), cell.markers().stream())
                            .toList()));
        }
        return joined;
    }

    private void row(Block row, List<Cell> cells, List<Name> key) {
        var shared = new ArrayList<Marker>();
        var values = new ArrayList<Integer>();
        for (int column = 0; column < cells.size(); column++) {
            Cell cell = cells.get(column);
            boolean sources = SOURCES.matcher(above(column).text()).matches();
            if (sources && column > 0 && NUMBERS.matcher(cell.text()).matches()) {
                shared.add(prose.numbered(cell.sentences().get(0)));
            } else if (cell.isBlank()
                    || (sources && column > 0 && !cell.markers().isEmpty())) {
                shared.addAll(cell.markers());
            } else if (column > 0) {
                values.add(column);
            } else {
                shared.addAll(cell.markers());
            }
        }
        drafts.check(shared.size(), Drafts.CITATIONS, "citations for a claim", row.start());
        int first = drafts.claims.size();
        if (values.isEmpty() && !cells.isEmpty() && !cells.get(0).isBlank()) {
            claim(
                    cells.get(0),
                    above(0).text(),
                    shared.subList(cells.get(0).markers().size(), shared.size()));
        } else if (values.isEmpty()) {
            drafts.skip(row.start(), row.end(), Skip.Reason.NO_WORDS);
        }
        for (int column : values) {
            String headings = Stream.concat(
                            key.stream().limit(column).map(Name::text),
                            Stream.of(above(column).text()))
                    .filter(text -> !text.isEmpty())
                    .collect(joining(", "));
            claim(
                    cells.get(column),
                    headings,
                    Stream.concat(shared.stream(), above(column).markers().stream())
                            .toList());
        }
        // As in a paragraph, a citation at the row's end covers what has none.
        drafts.cover(
                first, cells.isEmpty() ? List.of() : cells.get(cells.size() - 1).markers());
        drafts.cover(first, above(0).markers());
    }

    private void claim(Cell cell, String headings, List<Marker> shared) {
        int first = drafts.claims.size();
        for (ReportSentence sentence : cell.sentences()) {
            drafts.claim(
                    discourse.inContext(
                            (caption + " " + (headings.isEmpty() ? "" : headings + ": ")).stripLeading(),
                            sentence.text()),
                    sentence);
        }
        drafts.cover(first, cell.sentences().get(cell.sentences().size() - 1).closing());
        drafts.cover(first, shared);
    }

    private Cell above(int column) {
        return column < header.size() ? header.get(column) : Cell.EMPTY;
    }

    private List<Cell> cells(Block row) {
        var cells = new ArrayList<Cell>();
        int start = row.text().startsWith("|") ? 1 : 0;
        for (Matcher bar = BAR.matcher(row.text()); start < row.text().length(); ) {
            int end = bar.find(start) ? bar.start() : row.text().length();
            List<ReportSentence> sentences = prose.sentences(row.part(start, end));
            cells.add(new Cell(
                    sentences,
                    sentences.stream().map(ReportSentence::text).collect(joining(" ")),
                    sentences.stream()
                            .flatMap(sentence -> sentence.markers().stream())
                            .toList()));
            drafts.check(cells.size(), COLUMNS, "columns", row.start());
            drafts.check(
                    cells.get(cells.size() - 1).markers().size(),
                    Drafts.CITATIONS,
                    "citations for a claim",
                    row.start());
            start = end + 1;
        }
        return cells;
    }
}
