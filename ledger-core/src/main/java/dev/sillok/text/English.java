package dev.sillok.text;

import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Tells text that is plainly in another language. A few words, or a list of names, are given the benefit of the doubt. */
public final class English {
    /** Small words of the larger languages in Latin script that are no English words. */
    private static final Set<String> FOREIGN = ContentWords.setOf("""
            el los las del una unos por para con que fue es en y se su al lo como más pero de la
            le les des du une est et dans pour sur qui au aux ce il elle été sont pas avec
            der das und ist nicht ein eine einen mit von zu den dem im für auf bei wurde sich hat sind
            di della che è sono gli nel alla dei um uma não foi os em na dos da ao
            het een van niet zijn op voor werd och att är av på til og er ikke
            ve bir bu için ile olarak się nie jest w z ze dan yang untuk dengan""");

    /** The small words inside a name, as in Oscar de la Hoya, say nothing of the sentence. */
    private static final Pattern PARTICLES = Pattern.compile(
            "(?= [adeluvy])(?<=\\p{Lu}\\p{L}{1,30})(?: (?:d[aeiou]s?|del|della|der|den|l[ae]s?|los|v[ao]n|y|et|und|al|el)){1,2}(?= \\p{Lu})");

    private static final Pattern WORD = Pattern.compile("\\p{L}+");

    private English() {}

    public static boolean isForeign(String text) {
        long letters = text.codePoints().filter(Character::isLetter).count();
        long latin = text.codePoints()
                .filter(c -> c < 0x80
                        ? Character.isLetter(c)
                        : Character.UnicodeScript.of(c) == Character.UnicodeScript.LATIN)
                .count();
        if (latin * 2 < letters) {
            return true;
        }
        List<String> words = WORD.matcher(PARTICLES.matcher(text).replaceAll(""))
                .results()
                .map(MatchResult::group)
                .toList();
        long foreign = words.stream().filter(FOREIGN::contains).count();
        return foreign >= 2
                && foreign > words.stream().filter(ContentWords::isFunctionWord).count();
    }
}
