package dev.sillok.text.blocks;

import dev.sillok.text.Boxes;
import java.util.regex.Pattern;

/**
 * One line of a paragraph, without the spaces around it.
 *
 * @param broken whether it ends in a break that Markdown keeps
 */
record Line(int start, String text, boolean broken) {
    private static final Pattern NOTE = Pattern.compile("\\[\\^?[^\\[\\]]{1,100}+]:");
    private static final Pattern ENTRY = Pattern.compile("\\\\?\\[\\^?\\d{1,3}\\\\?]|\\d{1,3}\\\\?[.)]?\\s|[⁰¹²³⁴-⁹]");
    private static final Pattern DATED =
            Pattern.compile("\\p{Lu}[\\p{L}&.,'’ -]{2,200}+\\((?:\\d{4}[a-z]?|n\\.d\\.)[,)]");
    private static final Pattern CLOSED = Pattern.compile("(?:[.!?。！？][\"”’)]?\\d{0,3}|[\\])】⁰¹²³⁴-⁹])$");
    static final Pattern BULLET = Pattern.compile("[•◦▪‣●]\\s*+");
    static final Pattern BOLD = Pattern.compile("(\\*\\*|__)[^*_]++\\1:?");

    private static final Pattern OWN_LINE = Pattern.compile("[-*+•] |\\d{1,3}[.)] |\\p{Lu}[\\p{L} ]{0,20}: ");
    private static final Pattern CARRIES_ON =
            Pattern.compile("(?:[,\\u00AD-]|\\b(?:the|an?|of|and|in|to|by|for|at|with|from|is|was|not))$");

    /** Lines of these lengths were probably broken to fit a page. */
    private static final int NARROWEST = 55;

    private static final int WIDEST = 100;

    static Line of(int start, String written) {
        String text = written.strip();
        return new Line(
                start + written.length() - written.stripLeading().length(),
                text,
                written.endsWith("  ") || text.endsWith("\\") || text.endsWith(">"));
    }

    /**
     * Whether it starts something of its own.
     *
     * @param first the line that opened what it would otherwise continue
     */
    boolean partsFrom(Line first, Line above, boolean listed, boolean plain) {
        boolean inEntry = ENTRY.matcher(first.text).lookingAt();
        if (NOTE.matcher(text).lookingAt()
                || BULLET.matcher(text).lookingAt()
                || BOLD.matcher(above.text).matches()
                || (listed
                        && above.text.endsWith(".")
                        && DATED.matcher(text).lookingAt()
                        && Wording.hasFigure(first.text))
                || ((listed || inEntry) && (ENTRY.matcher(text).lookingAt() || Wording.endsWithUrl(above.text)))) {
            return true;
        }
        // After a full stop the sentences part anyway, and a citation further on may cover both.
        String tail = above.text.substring(Math.max(0, above.text.length() - 8));
        return (plain ? !isWrappedFrom(above) : above.broken)
                && !inEntry
                && !Character.isLowerCase(text.charAt(0))
                && !CLOSED.matcher(tail).find();
    }

    /** Whether the break before it is only the edge of the page. */
    boolean isWrappedFrom(Line above) {
        return readsOnFrom(above)
                && !OWN_LINE.matcher(text).lookingAt()
                && !BULLET.matcher(text).lookingAt()
                && !Boxes.opens(text);
    }

    private boolean readsOnFrom(Line above) {
        int length = above.text.length();
        if (Character.isLowerCase(text.codePointAt(0))
                || CARRIES_ON
                        .matcher(above.text.substring(Math.max(0, length - 8)))
                        .find()) {
            return true;
        }
        return (length >= NARROWEST && length <= WIDEST && !opensAfter(above))
                || (length >= NARROWEST / 2 && Character.isIdeographic(above.text.codePointBefore(length)));
    }

    /** What follows a lead-in stands alone, and so does a title or a speaker's name after a full stop. */
    private boolean opensAfter(Line above) {
        return Wording.leadsIn(above.text)
                || (Wording.endsLikeSentence(above.text.substring(above.text.length() - 8))
                        && (Wording.isLabel(text) || SpeakerLabel.of(text).isPresent()));
    }

    boolean mayBeAnEntry() {
        return ENTRY.matcher(text).lookingAt() || NOTE.matcher(text).lookingAt();
    }
}
