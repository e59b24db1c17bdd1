package dev.sillok.format.html;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sillok.format.html.Prose.Block;
import dev.sillok.format.html.Prose.Kind;
import dev.sillok.record.manuscript.Place;
import dev.sillok.report.ManuscriptResult;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class ProseTest {
    @Provide
    Arbitrary<String> markdown() {
        return Arbitraries.of(
                        "word",
                        " ",
                        "\n",
                        "\n\n",
                        "\r\n",
                        "\t",
                        "    ",
                        "😀",
                        "&amp;",
                        "&#x1F600;",
                        "&no;",
                        "\\*",
                        "\\|",
                        "*",
                        "**",
                        "`",
                        "```",
                        "|",
                        "|---|",
                        "# ",
                        "> ",
                        "- ",
                        "1. ",
                        "---",
                        "[1]",
                        "[1]: ",
                        "[",
                        "](https://a.example)",
                        "![",
                        "<b>",
                        "<div>",
                        "<https://a.example>",
                        "\uFEFF")
                .list()
                .ofMaxSize(25)
                .map(pieces -> String.join("", pieces));
    }

    @Property(seed = "1", tries = 2_000)
    void aMarkHoldsExactlyItsWordsWhateverSurroundsThem(
            @ForAll("markdown") String before, @ForAll("markdown") String after) {
        String text = before + " Marked𠮷here " + after;
        int start = before.codePointCount(0, before.length()) + 1;

        List<Marks.Stretch> stretches =
                stretches(prose(text, start, start + 11).blocks()).toList();

        if (words(stretches.stream()).contains("Marked")) {
            assertThat(words(stretches.stream().filter(stretch -> stretch.skipped() != null)))
                    .isEqualTo("Marked𠮷here");
        }
    }

    @Test
    void aTableNeedsNoRuleAndEndsWhereItsBarsDo() {
        List<Block> blocks = prose("Stops:\n| Route | Stops\n| North \\| South | 11\nThat is all.", 0, 1)
                .blocks();

        assertThat(blocks).extracting(Block::kind).containsExactly(Kind.PARAGRAPH, Kind.TABLE, Kind.PARAGRAPH);
        assertThat(blocks.get(1).children().get(1).children())
                .extracting(cell -> words(cell.words().stream()).strip())
                .containsExactly("North | South", "11");
    }

    @Test
    void citationsKeepTheirBracketsAndNotesTheirLines() {
        String text =
                "It sails.[1][2] It\nfloats.[3](https://c.example)\n[^a]: One note.\n[^b]: Another note.\n\n[2]: https://b.example";

        assertThat(words(prose(text, 0, 1).blocks().get(0).words().stream()))
                .isEqualTo("It sails.[1][2] It floats.[3]\n[^a]: One note.\n[^b]: Another note.");
    }

    @Test
    void endlessNestingIsLaidFlat() {
        String text = "> ".repeat(20_000) + "*a **b ".repeat(5_000) + "deep" + "** b* a".repeat(5_000);

        assertThat(words(stretches(prose(text, 0, 1).blocks()))).contains("deep");
    }

    private static Prose prose(String text, int start, int end) {
        var skipped = new ManuscriptResult.Skipped(new Place(start, end, 1, 1, 1, 1), "question", null);
        return Prose.of(
                new ManuscriptResult("report.md", text, text.codePointCount(0, text.length()), List.of(skipped)),
                List.of());
    }

    private static Stream<Marks.Stretch> stretches(List<Block> blocks) {
        return blocks.stream().flatMap(block -> Stream.concat(block.words().stream(), stretches(block.children())));
    }

    private static String words(Stream<Marks.Stretch> stretches) {
        return stretches
                .flatMap(stretch -> stretch.runs().stream())
                .map(Marks.Run::text)
                .collect(joining());
    }
}
