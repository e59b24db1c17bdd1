package dev.sillok.input.fetch;

import com.google.common.net.HostAndPort;
import dev.sillok.ledger.Refusal;
import java.time.Duration;
import java.util.HashSet;
import java.util.Set;
import javax.net.SocketFactory;
import okhttp3.Dns;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;

/** Whether and how pages are fetched. By default they are, from public addresses only, and nothing is searched. */
public final class Fetching {
    final Set<HostAndPort> allowed = new HashSet<>();
    boolean offline;

    @Nullable
    HttpUrl searxng;

    @Nullable
    String contact;

    Duration timeout = Duration.ofSeconds(30);
    /** Null for the system's, so that a run which fetches nothing loads no client. */
    @Nullable
    Dns resolver;

    SocketFactory sockets = SocketFactory.getDefault();

    /** Nothing is fetched or searched, and each URL stays a source that is named as not fetched. */
    public Fetching offline() {
        offline = true;
        return this;
    }

    /** Lets a host be reached though it is not public. It is spelt as in the URLs, with a port if only that is meant. */
    public Fetching allow(String host) {
        try {
            HostAndPort given = HostAndPort.fromString(host.strip());
            String name = new HttpUrl.Builder()
                    .scheme("http")
                    .host(given.getHost())
                    .build()
                    .host();
            allowed.add(given.hasPort() ? HostAndPort.fromParts(name, given.getPort()) : HostAndPort.fromHost(name));
            return this;
        } catch (IllegalArgumentException e) {
            throw new Refusal("--allow-host: expected HOST or HOST:PORT, such as wiki.internal or 127.0.0.1:8080");
        }
    }

    /** The SearXNG server that a followed claim's searches go to. It may be private; what it finds may not. */
    public Fetching searxng(String url) {
        try {
            searxng = Guard.checked(HttpUrl.parse(url));
            return this;
        } catch (Unfetched e) {
            throw new Refusal("--searxng: " + e.why().detail());
        }
    }

    /** An email address or a URL for the {@code User-Agent}. Some sites serve no program that gives none. */
    public Fetching contact(String address) {
        if (!address.strip().matches("[ -~&&[^()\\\\]]{1,200}")) {
            throw new Refusal(
                    "--contact: expected an email address or a URL, in up to 200 ASCII characters and with no brackets");
        }
        contact = address.strip();
        return this;
    }

    /** For each page, from its first look-up to its last byte. */
    public Fetching timeoutSeconds(int seconds) {
        if (seconds < 1 || seconds > 600) {
            throw new Refusal("--fetch-timeout: expected a number from 1 to 600");
        }
        timeout = Duration.ofSeconds(seconds);
        return this;
    }

    /** In place of the system's resolver and sockets. What the resolver answers is checked all the same. */
    public Fetching network(Dns names, SocketFactory connections) {
        resolver = names;
        sockets = connections;
        return this;
    }

    public boolean isOffline() {
        return offline;
    }
}
