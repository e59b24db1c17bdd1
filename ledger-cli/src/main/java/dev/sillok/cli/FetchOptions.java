package dev.sillok.cli;

import dev.sillok.input.fetch.Fetching;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of every command that may fetch a page. */
final class FetchOptions {
    @Option(names = "--offline", description = "Fetch nothing. A URL with no saved copy is named as not fetched.")
    boolean offline;

    @Option(
            names = "--allow-host",
            paramLabel = "HOST",
            description = "A host, or HOST:PORT, that may be fetched from though it is not public. May be repeated.")
    List<String> allowed = new ArrayList<>();

    @Option(names = "--fetch-timeout", paramLabel = "SECONDS", description = "For each page (default: 30).")
    @Nullable
    Integer timeout;

    @Option(
            names = "--searxng",
            paramLabel = "URL",
            description = "The SearXNG server for a followed trace's searches.")
    @Nullable
    String searxng;

    @Option(
            names = "--contact",
            paramLabel = "ADDRESS",
            description = "An email address or a URL, which each request gives the site in its User-Agent.")
    @Nullable
    String contact;

    void configure(Fetching how) {
        if (offline) {
            how.offline();
        }
        allowed.forEach(how::allow);
        Optional.ofNullable(timeout).ifPresent(how::timeoutSeconds);
        Optional.ofNullable(searxng).ifPresent(how::searxng);
        Optional.ofNullable(contact).ifPresent(how::contact);
    }
}
