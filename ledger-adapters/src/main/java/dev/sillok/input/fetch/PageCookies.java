package dev.sillok.input.fetch;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import okhttp3.Cookie;
import okhttp3.CookieJar;
import okhttp3.HttpUrl;

/** The cookies of one page's redirects. Publishers set one, and redirect until it comes back. */
final class PageCookies implements CookieJar {
    private static final int MOST = 50;

    private final Map<List<String>, Cookie> kept = new LinkedHashMap<>();

    @Override
    public void saveFromResponse(HttpUrl url, List<Cookie> cookies) {
        cookies.stream()
                .filter(cookie -> (cookie.name() + cookie.value()).matches("[ -~]{1,4096}"))
                .forEach(cookie -> kept.put(List.of(cookie.name(), cookie.domain(), cookie.path()), cookie));
    }

    @Override
    public List<Cookie> loadForRequest(HttpUrl url) {
        return kept.values().stream()
                .filter(cookie -> cookie.matches(url) && cookie.expiresAt() > System.currentTimeMillis())
                .limit(MOST)
                .toList();
    }
}
