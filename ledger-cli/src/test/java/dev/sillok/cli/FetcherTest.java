package dev.sillok.cli;

import static dev.sillok.cli.LoopbackWeb.html;
import static dev.sillok.cli.LoopbackWeb.redirect;
import static dev.sillok.cli.LoopbackWeb.status;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sillok.input.fetch.Visit;
import dev.sillok.run.Progress;
import dev.sillok.run.Source;
import dev.sillok.snapshot.Imprint;
import dev.sillok.snapshot.Unreadable.State;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Proxy;
import java.net.ProxySelector;
import java.net.SocketAddress;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What the fetcher asks for, and of whom. */
class FetcherTest extends Fetches {

    @Test
    void aPrivateHostIsRefusedBeforeAnyConnectionUnlessItIsAllowed() {
        List<String> urls = List.of(web.serve("mill.example/a", NOTICE), web.serve("127.0.0.1/a", NOTICE));
        web.connect(how);

        assertThat(fetch(urls)).extracting(Fetches::state).containsOnly(State.REFUSED);
        assertThat(web.connections).isEmpty();

        web.allow(how);
        assertThat(fetch(urls)).extracting(Source::text).containsOnly(NOTICE);
    }

    @ParameterizedTest
    @ValueSource(strings = {"vault.example", "127.0.0.1", "127.1", "ada:secret@mill.example"})
    void everyRedirectIsCheckedAsTheFirstUrlWas(String host) {
        String url = web.serve("mill.example/a", redirect(web.url(host + "/secret")));

        assertThat(state(allowed(url))).isEqualTo(State.REFUSED);
        assertThat(web.asked()).containsExactly(url);
    }

    @Test
    void aMetaRefreshIsFollowedAsARedirectIs() {
        String refresh = "<meta http-equiv=refresh content='0; url=%s'>";
        String moved = web.serve("mill.example/new", NOTICE);
        String old = web.serve("mill.example/old", html(refresh.formatted("new")));
        String barred = web.serve("mill.example/out", html(refresh.formatted(web.url("vault.example/secret"))));
        String loop = web.serve("mill.example/to", html(refresh.formatted("fro")));
        web.serve("mill.example/fro", redirect(loop));

        assertThat(allowed(old).text()).isEqualTo(NOTICE);
        assertThat(web.asked()).containsExactly(old, moved);
        assertThat(state(allowed(barred))).isEqualTo(State.REFUSED);
        assertThat(allowed(loop).unreadable()).hasToString("unreachable: it redirects more than 20 times");
    }

    @Test
    void aRedirectCannotReadAFile(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("notice.txt"), NOTICE);

