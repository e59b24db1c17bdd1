package dev.sillok.text.documents;

import dev.sillok.snapshot.Pages;
import dev.sillok.snapshot.Unreadable;
import dev.sillok.snapshot.Unreadable.State;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.parser.Parser;
import org.jspecify.annotations.Nullable;

/** Reads a web page: its main text, and what it says of itself. */
final class WebPage {
    /** The parser may make a dozen elements of one tag, as it reopens those that were left unclosed. */
    private static final int MAX_TAGS = 300_000;

    private WebPage() {}

    /** @param url where it was fetched from */
    static Extract read(byte[] bytes, @Nullable Charset charset, @Nullable String url) {
        Document page =
                MarkupParser.parse(bytes, charset, Objects.requireNonNullElse(url, ""), Parser.htmlParser(), MAX_TAGS);
        var head = new PageHead(page);
        String address = url == null ? head.url() : url;
        if (!Pages.isWeb(page.baseUri()) && address != null) {
            page.setBaseUri(address);
        }
        List<String> withoutScripts = page.getElementsByTag("noscript").eachText();
        Hidden.strip(page);
        Element headline = head.headline();
        String title = head.title(headline);
        List<PageBlock> blocks = Flow.of(page.body());
        var main = new MainText(page.body(), blocks, headline);
        var draft = new Draft();
        main.blocks().forEach(block -> block.write(draft));

        String text = draft.text();
        if (text.chars().filter(unit -> unit == '\uFFFD').count() > text.length() / 10) {
            throw new Unfit(
                    new Unreadable(State.UNSUPPORTED, "it is not %s text; save it as UTF-8".formatted(page.charset())),
                    address);
        }
        List<String> around = Stream.concat(blocks.stream().map(PageBlock::text), withoutScripts.stream())
                .filter(words -> words.length() < Walls.LONGEST)
                .toList();
        Walls.find(title, text, around).ifPresent(wall -> {
            throw new Unfit(wall, address);
        });
        var dates = new Dateline(head, main.byline(), address);
        return new Extract("html-1", draft, address, title, head.outlet(), dates.published(), dates.modified());
    }
}
