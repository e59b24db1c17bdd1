package dev.sillok.check.critics;

import dev.sillok.check.critics.ComparedTexts.Line;
import dev.sillok.text.ContentWords;
import dev.sillok.text.Quantities;
import dev.sillok.text.Quantity;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** The critics of words that a source has and does not assert: {@code hedge} and {@code correction}. */
final class HedgeCritic {
    private static final Pattern HEDGE = Pattern.compile(
            "\\b(?:(?:plan(?:s|ned|ning)?|intend(?:s|ed)?|propos(?:es|ed|ing)|aim(?:s|ed)?|hop(?:es?|ed|ing)|threaten(?:s|ed)?"
                    + "|expect(?:s|ed)|rumou?red) to|might|may|is considering|are considering)(?: have| be| been){0,2} (\\p{L}+)");
    private static final Pattern UNSURE = Pattern.compile(
            "(?i)\\b(?:will|would|may|might|can|could|should|to|plan\\w*|propos\\w*|expect\\w*|possib\\w*|consider\\w*|alleg\\w*)\\b");
    private static final Pattern DISOWNED = Pattern.compile(
            "(?i)\\b(?:(?:earlier|previous|original|first) (?:version|edition)\\b[^;]{0,80}?\\b(?:said|stated|reported|gave|put|misstated)"
                    + "|(?:wrongly|incorrectly|mistakenly|erroneously) (?:said|stated|reported|gave|put))\\b((?:(?!, but |; ).)*)");

    private HedgeCritic() {}

    /** The statement says that it was done, and the passage has its verb only as a plan or a possibility. */
    static Optional<Objection> onlyPlanned(ComparedTexts texts) {
        if (UNSURE.matcher(texts.claim.text()).find()) {
            return Optional.empty();
        }
        List<String> said = texts.lines.stream()
                .flatMap(line -> ContentWords.of(line.text()).stream())
                .map(ContentWords.Word::stem)
                .toList();
        return texts.onTheSameMatter().stream()
                .filter(line -> HEDGE.matcher(line.text())
                        .results()
                        .flatMap(hedge -> ContentWords.stems(hedge.group(1)).stream())
                        .anyMatch(verb -> texts.matter.contains(verb) && Collections.frequency(said, verb) == 1))
                .findFirst()
                .map(line -> Objection.besideThePoint("hedge", texts.claim.text(), line));
    }

    /** A claimed figure stands only where the source says what it had got wrong. */
    static Optional<Objection> disowned(ComparedTexts texts) {
        if (DISOWNED.matcher(texts.claim.text()).find()) {
            return Optional.empty();
        }
        List<Quantity> asserted =
                texts.all(text -> Quantities.of(DISOWNED.matcher(text).replaceAll("")));
        for (Quantity claimed : texts.claim.quantities()) {
            for (Line line : asserted.stream().anyMatch(claimed::agreesWith) ? List.<Line>of() : texts.lines) {
                if (line.quantities().stream().anyMatch(claimed::agreesWith)) {
                    return Optional.of(Objection.contradiction("correction", claimed.phrase(), line));
                }
            }
        }
        return Optional.empty();
    }
}
