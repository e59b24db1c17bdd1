package dev.sillok.format.html;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sillok.format.html.Lineage.Link;
import dev.sillok.format.html.Lineage.Node;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;

class DrawingTest {
    private static final int NODES = 8;

    @Test
    void aLongTrailIsOneStraightLineAndIsCutShort() {
        List<Node> nodes = nodes(500);
        IntStream.range(1, nodes.size()).forEach(to -> link(nodes, to - 1, to));

        var drawing = new Drawing(nodes);

        assertThat(drawing.boxes).hasSize(Drawing.MOST);
        assertThat(drawing.arrows)
                .hasSize(Drawing.MOST - 1)
                .noneMatch(arrow -> arrow.line().contains("H"));
    }

    @Property(seed = "1", tries = 200)
    void everyLinkIsDrawnAndNoBoxesOrLabelsCollide(
            @ForAll @Size(max = 20) Set<@IntRange(max = NODES * NODES - 1) Integer> pairs) {
        List<Node> nodes = nodes(NODES);
        List<Integer> links =
                pairs.stream().filter(pair -> pair / NODES != pair % NODES).toList();
        links.forEach(pair -> link(nodes, pair / NODES, pair % NODES));

        var drawing = new Drawing(nodes);

        assertThat(drawing.arrows)
                .hasSameSizeAs(links)
                .noneMatch(arrow -> arrow.line().contains("-"));
        assertThat(drawing.arrows).extracting(Drawing.Arrow::labelY).doesNotHaveDuplicates();
        int bottom = 0;
        for (Drawing.Box box : drawing.boxes) {
            assertThat(box.y()).isGreaterThan(bottom);
            assertThat(drawing.left + box.width()).isLessThan(drawing.width());
            bottom = box.y() + box.height();
        }
        assertThat(bottom).isLessThan(drawing.height);
    }

    private static List<Node> nodes(int count) {
        return IntStream.range(0, count)
                .mapToObj(number -> new Node("source " + number))
                .toList();
    }

    private static void link(List<Node> nodes, int from, int to) {
        nodes.get(from).links.add(new Link(nodes.get(to), "cites", false, false));
    }
}
