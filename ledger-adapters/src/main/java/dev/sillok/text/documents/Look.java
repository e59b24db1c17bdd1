package dev.sillok.text.documents;

import java.util.Map;
import java.util.regex.Pattern;

/** What CSS says of one element on one screen. Values are in lower case and have no spaces. */
record Look(Map<String, StyleSheet.Value> values) {
    private static final Pattern NOUGHT = Pattern.compile("(?:0++\\.?0*+|\\.0++)(?:[a-z]*+|%)");
    private static final Pattern SPECK = Pattern.compile("[01]?(?:\\.\\d++)?p[xt]");
    private static final Pattern FAR = Pattern.compile("-(?:\\d{4,}+|999|\\d{3}(?=r?em|vw))[a-z.\\d]*+");
    private static final Pattern CLIPPED =
            Pattern.compile("rect\\((?:[01](?:px)?,?){4}\\)|inset\\((?:50|100)%\\)|circle\\(0\\w*+%?\\)");
    private static final Pattern CLEAR = Pattern.compile("transparent|(?:rgb|hsl)(?:a\\(.*,|a?\\(.*/)0\\)");
    private static final Pattern WHITE = Pattern.compile("white|#fff(?:fff)?|rgb\\(255,?255,?255\\)");

    /** Empty if it says nothing. */
    String get(String property) {
        StyleSheet.Value value = values.get(property);
        return value == null ? "" : value.text();
    }

    boolean has(String property) {
        return values.containsKey(property);
    }

    /** Whether it could keep words from a reader, alone or with what other rules say. */
    boolean isSuspect() {
        return isGone() || isInvisible() || isStruck() || isClear() || isTiny() || isInkless();
    }

    /** Nothing within it can undo this. */
    boolean isGone() {
        return get("display").equals("none")
                || get("content-visibility").equals("hidden")
                || is("text-indent", FAR)
                || is("left", FAR)
                || is("right", FAR)
                || is("top", FAR)
                || is("margin-left", FAR)
                || is("clip", CLIPPED)
                || is("clip-path", CLIPPED)
                || (!moves() && (get("transform").equals("scale(0)") || isShut()));
    }

    private boolean isShut() {
        return get("overflow").equals("hidden") && (isSpeck("height") || isSpeck("max-height") || isSpeck("width"));
    }

    boolean isInvisible() {
        return get("visibility").equals("hidden") || get("visibility").equals("collapse");
    }

    boolean isStruck() {
        return get("text-decoration").contains("line-through");
    }

    boolean isClear() {
        return is("opacity", NOUGHT) && !moves();
    }

    boolean isTiny() {
        return isSpeck("font-size");
    }

    /** Letters with no ink of their own may show their background through them. */
    boolean isInkless() {
        return has("color") && (has("background") ? get("color").equals(get("background")) : is("color", CLEAR));
    }

    boolean isWhite() {
        return is("color", WHITE);
    }

    /** Whether it may put something other than the white page behind its words. */
    boolean hasBackdrop() {
        return (has("background") && !is("background", WHITE)) || has("position");
    }

    /** Whether it fades or slides into sight. */
    private boolean moves() {
        return has("transition") || has("animation");
    }

    private boolean isSpeck(String property) {
        return is(property, NOUGHT) || is(property, SPECK);
    }

    private boolean is(String property, Pattern value) {
        return has(property) && value.matcher(get(property)).matches();
    }
}
