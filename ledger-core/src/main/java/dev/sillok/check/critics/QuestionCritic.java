package dev.sillok.check.critics;

import dev.sillok.check.critics.ComparedTexts.Line;
import dev.sillok.text.ContentWords;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The {@code question} critic. A question asserts nothing, so its words count only as far as the reply goes along with them. */
final class QuestionCritic {
    /** One that opens with its verb asks for yes or no. */
    private static final Pattern POLAR = Pattern.compile("(?i)(?:Q: ?)?(?:am|is|are|was|were|do|does|did|has|have|had"
            + "|can|could|will|would|shall|should|may|might|must)(?:n?'t)?\\b");

    private static final Pattern YES_OR_NO = Pattern.compile(
            "(?i)(?:A: ?)?(?:(?:yes|indeed|correct|true)\\b|(?<no>no|never|false|incorrect) ?(?:[.,;:!]|$))");
    private static final Pattern TAKEN_UP = Pattern.compile("(?i)(?:A: ?)?(?:it|he|she|they)\\b");

    /** A record's field is one line, however many sentences it has. */
    private static final Pattern SENTENCE_END = Pattern.compile("(?<=\\p{Ll}{3}[.!?]) *(?=\\p{Lu})");

    private QuestionCritic() {}

    static Optional<Objection> onlyAsked(ComparedTexts texts) {
        Line closest = texts.closest();
        return ContentWords.isQuestion(closest.text()) && !isBorneOut(closest, texts)
                ? Optional.of(Objection.besideThePoint("question", texts.claim.text(), closest))
                : Optional.empty();
    }

    private static boolean isBorneOut(Line question, ComparedTexts texts) {
        int next = question.index() + 1;
        String reply = next < texts.lines.size() ? texts.lines.get(next).text() : "";
        Matcher yesOrNo = YES_OR_NO.matcher(reply);
        if (yesOrNo.lookingAt()) {
            // With other words, the statement may be the question's opposite: "closed" for "open".
            boolean asked =
                    texts.share(question.stems()) == 1 || texts.claim.stems().containsAll(question.stems());
            return !asked || (yesOrNo.group("no") != null) == ContentWords.isNegated(texts.claim.text());
        }
        boolean open = !POLAR.matcher(question.text()).lookingAt();
        return (open && reply.startsWith("A:"))
                || TAKEN_UP.matcher(reply).lookingAt()
                || texts.share(asserted(texts)) >= ComparedTexts.NEAR;
    }

    private static Set<String> asserted(ComparedTexts texts) {
        return texts.lines.stream()
                .filter(line -> !line.text().startsWith("Q:"))
                .flatMap(line -> SENTENCE_END.splitAsStream(line.text()))
                .filter(sentence -> !ContentWords.isQuestion(sentence))
                .flatMap(sentence -> ContentWords.stems(sentence).stream())
                .collect(Collectors.toSet());
    }
}
