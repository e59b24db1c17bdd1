package dev.sillok.text.reading;

import static java.util.stream.Collectors.toSet;

import dev.sillok.text.blocks.Block;
import dev.sillok.text.grammar.Tag;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Keeps the brackets that look like markers and are part of what is claimed: indexes, intervals and lists of values. */
final class Notation {
    private static final String NAME = "(?<![\\p{L}\\d_])(?<name>[\\p{L}_][\\p{L}\\d_]{0,60}+)";
    private static final String NUMBERS = "\\d{1,3}+(?:[,–-] ?\\d{1,3}+){0,20}+";

    private static final Pattern INDEXED =
            Pattern.compile(NAME + "(?<brackets>(?:\\\\?\\[(?:" + NUMBERS + "|[a-z])\\\\?]){1,8}+)");

    /** No work is numbered so, which shows the name to be an array's. */
    private static final Pattern ARRAY = Pattern.compile(NAME + "(?:\\[\\d{1,3}+]){0,7}?\\[(?:0|-1|[ijkn])]");

    private static final Pattern OPERAND = Pattern.compile(" ?(?:[=!<>+]?=| [<>+×÷*/] )|\\.\\p{Ll}{2}");
    private static final Pattern SPACED = Pattern.compile("\\S \\\\?\\[\\d{1,3}+[\\]\\\\,–-]");
    private static final Pattern ATTACHED =
            Pattern.compile("[.,;:!?\"”)]\\\\?\\[\\d{1,3}+[\\]\\\\,–-]|\\p{L}\\[\\d{1,3}+][.,;]");
    private static final Pattern LATER_MARKER = Pattern.compile("[^.!?]{0,200}?\\.? \\\\?\\[\\d{1,3}+[\\]\\\\,–-]");

    private static final Pattern VALUES = Pattern.compile("(?<![\\p{L}\\]])(?:(?<matrix>\\[(?:\\[" + NUMBERS
            + "](?:, ?)?){2,20}+])|\\[(?<numbers>" + NUMBERS + ")])");
    private static final Pattern OPERATOR = Pattern.compile("(?:[=∈∉⊂⊆×∪∩]|\\b(?:CI|IQR|CrI):?) ?$");
    private static final Pattern SHAPE = Pattern.compile(
            "(?i)interval|range|bounds|domain|scale|array|vector|list|tuple|set|shape|sequence|pair|point|coordinates");
    private static final Pattern BOUNDING = Pattern.compile(
            "(?i)\\b(?:within|between|outside|inside|into|onto|(?<!according |refers? |referred |similar |compared |due )to|equals?"
                    + "|(?:l[iy]e?(?:s|ing)?|lay|fall(?:s|ing)?|fell|is|are|be|values?|numbers?|integers?|range of|(?-i:\\p{Ll})) (?:in|over)) $");

    private final Bibliography bibliography;
    private final Set<String> arrays;

    /** Whether the report sets its markers off with a space, so that a bracket with none stands out. */
    private final boolean spaced;

    Notation(Bibliography bibliography, List<Block> blocks) {
        this.bibliography = bibliography;
        this.arrays = all(ARRAY, blocks).map(array -> array.group(1)).collect(toSet());
        List<Block> text = blocks.stream()
                .filter(block -> block.isProse() || block.kind() == Block.Kind.ROW)
                .toList();
        long apart = all(SPACED, text).count();
        this.spaced = apart > 0 && apart >= all(ATTACHED, text).count();
    }

    private static Stream<MatchResult> all(Pattern pattern, List<Block> blocks) {
        return blocks.stream()
                .filter(block -> block.text().contains("["))
                .flatMap(block -> pattern.matcher(block.text()).results());
    }

