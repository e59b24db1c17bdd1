package dev.sillok.check.critics;

import dev.sillok.check.critics.ComparedTexts.Line;
import dev.sillok.text.ContentWords;
import dev.sillok.text.LookAlikes;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The critics that count words: {@code coverage}, {@code word} and {@code topic}. */
final class WordCritic {
    /** A list of numbers, a command's flag, or a name in snake case or camel case. */
    private static final Pattern IDENTIFIER = Pattern.compile(
            "\\[-?\\d[\\d.]*+(?:, ?-?\\d[\\d.]*+){1,20}+]|(?<![\\w/-])(?:--[a-z][\\w-]*+|(?:[a-zA-Z]\\w*+\\.){0,5}(?:[a-zA-Z][a-zA-Z\\d]*+(?:_[a-zA-Z\\d]++)++|[a-z]{3,}+(?:[A-Z][a-z\\d]++)++))");

    /** Judges see a weaker contradiction than this in passages that are merely about something else. */
    private static final double SURE = 0.8;

    /** The share of the statement's words that a sentence needs to be about the same thing. */
    private static final double SAME_THING = 0.34;

    /** How many of a statement's words a page may put in others. */
    private static final int PARAPHRASED = 4;

    private WordCritic() {}

    /**
     * A statement needs a word of content. And a page that bears it out tends to have its words, which the passage was
     * picked for: each that is missing, past a few, asks the judge to be surer by one unit of log-odds.
     */
    static Optional<Objection> uncovered(ComparedTexts texts) {
        double belief = texts.answer.belief();
        if (texts.claim.stems().isEmpty()) {
            return Optional.of(Objection.besideThePoint("coverage", texts.claim.text(), texts.closest()));
        }
        Set<String> seen = new HashSet<>(texts.stems());
        List<String> missing = ContentWords.of(texts.claim.text()).stream()
                .filter(word -> !ContentWords.isFigure(word.stem()) && seen.add(word.stem()))
                .map(ContentWords.Word::text)
                .toList();
        return texts.question.page()
                        && !texts.answer.grounded()
                        && missing.size() - PARAPHRASED >= StrictMath.log(belief / (1 - belief))
                ? Optional.of(Objection.omission("coverage", String.join(", ", missing)))
                : Optional.empty();
    }

    /** The passage has "re-signed" for the statement's "resigned", or "employees" for its "employers". */
    static Optional<Objection> lookAlike(ComparedTexts texts) {
        return LookAlikes.mistaken(
                        texts.claim.text(),
                        texts.lines.stream()
                                .map(line -> line.text() + " " + line.setting())
                                .collect(Collectors.joining(" ")))
                .map(word -> Objection.besideThePoint("word", word, texts.closest()));
    }

    /** A flag or a name in code is right only to the letter, and the judge reads it as words. */
    static Optional<Objection> otherIdentifier(ComparedTexts texts) {
        Set<String> given = Set.copyOf(texts.all(WordCritic::identifiers));
        return identifiers(texts.claim.text()).stream()
                .filter(name -> !given.isEmpty()
                        && given.stream().noneMatch(other -> other.equals(name) || other.endsWith("." + name)))
                .findFirst()
                .map(name -> Objection.omission("word", name));
    }

    private static List<String> identifiers(String text) {
        return IDENTIFIER
                .matcher(text)
                .results()
                .map(found -> found.group().replace(" ", ""))
                .toList();
    }

    /**
     * No sentence shares enough with the statement to be against it, or the judge is unsure and no figure bears it out.
     * A sentence that is all there is to read is left to the judge.
     */
    static Optional<Objection> anotherThing(ComparedTexts texts) {
        Line closest = texts.closest();
        boolean picked = texts.lines.size() > 1 || texts.question.severalSources();
        double needed = texts.question.stitched() ? 1 : picked ? SAME_THING : 0;

        boolean weak = picked && texts.answer.belief() < SURE && !FigureCritic.disputes(texts, closest);
        return weak || (!texts.matter.isEmpty() && texts.share(closest.understood()) < needed)
                ? Optional.of(Objection.besideThePoint("topic", texts.claim.text(), closest))
                : Optional.empty();
    }
}
