package dev.sillok.cli;

import static dev.sillok.cli.LoopbackWeb.status;
import static dev.sillok.cli.LoopbackWeb.text;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.util.concurrent.Uninterruptibles;
import dev.sillok.circuit.Budget;
import dev.sillok.ledger.files.PrivateFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What the timing of a fetch, or something that happens during one, does to a run. */
class FetchTimingTest extends Retold {
    private static final String OATS = "The Selwick mill ground 95 tonnes of oats.";

    /** The slow page is served only after the other, which a fetch on the docket's thread would never ask for. */
    private List<String> commitsWhenThisIsSlow(String slow) throws IOException {
        var otherServed = new CountDownLatch(1);
        var links = new HashMap<String, String>();
        Map.of("barley", CLAIM, "oats", OATS)
                .forEach((grain, words) -> links.put(grain, web.serve(grain + ".example/minutes", exchange -> {
                    boolean inTurn = !grain.equals(slow)
                            || Uninterruptibles.awaitUninterruptibly(otherServed, Duration.ofSeconds(20));
                    (inTurn ? text("Minutes of the board\n\n" + words) : status(500)).handle(exchange);
                    otherServed.countDown();
                })));
        String page = web.serve(
                "blog.example/both",
                "The Orrin mill ground 412 tonnes of barley, see %s for that.\n\nIt rained.\n\nIt snowed.\n\nThe Selwick mill ground 95 tonnes of oats, see %s for that."
                        .formatted(links.get("barley"), links.get("oats")));
        root = Files.createDirectory(root.resolve(slow));

        JsonNode report = json("trace", page, "--claim", CLAIM, "--claim", OATS);

        assertThat(report.get("sources").findValuesAsText("id"))
                .containsExactly(page, links.get("barley"), links.get("oats"));
        assertThat(states(report).values()).containsOnly("read");
        return shell().ok("log", "--run", "latest", "--format", "json")
                .lines()
                .map(line -> line.replaceFirst(".*?\"type\": ?\"(\\w+)\".*", "$1")
                        + line.replaceFirst(".*\"stream\": ?\"(\\w+)/\\w+([^\"]*)\".*", " $1$2"))
                .toList();
    }

    @Test
    void fetchesRunSideBySideAndTheirTimingChangesNoCommit() throws IOException {
        assertThat(commitsWhenThisIsSlow("barley"))
                .contains("errands_run run")
                .isEqualTo(commitsWhenThisIsSlow("oats"));
    }

    @Test
    void aRunIsResumedFromEveryCommitAndFetchesNothingThatItHasOnRecord() throws IOException {
        JsonNode whole = json("trace", blog, "--claim", CLAIM);
        Path ledger = root.resolve("ledger");
        Path kept = Files.move(ledger, root.resolve("kept"));
        String log = Files.readString(kept.resolve("entries.log"));

        for (int cut = log.indexOf("\n#", log.indexOf("\"snapshot_taken\""));
                cut > 0;
                cut = log.indexOf("\n#", cut + 1)) {
            copy(kept, ledger);
            Files.writeString(ledger.resolve("entries.log"), log.substring(0, cut + 20));
            PrivateFiles.deleteTree(root.resolve("home/pins"));
            int fetched = log.substring(0, cut).split("\"errands_run\"", -1).length - 1;
            web.requests.clear();

            assertThat(json("resume", whole.get("run").asText()).get("claims")).isEqualTo(whole.get("claims"));
            assertThat(asked())
                    .isEqualTo(List.of(List.of(courier, moved, minutes), List.of(moved, minutes), List.of())
                            .get(fetched));
            assertReplaysWithNoNetworkAndVerifies();
        }
    }

    @Test
    void fetchingSpendsTheClaimsTime() throws IOException {
        var now = new AtomicReference<>(Instant.now());
        web.serve("courier.example/story", exchange -> {
            now.updateAndGet(was -> was.plusSeconds(Budget.DEFAULT.seconds()));
            text(CLAIM + "\n\nSource: " + minutes).handle(exchange);
        });
        Shell shell = shell();
        shell.setup = shell.setup.andThen(settings -> settings.clock(now::get));

        assertThat(shell.run("trace", blog, "--claim", CLAIM, "--format", "json")
                        .json()
                        .at("/claims/0/stop_reason")
                        .asText())
                .isEqualTo("time_budget");
        assertThat(asked()).containsExactly(blog, courier);
        assertReplaysWithNoNetworkAndVerifies();
    }

    @Test
    void aResponseInTheMiddleOfAFetchDoesNotStopTheRun() throws IOException {
        web.serve("mill.example/minutes", exchange -> {
            shell().ok("respond", "latest", "We await the minutes.", "--actor", "subject");
            text(MINUTES).handle(exchange);
        });

        assertThat(origins(json("trace", blog, "--claim", CLAIM), 0)).containsExactly(moved);
        assertReplaysWithNoNetworkAndVerifies();
    }

    private static void copy(Path from, Path to) throws IOException {
        PrivateFiles.deleteTree(to);
        try (Stream<Path> paths = Files.walk(from)) {
            for (Path path : paths.toList()) {
                Files.copy(path, to.resolve(from.relativize(path)));
            }
        }
    }
}
