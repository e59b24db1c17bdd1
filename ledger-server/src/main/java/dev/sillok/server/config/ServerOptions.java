package dev.sillok.server.config;

import dev.sillok.ledger.Refusal;
import java.net.URI;
import java.time.Duration;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import java.util.function.Consumer;

/** Where a server listens, and how much it takes on. Not to be changed once it has started. */
public final class ServerOptions {
    public static final int PORT = 7455;
    public static final int QUEUE = 32;
    public static final int MEGABYTES = 32;
    public static final int GRACE_SECONDS = 5;

    private String host = "127.0.0.1";
    private int port = PORT;
    private final Set<URI> origins = new HashSet<>();
    private int queue = QUEUE;
    private int maxBytes = MEGABYTES * 1_000_000;
    private Duration grace = Duration.ofSeconds(GRACE_SECONDS);
    private Consumer<String> log = line -> {};

    public ServerOptions host(String address) {
        host = address;
        return this;
    }

    /** Zero takes any that is free. */
    public ServerOptions port(int number) {
        port = within("--port", number, 0, 65_535);
        return this;
    }

    /** An address by which clients reach the server, such as a proxy's. Other names are refused. */
    public ServerOptions origin(String url) {
        if (!url.matches("(?i)https?://([a-z0-9]([a-z0-9-]*+\\.?+)*+|\\[[0-9a-f:]+])(:\\d{1,5})?/?")) {
            throw new Refusal("--origin: expected a scheme and a host, such as https://sillok.example.org");
        }
        origins.add(URI.create(url.toLowerCase(Locale.ROOT).replaceFirst("/$", "")));
        return this;
    }

    /** How many runs may be unfinished at once. */
    public ServerOptions queue(int runs) {
        queue = within("--queue", runs, 1, 100_000);
        return this;
    }

    public ServerOptions maxMegabytes(int megabytes) {
        maxBytes = within("--max-upload", megabytes, 1, 500) * 1_000_000;
        return this;
    }

    /** How long a run in progress may go on once the server is told to stop. */
    public ServerOptions graceSeconds(int seconds) {
        grace = Duration.ofSeconds(within("--grace", seconds, 0, 3_600));
        return this;
    }

    public ServerOptions log(Consumer<String> listener) {
        log = listener;
        return this;
    }

    public String host() {
        return host;
    }

    public int port() {
        return port;
    }

    public Set<URI> origins() {
        return Set.copyOf(origins);
    }

    public int queue() {
        return queue;
    }

    public int maxBytes() {
        return maxBytes;
    }

    public Duration grace() {
        return grace;
    }

    public Consumer<String> log() {
        return log;
    }

    private static int within(String option, int value, int least, int most) {
        if (value < least || value > most) {
            throw new Refusal(option + ": expected a number from " + least + " to " + most);
        }
        return value;
    }
}
