package dev.sillok.snapshot;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.net.IDN;
import java.net.URLDecoder;
import java.text.Normalizer;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Tells when two URLs name one page. */
public final class Pages {
    private static final Pattern WEB = Pattern.compile("(?i)https?://");
    private static final Pattern URL = Pattern.compile(
            "(?is)(?:https?://)?(?:www\\.|dx\\.(?=doi\\.org/))?(?<host>[^/?#]*?)\\.?(?::(?:80|443))?(?=[/?#]|\\z)"
                    + "(?<path>[^?#]*?)/?(?:\\?(?<query>[^#]*+))?(?:#.*)?");
    private static final Pattern TRACKING =
            Pattern.compile("(?i)(?:utm_\\w+|fbclid|gclid|msclkid|srsltid|mc_[ce]id|igshid)=.*|");

    /** An application's page, as in {@code #/plans} and {@code #!plans}, up to any anchor or text directive in it. */
    private static final Pattern ROUTE = Pattern.compile("#(?:!/?|/)(?<page>(?:(?!:~:|\\?id=[^&]*+$)[^#])*+)");

    /** Not those of {@code # % & + / = ?}, which mean something else when they are written out. */
    private static final Pattern ESCAPES = Pattern.compile("(?i)(?:%(?!2[356BF]|3[DF])\\p{XDigit}{2})++");

    private static final Pattern ESCAPE = Pattern.compile("%\\p{XDigit}{2}");

    private Pages() {}

    /** Whether it is meant as the address of a page that can be fetched, well-formed or not. */
    public static boolean isWeb(String name) {
        return WEB.matcher(name).lookingAt();
    }

    /** One spelling of the URL, without its scheme, {@code www.}, last slash, tracking parameters and anchor. */
    public static Optional<String> key(String url) {
        Matcher parts = URL.matcher(url.strip());
        if (!parts.matches()) {
            return Optional.empty();
        }
        String host = host(parts.group("host").toLowerCase(Locale.ROOT));
        String path = decoded(parts.group("path"));
        String query = Stream.of(requireNonNullElse(parts.group("query"), "").split("&", -1))
                .filter(TRACKING.asMatchPredicate().negate())
                .map(parameter -> decoded(parameter.replace('+', ' ')))
                .sorted(comparing(parameter -> parameter.split("=", 2)[0]))
                .collect(joining("&"));
        return Optional.of(host
                        + (host.equals("doi.org") ? path.replace("%2F", "/").toLowerCase(Locale.ROOT) : path)
                        + (query.isEmpty() ? "" : "?" + query)
                        + route(url.strip())
                                .map(route -> "#/" + decoded(route.group(1).replaceFirst("/$", "")))
                                .orElse(""))
                .filter(page -> !page.isEmpty());
    }

    /** The URL without what only points into its page. A route stays. */
    public static String withoutAnchor(String url) {
        return url.split("#", 2)[0] + route(url).map(MatchResult::group).orElse("");
    }

    private static String host(String written) {
        try {
            return IDN.toASCII(written);
        } catch (IllegalArgumentException e) {
            return written; // No name that could be looked up, so it has no other spelling.
        }
    }

    private static Optional<MatchResult> route(String url) {
        Matcher route = ROUTE.matcher(url).region(Math.max(0, url.indexOf('#')), url.length());
        return route.lookingAt() && !route.group("page").isEmpty() ? Optional.of(route) : Optional.empty();
    }

    /** With the characters that its escapes stand for. Those that are not UTF-8 stay. */
    public static String decoded(String part) {
        String upper = ESCAPE.matcher(part).replaceAll(escape -> escape.group().toUpperCase(Locale.ROOT));
        String plain = ESCAPES.matcher(upper).replaceAll(escapes -> {
            String letters = URLDecoder.decode(escapes.group(), UTF_8);
            return Matcher.quoteReplacement(letters.contains("\uFFFD") ? escapes.group() : letters);
        });
        return Normalizer.normalize(plain, Normalizer.Form.NFC);
    }
}
