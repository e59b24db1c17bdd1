package dev.sillok.text;

import dev.sillok.snapshot.LeftOut;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** What a Markdown text holds and does not say: words that are struck out, and comments. */
public final class Unsaid {
    private static final Pattern MARKED =
            Pattern.compile("(?s)((?<!~)~~(?![~\\s])(?:[^~\\n]++|~(?!~)|\\n(?![ \\t\\r]*\\n)){1,200}+~~(?!~)"
                    + "|(?i:<(?<tag>del|s|strike)(?:\\s[^<>]{0,500})?>.{0,10000}?</\\k<tag>\\s*>))"
                    + "|<!--.*?(?:-->|\\z)"
                    + "|(?m:^ {0,3}\\[[^\\]\\n]{1,40}]: ?(?:#|<>) ?[(\"'][^\\n]*)");

    /** Offsets count chars. */
    public record Stretch(int start, int end, LeftOut why) {}

    private Unsaid() {}

    public static List<Stretch> in(String text) {
        if (!text.contains("~~") && !text.contains("<") && !text.contains("]:")) {
            return List.of();
        }
        return MARKED.matcher(text)
                .results()
                .map(found -> new Stretch(
                        found.start(), found.end(), found.group(1) == null ? LeftOut.HIDDEN : LeftOut.STRUCK))
                .toList();
    }

    /** In code points, by the word for each reason. */
    public static Map<String, Integer> count(String text) {
        var counts = new TreeMap<String, Integer>();
        in(text).forEach(left ->
                counts.merge(left.why().word(), text.codePointCount(left.start(), left.end()), Integer::sum));
        return counts;
    }
}
