package dev.sillok.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpHandler;
import com.sun.net.httpserver.HttpServer;
import dev.sillok.input.fetch.Fetching;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.ConnectException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.Socket;
import java.net.SocketAddress;
import java.net.UnknownHostException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Predicate;
import javax.net.SocketFactory;
import okhttp3.Dns;

/** A fictional web, with all of its sites on one loopback server. Its sockets connect to that server and to nothing else. */
final class LoopbackWeb implements AutoCloseable {
    record Asked(String url, Headers headers) {}

    final List<Asked> requests = new CopyOnWriteArrayList<>();
    final List<String> lookups = new CopyOnWriteArrayList<>();

    /** Every connection that was tried, whether or not it was let through. */
    final List<SocketAddress> connections = new CopyOnWriteArrayList<>();

    /** Opens when the web closes, for a page that never ends. */
    final CountDownLatch closing = new CountDownLatch(1);

    volatile Dns names = name -> List.of(InetAddress.getLoopbackAddress());

    private final Map<String, HttpHandler> pages = new ConcurrentHashMap<>();
    private final Set<String> hosts = ConcurrentHashMap.newKeySet();
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final HttpServer server;

    LoopbackWeb() {
        try {
            server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 100);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        server.setExecutor(threads);
        server.createContext("/", exchange -> {
            try (exchange) {
                String site = "http://" + exchange.getRequestHeaders().getFirst("Host");
                requests.add(new Asked(site + exchange.getRequestURI(), exchange.getRequestHeaders()));
                pages.getOrDefault(site + exchange.getRequestURI().getPath(), status(404))
                        .handle(exchange);
            }
        });
        server.start();
    }

    /** For a test with no web: no name is known, and no connection is made. */
    static void cutOff(Fetching how) {
        how.network(
                name -> {
                    throw new UnknownHostException(name);
                },
                new Fence(address -> false));
    }

    /** Leaves the guard as it is by default. */
    void connect(Fetching how) {
        how.network(
                name -> {
                    lookups.add(name);
                    return names.lookup(name);
                },
                new Fence(address -> connections.add(address) && address.equals(server.getAddress())));
    }

    /** Allows each site that has a page by now. */
    void allow(Fetching how) {
        connect(how);
        hosts.forEach(how::allow);
    }

    /** @param place as {@code mill.example/notice} */
    String url(String place) {
        return "http://" + place.replaceFirst("/", ":" + server.getAddress().getPort() + "/");
    }

    String serve(String place, HttpHandler page) {
        hosts.add(place.substring(0, place.indexOf('/')));
        pages.put(url(place), page);
        return url(place);
    }

    String serve(String place, String text) {
        return serve(place, text(text));
    }

    List<String> asked() {
        return requests.stream().map(Asked::url).toList();
    }

    static HttpHandler text(String text) {
        return body(text.getBytes(UTF_8), "Content-Type", "text/plain; charset=utf-8");
    }

    static HttpHandler html(String html) {
        return body(html.getBytes(UTF_8), "Content-Type", "text/html; charset=utf-8");
    }

    static HttpHandler body(byte[] bytes, String header, String value) {
        return exchange -> {
            exchange.getResponseHeaders().add(header, value);
            exchange.sendResponseHeaders(200, bytes.length);
            exchange.getResponseBody().write(bytes);
        };
    }

    static HttpHandler status(int status) {
        return exchange -> exchange.sendResponseHeaders(status, -1);
    }

    static HttpHandler status(int status, String header, String value) {
        return exchange -> {
            exchange.getResponseHeaders().add(header, value);
            exchange.sendResponseHeaders(status, -1);
        };
    }

    static HttpHandler redirect(String url) {
        return status(302, "Location", url);
    }

    @Override
    public void close() {
        closing.countDown();
        server.stop(0);
        threads.shutdownNow();
    }

    private static final class Fence extends SocketFactory {
        private final Predicate<SocketAddress> gate;

        Fence(Predicate<SocketAddress> gate) {
            this.gate = gate;
        }

        @Override
        public Socket createSocket() {
            return new Socket(Proxy.NO_PROXY) {
                @Override
                public void connect(SocketAddress address, int timeout) throws IOException {
                    if (!gate.test(address)) {
                        throw new ConnectException("not this test's server");
                    }
                    super.connect(address, timeout);
                }
            };
        }

        @Override
        public Socket createSocket(String host, int port) throws IOException {
            throw new ConnectException();
        }

        @Override
        public Socket createSocket(String host, int port, InetAddress from, int fromPort) throws IOException {
            throw new ConnectException();
        }

        @Override
        public Socket createSocket(InetAddress host, int port) throws IOException {
            throw new ConnectException();
        }

        @Override
        public Socket createSocket(InetAddress host, int port, InetAddress from, int fromPort) throws IOException {
            throw new ConnectException();
        }
    }
}
