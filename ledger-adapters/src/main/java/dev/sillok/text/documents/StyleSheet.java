package dev.sillok.text.documents;

import com.google.common.base.CharMatcher;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/** Cuts CSS into rules in one pass, and keeps the properties that bear on whether words are seen. */
final class StyleSheet {
    /** @param layered whether it is in a cascade layer, and so gives way to any rule that is not */
    record Rule(String selectors, Map<String, Value> values, Media media, boolean layered) {}

    record Value(String text, boolean important) {
        Value overriddenBy(Value later) {
            return important && !later.important ? this : later;
        }
    }

    private static final Set<String> PROPERTIES =
            Set.of(("display visibility content-visibility opacity font-size color background text-decoration position"
                            + " left right top margin-left text-indent clip clip-path width height max-height overflow transform"
                            + " transition animation")
                    .split(" "));
    private static final Map<String, String> SHORTHANDS = Map.of(
            "text-decoration-line", "text-decoration",
            "background-color", "background",
            "background-image", "background",
            "animation-name", "animation",
            "transition-property", "transition");
    private static final CharMatcher SPACE = CharMatcher.anyOf(" \t\r\n\f");

    /** Nested rules repeat their parents' selectors, which could double at each level. */
    private static final int LONGEST_PARENT = 500;

    private final Deque<Rule> open = new ArrayDeque<>();
    private final Consumer<Rule> rules;

    private StyleSheet(Rule outermost, Consumer<Rule> rules) {
        this.rules = rules;
        open.push(outermost);
    }

    static void read(String css, Media media, Consumer<Rule> rules) {
        new StyleSheet(new Rule("", new HashMap<>(), media, false), rules).scan(css);
    }

    /** What a {@code style} attribute says. */
    static Map<String, Value> inline(String style) {
        var rule = new Rule("", new HashMap<>(), Media.ALL, false);
        new StyleSheet(rule, nested -> {}).scan(style);
        return rule.values();
    }

    /** The selectors of a list. A comma in brackets parts none. */
    static List<String> split(String selectors) {
        var parts = new ArrayList<String>();
        int start = 0;
        int depth = 0;
        for (int at = 0; at <= selectors.length(); at++) {
            char letter = at < selectors.length() ? selectors.charAt(at) : ',';
            depth += letter == '(' || letter == '[' ? 1 : letter == ')' || letter == ']' ? -1 : 0;
            if (letter == ',' && depth == 0) {
                parts.add(selectors.substring(start, at).strip());
                start = at + 1;
            }
        }
        return parts;
    }

    private void scan(String css) {
        String before = "";
        int start = 0;
        for (int at = 0; at < css.length(); at++) {
            char letter = css.charAt(at);
            if (letter == '\\') {
                at++;
            } else if (letter == '"' || letter == '\'') {
                at = endOfString(css, at);
            } else if (letter == '/' && css.startsWith("*", at + 1)) {
                before = before.length() > LONGEST_PARENT ? before : before + css.substring(start, at);
                int end = css.indexOf("*/", at + 2);
                start = end < 0 ? css.length() : end + 2;
                at = start - 1;
            } else if (letter == '{' || letter == '}' || letter == ';') {
                String piece = before.isEmpty() ? css.substring(start, at) : before + css.substring(start, at);
                if (letter == '{') {
                    open(piece.replace("<!--", "").strip());
                } else {
                    declare(piece);
                }
                if (letter == '}') {
                    close();
                }
                before = "";
                start = at + 1;
            }
        }
        declare(before + css.substring(start));
        close();
    }

    /** A string that is never closed ends with its line. */
    private static int endOfString(String css, int start) {
        int at = start + 1;
        while (at < css.length() && css.charAt(at) != css.charAt(start) && css.charAt(at) != '\n') {
            at += css.charAt(at) == '\\' ? 2 : 1;
        }
        return at;
    }

    private void open(String prelude) {
        Rule outer = open.element();
        String selectors = outer.selectors();
        Media media = outer.media();
        if (prelude.startsWith("@")) {
            media = media.within(prelude);
        } else if (selectors.isEmpty()) {
            selectors = prelude;
        } else if (selectors.length() + prelude.length() > LONGEST_PARENT) {
            media = Media.NONE;
        } else {
            String parent = selectors.contains(",") ? ":is(" + selectors + ")" : selectors;
            selectors = String.join(
                    ",",
                    split(prelude).stream()
                            .map(part -> part.contains("&") ? part.replace("&", parent) : parent + " " + part)
                            .toList());
        }
        open.push(new Rule(selectors, new HashMap<>(), media, outer.layered() || prelude.startsWith("@layer")));
    }

    private void close() {
        if (open.size() > 1) {
            Rule rule = open.pop();
            if (!rule.values().isEmpty()
                    && !rule.selectors().isEmpty()
                    && !rule.media().equals(Media.NONE)) {
                rules.accept(rule);
            }
        }
    }

    private void declare(String declaration) {
        int colon = declaration.indexOf(':');
        if (colon < 0 || open.element().media().equals(Media.NONE)) {
            return;
        }
        String written = declaration.substring(0, colon).strip().toLowerCase(Locale.ROOT);
        String name = SHORTHANDS.getOrDefault(written, written);
        if (name.equals("font")) {
            // Of the shorthand, only a size of nought matters.
            declare("font-size:"
                    + (declaration.substring(colon + 1).strip().matches("(?s)0(?:px)?[ /].*") ? "0" : "1em"));
        } else if (PROPERTIES.contains(name)) {
            String text = SPACE.removeFrom(declaration.substring(colon + 1)).toLowerCase(Locale.ROOT);
            var value = new Value(text.replace("!important", ""), text.endsWith("!important"));
            open.element().values().merge(name, value, Value::overriddenBy);
        }
    }
}
