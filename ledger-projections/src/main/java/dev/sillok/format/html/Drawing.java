package dev.sillok.format.html;

import static java.util.stream.Collectors.joining;

import dev.sillok.report.output.Show;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Lays a lineage out in one column, which fits a telephone however the graph is shaped. An arrow to the next box goes
 * straight down. Any other runs in a lane on the left, and all that go to one box share a lane, so a star is a comb.
 */
final class Drawing {
    /** Further sources are only in the list that goes with the drawing. */
    static final int MOST = 40;

    private static final int WIDTH = 340;
    private static final int NARROWEST_BOX = 232;

    private static final int BOX_HEIGHT = 44;
    private static final int PORT = 16;
    private static final int LANE = 9;
    private static final int LABEL_WIDTH = 92;
    private static final int GAP = 12;
    private static final int ARROW_GAP = 30;

    record Box(Lineage.Node node, int y, int width, int height) {
        int middle() {
            return y + height / 2;
        }

        String name() {
            return fit(node.name.replaceFirst("^https?://", ""), letters() * 5 / 6);
        }

        String figure() {
            return fit(node.figure, letters() - 14);
        }

        /** As much as the figure leaves room for. */
        String note() {
            String note = Stream.concat(Stream.of(node.day), node.notes.stream())
                    .filter(part -> !part.isEmpty())
                    .collect(joining(", "));
            return note.isEmpty()
                    ? ""
                    : (node.figure.isEmpty() ? "" : " · ") + fit(note, letters() - figure().length());
        }

        private int letters() {
            return (width - 20) / 6;
        }
    }

    /** @param head a closed path */
    record Arrow(String classes, String line, String head, String label, int labelX, int labelY, String anchor) {}

    final List<Box> boxes = new ArrayList<>();
    final List<Arrow> arrows = new ArrayList<>();
    final int left;
    final int height;

    private final List<Lineage.Node> nodes;
    /** For each box, the rows of those that lead to it. */
    private final List<List<Integer>> inward = new ArrayList<>();

    private final Map<Integer, Integer> lanes = new HashMap<>();

    Drawing(List<Lineage.Node> all) {
        nodes = all.subList(0, Math.min(MOST, all.size()));
        nodes.forEach(node -> inward.add(new ArrayList<>()));
        for (int row = 0; row < nodes.size(); row++) {
            for (Lineage.Link link : links(row)) {
                inward.get(row(link)).add(row);
            }
        }
        int used = assignLanes();
        left = used == 0 ? 2 : used * LANE + LABEL_WIDTH;
        height = stack();
        IntStream.range(0, nodes.size()).forEach(this::route);
    }

    int width() {
        return Math.max(WIDTH, left + NARROWEST_BOX + 2);
    }

    private List<Lineage.Link> links(int row) {
        return nodes.get(row).links.stream().filter(link -> row(link) >= 0).toList();
    }

    private int row(Lineage.Link link) {
        return nodes.indexOf(link.to());
    }

    private boolean isStraight(int from, int to) {
        return to == from + 1
                && to < nodes.size()
                && inward.get(to).stream().filter(other -> other < to).toList().equals(List.of(from));
    }

    /** Short runs get the inner lanes, so that few lines cross. */
    private int assignLanes() {
        var runs = new HashMap<Integer, BitSet>();
        for (int to = 0; to < nodes.size(); to++) {
            for (int from : inward.get(to)) {
                if (!isStraight(from, to)) {
                    runs.computeIfAbsent(to, unused -> new BitSet()).set(Math.min(from, to), Math.max(from, to) + 1);
                }
            }
        }
        var taken = new ArrayList<BitSet>();
        runs.entrySet().stream()
                .sorted(Comparator.<Map.Entry<Integer, BitSet>>comparingInt(
                                run -> run.getValue().cardinality())
                        .thenComparing(Map.Entry::getKey))
                .forEachOrdered(run -> {
                    int lane = (int)
                            taken.stream().takeWhile(run.getValue()::intersects).count();
                    if (lane == taken.size()) {
                        taken.add(new BitSet());
                    }
                    taken.get(lane).or(run.getValue());
                    lanes.put(run.getKey(), lane);
                });
        return taken.size();
    }

    private int stack() {
        int y = 2;
        for (int row = 0; row < nodes.size(); row++) {
            var box = new Box(nodes.get(row), y, width() - left - 2, Math.max(BOX_HEIGHT, PORT * (ports(row) + 1)));
            boxes.add(box);
            y += box.height() + (isStraight(row, row + 1) ? ARROW_GAP : GAP);
        }
        return y;
    }

    /** The places on its left side: one for all that come in, then one for each that goes out. */
    private int ports(int row) {
        return (lanes.containsKey(row) ? 1 : 0)
                + (int) links(row).stream()
                        .filter(link -> !isStraight(row, row(link)))
                        .count();
    }

    private int port(int row, int port) {
        return boxes.get(row).middle() + PORT * port - PORT * (ports(row) - 1) / 2;
    }

    private void route(int from) {
        int port = lanes.containsKey(from) ? 1 : 0;
        for (Lineage.Link link : links(from)) {
            int to = row(link);
            if (isStraight(from, to)) {
                int x = left + 24;
                int end = boxes.get(to).y();
                arrows.add(new Arrow(
                        classes(from, link),
                        path("M%s %sV%s", x, end - ARROW_GAP, end - 6),
                        path("M%s %sl-4 -8h8z", x, end - 1),
                        link.label() + (link.changed() ? " · figure differs" : ""),
                        x + 10,
                        end - 11,
                        "start"));
            } else {
                int x = left - LABEL_WIDTH - LANE * lanes.getOrDefault(to, 0) - 4;
                int start = port(from, port++);
                int end = port(to, 0);
                arrows.add(new Arrow(
                        classes(from, link),
                        path("M%s %sH%sV%sH%s", left, start, x, end, left - 6),
                        path("M%s %sl-8 -4v8z", left - 1, end),
                        link.label() + (link.changed() ? " ≠" : ""),
                        left - 6,
                        start - 4,
                        "end"));
            }
        }
    }

    private String classes(int from, Lineage.Link link) {
        boolean circles = link.to().circle > 0 && link.to().circle == nodes.get(from).circle;
        return "arrow" + (link.inferred() ? " inferred" : "") + (circles ? " circle" : "")
                + (link.changed() ? " changed" : "") + (link.to().role == Lineage.Role.MISSING ? " missing" : "");
    }

    private static String path(String shape, Object... numbers) {
        return String.format(Locale.ROOT, shape, numbers);
    }

    /** Letters from the East Asian scripts on are about twice as wide. */
    private static String fit(String text, int letters) {
        return Show.cut(text, text.chars().anyMatch(unit -> unit >= 0x2E80) ? letters / 2 : letters);
    }
}
