package dev.sillok.cli;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.util.Map;

/** A report and a source in which every field is an attack. The story is fictional. */
final class Hostile {
    static final String MARKUP =
            "</title></style></svg>\"'><script>document.title='ran'</script><img src=x onerror=\"document.title='ran'\">";
    static final String QUOTE = "The 𠮷 ferry carries 240 passengers.";

    private Hostile() {}

    /** @param trap an address that the page must never ask for */
    static String check(Shell shell, String trap) throws IOException {
        String report = shell.write("report.md", """
                # Ferry %1$s

                😀 😀 Is &amp; it \\*late\\*? The 𠮷 ferry **carries 240** passengers. The pier cost
                9 million crowns. The harbour has a lighthouse called %3$s.

                <script src="%2$s/script.js"></script>

                <iframe src="%2$s/frame"></iframe>

                ![a chart](%2$s/chart.png) Shall we [press this](javascript:document.title='ran')?

                | Route | Stops | %3$s |
                |---|---|---|
                | North \\| South | 11 | |
                """.formatted(MARKUP, trap, "W".repeat(120)));
        return shell.ok("check", report, "--sources", sources(shell), "--model", "fast", "--format", "html");
    }

    static String sources(Shell shell) throws IOException {
        var json = new ObjectMapper();
        String text = "😀😀 Before " + MARKUP + " it.\n" + QUOTE
                + " After \u202e it. The pier cost 2 million crowns, officials said.";
        return shell.write(
                "sources.jsonl",
                json.writeValueAsString(Map.of(
                        "id",
                        "s" + MARKUP,
                        "title",
                        "T" + MARKUP,
                        "url",
                        "javascript:document.title='ran'",
                        "text",
                        text)));
    }
}
