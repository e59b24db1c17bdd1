package dev.sillok.check.prose;

import static dev.sillok.text.grammar.Relation.AUX;
import static dev.sillok.text.grammar.Relation.NSUBJ;
import static dev.sillok.text.grammar.Relation.XCOMP;

import dev.sillok.record.ProseEvent.Modality;
import dev.sillok.text.ContentWords;
import dev.sillok.text.grammar.Parse;
import dev.sillok.text.grammar.Word;
import java.util.Collections;
import java.util.Set;
import java.util.regex.Pattern;

/** Tells a statement from a plan, a condition, a question and another's word. A pledge with "will" is a statement. */
public final class Modalities {
    private static final Set<String> TENTATIVE = Set.of("may", "might", "could", "would", "should", "'d");
    private static final Set<String> INTENDING = ContentWords.stems(
            "plan intend mean meant propose aim hope want wish expect consider seek sought try threaten");

    /** These keep their distance from what they pass on, whoever uses them. */
    private static final Set<String> DISOWNING =
            ContentWords.stems("claim allege insist argue accuse pretend believe think thought suggest contend");

    private static final Set<String> SAYING =
            ContentWords.stems("say tell write state report announce assert maintain");
    private static final Pattern CONDITION =
            Pattern.compile("(?i)(?<!even |as |asked )\\b(?:if|unless)\\b|^(?:had|should|were) \\w+ [^,]{1,200},");

    private Modalities() {}

    /** @param spoken whether it is a speaker's, who answers for nothing that they say others say */
    public static Modality of(String sentence, boolean spoken) {
        if (ContentWords.isQuestion(sentence)) {
            return Modality.QUESTION;
        }
        if (CONDITION.matcher(sentence).find()) {
            return Modality.CONDITIONAL;
        }
        Parse parse = Parse.of(sentence);
        Word verb = parse.root().orElse(null);
        if (verb == null) {
            return Modality.STATED;
        }
        if (verb.dependents(AUX).anyMatch(aux -> TENTATIVE.contains(aux.lower()))
                || (isAmong(verb, INTENDING) && verb.has(XCOMP))) {
            return Modality.PLANNED;
        }
        boolean own = verb.dependent(NSUBJ)
                .filter(subject -> subject.lower().matches("i|we"))
                .isPresent();
        boolean passedOn = parse.words().stream().anyMatch(word -> !word.equals(verb) && word.isFinite())
                && (isAmong(verb, DISOWNING) || (spoken && isAmong(verb, SAYING)));
        return (passedOn && !own) || (spoken && sentence.matches("(?i).*\\baccording to\\b.*"))
                ? Modality.QUOTED
                : Modality.STATED;
    }

    public static boolean says(Word verb) {
        return isAmong(verb, SAYING) || isAmong(verb, DISOWNING) || verb.lower().matches("add(?:s|ed)");
    }

    private static boolean isAmong(Word verb, Set<String> stems) {
        return !Collections.disjoint(ContentWords.stems(verb.text()), stems);
    }
}
