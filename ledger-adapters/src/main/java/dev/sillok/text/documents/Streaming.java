package dev.sillok.text.documents;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.nodes.Comment;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jspecify.annotations.Nullable;

/**
 * A server that streams a page sends placeholders first, and then each part hidden, with a call that swaps it in. This
 * makes those swaps without running anything. A part that no call names stays hidden.
 */
final class Streaming {
    private static final String ID = "\\s*+[\"']([^\"']{1,100}+)[\"']\\s*+";
    private static final String BY_ID = "document\\.getElementById\\(" + ID + "\\)";
    private static final Pattern REACT = Pattern.compile("\\$R([CRS])\\(" + ID + "," + ID);
    private static final Pattern SOLID = Pattern.compile("\\$df\\(" + ID + "\\)");

    /** Only as a script's first statement, since further in it may wait for a click. */
    private static final Pattern BY_HAND = Pattern.compile("\\s*+" + BY_ID
            + "\\s*+\\.(?:(?:inner|outer)HTML\\s*+=|(?:replaceWith|replaceChildren)\\(\\s*+(?:\\.\\.\\.)?)\\s*+" + BY_ID
            + "\\.(?:innerHTML|content|child)");

    private static final int MAX_FALLBACK = 1_000;

    private final Tags tags;
    private @Nullable Map<String, Element> ids;
    private boolean swapped;

    private Streaming(Tags tags) {
        this.tags = tags;
    }

    /** @return whether anything moved */
    static boolean finish(Tags tags) {
        var page = new Streaming(tags);
        tags.scripts().forEach(script -> page.run(script.data()));
        // Where scripts may not be inline, React gives the same calls as attributes.
        for (Element call : tags.having("data-sid")) {
            page.swap(call.attr(call.hasAttr("data-pid") ? "data-pid" : "data-bid"), call.attr("data-sid"));
        }
        return page.swapped;
    }

    /** What stands in for the parts that never came, or that only a browser can make. */
    static List<Node> fallbacks(Tags tags) {
        var nodes = new ArrayList<Node>();
        for (Element template : tags.named("template")) {
            if (template.parent() != null && opens(template.previousSibling())) {
                nodes.addAll(fallback(template));
            }
        }
        return nodes;
    }

    private void run(String script) {
        if (script.contains("$R")) {
            for (Matcher call = REACT.matcher(script); call.find(); ) {
                boolean partFirst = call.group(1).equals("S");
                swap(call.group(partFirst ? 3 : 2), call.group(partFirst ? 2 : 3));
            }
        }
        if (script.contains("$df(")) {
            SOLID.matcher(script).results().forEach(call -> swap("pl-" + call.group(1), call.group(1)));
        }
        Matcher call = BY_HAND.matcher(script);
        if (call.lookingAt()) {
            swap(call.group(1), call.group(2));
        }
    }

    private void swap(String placeholderId, String partId) {
        Watch.check();
        ids = ids == null ? tags.byId() : ids;
        Element placeholder = ids.remove(placeholderId);
        Element part = ids.remove(partId);
        if (placeholder == null
                || part == null
                || placeholder.parent() == null
                || placeholder.parents().contains(part)) {
            return;
        }
        List<Node> content = List.copyOf(part.childNodes());
        part.remove();
        if (placeholder.nameIs("template")) {
            fallback(placeholder).forEach(Node::remove);
            if (placeholder.previousSibling() instanceof Comment opening && opens(opening)) {
                opening.setData("$");
            }
            placeholder.empty().appendChildren(content).unwrap();
        } else {
            placeholder.empty().appendChildren(content);
        }
        swapped = true;
    }

    /** The nodes between a placeholder and the comment that closes it. */
    private static List<Node> fallback(Element placeholder) {
        boolean react = opens(placeholder.previousSibling());
        var nodes = new ArrayList<Node>();
        int depth = 0;
        for (Node node = placeholder.nextSibling();
                node != null
                        && nodes.size() < MAX_FALLBACK
                        && (react || placeholder.id().startsWith("pl-"));
                node = node.nextSibling()) {
            String mark = node instanceof Comment comment ? comment.getData() : "";
            if (react ? mark.equals("/$") && depth-- == 0 : mark.equals(placeholder.id())) {
                return nodes;
            }
            depth += mark.startsWith("$") ? 1 : 0;
            nodes.add(node);
        }
        return List.of();
    }

    private static boolean opens(@Nullable Node node) {
        return node instanceof Comment comment
                && (comment.getData().equals("$?") || comment.getData().equals("$!"));
    }
}
