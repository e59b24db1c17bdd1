package dev.sillok.bench.interfaces;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.regex.Pattern;

/** Plays a language model on loopback for {@code extract}. It answers at once, so that only Sillok's share is timed. */
final class StandInModel implements AutoCloseable {
    private static final Pattern REPAIR = Pattern.compile("Repairs to the (\\w+ \\w+) cost (\\d+ crowns)");

    private final HttpServer server;

    StandInModel() throws IOException {
        System.setProperty("sun.net.httpserver.nodelay", "true");
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", StandInModel::answer);
        server.start();
    }

    String url() {
        return "http://127.0.0.1:" + server.getAddress().getPort() + "/v1";
    }

    private static void answer(HttpExchange exchange) throws IOException {
        try (exchange) {
            ObjectNode said = Workload.JSON.createObjectNode();
            var claims = said.putArray("claims");
            String prompt = Workload.JSON
                    .readTree(exchange.getRequestBody())
                    .at("/messages/1/content")
                    .asText();
            REPAIR.matcher(Workload.JSON.readTree(prompt).get("text").asText())
                    .results()
                    .forEach(fact -> claims.addObject()
                            .put("quote", fact.group())
                            .put("subject", fact.group(1))
                            .put("relation", "repair_cost")
                            .put("object", fact.group(2))
                            .put("valid_from", "")
                            .put("valid_to", "")
                            .put("speaker", "")
                            .put("role", "addressee")
                            .put("modality", "stated")
                            .put("polarity", "affirm")
                            .putArray("scope"));
            byte[] reply = """
                    {"id": "1", "object": "chat.completion", "created": 1, "model": "reader",
                     "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": %s}}]}
                    """.formatted(Workload.JSON.writeValueAsString(said.toString()))
                    .getBytes(UTF_8);
            exchange.getResponseHeaders().add("Content-Type", "application/json");
            exchange.sendResponseHeaders(200, reply.length);
            exchange.getResponseBody().write(reply);
        }
    }

    @Override
    public void close() {
        server.stop(0);
    }
}
