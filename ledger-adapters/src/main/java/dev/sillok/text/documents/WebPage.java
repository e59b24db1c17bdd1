package dev.sillok.text.documents;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.CharMatcher;
import com.google.common.collect.Sets;
import dev.sillok.snapshot.LeftOut;
import dev.sillok.snapshot.Pages;
import dev.sillok.snapshot.Unreadable;
import dev.sillok.snapshot.Unreadable.State;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.parser.Parser;
import org.jspecify.annotations.Nullable;

/** Reads a web page that is a source: its main text, and what it says of itself. */
final class WebPage {
    /** The parser may make a dozen elements of one tag, as it reopens those that were left unclosed. */
    private static final int MAX_TAGS = 300_000;

    /** Beside a placeholder, less than this is the frame of a page unless it is a sentence. */
    private static final int SHORTEST = 200;

    /** As far as the parser looks for a declaration. */
    private static final int HEAD_BYTES = 5_120;

    private static final Pattern CHARSET =
            Pattern.compile("(?i)<meta\\s[^<>]*?charset\\s*+=|<\\?xml\\s[^<>]*?encoding");
    private static final Unreadable REDIRECTS =
            new Unreadable(State.MISSING, "it redirects to another page; save that one, or give its URL");

    private WebPage() {}

    /** @param url where it was fetched from */
    static Extract read(byte[] bytes, @Nullable Charset charset, @Nullable String url) {
        Document document = parse(bytes, charset, url);
        var tags = new Tags(document);
        var head = new PageHead(document, tags);
        String address = url == null ? head.url() : url;
        if (Refresh.of(tags, url).isPresent()) {
            // Its canonical link names the page that it leads to, which it must not stand in for.
            throw new Unfit(REDIRECTS);
        }
        if (!Pages.isWeb(document.baseUri()) && address != null) {
            document.setBaseUri(address);
        }
        return read(document, tags, head, address);
    }

    private static Extract read(Document document, Tags tags, PageHead head, @Nullable String address) {
        List<String> withoutScripts =
                tags.named("noscript").stream().map(Element::text).toList();
        Page page = Page.of(document, tags);
        Element headline = head.headline(page.tags());
        String title = head.title(headline);
        Set<Element> spine = MainText.spine(page.tags(), headline);
        var draft = new Draft();
        List<PageBlock> blocks = Turns.joined(withoutComments(page, head, spine, draft));
        var main = new MainText(document.body(), blocks, headline, spine);
        write(main, blocks, draft);
        page.gaps().forEach(gap -> draft.leaveOut(gap.why, gap.getData()));

        String text = draft.text();
        List<String> around = Stream.concat(blocks.stream().map(PageBlock::text), withoutScripts.stream())
                .filter(words -> words.length() < Walls.LONGEST)
                .toList();
        garbled(text, document.charset())
                .or(() -> Walls.find(Objects.requireNonNullElse(title, "") + "\n" + document.title(), text, around))
                .or(() -> needsScripts(page, text) ? Optional.of(Walls.NEEDS_SCRIPTS) : Optional.empty())
                .ifPresent(why -> {
                    throw new Unfit(why, address);
                });
        var dates = new Dateline(head, main.byline(), address);
        return new Extract("html-2", draft, address, title, head.outlet(), dates.published(), dates.modified());
    }

    /** For a page that is part of another document, and so has no main text to look for. */
    static void writeWhole(byte[] bytes, @Nullable Charset charset, Draft draft) {
        Document document = parse(bytes, charset, null);
        Page page = Page.of(document, new Tags(document));
        var indents = new Indents();
        page.blocks().forEach(block -> block.write(indents.next(block) + block.marker(), draft));
        page.gaps().forEach(gap -> draft.leaveOut(gap.why, gap.getData()));
    }

    private static Document parse(byte[] bytes, @Nullable Charset charset, @Nullable String url) {
        return MarkupParser.parse(
                bytes,
                charset != null || declaresCharset(bytes) ? charset : Decoding.charset(bytes, null),
                Objects.requireNonNullElse(url, ""),
                Parser.htmlParser(),
                MAX_TAGS);
    }

    private static boolean declaresCharset(byte[] bytes) {
        return CHARSET.matcher(new String(bytes, 0, Math.min(bytes.length, HEAD_BYTES), ISO_8859_1))
                .find();
    }

    private static List<PageBlock> withoutComments(Page page, PageHead head, Set<Element> spine, Draft draft) {
        List<PageBlock> all =
                page.blocks().stream().filter(block -> block.size() > 0).toList();
        BitSet comments = Comments.find(all, page.tags(), head, spine);
        var rest = new ArrayList<PageBlock>();
        for (int at = 0; at < all.size(); at++) {
            if (comments.get(at)) {
                draft.leaveOut(LeftOut.COMMENTS, all.get(at).text());
            } else {
                rest.add(all.get(at));
            }
        }
        return rest;
    }

    private static void write(MainText main, List<PageBlock> all, Draft draft) {
        Set<PageBlock> written = Sets.newIdentityHashSet();
        var indents = new Indents();
        for (PageBlock block : main.blocks()) {
            block.write(indents.next(block) + block.marker(), draft);
            written.add(block);
        }
        all.stream()
                .filter(block -> !written.contains(block) && !main.isHeadline(block))
                .forEach(block -> draft.leaveOut(LeftOut.FURNITURE, block.text()));
    }

    /** Any bytes can be read as Windows-1252, but no language that is written in it has so few plain letters. */
    private static Optional<Unreadable> garbled(String text, Charset charset) {
        int lost = CharMatcher.is('\uFFFD').countIn(text);
        int accented = charset.equals(UTF_8)
                ? 0
                : CharMatcher.inRange('\u00A1', '\u024F').countIn(text);
        return lost > Math.max(1, text.length() / 10) || accented > Math.max(8, text.length() / 3)
                ? Optional.of(
                        new Unreadable(State.UNSUPPORTED, "it is not %s text; save it as UTF-8".formatted(charset)))
                : Optional.empty();
    }

    /** Whether it has no text but a place for some: a placeholder, an empty element for an app, or a hidden part. */
    private static boolean needsScripts(Page page, String text) {
        Tags tags = page.tags();
        if (page.pending()
                || tags.having("aria-busy").stream()
                        .anyMatch(element -> element.attr("aria-busy").equals("true"))) {
            return text.length() < SHORTEST && !text.endsWith(".");
        }
        return text.isEmpty()
                && !tags.scripts().isEmpty()
                && (page.gaps().stream().anyMatch(gap -> gap.why == LeftOut.HIDDEN)
                        || tags.scripts().stream().anyMatch(script -> script.hasAttr("src"))
                        || tags.named("div").stream().anyMatch(div -> div.hasAttr("id") && !div.hasText()));
    }
}
