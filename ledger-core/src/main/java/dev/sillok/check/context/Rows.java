package dev.sillok.check.context;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import dev.sillok.check.critics.Inadmissible;
import dev.sillok.snapshot.Atom.Role;
import dev.sillok.snapshot.CodePoints;
import dev.sillok.snapshot.Span;
import dev.sillok.snapshot.Unsaid;
import dev.sillok.text.Boxes;
import dev.sillok.text.ContentWords;
import dev.sillok.text.Denials;
import dev.sillok.text.HeadingDate;
import dev.sillok.text.Names;
import dev.sillok.text.Quantities;
import dev.sillok.text.Scale;
import dev.sillok.text.Tidy;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Words a table's rows by cell, so that each value stands beside both of its headings, at its true scale. */
final class Rows {
    private static final Pattern BORDER = Pattern.compile("(?<!\\\\)\\|");
    private static final Pattern JOINT =
            Pattern.compile("_|(?<=\\p{Ll}{2})(?=\\p{Lu}\\p{Ll}{2}|\\d{4})|(?<=FY)(?=\\d)");
    private static final Pattern OWN_UNIT =
            Pattern.compile("[(\\[](?:in )?([\\p{L}\\p{Sc}%°][\\p{L}/^\\d]{0,11})[)\\]]$");
    private static final Pattern NUMBER = Pattern.compile("-?\\d[\\d,.]*+");

    /** How far a row that was cut into several atoms is followed to either side. */
    private static final int LONGEST_ROW = 20_000;

    private static final int MOST_NAMESAKES = 20;

    private record Cell(String heading, String value) {
        boolean isFigure() {
            return value.length() < 40
                    && Quantities.of(value).size() == 1
                    && ContentWords.of(value).size() <= 4;
        }
    }

    private final Line line;
    private final Claimed claimed;
    private final String subject;
    private final List<String> values;

    /** The cell that names it. */
    private final String name;

    /** The headings of its empty cells, which are unknown. */
    private final List<String> blanks = new ArrayList<>();

    private final List<Cell> cells = new ArrayList<>();

    private Rows(Line line, Claimed claimed) {
        this.line = line;
        this.claimed = claimed;
        List<String> header = line.nearest(Role.HEADER)
                .map(Rows::cells)
                .filter(first -> !isPair(first))
                .orElse(List.of());
        values = cells(line);
        List<String> units = line.nearest(Role.ROW).map(Rows::cells).orElse(List.of());
        // A row that opens with its number is known by the name after it.
        int key = values.size() > 2
                        && values.get(0).matches("\\d{1,3}|\\d{5,}")
                        && !NUMBER.matcher(values.get(1)).matches()
                ? 1
                : 0;
        String corner = heading(header, key);
        name = values.get(key);
        subject = ((Scale.isStatedBy(corner) ? "" : corner) + " " + name).strip();
        Optional<Scale> table = Scale.of(heading(header, 0))
                .filter(unused -> !NUMBER.matcher(values.get(0)).matches())
                .or(() -> scaleOver(line));
        int first = column(line, line.span.start());
        int last = column(line, line.span.end() - 1);
        for (int i = first; i < values.size() && i <= last; i++) {
            String heading = heading(header, i);
            String value = Fields.answer(heading, values.get(i));
            Optional<Scale> scale = heading(units, i).equals("%")
                    ? Optional.empty()
                    : Scale.of(heading(units, i)).or(() -> table);
            if (value.isEmpty()) {
                blanks.add(heading);
            } else if (i != key) {
                cells.add(new Cell(
                        Fields.isAnswer(heading) ? "" : heading,
                        claimed.counted(scaled(value, heading, scale), heading + " " + name)));
            }
        }
    }

    static void word(List<Line> passage, Claimed claimed) {
        List<Rows> rows = passage.stream()
                .filter(line -> line.role == Role.ROW || (line.role == Role.HEADER && isPair(cells(line))))
                .map(line -> new Rows(line, claimed))
                .toList();
        rows.forEach(Rows::word);
        Set<Span> repeated = new HashSet<>();
        for (Rows row : rows) {
            row.line
                    .nearest(Role.HEADER)
                    .filter(header -> !isPair(cells(header)))
                    .ifPresent(header -> repeated.add(header.span));
            boolean lends = row.hasClaimedFigure() && rows.stream().anyMatch(other -> other.isMeantRatherThan(row));
            if (!claimed.compares() && (lends || row.isUnknown() || row.isAnothersRow())) {
                row.line.setAside("row");
            }
        }
        passage.stream().filter(line -> repeated.contains(line.span)).forEach(header -> header.text = "");
    }

