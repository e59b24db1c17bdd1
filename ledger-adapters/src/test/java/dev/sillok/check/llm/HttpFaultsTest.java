package dev.sillok.check.llm;

import static dev.sillok.check.llm.LoopbackModel.KEY;
import static dev.sillok.check.llm.LoopbackModel.says;
import static dev.sillok.check.llm.LoopbackModel.status;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.sillok.circuit.Call;
import dev.sillok.circuit.Call.Outcome;
import dev.sillok.circuit.Call.Usage;
import dev.sillok.circuit.CallFailure;
import dev.sillok.circuit.Recording;
import dev.sillok.ledger.Content;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Servers that are busy, slow or wrong. */
class HttpFaultsTest extends Routes {

    @OnEachRoute
    void retryAfterIsHonouredInSecondsAndAsADate(RouteName route) {
        server.then(
                status(429, "Retry-After", "7"),
                status(429, "Retry-After", "Tue, 04 Mar 2031 10:00:42 GMT"),
                says("{}"));
        assertThat(ask(route))
                .extracting(Call::outcome, Call::status, Call::reply)
                .containsExactly(
                        tuple(Outcome.RATE_LIMITED, 429, null),
                        tuple(Outcome.RATE_LIMITED, 429, null),
                        tuple(Outcome.ANSWERED, null, Content.of("{}")));
        assertThat(waits).containsExactly(Duration.ofSeconds(7), Duration.ofSeconds(42));
    }

    @ParameterizedTest
    @ValueSource(strings = {"61", "99999999999999999999999", "Wed, 05 Mar 2031 10:00:00 GMT"})
    void aServerThatAsksForALongWaitIsLeftAlone(String wait) {
        server.then(status(429, "Retry-After", wait));
        assertThat(failure(RouteName.COMPATIBLE).calls()).hasSize(1);
        assertThat(waits).isEmpty();
    }

    @OnEachRoute
    void aFailingServerGetsThreeAttemptsAndNoHiddenOne(RouteName route) {
        server.then(status(503, "Retry-After", "0"), status(500, "Retry-After", "soon"), status(529));
        assertThat(failure(route).calls()).extracting(Call::status).containsExactly(503, 500, 529);
        assertThat(waits).containsExactly(Duration.ZERO, Duration.ofSeconds(2));
    }

    @OnEachRoute
    void aDroppedConnectionIsTriedAgainAsACallOfItsOwn(RouteName route) {
        server.then(status(500), (request, exchange) -> exchange.close(), says("{}"));
        assertThat(ask(route))
                .extracting(Call::outcome)
                .containsExactly(Outcome.FAILED, Outcome.FAILED, Outcome.ANSWERED);
    }

    @OnEachRoute
    void aWrongKeyIsTriedOnceAndNotRepeated(RouteName route) {
        server.then(status(401));
        CallFailure failure = failure(route);
        assertThat(failure).hasMessageContaining("HTTP 401: check the key");
        assertThat(failure.calls()).extracting(Call::reply).containsExactly((Content) null);
    }

    @ParameterizedTest
    @CsvSource({
        "ANTHROPIC, 400, Your credit balance is too low to access the API",
        "OPENAI, 429, insufficient_quota",
        "COMPATIBLE, 402, Pay"
    })
    void anAccountWithNoCreditIsNamedAndLeftAloneForAWhile(RouteName route, int status, String message) {
        server.then(LoopbackModel.error(status, message), says("{}"));
        var now = new AtomicReference<>(Instant.EPOCH);
        var connection = new Connection(route, "heron-2", server.url(), timeout, 500, environment);

        try (var caller = new ModelCaller(connection, Recording.NONE, new Backoff(now::get, waits::add))) {
            for (int claim = 0; claim < 3; claim++) {
                assertThatThrownBy(() -> caller.ask(PROMPT, reply -> reply))
                        .hasMessageEndingWith("the account has run out of credit or quota");
            }
            assertThat(server.requests).hasSize(1);

            now.set(Instant.EPOCH.plusSeconds(300));
            assertThat(caller.ask(PROMPT, reply -> reply).answer()).isEqualTo("{}");
        }
    }

    @Test
    void aReasoningModelGetsItsLimitUnderTheNameThatItAsksFor() {
        server.always(request -> request.body().has("max_tokens")
                ? LoopbackModel.error(400, "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead.")
                : says("{}"));

        assertThat(ask(RouteName.COMPATIBLE)).extracting(Call::status).containsExactly(400, null);
        assertThat(server.requests.get(1).body().path("max_completion_tokens").asInt())
                .isEqualTo(500);
    }

    @OnEachRoute
    void aRedirectIsNotFollowed(RouteName route) {
        try (var elsewhere = new LoopbackModel()) {
            for (int status : List.of(302, 307)) {
                server.requests.clear();
                server.then(status(status, "Location", elsewhere.url() + "/messages"));
                assertThat(failure(route)).hasMessageContaining("redirects are not followed");
            }
            assertThat(elsewhere.requests).isEmpty();
        }
    }

    @OnEachRoute
    void aServerThatStallsBeforeOrWithinItsReplyTimesOut(RouteName route) {
        timeout = Duration.ofMillis(700);
        server.then(LoopbackModel.hangs(), (request, exchange) -> {
            exchange.sendResponseHeaders(200, 0);
            exchange.getResponseBody().write('{');
            exchange.getResponseBody().flush();
            new CountDownLatch(1).await();
        });
        for (int stall = 0; stall < 2; stall++) {
            assertThatThrownBy(() -> ask(route))
                    .isInstanceOfSatisfying(
                            CallFailure.class,
                            failure -> assertThat(failure.calls())
                                    .extracting(Call::outcome, Call::usage)
                                    .containsExactly(tuple(Outcome.TIMED_OUT, Usage.UNKNOWN)));
        }
    }

    @OnEachRoute
    void anEndlessReplyIsDroppedAtTheLimit(RouteName route) {
        server.then((request, exchange) -> {
            exchange.sendResponseHeaders(200, 0);
            while (true) {
                exchange.getResponseBody().write(new byte[1 << 16]);
            }
        });
        assertThat(failure(route)).hasMessageContaining("8 MiB");
    }

    @OnEachRoute
    void aPageThatIsNoModelsReplyIsNotKept(RouteName route) {
        for (String page : List.of("<html>" + KEY, "{\"error\": \"" + KEY + "\"}", "[]", "")) {
            server.requests.clear();
            server.then(LoopbackModel.raw(page));
            assertThat(failure(route).calls())
                    .extracting(Call::outcome, Call::reply)
                    .containsExactly(tuple(Outcome.FAILED, null));
        }
    }

    @OnEachRoute
    void noCallRestsOnAConnectionThatTheServerMayHaveDropped(RouteName route) {
        Set<InetSocketAddress> sockets = ConcurrentHashMap.newKeySet();
        server.always(asked -> (request, exchange) -> {
            sockets.add(exchange.getRemoteAddress());
            says("{}").send(request, exchange);
        });
        var connection = new Connection(route, "heron-2", server.url(), timeout, 500, environment);

        try (var caller = ModelCaller.open(connection, Recording.NONE)) {
            caller.ask(PROMPT, reply -> reply);
            caller.ask(PROMPT, reply -> reply);
        }

        assertThat(sockets).hasSize(2);
    }
}