        assertThat(state(allowed(
                        web.serve("mill.example/a", redirect(file.toUri().toString())))))
                .isEqualTo(State.REFUSED);
    }

    @Test
    void aNameIsLookedUpOnceForARequestSoTheAddressThatWasCheckedIsTheOneUsed() {
        web.names = name -> web.lookups.size() == 1 ? List.of(InetAddress.getLoopbackAddress()) : List.of();

        assertThat(allowed(web.serve("mill.example/a", NOTICE)).text()).isEqualTo(NOTICE);
        assertThat(web.lookups).containsExactly("mill.example");
    }

    @Test
    void theMachinesProxyIsNeverAsked() {
        ProxySelector usual = ProxySelector.getDefault();
        var asked = new AtomicBoolean();
        ProxySelector.setDefault(new ProxySelector() {
            @Override
            public List<Proxy> select(URI uri) {
                asked.set(true);
                return List.of(Proxy.NO_PROXY);
            }

            @Override
            public void connectFailed(URI uri, SocketAddress address, IOException e) {}
        });
        try {
            assertThat(allowed(web.serve("mill.example/a", NOTICE)).text()).isEqualTo(NOTICE);
            assertThat(asked).isFalse();
        } finally {
            ProxySelector.setDefault(usual);
        }
    }

    @Test
    void aRequestSaysWhoAsksAndNothingElse() {
        String url = web.serve("mill.example/a", NOTICE);
        allowed(url);
        how.contact("desk@courier.example");
        allowed(url);

        assertThat(web.requests)
                .allSatisfy(request -> assertThat(request.headers().keySet())
                        .containsOnly("Host", "User-agent", "Accept", "Accept-encoding", "Connection"))
                .extracting(request -> request.headers().getFirst("User-Agent"))
                .containsExactly("Sillok (citation checker)", "Sillok (citation checker; desk@courier.example)");
        assertThatThrownBy(() -> how.contact("desk\r\nCookie: a=b")).hasMessageContaining("--contact");
    }

    @Test
    void aCookieGoesBackOnlyToItsOwnSiteAndOnlyForThatPage() {
        String elsewhere = web.serve("archive.example/b", NOTICE);
        String url = web.serve("mill.example/a", exchange -> {
            exchange.getResponseHeaders().add("Set-Cookie", "visitor=7");
            redirect(exchange.getRequestHeaders().containsKey("Cookie") ? elsewhere : "/a")
                    .handle(exchange);
        });
        String later = web.serve("mill.example/c", NOTICE);
        web.allow(how);

        try (Visit visit = visit()) {
            for (String page : List.of(url, later)) {
                assertThat(visit.fetch(List.of(Source.at(page)), Progress.NONE))
                        .extracting(Source::text)
                        .containsExactly(NOTICE);
            }
        }
        assertThat(web.requests)
                .extracting(request -> request.headers().getFirst("Cookie"))
                .containsExactly(null, "visitor=7", null, null);
    }

    @ParameterizedTest
    @CsvSource({
        "401,PAYWALLED",
        "402,PAYWALLED",
        "403,BLOCKED",
        "429,BLOCKED",
        "451,BLOCKED",
        "404,MISSING",
        "410,MISSING",
        "206,UNREACHABLE",
        "500,UNREACHABLE",
        "504,TIMED_OUT"
    })
    void aStatusIsANamedStateAndItsBodyIsNeverText(int status, State expected) {
        Source page = allowed(web.serve("mill.example/a", exchange -> {
            exchange.sendResponseHeaders(status, 0);
            exchange.getResponseBody().write(NOTICE.getBytes(UTF_8));
        }));

        assertThat(state(page)).isEqualTo(expected);
        assertThat(page.text()).isEmpty();
    }

    @Test
    void aPageKeepsTheUrlThatWasCitedAndIsPublishedByWhoeverServedIt() {
        String served = web.serve("blog.example/post", html("""
                <html><head><link rel="canonical" href="https://norrowire.example/a"><meta property="og:url" content="https://norrowire.example/a">
                <meta property="og:site_name" content="Norrowire"></head><body><p>The Orrin mill grinds barley.</p></body></html>"""));
        String cited = web.serve("short.example/x", redirect(served));

        Source page = allowed(cited);

        assertThat(page.imprint())
                .extracting(Imprint::url, Imprint::domain, Imprint::outlet)
                .containsExactly(cited, "blog.example", null);
        assertThat(requireNonNull(page.availability()).fetchedFrom()).isEqualTo(served);
    }

    @Test
    void aBodyThatIsCutShortIsNotAPage() {
        Source page = allowed(web.serve("mill.example/a", exchange -> {
            exchange.sendResponseHeaders(200, 1000);
            exchange.getResponseBody().write(NOTICE.getBytes(UTF_8));
            exchange.getResponseBody().close();
        }));

        assertThat(state(page)).isEqualTo(State.UNREACHABLE);
    }

    @Test
    void robotsTxtBindsTheLinksThatAreFollowedAndNotTheUrlsThatWereGiven() {
        web.serve("mill.example/robots.txt", "User-agent: sillok\nCrawl-delay: 600\nDisallow: /private");
        web.serve("down.example/robots.txt", status(500));
        String closed = web.serve("mill.example/private", NOTICE);
        List<String> links = List.of(
                web.serve("mill.example/open", NOTICE),
                web.serve("bare.example/a", NOTICE),
                closed,
                web.serve("short.example/x", redirect(closed)),
                web.serve("down.example/a", NOTICE));
        web.allow(how);

        try (Visit visit = visit()) {
            assertThat(visit.follow(links))
                    .extracting(Fetches::state)
                    .containsExactly(null, null, State.BLOCKED, State.BLOCKED, State.UNREACHABLE);
        }
        assertThat(web.asked()).doesNotContain(closed).doesNotHaveDuplicates();
        assertThat(allowed(closed).text()).isEqualTo(NOTICE);
    }
}
