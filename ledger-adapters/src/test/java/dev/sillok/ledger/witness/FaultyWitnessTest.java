package dev.sillok.ledger.witness;

import static dev.sillok.ledger.witness.WitnessTest.assertFails;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpHandler;
import com.sun.net.httpserver.HttpServer;
import dev.sillok.ledger.transparency.VerifierKey;
import dev.sillok.ledger.witness.WitnessFailure.Kind;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.URI;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FaultyWitnessTest {
    private static final VerifierKey KEY =
            new VerifierKey("witness.example/one", VerifierKey.Type.COSIGNER, FictionalLog.KEY.publicKey());
    private static final FictionalLog LOG = new FictionalLog("abcdefghij");
    private static final String ESCAPES = "\033[2J\r\u009b\u202e";

    private final AtomicInteger requests = new AtomicInteger();
    private HttpServer server;

    @BeforeEach
    void start() throws IOException {
        server = HttpServer.create(new InetSocketAddress("127.0.0.1", 0), 0);
        server.start();
    }

    @AfterEach
    void stop() {
        server.stop(0);
    }

    @ParameterizedTest
    @CsvSource({
        "200, BAD_ANSWER, no valid cosignature",
        "202, REFUSED, did not answer as a witness does",
        "400, REFUSED, invalid",
        "403, REFUSED, trust the key",
        "404, REFUSED, does not know the log",
        "405, REFUSED, check the URL",
        "409, BAD_ANSWER, no size to start from",
        "422, REFUSED, invalid",
        "429, UNAVAILABLE, busy",
        "503, UNAVAILABLE, try again later"
    })
    void everyStatusIsExplainedWithoutTheServersRawText(int status, Kind kind, String words) {
        var witness = answering(exchange -> send(exchange, status, ESCAPES.repeat(1000)));

        assertFails(() -> LOG.cosignedBy(witness), kind, words);
    }

    @ParameterizedTest
    @ValueSource(strings = {"0\n", "-1\n", "03\n", "3", "9223372036854775808\n", "99999999999999999999\n"})
    void aConflictNeedsANewAndWellFormedSize(String body) {
        var witness = answering(exchange -> send(exchange, 409, body));

        assertFails(() -> LOG.cosignedBy(witness), Kind.BAD_ANSWER, "no size to start from");
        assertThat(requests).hasValue(1);
    }

    @Test
    void conflictsAreFollowedOnlySoOften() {
        var witness = answering(exchange -> send(exchange, 409, requests.get() + "\n"));

        assertFails(() -> LOG.cosignedBy(witness), Kind.UNAVAILABLE, "another size");
        assertThat(requests).hasValue(Witness.MAX_REQUESTS);
    }

    @Test
    void aRepeatedConflictAtOurOwnSizeIsAFork() {
        var witness = answering(exchange -> send(exchange, 409, "10\n"));

        assertFails(() -> LOG.cosignedBy(witness), Kind.DIVERGED, "fork");
    }

    @Test
    void aRedirectIsNotFollowed() {
        var witness = answering(exchange -> {
            exchange.getResponseHeaders().set("Location", "/elsewhere");
            send(exchange, 307, "moved");
        });

        assertFails(() -> LOG.cosignedBy(witness), Kind.REFUSED, "redirects");
        assertThat(requests).hasValue(1);
    }

    @Test
    void anInterruptEndsTheWaitAndIsKept() {
        Thread caller = Thread.currentThread();
        var witness = answering(exchange -> caller.interrupt());

        assertFails(() -> LOG.cosignedBy(witness), Kind.UNAVAILABLE, "interrupted");
        assertThat(Thread.interrupted()).isTrue();
    }

    @Test
    void aDroppedConnectionIsReported() {
        var witness = answering(HttpExchange::close);

        assertFails(() -> LOG.cosignedBy(witness), Kind.UNAVAILABLE, "no usable answer");
    }

    @Test
    void aPortWhereNothingListensIsReported() throws IOException {
        try (var held = new Socket()) {
            held.bind(new InetSocketAddress("127.0.0.1", 0));
            var witness = new Witness(url(held.getLocalPort()), KEY);

            // Some systems refuse such a connection and others let it time out.
            assertFails(() -> LOG.cosignedBy(witness), Kind.UNAVAILABLE, ":" + held.getLocalPort());
        }
    }

    private Witness answering(HttpHandler handler) {
        server.createContext("/", exchange -> {
            requests.incrementAndGet();
            exchange.getRequestBody().readAllBytes();
            handler.handle(exchange);
        });
        return new Witness(url(server.getAddress().getPort()), KEY);
    }

    private static URI url(int port) {
        return URI.create("http://127.0.0.1:" + port);
    }

    private static void send(HttpExchange exchange, int status, String text) throws IOException {
        try (exchange) {
            byte[] body = text.getBytes(UTF_8);
            exchange.sendResponseHeaders(status, body.length);
            exchange.getResponseBody().write(body);
        }
    }
}
