package dev.sillok.check.context;

import dev.sillok.text.ContentWords;
import dev.sillok.text.Denials;
import dev.sillok.text.Quantities;
import dev.sillok.text.Quantity;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** What a statement asserts, as far as it decides which of a source's words bear on it. */
record Claimed(String text, Set<String> stems, List<Quantity> figures) {
    private static final Pattern COMPARES = Pattern.compile(
            "(?i)\\b(?:rose|risen?|fell|fallen|increas\\w+|decreas\\w+|gr[eo]wn?|growth|drop\\w*|declin\\w+"
                    + "|up(?! to)|down|than(?! \\p{Sc}?\\d)|(?<!at )(?:most|least)|(?:high|low|larg|small|bigg|long|short)e(?:r|st)|chang\\w+|compared|doubled|halved|total|combined|average|both|same)\\b");
    private static final Pattern LOSS = Pattern.compile("(?i)\\b(?:loss|lost|deficit|outflow|shortfall)");
    private static final Pattern CLAUSE = Pattern.compile("[,;] | (?:but|and|while|although|though|whereas) ");

    /** Words by which a statement says that something is not so, or only might be, without a negation. */
    private static final Pattern UNREAL = Pattern.compile(
            "(?i)\\b(?:lack(?:s|ed)?|exclud\\w+|un(?:ticked|checked|finished|available)|incomplete|outstanding|pending|(?:yet|still|failed|needs?|remains?) to|proposed|considered|would|alleged\\w*)\\b");

    /** These say that something is not there, unless it is the ban or the removal that the source denies. */
    private static final Pattern GONE =
            Pattern.compile("(?i)\\b(?:banned|prohibited|forbidden|free (?:of(?! charge)|from)|called off|removed)\\b");

    private static final Pattern ENDING = Pattern.compile("(?i)\\b(?:ban|prohibit|forbid|free|call|remov)");

    static Claimed of(String statement) {
        return new Claimed(statement, ContentWords.stems(statement), Quantities.of(statement));
    }

    /** Whether it may need figures beside the one that it names. */
    boolean compares() {
        return COMPARES.matcher(text).find();
    }

    /** How to word a negative figure: "a loss of $3 million" must not meet a minus sign. */
    String minus() {
        return LOSS.matcher(text).find() ? "a loss of " : "-";
    }

    boolean hasFigureOf(String words) {
        return Quantities.of(words).stream()
                .anyMatch(given -> figures.stream().anyMatch(claimed -> claimed.agreesWith(given)));
    }

    /** "701" under "Pupils" becomes "701 pupils" if the statement counts those, so that the two figures are compared. */
    String counted(String value, String heading) {
        return figures.stream()
                .map(Quantity::counted)
                .filter(word -> value.matches("\\d[\\d,.]*+")
                        && !ContentWords.stems(word).isEmpty()
                        && ContentWords.stems(heading).containsAll(ContentWords.stems(word)))
                .findFirst()
                .map(word -> value + " " + word)
                .orElse(value);
    }

    /** Its stems that these words have. */
    Set<String> sharedWith(String words) {
        Set<String> shared = new HashSet<>(ContentWords.stems(words));
        shared.retainAll(stems);
        return shared;
    }

    /** Whether it has every word of these, of which there is one at least. */
    boolean repeats(String words) {
        Set<String> given = ContentWords.stems(words);
        return !given.isEmpty() && stems.containsAll(given);
    }

    /** Whether it too says that these words are not so. */
    boolean denies(String words) {
        Set<String> given = ContentWords.stems(words);
        String clause = CLAUSE.splitAsStream(text)
                .max(Comparator.comparingLong(part -> ContentWords.stems(part).stream()
                        .filter(given::contains)
                        .count()))
                .orElse(text);
        boolean negated = ContentWords.isNegated(clause) || (ContentWords.isNegated(text) && text.contains(" or "));
        return negated != ContentWords.isNegated(words)
                || (Denials.isSpokenOf(text) && !Denials.isSpokenOf(words))
                || (GONE.matcher(clause).find() && !ENDING.matcher(words).find())
                || (UNREAL.matcher(clause).find() && !UNREAL.matcher(words).find());
    }
}
