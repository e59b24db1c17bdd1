package dev.sillok.cli;

import static dev.sillok.cli.LoopbackWeb.redirect;
import static dev.sillok.cli.LoopbackWeb.text;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.List;

/** A fictional web on which a blog retells a newspaper, which links to the minutes of a board. */
abstract class Retold extends Online {
    static final String MINUTES = "Minutes of the mill board\n\n" + CLAIM;

    final String minutes = web.serve("mill.example/minutes", MINUTES);
    final String moved = web.serve("short.example/m", redirect(minutes));
    final String courier =
            web.serve("courier.example/story", "A good year at Orrin. " + CLAIM + "\n\nSource: " + moved);
    final String blog = web.serve("blog.example/post", "Barley is back. " + CLAIM + "\n\nSource: " + courier);

    static List<String> origins(JsonNode report, int claim) {
        return report.at("/claims/" + claim + "/origins")
                .valueStream()
                .map(JsonNode::asText)
                .toList();
    }

    List<String> receipts() {
        return shell().ok("log", "--run", "latest", "--type", "task_answered", "--format", "json")
                .lines()
                .map(line -> line.replaceFirst(".*\"status\": ?\"(\\w+)\".*", "$1"))
                .toList();
    }

    String caseFile(String asOf, String text, String config) throws IOException {
        return shell().write("case.json", """
                {"target": {"id": "t", "text": "%s", "as_of": "%sT00:00:00Z"}, "initial_version_ids": ["post"], "config": {%s},
                 "materials": [{"version_id": "post", "url": "https://post.example/a", "content": "%s",
                   "retrieved_at": "2020-01-01T00:00:00Z", "available_at": "2020-01-01T00:00:00Z", "availability_basis": "archive"}]}""".formatted(CLAIM, asOf, config, text));
    }
}
