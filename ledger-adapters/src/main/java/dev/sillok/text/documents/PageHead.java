package dev.sillok.text.documents;

import dev.sillok.snapshot.Pages;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jsoup.nodes.Comment;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.select.NodeFilter.FilterResult;
import org.jspecify.annotations.Nullable;

/** What a page declares about itself in its meta elements, links and JSON-LD. */
final class PageHead {
    private static final Pattern SAVED_FROM = Pattern.compile("(?:saved from url=\\(\\d+\\)|\\burl: )(https?://\\S+)");
    private static final Pattern SEPARATOR = Pattern.compile(" (?:[|–—·•»-]|::) ");
    private static final Pattern LINKED_DATA =
            Pattern.compile("\"(date(?:Published|Created|Modified))\"\\s*+:\\s*+\"([^\"]{4,60}+)\"");
    private static final List<String> TYPES = List.of("DiscussionForumPosting", "QAPage", "LiveBlogPosting");
    private static final Pattern FORUM_SOFTWARE =
            Pattern.compile("(?i)discourse|phpbb|vbulletin|xenforo|mybb|flarum|nodebb|forums?\\W*$");
    private static final Pattern FORUM_ADDRESS =
            Pattern.compile("(?i)//forums?\\.|/(?:forums?|threads?|viewtopic|showthread)[/.]");
    private static final Pattern FORUM_TITLE = Pattern.compile("(?i) [|–—·•»-] [^|–—·•»-]{0,40}\\bforums?$");
    private static final Pattern LIVE = Pattern.compile("(?i)\\blive(?::| ?blog| updates|$)|as it happened");
    private static final int MAX_HEADINGS = 50;

    private final Map<String, String> declared = new LinkedHashMap<>();
    private final Document page;

    PageHead(Document page, Tags tags) {
        this.page = page;
        Stream.of(tags.named("meta"), tags.named("link"), tags.named("script"), tags.having("itemprop"))
                .flatMap(List::stream)
                .forEach(this::read);
        tags.having("itemtype").forEach(element -> types(element.attr("itemtype")));
        page.filter((node, depth) -> {
            if (node instanceof Comment comment) {
                SAVED_FROM.matcher(comment.getData()).results().forEach(saved -> declare("saved", saved.group(1)));
            }
            return depth < 3 ? FilterResult.CONTINUE : FilterResult.SKIP_CHILDREN;
        });
    }

    private void read(Element element) {
        if (element.nameIs("meta")) {
            Stream.of("property", "name", "itemprop", "http-equiv")
                    .forEach(key -> declare(element.attr(key), element.attr("content")));
        } else if (element.nameIs("link") && element.attr("rel").equalsIgnoreCase("canonical")) {
            declare("canonical", element.absUrl("href"));
        } else if (element.nameIs("script") && element.attr("type").contains("ld+json")) {
            // Much of it is not valid JSON, and its dates and types are all that is wanted.
            types(element.data());
            LINKED_DATA
                    .matcher(element.data())
                    .results()
                    .forEach(date -> declare("ld:" + date.group(1), date.group(2)));
        } else if (element.attr("itemprop").startsWith("date")) {
            String value = element.hasAttr("content") ? element.attr("content") : element.attr("datetime");
            declare("item:" + element.attr("itemprop"), value.isEmpty() ? element.ownText() : value);
        }
    }

    private void types(String markup) {
        TYPES.stream().filter(markup::contains).forEach(type -> declare("type:" + type, type));
    }

    /** Whether it is of this type of schema.org's. */
    boolean declares(String type) {
        return declared.containsKey("type:" + type.toLowerCase(Locale.ROOT));
    }

    /** An article on a site that also has a forum says that it is an article. */
    boolean isForum() {
        return declares("DiscussionForumPosting")
                || values("generator").anyMatch(FORUM_SOFTWARE.asPredicate())
                || FORUM_ADDRESS.matcher(page.baseUri()).find()
                || (FORUM_TITLE.matcher(page.title()).find()
                        && values("og:type").noneMatch("article"::equals));
    }

    boolean isLive() {
        return declares("LiveBlogPosting") || LIVE.matcher(page.title()).find();
    }

    private void declare(String key, String value) {
        if (!key.isEmpty() && !value.isBlank()) {
            declared.putIfAbsent(key.toLowerCase(Locale.ROOT), value.strip());
        }
    }

    /** The values under these keys, in the keys' order. */
    Stream<String> values(String keys) {
        return Stream.of(keys.split(" ")).map(declared::get).filter(Objects::nonNull);
    }

    /** The values under every key that has this in it, in the order of the page. */
    Stream<String> values(Pattern key) {
        return declared.keySet().stream().filter(key.asPredicate()).map(declared::get);
    }

    /** Some sites give their front page as every page's canonical address. */
    @Nullable
    String url() {
        return values("canonical og:url saved")
                .filter(url -> Pages.isWeb(url) && url.length() <= 2_000)
                .min(Comparator.comparing(url -> !Pages.key(url).orElse("").contains("/")))
                .orElse(null);
    }

    @Nullable
    String outlet() {
        return values("og:site_name citation_journal_title").findFirst().orElse(null);
    }

    String language() {
        return page.firstElementChild() == null
                ? ""
                : page.child(0).attr("lang").toLowerCase(Locale.ROOT);
    }

    /** The heading that agrees with a declared title, or else the only first-level one. A logo is often such a heading too. */
    @Nullable
    Element headline(Tags tags) {
        List<String> titles = titles().map(PageHead::letters).toList();
        String site = letters(Objects.requireNonNullElse(outlet(), ""));
        List<Element> headings = Stream.of("h1", "h2", "h3")
                .flatMap(level -> tags.named(level).stream())
                .filter(heading -> heading.ownerDocument() != null)
                .limit(MAX_HEADINGS)
                .filter(heading -> heading.hasText() && !letters(heading.text()).equals(site))
                .toList();
        List<Element> first = headings.stream()
                .filter(heading -> heading.nameIs("h1") && heading.selectFirst("a[href]") == null)
                .toList();
        return headings.stream()
                .filter(heading -> titles.stream().anyMatch(title -> agree(title, letters(heading.text()))))
                .findFirst()
                .orElse(first.size() == 1 ? first.get(0) : null);
    }

    @Nullable
    String title(@Nullable Element headline) {
        return headline != null ? headline.text() : titles().findFirst().orElse(null);
    }

    private Stream<String> titles() {
        return Stream.concat(values("citation_title og:title twitter:title"), Stream.of(page.title()))
                .filter(title -> !title.isBlank())
                .map(this::withoutSite);
    }

    /** The site's name is the part that it declares, or else the shorter end. */
    private String withoutSite(String title) {
        List<MatchResult> cuts = SEPARATOR.matcher(title).results().toList();
        if (cuts.isEmpty()) {
            return title;
        }
        MatchResult last = cuts.get(cuts.size() - 1);
        if (title.substring(0, cuts.get(0).start()).equalsIgnoreCase(outlet())) {
            return title.substring(cuts.get(0).end());
        }
        String end = title.substring(last.end());
        return end.equalsIgnoreCase(outlet()) || end.length() < last.start() ? title.substring(0, last.start()) : title;
    }

    private static boolean agree(String title, String heading) {
        return (title.contains(heading) && heading.length() * 2 > title.length())
                || (heading.contains(title) && title.length() * 2 > heading.length());
    }

    static String letters(String words) {
        return words.toLowerCase(Locale.ROOT)
                .codePoints()
                .filter(Character::isLetterOrDigit)
                .collect(StringBuilder::new, StringBuilder::appendCodePoint, StringBuilder::append)
                .toString();
    }
}