    /** The scale that the nearest caption, note or heading gives. */
    static Optional<Scale> scaleOver(Line line) {
        return line.context().stream()
                .filter(above -> above.role != Role.HEADER && above.role != Role.ROW && Scale.isStatedBy(above.written))
                .reduce((first, second) -> second)
                .flatMap(above -> Scale.of(above.written));
    }

    /** "Port Tolvane, 2022: 4,100; Port Tolvane, 2023: 5,300". */
    private void word() {
        var words = new StringJoiner("; ").setEmptyValue(subject);
        List<Cell> meant = meant();
        for (Cell cell : cells) {
            if (meant.contains(cell)) {
                words.add(subject + (cell.heading().isEmpty() ? "" : ", " + cell.heading()) + ": " + cell.value());
            }
            if (Fields.isRefused(cell.heading(), cell.value(), claimed)) {
                line.inadmissible = new Inadmissible(Standing.CRITIC, cell.heading(), false);
            } else if (isRefusedByRow(cell)) {
                line.inadmissible =
                        new Inadmissible(Standing.CRITIC, name, Denials.rejectsRow(cell.heading(), cell.value()));
            }
        }
        line.text = words.toString();
    }

    /** "Sprinklers | no", or "The ferry has a cinema | myth". */
    private boolean isRefusedByRow(Cell cell) {
        boolean whole = cells.size() == 1 || cell.heading().isEmpty() || claimed.repeats(cell.heading());
        return (whole && Fields.isRefused(name, cell.value(), claimed))
                || (Denials.rejectsRow(cell.heading(), cell.value())
                        && values.stream()
                                .anyMatch(other -> claimed.repeats(other)
                                        && !claimed.denies(other)
                                        && 2 * ContentWords.stems(other).size()
                                                >= claimed.stems().size()));
    }

    /** A judge takes any figure in a row for the claimed one, so a statement that names a column is shown that column. */
    private List<Cell> meant() {
        List<Cell> figures = cells.stream().filter(Cell::isFigure).toList();
        List<Cell> named = named(figures);
        boolean elsewhere =
                figures.stream().anyMatch(cell -> !named.contains(cell) && claimed.hasFigureOf(cell.value()));
        boolean misleads = elsewhere && named.stream().noneMatch(cell -> claimed.hasFigureOf(cell.value()));
        return named.isEmpty() || claimed.figures().isEmpty() || (!misleads && (elsewhere || claimed.compares()))
                ? cells
                : cells.stream()
                        .filter(cell -> named.contains(cell) || !figures.contains(cell))
                        .toList();
    }

    /** The columns of the claimed time, and among them those with most of their heading in the statement. */
    private List<Cell> named(List<Cell> figures) {
        boolean dated = figures.stream()
                .anyMatch(cell -> HeadingDate.of(cell.heading())
                        .filter(date -> date.isNamedBy(claimed.text()))
                        .isPresent());
        List<Cell> timely = figures.stream()
                .filter(cell -> !dated
                        || HeadingDate.of(cell.heading())
                                .filter(date -> date.differsFrom(claimed.text()))
                                .isEmpty())
                .toList();
        List<Cell> worded = timely.stream()
                .filter(cell -> 2 * shared(cell).size() > words(cell).size())
                .toList();
        if (worded.isEmpty()) {
            return dated ? timely : List.of();
        }
        return worded.stream()
                .filter(cell -> worded.stream()
                        .map(this::shared)
                        .noneMatch(more -> more.size() > shared(cell).size() && more.containsAll(shared(cell))))
                .toList();
    }

    private Set<String> shared(Cell cell) {
        return words(cell).stream().filter(claimed.stems()::contains).collect(toSet());
    }

    private static Set<String> words(Cell cell) {
        return ContentWords.stems(cell.heading().replaceAll("\\([^()]*+\\)|\\bFY\\b|\\b(?:19|20)\\d\\d\\b", ""));
    }

    private boolean hasClaimedFigure() {
        return meant().stream().anyMatch(cell -> cell.isFigure() && claimed.hasFigureOf(cell.value()));
    }

    /** Whether the only column that the statement names is empty here. */
    private boolean isUnknown() {
        return blanks.stream().anyMatch(claimed::repeats)
                && cells.stream()
                        .noneMatch(cell -> claimed.repeats(cell.heading())
                                || claimed.repeats(cell.value())
                                || claimed.hasFigureOf(cell.value()));
    }

