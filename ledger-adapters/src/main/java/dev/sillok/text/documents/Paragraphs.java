package dev.sillok.text.documents;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Joins a PDF's lines into paragraphs, across columns and pages, and sets its tables as rows. */
final class Paragraphs {
    private static final Pattern ENDED = Pattern.compile("[.!?:。！？][\"'”’)\\]]{0,2}(?:\\d{1,3}|\\[\\d{1,3}])?$");
    private static final Pattern ITEM =
            Pattern.compile("[•▪◦●■☐☒☑□✓✔✗✘] ?|\\[[ xX]] |[-–*] |(?:\\d{1,3}[.)]|\\[\\d{1,3}]) ");
    private static final Pattern NOTE = Pattern.compile("\\d{1,3}+ ?(?:\\p{Lu}[\\p{Ll}.]|[\"“]|http)");
    private static final int HEADING_CHARACTERS = 200;
    private static final double SMALL = 0.93;

    private final List<Sheet> pages;
    private final Draft draft;
    private final Hyphens hyphens;
    private final float bodySize;
    private List<Run> open = new ArrayList<>();
    private @Nullable Line last;
    private boolean lastIsShort;
    private int pagesToBegin;
    private @Nullable String title;
    private float titleSize;

    Paragraphs(List<Sheet> pages, Draft draft) {
        this.pages = pages;
        this.draft = draft;
        List<Line> lines = pages.stream().flatMap(page -> page.lines().stream()).toList();
        this.hyphens = new Hyphens(lines);
        this.bodySize = (float) quantile(
                lines.stream()
                        .flatMap(line -> line.pieces().stream())
                        .filter(Piece::isProse)
                        .mapToDouble(Piece::size),
                0.7);
    }

    void write() {
        for (Sheet page : pages) {
            pagesToBegin++;
            if (page.fault() != null) {
                close();
            }
            Stream.of(page.lines(), page.sideways())
                    .flatMap(lines -> Columns.of(lines).stream())
                    .forEach(this::withNotes);
        }
        close();
        beginPages();
    }

    /** The largest heading near the start. */
    @Nullable
    String title() {
        return title;
    }

    /** Small type at the foot of a column is set before the paragraph that it would cut in two. */
    private void withNotes(List<Line> lines) {
        int notes = (int) Lists.reverse(lines).stream()
                .takeWhile(line -> line.size() < SMALL * bodySize)
                .count();
        column(lines.subList(0, lines.size() - notes));
        Line cut = last;
        List<Run> waiting = open;
        // The notes would count as being on an earlier page if the paragraph began on one.
        boolean waits = notes > 0
                && cut != null
                && cut.size() >= SMALL * bodySize
                && !lastIsShort
                && !ENDED.matcher(cut.text()).find()
                && pagesToBegin == 0
                && !open.contains(Run.PAGE);
        if (waits) {
            open = new ArrayList<>();
            last = null;
        }
        column(lines.subList(lines.size() - notes, lines.size()));
        if (waits) {
            close();
            open = waiting;
            last = cut;
            lastIsShort = false;
        }
    }

    private void column(List<Line> lines) {
        double leading = quantile(
                IntStream.range(1, lines.size())
                        .mapToDouble(i -> lines.get(i).y() - lines.get(i - 1).y()),
                0.3);
        double right = quantile(lines.stream().mapToDouble(Line::right), 0.9);
        for (int i = 0; i < lines.size(); ) {
            int rows = PdfTable.rows(lines.subList(i, lines.size()));
            if (rows > 0) {
                close();
                beginPages();
                PdfTable.write(lines.subList(i, i + rows), draft);
                i += rows;
                continue;
            }
            Line line = lines.get(i);
            if (last != null && !continues(last, line, i == 0 ? 0 : leading)) {
                close();
            }
            add(line);
            lastIsShort = right - line.right() > Math.max(8 * line.size(), 0.2 * (right - line.left()));
            i++;
        }
    }

    /** @param leading the column's usual step from line to line, or 0 if the line before is in another column */
    private boolean continues(Line before, Line line, double leading) {
        String text = line.text();
        boolean ended = ENDED.matcher(before.text()).find();
        boolean runsOn = !ended && Character.isLowerCase(text.codePointAt(0));
        // Small capitals may fill one line of a paragraph.
        if (Math.abs(line.size() - before.size()) > (runsOn && leading > 0 ? 0.2 : 0.08) * before.size()) {
            return false;
        } else if (runsOn
                || (WrappedUrls.endsInUrl(before.text()) && WrappedUrls.continues(before.text(), text, false))) {
            return true;
        }
        boolean apart = leading > 0
                && line.y() - before.y() > Math.min(Math.max(1.3 * leading, 1.4 * line.size()), 2.8 * line.size());
        boolean indented = leading > 0 && line.left() - before.left() > 0.7 * line.size();
        boolean item = ITEM.matcher(text).lookingAt()
                && (ended || !Character.isDigit(text.charAt(0)) || line.left() < before.left() - 1);
        boolean note = line.size() < SMALL * bodySize
                && NOTE.matcher(text).lookingAt()
                && line.runs().get(0).raised();
        return !apart && !lastIsShort && !item && !note && !(ended && (indented || leading == 0));
    }

    private void add(Line line) {
        if (last != null) {
            hyphens.join(open, line.text(), !lastIsShort);
        }
        beginPages();
        open.addAll(line.runs());
        last = line;
    }

    private void beginPages() {
        List<Run> marks = Collections.nCopies(pagesToBegin, Run.PAGE);
        if (open.isEmpty()) {
            draft.paragraph("", marks);
        } else {
            open.addAll(marks);
        }
        pagesToBegin = 0;
    }

    private void close() {
        String text = Run.join(open);
        float size = last == null ? 0 : last.size();
        boolean heading =
                bodySize > 0 && size > 1.15 * bodySize && text.length() < HEADING_CHARACTERS && !text.endsWith(".");
        // A word or two in large type is more often a masthead.
        float weight = text.split(" ", 3).length < 3 ? size / 2 : size;
        if (heading && weight > titleSize && draft.pages() <= 1 && text.chars().anyMatch(Character::isLetter)) {
            title = text;
            titleSize = weight;
        }
        draft.paragraph(heading ? "# " : "", open);
        open = new ArrayList<>();
        last = null;
    }

    private static double quantile(DoubleStream values, double share) {
        double[] sorted = values.sorted().toArray();
        return sorted.length == 0 ? 0 : sorted[(int) (sorted.length * share)];
    }
}
