package dev.sillok.cli;

import static dev.sillok.cli.LoopbackWeb.body;
import static dev.sillok.cli.LoopbackWeb.status;
import static dev.sillok.cli.LoopbackWeb.text;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.util.concurrent.Uninterruptibles;
import com.sun.net.httpserver.HttpHandler;
import dev.sillok.run.Source;
import dev.sillok.snapshot.Unreadable.State;
import java.net.InetAddress;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** How much, how long and how often the fetcher asks. */
class FetchLimitsTest extends Fetches {

    @Test
    void aPackingThatWasNotAskedForIsNotRead() {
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
    @CsvSource({"429", "502"})
    void aServerThatIsBusyOnceIsAskedAgainThoughItNamesNoWait(int busy) {
        Source page = allowed(web.serve(
                "mill.example/a",
                exchange -> (web.requests.size() == 1 ? status(busy) : text(NOTICE)).handle(exchange)));

        assertThat(page.text()).isEqualTo(NOTICE);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "429|0|3",
                "429|Mon, 01 Jan 2001 00:00:00 GMT|3",
                "429|3600|1",
                "429|Fri, 01 Jan 2100 00:00:00 GMT|1",
                "429|soon|3",
                "500|0|1",
                "503|99999999999999999999|1"
            })
    void askingAgainHasItsLimits(int status, String retryAfter, int requests) {
        assertThat(allowed(web.serve("mill.example/a", status(status, "Retry-After", retryAfter)))
                        .unreadable())
                .isNotNull();
        assertThat(web.requests).hasSize(requests);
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
    void aRunFetchesEachUrlOnce() {
        String url = web.serve("mill.example/a", NOTICE);
        web.allow(how);

        assertThat(fetch(List.of(url, url))).extracting(Source::text).containsExactly(NOTICE, NOTICE);
        assertThat(web.asked()).containsExactly(url);
    }
}