    /** Whether a name in the statement opens another row of its table. That row need not be in the passage. */
    private boolean isAnothersRow() {
        Line header = line.nearest(Role.HEADER).orElse(null);
        if (header == null || claimed.repeats(name)) {
            return false;
        }
        String text = line.source.text().toString();
        int start = line.source.text().unitAt(header.span.start());
        int end = text.indexOf("\n\n", start);
        int own = claimed.sharedWith(values.stream()
                        .filter(value -> !new Cell("", value).isFigure())
                        .collect(joining(" ")))
                .size();
        return Names.of(claimed.text()).stream()
                .filter(other -> !line.written.contains(other.text()))
                .flatMap(other -> Pattern.compile("\n\\| *+(" + Pattern.quote(other.text()) + "\\b[^|\n]*+)")
                        .matcher(text)
                        .region(start, end < 0 ? text.length() : end)
                        .results()
                        .limit(MOST_NAMESAKES))
                .anyMatch(row -> claimed.sharedWith(row.group(1)).size() > own);
    }

    /** Whether the statement names this row more fully than the other of its table, and does not give its figure. */
    private boolean isMeantRatherThan(Rows other) {
        Set<String> own = names();
        return own.size() > other.names().size()
                && own.containsAll(other.names())
                && !hasClaimedFigure()
                && line.nearest(Role.HEADER)
                        .map(header -> header.span)
                        .equals(other.line.nearest(Role.HEADER).map(header -> header.span));
    }

    private Set<String> names() {
        return claimed.sharedWith(subject + " "
                + cells.stream()
                        .filter(cell -> !cell.isFigure())
                        .map(Cell::value)
                        .collect(joining(" ")));
    }

    private String scaled(String value, String heading, Optional<Scale> table) {
        Optional<Scale> own = Scale.of(heading).or(() -> Scale.of(name));
        Optional<String> unit = Stream.of(heading, name)
                .map(OWN_UNIT::matcher)
                .filter(Matcher::find)
                .map(found -> found.group(1))
                .filter(symbol ->
                        Quantities.of(withUnit("7", symbol)).stream().anyMatch(figure -> figure.unit() != null))
                .findFirst();
        if (own.isEmpty() && unit.isPresent()) {
            return NUMBER.matcher(value).matches() ? withUnit(value, unit.get()) : value;
        }
        return own.or(() -> table.filter(scale -> scale.holdsFor(heading) && scale.holdsFor(name)))
                .map(scale -> scale.apply(value, claimed.minus()))
                .orElse(value);
    }

    private static String withUnit(String number, String unit) {
        return unit.matches("\\p{Sc}") ? unit + number : number + (unit.equals("%") ? "" : " ") + unit;
    }

    /** A table of names and values, such as "Capacity | 240", has a row where its header would be. */
    private static boolean isPair(List<String> first) {
        return first.size() == 2
                && !first.get(0).isEmpty()
                && (Boxes.count(first.get(1)) > 0
                        || Fields.isAnswer(first.get(1))
                        || (first.get(1).matches("\\p{Sc}?\\d.*")
                                && new Cell("", first.get(1)).isFigure()
                                && HeadingDate.of(first.get(1)).isEmpty()));
    }

    private static String heading(List<String> header, int column) {
        return column < header.size()
                ? JOINT.matcher(header.get(column)).replaceAll(" ").strip()
                : "";
    }

    /** Of the whole row, though the span is only a piece of it. */
    private static List<String> cells(Line line) {
        CodePoints text = line.source.text();
        String rest = text.slice(line.span.end(), Math.min(text.length(), line.span.end() + LONGEST_ROW))
                .lines()
                .findFirst()
                .orElse("");
        String row = Unsaid.blanked(before(line, line.span.end()) + rest).strip();
        return Stream.of(BORDER.split(row.replaceFirst("^[> ]*+\\|", "").replaceFirst("(?<!\\\\)\\|$", ""), -1))
                .map(cell -> Tidy.of(cell).replace("\\|", "|"))
                .toList();
    }

    private static int column(Line line, int offset) {
        return (int) BORDER.matcher(before(line, offset).replaceFirst("^[>\\s]*+\\|", ""))
                .results()
                .count();
    }

    /** Its row, up to this offset. */
    private static String before(Line line, int offset) {
        String text = line.source.text().slice(Math.max(0, offset - LONGEST_ROW), offset);
        return text.substring(Math.max(text.lastIndexOf('\n'), text.lastIndexOf('\r')) + 1);
    }
}
