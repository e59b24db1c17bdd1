package dev.sillok.cli;

import static dev.sillok.cli.LoopbackWeb.body;
import static dev.sillok.cli.LoopbackWeb.redirect;
import static dev.sillok.cli.LoopbackWeb.status;
import static dev.sillok.cli.LoopbackWeb.text;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.util.concurrent.Uninterruptibles;
import com.sun.net.httpserver.HttpHandler;
import dev.sillok.documents.Documents;
import dev.sillok.run.Source;
import dev.sillok.snapshot.Unreadable.State;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** How much, how long and how often the fetcher asks. */
class FetchLimitsTest extends Fetches {

    @Test
    void redirectsEnd() {
        assertThat(allowed(web.serve("mill.example/a", redirect("/a"))).unreadable())
                .hasToString("unreachable: it redirects more than 5 times");
        assertThat(web.requests).hasSize(6);
    }

    @Test
    void sizeIsCountedAfterUnpacking() throws IOException {
        var packed = new ByteArrayOutputStream();
        try (var zip = new GZIPOutputStream(packed)) {
            zip.write(" ".repeat(Documents.MAX_BYTES + 1).getBytes(UTF_8));
        }

        assertThat(state(allowed(web.serve("mill.example/a", body(packed.toByteArray(), "Content-Encoding", "gzip")))))
                .isEqualTo(State.OVERSIZED);
        assertThat(state(allowed(web.serve("mill.example/b", body(NOTICE.getBytes(UTF_8), "Content-Encoding", "br")))))
                .isEqualTo(State.UNSUPPORTED);
    }

    private HttpHandler endless(int bytes, int pauseMillis) {
        return exchange -> {
            exchange.sendResponseHeaders(200, 0);
            do {
                exchange.getResponseBody().write("a".repeat(bytes).getBytes(UTF_8));
                exchange.getResponseBody().flush();
            } while (!Uninterruptibles.awaitUninterruptibly(web.closing, Duration.ofMillis(pauseMillis)));
        };
    }

    @Test
    void anEndlessBodyEndsAtTheLimitOfSize() {
        assertThat(state(allowed(web.serve("mill.example/a", endless(1 << 20, 0)))))
                .isEqualTo(State.OVERSIZED);
    }

    @Test
    void aTrickleASilenceAndAStuckResolverEndAtTheLimitOfTime() {
        web.names = name -> {
            if (name.startsWith("stuck")) {
                Uninterruptibles.awaitUninterruptibly(web.closing);
            }
            return List.of(InetAddress.getLoopbackAddress());
        };
        List<String> urls = List.of(
                web.serve("mill.example/trickle", endless(1, 50)),
                web.serve("mill.example/silence", exchange -> Uninterruptibles.awaitUninterruptibly(web.closing)),
                web.serve("stuck.example/a", NOTICE));
        web.allow(how.timeoutSeconds(1));

        assertThat(fetch(urls)).extracting(Fetches::state).containsOnly(State.TIMED_OUT);
    }

    @Test
    void aServerThatAsksForAShortWaitGetsIt() {
        var opensAt = new AtomicReference<Instant>();
        Source page = allowed(web.serve("mill.example/a", exchange -> {
            opensAt.compareAndSet(null, Instant.now().plusSeconds(1));
            (Instant.now().isBefore(opensAt.get()) ? status(429, "Retry-After", "1") : text(NOTICE)).handle(exchange);
        }));

        assertThat(page.text()).isEqualTo(NOTICE);
        assertThat(web.requests).hasSize(2);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "429|0|3",
                "429|Mon, 01 Jan 2001 00:00:00 GMT|3",
                "429|3600|1",
                "429|Fri, 01 Jan 2100 00:00:00 GMT|1",
                "429|soon|1",
                "503|99999999999999999999|1"
            })
    void askingAgainHasItsLimits(int status, String retryAfter, int requests) {
        assertThat(allowed(web.serve("mill.example/a", status(status, "Retry-After", retryAfter)))
                        .unreadable())
                .isNotNull();
        assertThat(web.requests).hasSize(requests);
    }

    @Test
    void aHostThatKeepsPuttingUsOffIsLeftAlone() {
        List<String> urls = IntStream.range(0, 40)
                .mapToObj(i -> web.serve("mill.example/" + i, status(429, "Retry-After", "0")))
                .toList();
        web.allow(how);

        assertThat(fetch(urls)).extracting(Fetches::state).containsOnly(State.BLOCKED, State.UNREACHABLE);
        assertThat(Set.copyOf(web.asked())).hasSizeLessThan(16);
    }

    /** No page is served until sixteen are waiting, so fetching one by one would time out. */
    @Test
    void fiftySlowPagesAreFetchedSixteenAtOnceAndFourAtOnceFromAHost() {
        var sixteen = new CountDownLatch(16);
        var open = new ConcurrentHashMap<String, Integer>();
        var most = new ConcurrentHashMap<String, Integer>();
        List<String> urls = IntStream.range(0, 50)
                .mapToObj(i -> web.serve("site%s.example/%s".formatted(i / 10, i), exchange -> {
                    List<String> counted = List.of("all", "site" + i / 10);
                    counted.forEach(key -> most.merge(key, open.merge(key, 1, Integer::sum), Math::max));
                    sixteen.countDown();
                    Uninterruptibles.awaitUninterruptibly(sixteen, Duration.ofMinutes(1));
                    counted.forEach(key -> open.merge(key, -1, Integer::sum));
                    text("This is page " + i).handle(exchange);
                }))
                .toList();
        web.allow(how);

        assertThat(fetch(urls))
                .extracting(Source::text)
                .isEqualTo(IntStream.range(0, 50)
                        .mapToObj(i -> "This is page " + i)
                        .toList());
        assertThat(most.remove("all")).isEqualTo(16);
        assertThat(Collections.max(most.values())).isEqualTo(4);
    }

    @Test
    void aRunFetchesEachUrlOnceAndAThousandAtMost() {
        var urls = new ArrayList<>(Collections.nCopies(2, web.serve("mill.example/a", NOTICE)));
        IntStream.range(1, 1000).forEach(i -> urls.add(web.url("vault.example/" + i)));
        urls.add(web.serve("mill.example/b", NOTICE));
        web.allow(how);

        assertThat(fetch(urls).get(1001).unreadable()).hasToString("refused: over the limit of 1,000 URLs in a run");
        assertThat(web.asked()).containsExactly(urls.get(0));
    }

    @Test
    void aRunStopsFetchingPastItsLimitOfBytes() {
        HttpHandler large = body(new byte[Documents.MAX_BYTES], "Content-Type", "application/octet-stream");
        List<String> urls = IntStream.range(0, 20)
                .mapToObj(i -> web.serve("mill.example/" + i, large))
                .toList();
        web.allow(how);

        assertThat(fetch(urls))
                .extracting(page -> String.valueOf(page.unreadable()))
                .contains("refused: over the limit of 200,000,000 bytes fetched in a run");
        assertThat(web.requests).hasSizeLessThan(16);
    }
}
