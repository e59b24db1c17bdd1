package dev.sillok.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.util.concurrent.Uninterruptibles;
import com.sun.net.httpserver.HttpServer;
import dev.sillok.ledger.Role;
import dev.sillok.replay.Replay;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A server answers a submission while its pages, from a fictional site that holds them back, are still to come. */
class AwaitedPagesTest {
    private final CountDownLatch serve = new CountDownLatch(1);
    private final AtomicInteger visits = new AtomicInteger();
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private HttpServer site;
    private TestServer server;
    private String page;
    private String run;

    @BeforeEach
    void submit(@TempDir Path folder) throws IOException {
        site = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        site.setExecutor(threads);
        site.createContext("/", exchange -> {
            visits.incrementAndGet();
            Uninterruptibles.awaitUninterruptibly(serve);
            byte[] text = "The ferry sails at noon. It takes an hour.".getBytes(UTF_8);
            exchange.getResponseHeaders().add("Content-Type", "text/plain");
            exchange.sendResponseHeaders(200, text.length);
            exchange.getResponseBody().write(text);
            exchange.close();
        });
        site.start();
        String host = "127.0.0.1:" + site.getAddress().getPort();
        page = "http://" + host + "/timetable";
        server = new TestServer(folder, (settings, options) -> {}, how -> how.allow(host));
        run = server.post(Role.SUBJECT, "/api/runs", """
                        {"claims": ["The ferry sails at noon."],
                         "sources": ["%s", {"id": "menu", "text": "Tea is served on deck."}]}""".formatted(page)).at("/run");
        await().until(() -> visits.get() == 1);
    }

    @AfterEach
    void stop() {
        serve.countDown();
        server.close();
        site.stop(0);
        threads.shutdown();
    }

    private JsonNode report(String state) {
        serve.countDown();
        await().atMost(Duration.ofMinutes(1))
                .until(() -> server.get(Role.SUBJECT, "/api/runs/" + run)
                        .at("/state")
                        .equals(state));
        return server.get(Role.SUBJECT, "/api/runs/" + run + "/report").json();
    }

    @Test
    void thePageBecomesEvidence() {
        JsonNode report = report("finished");

        assertThat(report.get("sources").findValuesAsText("id")).containsExactly("menu", page);
        assertThat(report.at("/claims/0/verdict").asText()).isEqualTo("supported");
        assertThat(server.sillok().execute(run).outcome()).isEqualTo(Replay.Outcome.IDENTICAL);
    }

    @Test
    void aServerThatStopsMeanwhileFetchesItAtItsNextStart() {
        server.restart();

        assertThat(report("finished").at("/claims/0/verdict").asText()).isEqualTo("supported");
        assertThat(visits).hasValue(2);
    }

    @Test
    void theRunCanBeCancelledMeanwhile() {
        server.post(Role.SUBJECT, "/api/runs/" + run + "/cancel", "{}");

        assertThat(report("cancelled").at("/claims/0/stop_reason").asText()).isEqualTo("cancelled");
    }

    @Test
    void aRedactedPageLeavesNoAddressBehind() {
        report("finished");

        server.sillok().keeper().redactSource(run, page, "private");

        assertThat(server.get(Role.AUDITOR, "/api/entries?limit=200").text())
                .contains("page_awaited")
                .doesNotContain(page);
    }
}
