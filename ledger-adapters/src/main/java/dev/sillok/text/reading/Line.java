package dev.sillok.text.reading;

import dev.sillok.text.sentences.Blocks;
import java.util.regex.Pattern;

/**
 * One line of a paragraph, without the spaces around it.
 *
 * @param broken whether it ends in a break that Markdown keeps
 */
record Line(int start, String text, boolean broken) {
    private static final Pattern NOTE = Pattern.compile("\\[\\^?[^\\[\\]]{1,100}+]:");
    private static final Pattern ENTRY = Pattern.compile("\\\\?\\[\\^?\\d{1,3}\\\\?]|\\d{1,3}\\\\?[.)]?\\s|[⁰¹²³⁴-⁹]");
    private static final Pattern CLOSED = Pattern.compile("(?:[.!?。！？][\"”’)]?\\d{0,3}|[\\])】⁰¹²³⁴-⁹])$");
    static final Pattern BULLET = Pattern.compile("[•◦▪‣●]\\s*+");
    static final Pattern BOLD = Pattern.compile("(\\*\\*|__)[^*_]++\\1:?");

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
                || ((listed || inEntry) && (ENTRY.matcher(text).lookingAt() || Links.endsWithOne(above.text)))) {
            return true;
        }
        // After a full stop the sentences part anyway, and a citation further on may cover both.
        String tail = above.text.substring(Math.max(0, above.text.length() - 8));
        return (plain ? !Blocks.wraps(above.text, text) : above.broken)
                && !inEntry
                && !Character.isLowerCase(text.charAt(0))
                && !CLOSED.matcher(tail).find();
    }

    boolean mayBeAnEntry() {
        return ENTRY.matcher(text).lookingAt() || NOTE.matcher(text).lookingAt();
    }
}
