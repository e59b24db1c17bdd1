package dev.sillok.cli;

import static dev.sillok.cli.LimitCase.limit;
import static dev.sillok.cli.LimitCase.waiting;
import static dev.sillok.cli.LimitUser.endless;
import static dev.sillok.cli.LoopbackWeb.body;
import static dev.sillok.cli.LoopbackWeb.redirect;
import static dev.sillok.cli.LoopbackWeb.status;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.util.concurrent.Uninterruptibles;
import com.sun.net.httpserver.HttpHandler;
import dev.sillok.cli.LimitCase.Outcome;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;

/** The limits of fetching, against a web that is one loopback server. */
final class LimitsOfFetching {
    static final List<LimitCase> CASES = List.of(
            limit("A fetched page, unpacked", (user, most) -> {
                Outcome plain = page(user, flood());
                assertThat(page(user, exchange -> {
                            exchange.getResponseHeaders().add("Content-Encoding", "gzip");
                            exchange.sendResponseHeaders(200, 0);
                            endless("", " ".repeat(100_000))
                                    .transferTo(new GZIPOutputStream(exchange.getResponseBody()));
                        }))
                        .isEqualTo(plain);
                return plain;
            }),
            waiting(
                    "Fetching a page, unless `--fetch-timeout` is given",
                    (user, most) -> page(user, trickle(user.web))),
            limit("Redirects", (user, most) -> {
                Outcome outcome = page(user, redirect("/a"));
                assertThat(user.web.requests).hasSize(most + 1);
                return outcome;
            }),
            limit("A URL to fetch", (user, most) -> {
                Outcome outcome = page(user, redirect("/" + "a".repeat(most)));
                assertThat(user.web.requests).hasSize(1);
                return outcome;
            }),
            limit(
                    "The wait that a busy site asks for",
                    (user, most) -> page(user, status(429, "Retry-After", Integer.toString(most + 1)))),
            limit("A host that is slow or busy, and serves nothing between", (user, most) -> {
                Outcome outcome = pages(user, 5 * most, status(429, "Retry-After", "0"));
                assertThat(Set.copyOf(user.web.asked())).hasSizeBetween(most, 2 * most);
                return outcome;
            }),
            limit("URLs fetched in a run", (user, most) -> {
                Outcome outcome = pages(user, most + 1, status(404));
                assertThat(user.web.requests).hasSize(most);
                return outcome;
            }),
            limit("Bytes fetched in a run, after which no page is started", (user, most) -> {
                Outcome outcome =
                        pages(user, 200, body(new byte[most / 100], "Content-Type", "application/octet-stream"));
                assertThat(user.web.requests).hasSizeBetween(100, 110);
                return outcome;
            }));

    private LimitsOfFetching() {}

    static HttpHandler flood() {
        return exchange -> {
            exchange.sendResponseHeaders(200, 0);
            endless("", "a".repeat(100_000)).transferTo(exchange.getResponseBody());
        };
    }

    static HttpHandler trickle(LoopbackWeb web) {
        return exchange -> {
            exchange.sendResponseHeaders(200, 0);
            do {
                exchange.getResponseBody().write('a');
                exchange.getResponseBody().flush();
            } while (!Uninterruptibles.awaitUninterruptibly(web.closing, Duration.ofSeconds(1)));
        };
    }

    private static Outcome page(LimitUser user, HttpHandler page) throws IOException {
        return user.setAside(user.web.serve("mill.example/a", page));
    }

    private static Outcome pages(LimitUser user, int count, HttpHandler page) throws IOException {
        return user.setAside(IntStream.range(0, count)
                .mapToObj(i -> user.web.serve("mill.example/" + i, page))
                .toArray(String[]::new));
    }
}
