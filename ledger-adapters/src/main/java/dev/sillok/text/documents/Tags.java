package dev.sillok.text.documents;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jsoup.nodes.Attribute;
import org.jsoup.nodes.Element;

/** A page's elements by tag and by attribute, found in one walk so that each step of reading need not make its own. */
final class Tags {
    private static final Pattern RUNS = Pattern.compile("(?i)|module|.*(?:java|ecma)script");

    private final Map<String, List<Element>> byName = new HashMap<>();
    private final Map<String, List<Element>> byAttribute = new HashMap<>();

    Tags(Element root) {
        root.traverse((node, depth) -> {
            if (node instanceof Element element) {
                byName.computeIfAbsent(element.normalName(), unseen -> new ArrayList<>())
                        .add(element);
                if (element.attributesSize() > 0) {
                    for (Attribute attribute : element.attributes()) {
                        byAttribute
                                .computeIfAbsent(attribute.getKey(), unseen -> new ArrayList<>())
                                .add(element);
                    }
                }
            }
        });
    }

    /** In the page's order. Some may since have been taken out of it. */
    List<Element> named(String tag) {
        return byName.getOrDefault(tag, List.of());
    }

    List<Element> having(String attribute) {
        return byAttribute.getOrDefault(attribute, List.of());
    }

    /** Several times as fast as the parser's own way, and asked of every element. */
    static List<String> classes(Element element) {
        String written = element.attr("class");
        var names = new ArrayList<String>();
        for (int start = 0, at = 0; at <= written.length(); at++) {
            if (at == written.length() || written.charAt(at) <= ' ') {
                if (at > start) {
                    names.add(written.substring(start, at));
                }
                start = at + 1;
            }
        }
        return names;
    }

    Map<String, Element> byId() {
        var ids = new HashMap<String, Element>();
        having("id").forEach(element -> ids.putIfAbsent(element.id(), element));
        return ids;
    }

    /** Those that a browser would run. */
    List<Element> scripts() {
        return named("script").stream()
                .filter(script -> RUNS.matcher(script.attr("type")).matches())
                .toList();
    }
}
