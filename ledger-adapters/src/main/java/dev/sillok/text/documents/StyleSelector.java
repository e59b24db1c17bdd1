package dev.sillok.text.documents;

import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.nodes.Element;
import org.jsoup.select.Selector;
import org.jspecify.annotations.Nullable;

/** One selector of a style rule. jsoup does the matching, and is given the selector only once an element may match it. */
final class StyleSelector {
    private static final int LONGEST = 500;
    private static final int SIBLINGS_TO_A_TEST = 16;

    /** Nobody is pointing at anything. */
    private static final Pattern GESTURE = Pattern.compile(":(?:hover|focus(?:-\\w++)?|active|target|visited)");

    /** Any other is a pseudo-element, or one of jsoup's own, which would run the page's regular expressions. */
    private static final Pattern FOREIGN = Pattern.compile(
            "(?<!\\\\):(?!(?:not|is|root|empty|(?:first|last|only|nth|nth-last)-(?:child|of-type))(?![\\w-]))");

    private static final Pattern PART = Pattern.compile("\\[[^\\[\\]]*+]|:(?:not|is)\\(|[.#:]?(?:\\\\.|[\\w-])++");
    private static final Pattern ONE_NAME = Pattern.compile("[.#][\\w-]++");

    private final String css;
    private final boolean looksAlong;
    private @Nullable Predicate<Element> test;
    private int specificity;

    StyleSelector(String css) {
        this.css = css;
        this.looksAlong = css.contains("~") || css.contains("-of-type");
    }

    /**
     * The id, class or tag that whatever matches must have, as {@code #id}, {@code .class}, {@code tag} or {@code *}.
     *
     * @param inPage the page's ids and classes, spelt in that way
     * @return null if it needs one that the page lacks, as most of a site's selectors do
     */
    @Nullable
    String key(Set<String> inPage) {
        String key = "*";
        int depth = 0;
        for (int at = 0; at < css.length(); at++) {
            char letter = css.charAt(at);
            if (letter == '(' || letter == '[' || letter == ')' || letter == ']') {
                depth += letter == '(' || letter == '[' ? 1 : -1;
            } else if (depth == 0 && (letter <= ' ' || letter == '>' || letter == '+' || letter == '~')) {
                key = "*";
            } else if (depth == 0 && letter != '*') {
                int end = endOfName(at + 1);
                if (letter == '.' || letter == '#') {
                    key = css.substring(at, end).replace("\\", "");
                    if (!inPage.contains(key)) {
                        return null;
                    }
                } else if (letter != ':') {
                    key = css.substring(at, end).toLowerCase(Locale.ROOT);
                }
                at = end - 1;
            }
        }
        return key;
    }

    private int endOfName(int start) {
        int at = start;
        while (at < css.length() && css.charAt(at) > ' ' && ".#:[]()>+~".indexOf(css.charAt(at)) < 0) {
            at += css.charAt(at) == '\\' ? 2 : 1;
        }
        return Math.min(at, css.length());
    }

    boolean matches(Element element, Element page) {
        if (test == null) {
            test = compile(page).orElse(any -> false);
        }
        return test.test(element);
    }

    /** How many tests it is worth. Some must look at each of an element's siblings. */
    int cost(Element element) {
        return 1 + (looksAlong && element.parent() != null ? element.parent().childNodeSize() / SIBLINGS_TO_A_TEST : 0);
    }

    /** Once it has matched. */
    int specificity() {
        return specificity;
    }

    boolean isOneName() {
        return ONE_NAME.matcher(css).matches();
    }

    private Optional<Predicate<Element>> compile(Element page) {
        if (css.length() > LONGEST) {
            return Optional.empty();
        }
        String query = GESTURE.matcher(css)
                .replaceAll(":not(*)")
                .replace(":checked", "[checked]")
                .replace(":link", "[href]")
                .replace(":where(", ":is(")
                .replace("~=", "*="); // jsoup takes this too for a regular expression.
        if (FOREIGN.matcher(query).find()) {
            return Optional.empty();
        }
        for (Matcher part = PART.matcher(query); part.find(); ) {
            char first = query.charAt(part.start());
            boolean wrapper = query.charAt(part.end() - 1) == '(';
            specificity += wrapper ? 0 : first == '#' ? 1 << 16 : ".:[".indexOf(first) >= 0 ? 1 << 8 : 1;
        }
        try {
            return Optional.of(Selector.evaluatorOf(query).asPredicate(page));
        } catch (Selector.SelectorParseException | IllegalArgumentException e) {
            return Optional.empty(); // A browser drops such a rule too.
        }
    }
}
