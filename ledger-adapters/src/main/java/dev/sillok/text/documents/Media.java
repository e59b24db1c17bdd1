package dev.sillok.text.documents;

import com.google.common.base.Splitter;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The screens on which a style rule holds, as a bit for each of {@link #WIDTHS}.
 *
 * @param surely where it holds for every reader
 * @param perhaps where it holds for some, such as those who like dark pages
 */
record Media(int surely, int perhaps) {
    /** A desktop's and a phone's, in pixels. */
    static final List<Integer> WIDTHS = List.of(1440, 390);

    static final Media ALL = new Media(3, 3);
    static final Media NONE = new Media(0, 0);

    private static final Media UNKNOWN = new Media(0, 3);
    private static final int PIXELS_TO_THE_EM = 16;
    private static final Pattern WIDTH = Pattern.compile(
            "\\( ?(?:(min|max)-(?:device-)?width ?:|width ?([<>])=?) ?(\\d{1,5}(?:\\.\\d{1,9})?)(px|r?em)? ?\\)");

    /** Where a list of media queries holds. */
    static Media of(String queries) {
        Media any = NONE;
        for (String query : Splitter.on(',').trimResults().split(queries.toLowerCase(Locale.ROOT))) {
            Media all = ALL;
            for (String term : Splitter.on(" and").trimResults().split(query.replace("only ", ""))) {
                all = all.and(term(term.startsWith("not ") ? term.substring(4) : term));
            }
            all = query.startsWith("not ") ? new Media(ALL.surely & ~all.perhaps, ALL.surely & ~all.surely) : all;
            any = new Media(any.surely | all.surely, any.perhaps | all.perhaps);
        }
        return any;
    }

    /** Where the rules inside an at-rule hold. */
    Media within(String atRule) {
        String rule = atRule.toLowerCase(Locale.ROOT);
        if (rule.startsWith("@media")) {
            return and(of(rule.substring("@media".length())));
        } else if (rule.startsWith("@layer") || (rule.startsWith("@supports") && !rule.contains("not"))) {
            return this;
        }
        return rule.startsWith("@container") || rule.startsWith("@scope") ? and(UNKNOWN) : NONE;
    }

    private Media and(Media other) {
        return new Media(surely & other.surely, perhaps & other.perhaps);
    }

    private static Media term(String term) {
        if (!term.startsWith("(")) {
            return term.isEmpty() || term.equals("all") || term.equals("screen") ? ALL : NONE;
        }
        Matcher width = WIDTH.matcher(term);
        if (!width.matches()) {
            return UNKNOWN;
        }
        double limit = Double.parseDouble(width.group(3)) * (term.contains("em") ? PIXELS_TO_THE_EM : 1);
        boolean least = "min".equals(width.group(1)) || ">".equals(width.group(2));
        int screens = 0;
        for (int screen = 0; screen < WIDTHS.size(); screen++) {
            screens |= (least ? WIDTHS.get(screen) >= limit : WIDTHS.get(screen) <= limit) ? 1 << screen : 0;
        }
        return new Media(screens, screens);
    }
}
