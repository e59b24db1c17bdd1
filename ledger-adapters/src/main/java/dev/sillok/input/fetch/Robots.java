package dev.sillok.input.fetch;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Suppliers;
import crawlercommons.robots.BaseRobotRules;
import crawlercommons.robots.SimpleRobotRulesParser;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Supplier;
import okhttp3.HttpUrl;

/** Keeps the links that Sillok chooses for itself to each site's robots.txt, as RFC 9309 has it. */
final class Robots {
    private static final int BYTES_READ = 500 << 10;

    private final Map<HttpUrl, Supplier<Consumer<HttpUrl>>> sites = new ConcurrentHashMap<>();
    private final Client client;

    Robots(Client client) {
        this.client = client;
    }

    /** @throws Unfetched if the site keeps robots from this URL, or cannot say */
    void check(HttpUrl url) {
        sites.computeIfAbsent(requireNonNull(url.resolve("/robots.txt")), file -> Suppliers.memoize(() -> read(file)))
                .get()
                .accept(url);
    }

    private Consumer<HttpUrl> read(HttpUrl file) {
        try {
            byte[] bytes = client.get(file.toString(), any -> {}).bytes();
            var parser = new SimpleRobotRulesParser();
            parser.setMaxCrawlDelay(Long.MAX_VALUE); // Left alone, it reads a long delay as a ban.
            BaseRobotRules rules = parser.parseContent(
                    file.toString(),
                    Arrays.copyOf(bytes, Math.min(bytes.length, BYTES_READ)),
                    "text/plain",
                    List.of(Client.NAME.toLowerCase(Locale.ROOT)));
            return url -> {
                if (!rules.isAllowed(url.toString())) {
                    throw new Unfetched(Visit.KEPT_OUT);
                }
            };
        } catch (Unfetched e) {
            return switch (e.why().state()) {
                case MISSING, BLOCKED, PAYWALLED, EMPTY -> url -> {};
                case REFUSED ->
                    url -> {
                        throw new Unfetched(e.why());
                    };
                default ->
                    url -> {
                        throw new Unfetched(
                                e.why().state(),
                                "its site's robots.txt: " + e.why().detail());
                    };
            };
        }
    }
}
