package dev.sillok.snapshot;

import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Tells when two URLs name one page. */
public final class Pages {
    private static final Pattern WEB = Pattern.compile("(?i)https?://");
    private static final Pattern URL =
            Pattern.compile("(?i)(?:https?://)?(?:www\\.)?([^/?#]*)([^?#]*?)/?(?:\\?([^#]*))?(?:#.*)?", Pattern.DOTALL);
    private static final Pattern TRACKING = Pattern.compile("(?i)(?:utm_\\w+|fbclid|gclid|mc_[ce]id|igshid)=.*|");

    private Pages() {}

    /** Whether it is meant as the address of a page that can be fetched, well-formed or not. */
    public static boolean isWeb(String name) {
        return WEB.matcher(name).lookingAt();
    }

    /** The URL without its scheme, {@code www.}, last slash, tracking parameters and fragment. */
    public static Optional<String> key(String url) {
        Matcher parts = URL.matcher(url.strip());
        if (!parts.matches()) {
            return Optional.empty();
        }
        String query = Stream.ofNullable(parts.group(3))
                .flatMap(all -> Stream.of(all.split("&", -1)))
                .filter(TRACKING.asMatchPredicate().negate())
                .collect(Collectors.joining("&"));
        return Optional.of(
                        parts.group(1).toLowerCase(Locale.ROOT) + parts.group(2) + (query.isEmpty() ? "" : "?" + query))
                .filter(page -> !page.isEmpty());
    }
}
