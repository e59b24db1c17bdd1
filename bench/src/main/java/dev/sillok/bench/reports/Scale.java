package dev.sillok.bench.reports;

import dev.sillok.ledger.Refusal;
import dev.sillok.text.reading.Reading;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Reads an ordinary report and hostile ones at one size, 1 MB unless {@code -Dsize} says otherwise, and at ten times that, and prints the processor time of each. */
public final class Scale {
    private static final int SIZE = Integer.getInteger("size", 1_000_000);

    private static final String PARAGRAPH = """
            The Quillhaven tram opened in 2014, after a long dispute between the town and its harbour board over who should pay for it.[1] It has \
            **18 stops** along the shore, and most of them were rebuilt in the spring of 2019 ([Courier](https://a.example/tram#:~:text=stops)).

            """;

    /** Each is repeated to fill the report. */
    private static final List<String> HOSTILE = List.of(
            "[",
            "[1]",
            "[1-99]",
            "a.b+1",
            "|[1]",
            "[a](",
            "[a](https://a.example/(",
            "[a][",
            "(",
            "<",
            "<!--",
            "<span hidden>",
            "<a href=\"x\">",
            "*a ",
            "` ``",
            "> ",
            "- ",
            "|",
            "a.1",
            "a. ",
            "A",
            "【1",
            "\n",
            "a\n",
            "[1]: a\n",
            "[a]: \"\n",
            "- a\n  ",
            "https://a.example/",
            "&",
            "¹",
            ".[a](b)",
            "a:\n\n- ");

    private static final List<String> HOSTILE_HTML = List.of(
            "<div>",
            "<ul><li>",
            "<ol><li>a",
            "<li>a",
            "<a href=\"#1\">1</a>",
            "<b>a</b>",
            "<table><tr><td rowspan=9999 colspan=99>a",
            "<td>a",
            "&amp;");

    private static final Map<String, String> PARENTS = Map.of("<td>a", "<table>", "<li>a", "<ol>");

    private Scale() {}

    public static void main(String[] arguments) {
        System.out.println("| Report | Size | Ten times | Outcome |\n|---|--:|--:|---|");
        read(PARAGRAPH.repeat(SIZE / PARAGRAPH.length()), false); // Lets the compiler warm up.
        measure("ordinary", PARAGRAPH, false);
        measure("ordinary, as HTML", "<p>" + PARAGRAPH, true);
        HOSTILE_HTML.forEach(piece -> measure(piece, piece, true));
        HOSTILE.forEach(piece -> measure(piece, piece, false));
    }

    private static void measure(String name, String piece, boolean html) {
        var row = new StringBuilder("| " + name.replace("\n", "\\n") + " |");
        String opening = PARENTS.getOrDefault(piece, "");
        String outcome = "";
        for (int size : List.of(SIZE, 10 * SIZE)) {
            String text = opening + piece.repeat(size / piece.length()) + "\n\n[1]: https://a.example/1\n";
            long before = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
            outcome = read(text, html);
            row.append(String.format(
                    Locale.ROOT,
                    " %.1f s |",
                    (ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - before) / 1e9));
        }
        System.out.println(row + " " + outcome + " |");
    }

    private static String read(String text, boolean html) {
        try {
            return (html ? Reading.ofHtml("report", text, List.of()) : Reading.ofMarkdown("report", text, List.of()))
                            .claims()
                            .size()
                    + " claims";
        } catch (Refusal e) {
            return String.valueOf(e.getMessage());
        }
    }
}
