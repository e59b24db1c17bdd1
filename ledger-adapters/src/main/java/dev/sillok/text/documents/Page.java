package dev.sillok.text.documents;

import dev.sillok.snapshot.LeftOut;
import java.util.ArrayList;
import java.util.List;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;

/**
 * A page as a browser shows it. Reports and sources are both read from this.
 *
 * @param gaps the words that were taken out
 * @param pending whether it has a placeholder that only a browser can fill
 */
record Page(Tags tags, List<PageBlock> blocks, List<Gap> gaps, boolean pending) {

    /** Changes the document. */
    static Page of(Document document, Tags found) {
        Tags tags = Streaming.finish(found) ? new Tags(document) : found;
        List<Node> fallbacks = Streaming.fallbacks(tags);
        var gaps = new ArrayList<Gap>();
        for (Node fallback : fallbacks) {
            if (fallback.parent() != null) {
                String words = fallback instanceof Element element
                        ? element.text()
                        : fallback instanceof TextNode text ? text.text() : "";
                gaps.add(new Gap(LeftOut.FURNITURE, words, fallback, true));
                fallback.replaceWith(gaps.get(gaps.size() - 1));
            }
        }
        Formulas.spell(tags);
        gaps.addAll(Hidden.strip(document, tags));
        gaps.addAll(Controls.spell(tags));
        for (Element caption : tags.named("figcaption")) {
            Element figure = caption.parent();
            if (figure != null && caption.nextElementSibling() == null && figure.selectFirst("table, ul, ol") != null) {
                figure.prependChild(caption); // What governs a table stands above it.
            }
        }
        return new Page(tags, Flow.of(document.body()), gaps, !fallbacks.isEmpty());
    }
}
