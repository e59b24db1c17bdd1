package dev.sillok.check.judge;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.sillok.ledger.transparency.Hash;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CopyOnWriteArraySet;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** Plays a model hub as Hugging Face does it: the weights lie behind a redirect that names their hash. */
final class LoopbackHub implements AutoCloseable {
    static final String MODEL = "fictional/tiny";
    static final String COMMIT = "c".repeat(40);

    /** What goes wrong with the weights. */
    enum Fault {
        NONE,
        ALTERED,
        CUT,
        STALLED,
        MISSING,
        SERVER_ERROR,
        ENDLESS_REDIRECT
    }

    final Map<String, byte[]> files;
    final List<String> requests = new CopyOnWriteArrayList<>();
    final CompletableFuture<Void> stalled = new CompletableFuture<>();
    final CompletableFuture<Void> resume = new CompletableFuture<>();
    volatile Fault fault = Fault.NONE;

    /** Whether the fault passes after one request. */
    volatile boolean once;

    /** The byte from which the weights were asked for, each time. */
    final List<Integer> starts = new CopyOnWriteArrayList<>();

    final Set<String> tokens = new CopyOnWriteArraySet<>();

    private final HttpServer server;
    private final HttpServer storage;
    private final ExecutorService threads = Executors.newCachedThreadPool();

    LoopbackHub(TinyModel model) throws IOException {
        files = new ConcurrentHashMap<>(model.files());
        server = HttpServer.create(new InetSocketAddress(InetAddress.getByName("127.0.0.1"), 0), 0);
        server.createContext("/", this::resolve);
        storage = HttpServer.create(new InetSocketAddress(InetAddress.getByName("127.0.0.1"), 0), 0);
        storage.createContext("/", this::sendWeights);
        for (HttpServer each : List.of(server, storage)) {
            each.setExecutor(threads);
            each.start();
        }
    }

    URI address() {
        return URI.create("http://127.0.0.1:" + server.getAddress().getPort() + "/");
    }

    private void resolve(HttpExchange exchange) throws IOException {
        try (exchange) {
            String path = exchange.getRequestURI().getPath();
            requests.add(path);
            tokens.add("hub " + exchange.getRequestHeaders().getFirst("Authorization"));
            String file = path.substring(path.lastIndexOf('/') + 1);
            exchange.getResponseHeaders().add("X-Repo-Commit", COMMIT);
            if (file.equals(Model.WEIGHTS)) {
                exchange.getResponseHeaders().add("X-Linked-ETag", "\"" + Hash.of(files.get(file)) + "\"");
                redirect(exchange);
            } else {
                exchange.sendResponseHeaders(200, 0);
                exchange.getResponseBody().write(files.get(file));
            }
        }
    }

    private void sendWeights(HttpExchange exchange) throws IOException {
        try (exchange) {
            tokens.add("storage " + exchange.getRequestHeaders().getFirst("Authorization"));
            String range = exchange.getRequestHeaders().getFirst("Range");
            int start = range == null ? 0 : Integer.parseInt(range.replaceAll("\\D", ""));
            starts.add(start);
            Fault now = fault;
            fault = once ? Fault.NONE : now;
            byte[] weights = files.get(Model.WEIGHTS);
            switch (now) {
                case MISSING -> exchange.sendResponseHeaders(404, -1);
                case SERVER_ERROR -> exchange.sendResponseHeaders(503, -1);
                case ENDLESS_REDIRECT -> redirect(exchange);
                default -> {
                    if (start == 0 || now == Fault.STALLED) {
                        sendInHalves(exchange, weights.clone(), now);
                    } else if (start < weights.length) {
                        exchange.sendResponseHeaders(206, weights.length - start);
                        exchange.getResponseBody().write(weights, start, weights.length - start);
                    } else {
                        exchange.sendResponseHeaders(416, -1);
                    }
                }
            }
        }
    }

    private void sendInHalves(HttpExchange exchange, byte[] body, Fault fault) throws IOException {
        int half = body.length / 2;
        exchange.sendResponseHeaders(200, body.length);
        exchange.getResponseBody().write(body, 0, half);
        exchange.getResponseBody().flush();
        switch (fault) {
            case CUT -> throw new IOException("the connection drops");
            case ALTERED -> body[half] ^= 1;
            case STALLED -> {
                stalled.complete(null);
                resume.join();
            }
            default -> {}
        }
        exchange.getResponseBody().write(body, half, body.length - half);
    }

    private void redirect(HttpExchange exchange) throws IOException {
        exchange.getResponseHeaders()
                .add("Location", "http://127.0.0.1:" + storage.getAddress().getPort() + "/weights");
        exchange.sendResponseHeaders(302, -1);
    }

    @Override
    public void close() {
        resume.complete(null);
        server.stop(0);
        storage.stop(0);
        threads.shutdown();
    }
}
