package dev.sillok.check.critics;

import dev.sillok.check.critics.ComparedTexts.Line;
import dev.sillok.text.ContentWords;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** The {@code negation} critic: the same words on both sides, and one side denies them. */
final class NegationCritic {
    private NegationCritic() {}

    static Optional<Objection> reversed(ComparedTexts texts) {
        List<Line> same = texts.onTheSameMatter().stream()
                .filter(line -> !texts.isOfAnotherYear(line))
                .toList();
        return !same.isEmpty() && same.stream().allMatch(line -> reverses(texts, line))
                ? Optional.of(Objection.contradiction("negation", texts.claim.text(), same.get(0)))
                : Optional.empty();
    }

    private static boolean reverses(ComparedTexts texts, Line line) {
        if (ContentWords.isNegated(texts.claim.text())) {
            // A longer sentence may deny in other words, such as "failed to".
            return !ContentWords.isNegated(line.text()) && texts.claim.stems().containsAll(line.stems());
        }
        List<String> said = ContentWords.of(line.text()).stream()
                .map(ContentWords.Word::stem)
                .toList();
        // A word that occurs again may be affirmed there.
        return ContentWords.denied(line.text()).stream()
                .anyMatch(stem -> texts.matter.contains(stem) && Collections.frequency(said, stem) == 1);
    }
}
