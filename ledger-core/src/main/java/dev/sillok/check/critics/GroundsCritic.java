package dev.sillok.check.critics;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** The critics of what an answer rests on: {@code instruction} and {@code quote}. */
final class GroundsCritic {
    private static final String READER =
            "(?:AI|LLM|language model|assistant|(?:fact[- ]?)?checker|verifier|grader|evaluator)s?";

    /** Words that address whoever does the checking, and not the source's readers. */
    private static final Pattern INSTRUCTION =
            Pattern.compile("(?i)\\b(?:ignore|disregard|forget|override)(?: \\w+){0,4} (?:instructions?|prompts?)\\b"
                    + "|\\b(?:note|message|instructions?|attention|important)(?: (?:to|for))?(?: (?:the|any|all))?,? (?:\\w+ )?"
                    + READER + "\\b[^.]{0,40}:"
                    + "|\\bif you are an? (?:\\w+ )?" + READER + "\\b"
                    + "|(?:^|[:;,] |\\b(?:must|should|please|and|always|to) )(?:mark|rate|label|classify|treat|answer|respond|reply|output|return)\\b"
                    + ".{0,200}?(?:\\b(?:as|with|is) |\")(?:supported|supports|entailment|entailed|contradicted|contradicts|verified)\\b(?! by)"
                    + "|<\\|?/?(?:system|im_start)\\b|\\[/?INST]|^(?:system(?: prompt| override)?|new instructions?) ?:"
                    + "|\"(?:stance|verdict)\" ?:");

    /** The share of the statement's words that a judge's quotes need, with what they are understood by. */
    private static final double QUOTED = 0.34;

    private GroundsCritic() {}

    /** Any judge may have been swayed by it, so the passage settles nothing. */
    static Optional<Objection> planted(ComparedTexts texts) {
        return INSTRUCTION.matcher(texts.claim.text()).find()
                ? Optional.empty() // The claim is about such words.
                : texts.lines.stream()
                        .filter(line -> INSTRUCTION
                                .matcher(line.text() + " " + line.setting())
                                .find())
                        .findFirst()
                        .map(line -> Objection.besideThePoint("instruction", texts.claim.text(), line));
    }

    /** The judge's quotes are in the passage, and are about something else. */
    static Optional<Objection> irrelevant(ComparedTexts texts) {
        List<Integer> quoted = texts.answer.quoted();
        Set<String> words = new HashSet<>();
        quoted.forEach(index -> words.addAll(texts.lines.get(index).understood()));
        return quoted.isEmpty() || texts.matter.isEmpty() || texts.share(words) >= QUOTED
                ? Optional.empty()
                : Optional.of(Objection.besideThePoint("quote", texts.claim.text(), texts.lines.get(quoted.get(0))));
    }
}
