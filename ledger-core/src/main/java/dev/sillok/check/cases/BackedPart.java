package dev.sillok.check.cases;

import dev.sillok.circuit.Stance;
import dev.sillok.text.ContentWords;
import dev.sillok.text.grammar.Parse;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Pattern;

/** Tells by a judge's unbacked words whether a passage backs something that a claim says, or only shares its subject. */
final class BackedPart {
    /** How many words of what it says of its subject must be backed, and what share of them. */
    private static final int LEAST_WORDS = 2;

    private static final double LEAST_SHARE = 1.0 / 3;

    /** From here on, a subject's phrase no longer names it, and says something of it. */
    private static final Pattern ASIDE = Pattern.compile(",| (?:who|which|that) ");

    private BackedPart() {}

    static boolean isIn(Judgement judgement) {
        // A passage that leans against the claim must not be quoted for it.
        boolean against = judgement.answer().contradicts() > judgement.answer().neutral();
        if (judgement.stance() != Stance.NEUTRAL || judgement.doubted().isEmpty() || against) {
            return false;
        }
        String claim = judgement.statement();
        Parse parse = Parse.of(claim);
        Set<String> said = new HashSet<>(ContentWords.stems(claim));
        parse.subject()
                .map(subject -> ASIDE.split(parse.textOf(subject), 2)[0])
                .ifPresent(subject -> said.removeAll(ContentWords.stems(subject)));
        Set<String> backed = new HashSet<>(said);
        judgement.doubted().forEach(words -> backed.removeAll(ContentWords.stems(words.in(claim))));
        return backed.size() >= LEAST_WORDS && backed.size() >= LEAST_SHARE * said.size();
    }
}
