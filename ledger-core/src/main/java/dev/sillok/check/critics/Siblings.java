package dev.sillok.check.critics;

import dev.sillok.check.critics.ComparedTexts.Line;
import dev.sillok.text.ContentWords;
import dev.sillok.text.Names;
import dev.sillok.text.Quantities;
import dev.sillok.text.Quantity;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Lists and tables say the same of many things. "Lock 6 has 4 gates" beside "Lock 5 has 3 gates" has the same words,
 * with another label and another figure, and so is about something else.
 */
final class Siblings {
    /** "Lock 5" and "experiment B". */
    private static final Pattern NUMBERED =
            Pattern.compile("\\b(?:\\p{Lu}\\p{L}++ (?:No\\. ?)?\\d{1,3}(?![.,]?\\d| ?%)|\\p{L}{3,}+ [B-HJ-Z])\\b");

    private static final Set<String> ROUGHLY = Set.of("Almost", "Approximately", "Exactly", "Nearly", "Roughly");

    private Siblings() {}

    /** The statement's label that this sentence has another in place of, if it is such a sentence. */
    static Optional<String> label(ComparedTexts texts, Line line) {
        List<String> own = labels(texts.claim.text());
        List<String> given = labels(line.text());
        List<String> others =
                given.stream().filter(label -> isAbsent(label, own)).toList();
        List<String> around =
                Stream.concat(given.stream(), labels(line.setting()).stream()).toList();
        return own.stream()
                .filter(label -> !others.isEmpty() && isAbsent(label, around) && !isColumn(label, texts.claim, line))
                .filter(label -> {
                    Set<String> frame = new HashSet<>(texts.matter);
                    frame.removeAll(ContentWords.stems(label));
                    return !frame.isEmpty() && line.stems().containsAll(frame);
                })
                .filter(label -> figuresDiffer(texts.claim.text(), line.text()))
                .findFirst();
    }

    /** In "H2, Payload: 15 kg" the capital marks a column and no name, if the sentence has "max payload". */
    private static boolean isColumn(String label, Line claim, Line line) {
        return claim.text().contains(label + ":")
                && ContentWords.of(line.text()).stream()
                        .map(ContentWords.Word::text)
                        .anyMatch(label.toLowerCase(Locale.ROOT)::equals);
    }

    private static boolean figuresDiffer(String claim, String sentence) {
        List<Quantity> given = figures(sentence);
        return figures(claim).stream()
                .anyMatch(claimed -> given.stream().anyMatch(claimed::disagreesWith)
                        && given.stream().noneMatch(claimed::agreesWith));
    }

    private static List<Quantity> figures(String text) {
        return Quantities.of(NUMBERED.matcher(text).replaceAll(found -> isLabel(found.group()) ? "it" : "$0"));
    }

    /** "Voss" is not absent beside "Hanna Voss", but "Lock 5" is beside "Lock 6". */
    private static boolean isAbsent(String label, List<String> among) {
        return among.stream()
                .noneMatch(other -> NUMBERED.matcher(label).matches()
                        ? label.equalsIgnoreCase(other)
                        : Names.of(label).stream()
                                .anyMatch(name -> Names.of(other).stream().anyMatch(name::mayBe)));
    }

    private static List<String> labels(String text) {
        return Stream.concat(
                        NUMBERED.matcher(text).results().map(MatchResult::group).filter(Siblings::isLabel),
                        Names.of(text).stream().map(Names.Name::text))
                .toList();
    }

    /** "Only 12" and "Nearly 40" open a sentence with a figure, and name nothing. */
    private static boolean isLabel(String numbered) {
        String word = numbered.substring(0, numbered.indexOf(' '));
        boolean figure = Character.isDigit(numbered.charAt(numbered.length() - 1));
        return !(figure && (ContentWords.isFunctionWord(word) || ROUGHLY.contains(word)));
    }
}
