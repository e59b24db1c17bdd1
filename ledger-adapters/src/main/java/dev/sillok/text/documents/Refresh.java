package dev.sillok.text.documents;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;

/** A {@code meta} refresh that sends the reader to another page. */
public final class Refresh {
    /** A longer wait is for a page that was read, such as one that logs its reader out. */
    private static final int LONGEST_SECONDS = 30;

    private static final int HEAD_BYTES = 65_536;
    private static final Pattern CONTENT = Pattern.compile(
            "(?is)\\s*+(\\d{1,9}+)[\\d.]*+(?:\\s*+[;,]|\\s)\\s*+(?:url\\s*+=\\s*+)?+(?:'([^']++)'?|\"([^\"]++)\"?|(\\S.*+)).*+");

    private Refresh() {}

    /** Where a page that came from this URL leads, as it is written or under the page's own base. */
    public static Optional<String> of(byte[] bytes, @Nullable String contentType, String url) {
        String head = new String(bytes, 0, Math.min(bytes.length, HEAD_BYTES), UTF_8);
        boolean html =
                contentType == null || contentType.toLowerCase(Locale.ROOT).contains("html");
        if (!html || !head.toLowerCase(Locale.ROOT).contains("refresh")) {
            return Optional.empty();
        }
        return of(new Tags(Jsoup.parse(head, url)), url);
    }

    /** One in {@code noscript} is not for a browser, and one that names the page itself only reloads it. */
    static Optional<String> of(Tags tags, @Nullable String url) {
        for (Element meta : tags.having("http-equiv")) {
            Matcher content = CONTENT.matcher(meta.attr("content"));
            if (meta.attr("http-equiv").strip().equalsIgnoreCase("refresh")
                    && meta.closest("noscript, template") == null
                    && content.matches()
                    && Integer.parseInt(content.group(1)) <= LONGEST_SECONDS) {
                String written = content.group(content.group(2) != null ? 2 : content.group(3) != null ? 3 : 4)
                        .strip();
                String whole = meta.attr("href", written).absUrl("href");
                boolean reloads = written.startsWith("#") || whole.equals(url);
                return reloads ? Optional.empty() : Optional.of(whole.isEmpty() ? written : whole);
            }
        }
        return Optional.empty();
    }
}
