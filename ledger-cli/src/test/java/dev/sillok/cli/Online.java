package dev.sillok.cli;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.sillok.circuit.Judge;
import dev.sillok.circuit.Probabilities;
import dev.sillok.text.ContentWords;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.io.TempDir;

/** A user whose web is a fictional one, and whose judge supports a statement if a passage has all of its words. */
abstract class Online {
    static final String CLAIM = "The Orrin mill ground 412 tonnes of barley.";

    @AutoClose
    final LoopbackWeb web = new LoopbackWeb();

    @TempDir
    Path root;

    static final class Literal implements Judge {
        @Override
        public Identity identity() {
            return new Identity("test", "words", null);
        }

        @Override
        public Opinion weigh(List<Question> questions) {
            return Opinion.of(questions.stream()
                    .map(question ->
                            ContentWords.stems(question.passage()).containsAll(ContentWords.stems(question.statement()))
                                    ? new Probabilities(0.98, 0.01, 0.01)
                                    : new Probabilities(0.01, 0.01, 0.98))
                    .toList());
        }
    }

    Shell shell() {
        var shell = new Shell(root);
        shell.setup = settings -> settings.judge(new Literal()).fetching(web::allow);
        return shell;
    }

    JsonNode json(String... args) throws IOException {
        Shell.Result result = shell().run(Stream.concat(Stream.of(args), Stream.of("--format", "json"))
                .toArray(String[]::new));
        assertThat(result.out()).as(result.err()).isNotEmpty();
        return result.json();
    }

    static String verdict(JsonNode report) {
        return report.at("/claims/0/verdict").asText();
    }

    /** Each source's state by its id, with {@code read} for one that has text. */
    static Map<String, String> states(JsonNode report) {
        return report.get("sources")
                .valueStream()
                .collect(toMap(
                        source -> source.get("id").asText(),
                        source -> source.get("state").asText("read")));
    }

    /** The requests for pages. */
    List<String> asked() {
        return web.asked().stream().filter(url -> !url.endsWith("/robots.txt")).toList();
    }

    void assertReplaysWithNoNetworkAndVerifies() {
        int requests = web.requests.size();
        var cutOff = new Shell(root);
        cutOff.ok("replay", "latest", "--execute");
        cutOff.ok("verify");
        assertThat(web.requests).hasSize(requests);
    }
}
