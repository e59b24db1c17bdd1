package dev.sillok.text.sentences;

import dev.sillok.snapshot.FrontMatter;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The layout of a text: its headings, table rows and runs of prose, by UTF-16 offset. */
public final class Blocks {
    enum Kind {
        PROSE,
        HEADING,
        TABLE_HEADER,
        TABLE_ROW
    }

    record Block(Kind kind, int start, int end) {}

    private static final Pattern LINE = Pattern.compile("[^\\r\\n\\f\\u0085\\u2028\\u2029]*+(?:\\R|\\z)");

    private static final Pattern HEADING = Pattern.compile("#{1,6} ");
    private static final Pattern RULE = Pattern.compile("[-=*_|:+~` ]{3,}");
    private static final Pattern ITEM = Pattern.compile("[-*+•] |\\d{1,3}[.)] |\\p{Lu}[\\p{L} ]{0,20}: ");
    private static final Pattern CARRIES_ON =
            Pattern.compile("(?:[,\\u00AD-]|\\b(?:the|an?|of|and|in|to|by|for|at|with|from|is|was|not))$");

    /** Lines of these lengths were probably broken to fit a page. */
    private static final int NARROWEST = 55;

    private static final int WIDEST = 100;

    private final List<Block> blocks = new ArrayList<>();
    private String previous = "";

    private Blocks() {}

    static List<Block> of(String text) {
        Blocks layout = new Blocks();

        Matcher line = LINE.matcher(text).region(FrontMatter.after(text), text.length());
        while (line.find()) {
            layout.add(line.group().strip(), line.start(), line.end());
        }
        return layout.blocks;
    }

    private void add(String line, int start, int end) {
        Block last = previous.isEmpty() ? null : blocks.get(blocks.size() - 1);
        if (line.isEmpty() || RULE.matcher(line).matches()) {
            boolean underlines = last != null && last.kind() == Kind.PROSE && line.matches("=+|-+");
            if (last != null && underlines) {
                blocks.set(blocks.size() - 1, new Block(Kind.HEADING, last.start(), last.end()));
            }
            previous = line.contains("|") ? previous : "";
            return;
        }
        if (line.startsWith("|")) {
            blocks.add(new Block(previous.startsWith("|") ? Kind.TABLE_ROW : Kind.TABLE_HEADER, start, end));
        } else if (HEADING.matcher(line).lookingAt()) {
            blocks.add(new Block(Kind.HEADING, start, end));
        } else if (last != null && last.kind() == Kind.PROSE && wraps(previous, line)) {
            blocks.set(blocks.size() - 1, new Block(Kind.PROSE, last.start(), end));
        } else {
            blocks.add(new Block(Kind.PROSE, start, end));
        }
        previous = line;
    }

    /** Whether the break before this line is only the edge of the page. */
    public static boolean wraps(String previous, String line) {
        if (ITEM.matcher(line).lookingAt()) {
            return false;
        }
        int length = previous.length();
        return Character.isLowerCase(line.codePointAt(0))
                || CARRIES_ON
                        .matcher(previous.substring(Math.max(0, length - 8)))
                        .find()
                || (length >= NARROWEST && length <= WIDEST)
                || (length >= NARROWEST / 2 && Character.isIdeographic(previous.codePointBefore(length)));
    }
}
