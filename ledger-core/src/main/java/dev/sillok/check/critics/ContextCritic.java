package dev.sillok.check.critics;

import dev.sillok.check.critics.ComparedTexts.Line;
import dev.sillok.circuit.Stance;
import dev.sillok.text.ContentWords;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The critics of words that a source has, and that cannot support a statement: {@code standing}, {@code speaker}, {@code row} and {@code period}. */
final class ContextCritic {
    private ContextCritic() {}

    /** The statement repeats such words, or has one that only they give, and no sentence that counts comes as close. */
    static Optional<Objection> inadmissible(ComparedTexts texts) {
        List<Sentence> passage = texts.question.passage();
        if (texts.answer.stance() == Stance.CONTRADICTS) {
            return nothingIsLeft(texts);
        }
        List<Set<String>> asserted =
                passage.stream().map(sentence -> asserted(sentence, texts)).toList();
        for (Line line : texts.lines) {
            Inadmissible words = passage.get(line.index()).inadmissible();
            if (words != null && (words.claimed() || restsOn(words, line, texts, asserted))) {
                return Optional.of(Objection.besideThePoint(words.critic(), texts.claim.text(), line));
            }
        }
        return Optional.empty();
    }

    /** All that came near the statement was kept from the judge, so it had nothing to contradict it with. */
    private static Optional<Objection> nothingIsLeft(ComparedTexts texts) {
        boolean none = texts.lines.stream()
                .noneMatch(
                        line -> texts.share(line.stems()) > 0 && texts.share(line.understood()) >= ComparedTexts.NEAR);
        return texts.lines.stream()
                .filter(line -> none && line.text().isEmpty())
                .flatMap(line -> Stream.ofNullable(
                                texts.question.passage().get(line.index()).inadmissible())
                        .map(words -> Objection.besideThePoint(words.critic(), texts.claim.text(), line)))
                .findFirst();
    }

    private static boolean restsOn(Inadmissible given, Line line, ComparedTexts texts, List<Set<String>> asserted) {
        Set<String> words = claimed(given.words(), texts);
        words.removeAll(ContentWords.stems(line.setting()));
        // A word or two in common, in a sentence about something else, is chance.
        return 2 * words.size()
                        >= Math.min(
                                ContentWords.stems(given.words()).size(),
                                texts.claim.stems().size())
                && words.stream().anyMatch(word -> asserted.stream().noneMatch(own -> own.contains(word)))
                && asserted.stream().noneMatch(own -> own.size() >= words.size() && !Collections.disjoint(own, words));
    }

    private static Set<String> asserted(Sentence sentence, ComparedTexts texts) {
        Inadmissible words = sentence.inadmissible();
        return claimed(words == null ? sentence.text() : sentence.text().replace(words.words(), ""), texts);
    }

    private static Set<String> claimed(String words, ComparedTexts texts) {
        Set<String> stems = new HashSet<>(ContentWords.stems(words));
        stems.retainAll(texts.claim.stems());
        return stems;
    }
}