    void keep(Markup markup) {
        if (!markup.block.text().contains("[")) {
            return;
        }
        markup.each(INDEXED, found -> {
            if (isIndex(found, markup)) {
                keep(markup, found.start("brackets"), found.end());
            }
        });
        markup.each(VALUES, found -> {
            if (found.group("matrix") == null
                    ? isValue(found, markup)
                    : found.group().matches(".*\\d,.*],.*")) {
                keep(markup, found.start(), found.end());
            }
        });
    }

    /** An escape that is hidden from later passes would stay in the claim. */
    private static void keep(Markup markup, int from, int to) {
        for (int at = from; at < to; at++) {
            if (markup.kept(at) == '\\') {
                markup.erase(at, at + 1);
            } else {
                markup.shield(at, at + 1);
            }
        }
    }

    private boolean isIndex(Matcher found, Markup markup) {
        String name = found.group("name");
        String after = markup.seen(found.end(), found.end() + 210);
        boolean listed = isListed(found.group("brackets"));
        boolean unit = name.length() == 1
                && markup.seen(found.start() - 2, found.start()).matches("\\d |.?[/'’]");
        if (arrays.contains(name)
                || name.matches(".+_.+")
                || (name.matches("[a-z]") && !unit)
                || OPERAND.matcher(after).lookingAt()) {
            return true;
        }
        if (!name.matches("[a-z]\\w*+") || (listed && !spaced)) {
            return false;
        }
        Around around = Around.of(markup, found.start("brackets"), found.end(), "");
        // A noun that counts has an article or a plural's ending, unless it is a name in a program.
        boolean bare =
                around.follows(1, Tag.IN) || (around.follows(0, Tag.NN, Tag.NNP, Tag.NNS) && !around.isDetermined());
        boolean cited = spaced && LATER_MARKER.matcher(after).lookingAt();
        boolean singular = !around.follows(0, Tag.NNS);
        boolean goesOn = !around.precedes(0, Tag.STOP, Tag.COMMA, Tag.COLON);
        boolean leadsNowhere = !listed && !bibliography.isNumbered();
        return bare
                ? cited || (singular && (goesOn || leadsNowhere))
                : !around.followsVerb() && isCitedNext(markup, found);
    }

    private boolean isValue(Matcher found, Markup markup) {
        String before = markup.kept(Math.max(0, found.start() - 40), found.start());
        String numbers = found.group("numbers");
        if (OPERATOR.matcher(before).find()) {
            return numbers.matches(".*\\D.*") || before.strip().endsWith("=");
        }
        if (numbers.matches("\\d++") || !before.matches("(?s).*\\p{L} ")) {
            return false;
        }
        Around around = Around.of(markup, found.start(), found.end(), "(1, 2)");
        boolean pair = numbers.matches("\\d++\\D++\\d++");
        if (SHAPE.matcher(around.word(0)).matches()) {
            // "in the range [1, 5]", but not "has a long range [1, 5]."
            return !isListed(numbers)
                    || before.matches(
                            "(?i).*\\b(?:interval|(?:in|within|on|over|to|from|outside|of) (?:the )?(?:closed )?range"
                                    + "|the (?:array|vector|tuple|pair|point)|shape) ")
                    || (around.follows(1, Tag.DT) && !around.precedes(0, Tag.STOP, Tag.COMMA, Tag.COLON));
        }
        return (pair && BOUNDING.matcher(before).find())
                || (around.word(0).matches("is|are") && !before.matches(".*\\b(?:than|as)\\b.*"))
                || (around.word(0).matches("equals|returns|yields|becomes") && !around.hasHadVerb(1))
                || (around.follows(0, Tag.IN)
                        && numbers.contains(",")
                        && (!isListed(numbers) || isCitedNext(markup, found)));
    }

    private static boolean isCitedNext(Markup markup, Matcher found) {
        return markup.seen(found.end(), found.end() + 3).matches(" \\[\\d");
    }

    private boolean isListed(String numbers) {
        return Stream.of(numbers.split("\\D+")).allMatch(number -> number.isEmpty() || bibliography.has(number));
    }
}
