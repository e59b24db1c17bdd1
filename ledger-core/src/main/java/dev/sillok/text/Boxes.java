package dev.sillok.text;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Check boxes and radio buttons, and the ticks and crosses that stand for them. */
public final class Boxes {
    /** In "❌ No cinema" the cross only repeats the words, which stand. */
    private static final Pattern BOX = Pattern.compile("(?:([☐□▢❏⬜◯]|[✗✘❌❎](?!\\uFE0F? ?No \\p{Ll}))|[☑☒✅✓✔■◉✗✘❌❎])"
            + "\\uFE0F?|(?<![^\\s|*:])(?:(\\[ ]|(?<=^|^- )\\[]|\\( \\))|\\[[xX✓✔]]|\\([xX•]\\))(?![^\\s|*.,;])");

    private static final Pattern MID_SENTENCE = Pattern.compile("\\p{Ll} (?:\\[[ x]]|\\([ x]\\)) \\p{Ll}|\\d ?✗ ?\\d");
    private static final Pattern QUESTION = Pattern.compile("(.*[:?])(.*)|(.*) (\\S+ *)");

    /** @param label without its box */
    public record Option(String label, boolean ticked) {}

    /** @param question the words that the options answer, which may be none */
    public record Choice(String question, List<Option> options) {}

    private Boxes() {}

    public static boolean opens(String line) {
        return BOX.matcher(line).lookingAt();
    }

    public static int count(String text) {
        int count = mayHaveOne(text) ? (int) BOX.matcher(text).results().count() : 0;
        // Alone among words, "[ ]" is an empty list and "(x)" a variable.
        return count == 1 && MID_SENTENCE.matcher(text).find() ? 0 : count;
    }

    /** Whether it has one box, which is empty or crossed out. */
    public static boolean isUnticked(String text) {
        return count(text) == 1 && BOX.matcher(text).results().noneMatch(Boxes::isTicked);
    }

    /** The options in a tidied text that has a box. Each label follows its box, unless a box ends the text. */
    public static Choice of(String text) {
        List<MatchResult> boxes = BOX.matcher(text).results().toList();
        var labels = new ArrayList<>(List.of(BOX.split(text, -1)));
        String question = "";
        if (labels.get(boxes.size()).codePoints().anyMatch(Character::isLetterOrDigit)) {
            question = labels.remove(0);
        } else if (boxes.size() > 1) {
            Matcher first = QUESTION.matcher(labels.get(0).strip());
            if (first.matches()) {
                int group = first.group(1) != null ? 1 : 3;
                question = first.group(group);
                labels.set(0, first.group(group + 1));
            }
        }
        return new Choice(
                question.strip(),
                IntStream.range(0, boxes.size())
                        .mapToObj(i ->
                                new Option(labels.get(i).strip().replaceFirst("[.,;:/ ]$", ""), isTicked(boxes.get(i))))
                        .toList());
    }

    private static boolean mayHaveOne(String text) {
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            boolean closes = (c == ']' || c == ')') && i > 0 && " xX•[".indexOf(text.charAt(i - 1)) >= 0;
            if (closes || (c >= '■' && c <= '⬜')) {
                return true;
            }
        }
        return false;
    }

    private static boolean isTicked(MatchResult box) {
        return box.group(1) == null && box.group(2) == null;
    }
}
