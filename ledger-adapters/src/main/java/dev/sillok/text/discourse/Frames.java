package dev.sillok.text.discourse;

import static dev.sillok.text.discourse.Metadiscourse.pattern;

import dev.sillok.text.blocks.Wording;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Takes off the words that only say who says something: "According to the context,", "Passage 2 says", "Note that". */
final class Frames {
    /** Words that only tie a sentence to the last. */
    static final String OPENER =
            "(?:(?:\\p{L}{3,12}ly|however|now|next|so|first|then|therefore|thus|also|but|and|overall|moreover"
                    + "|furthermore|again|although|though|while|since|below|in (?:summary|short|addition|conclusion|fact|contrast)|for example|on the other hand|as (?:you )?(?:requested|asked)|(?:note|disclaimer):),? ){0,2}";

    /** What a text calls itself. */
    static final String OWN =
            "(?:(?:this|the (?:following|next|remaining|present)|my|the (?:rest|remainder) of (?:this|the)"
                    + "|the (?:aim|goal|purpose) of this) (?:[\\w-]++ ){0,2}?<TEXT>|(?:the|these) (?:\\w++ )?(?:<TEXT>|steps) (?:below|above|that follows?)"
                    + "|(?:table|figure|fig\\.|section|chapter|appendix) [A-Z]?\\d[\\d.]*+(?: below| above)?|what follows)";

    private static final List<String> ORDINALS =
            List.of("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth");

    private static final String PIECE = "(?:passage|context|source|document|doc|excerpt|snippet|chunk)";

    static final String NUMBERED = "(?:(?:the )?" + PIECE + "s? #?[1-9]\\d?+(?:(?:,? and|,| &| or) (?:" + PIECE
            + " )?[1-9]\\d?+(?![.,]?\\d| ?%)){0,9}(?![\\p{L}\\d]|[.,]\\d)" + "|the (?:" + String.join("|", ORDINALS)
            + ") (?:passage|context|excerpt|snippet|chunk)\\b)";

    private static final String SUPPLIED = "(?:provided|given|supplied|retrieved|attached|shared|above)";

    private static final Pattern POINTER = pattern("\\b" + NUMBERED);
    private static final Pattern NUMBER = pattern("\\d++|" + String.join("|", ORDINALS));

    private static final Pattern STRESS = pattern(
            OPENER + "(?:(?:it(?: i|')s (?:\\w++ ){1,3}?(?:to )?(?:not(?:e|ing)|mention\\w*|remember\\w*|point\\w* out)"
                    + "|it (?:should|must|can) (?:also )?be (?:noted|said|seen|concluded|inferred)|(?:please |just )?(?:note|remember|(?:keep|bear) in mind|be aware)"
                    + "|(?:I|we)(?: can| have|'ve| should)? (?:also )?(?:<SAY>|see|understand|infer)(?: you| out)?)(?: that|[:,])"
                    + "|(?:the )?(?:short |correct |final )?answer(?: to (?:your|the|this) question)?(?: is(?: that|:)?|:)|to answer your question[:,]|to (?:sum up|summari[sz]e|recap)[:,]|A:) ");

    private static final Pattern RHETORICAL = pattern("did you know(?: that|[,:])? (.+)\\?");

    /** What the writer was given. In a report, "the article" or "the data" may well be something in the world. */
    final String given;

    private final Pattern opening;
    private final Pattern aside;
    private final Pattern speaker;

    /** @param reply whether the text answers a question from contexts */
    Frames(boolean reply) {
        given = "(?:" + NUMBERED + "|(?:(?:the|these|this|your) )?" + SUPPLIED + " (?:\\w++ )?<MATERIAL>"
                + "|the (?:\\w++ )?<MATERIAL> (?:(?:that )?(?:you|I)(?:'ve| have| was)? )?(?:" + SUPPLIED
                + "|available|found|gave)(?: to me| me| above)?"
                + "|the available <MATERIAL>|(?:the|these|both|all(?: the| three)?) (?:contexts?|passages?|excerpts?|snippets?|search results)\\b"
                + (reply ? "|(?:the|these|this|their) (?:structured )?<MATERIAL>" : "") + ")(?:(?: " + SUPPLIED
                + ")? in (?:the )?\\w++ (?:format|context|passages))?";
        String going = "(?:according to|based (?:\\w++ )?(?:up)?on|as <SAY> (?:in|by)|(?:as )?per) ";
        opening = pattern(OPENER + "(?:(?:" + going + "|from |in |given |going by )(?:" + given
                + "|(?:my|the|our) research)(?:[,:]| (?=the |an? ))" + "|" + NUMBERED + ":|as (?:" + OWN + "|" + given
                + ") <SAY>,|as <SAY> (?:above|below|earlier|in " + OWN + "),) ?");
        aside = pattern("(?:,? | \\()" + going + given + "(?:[,)]|(?=[.:!]?$))");
        speaker = pattern("(?:^" + OPENER + "|(?<=, and |, but |, while |[;:] ))(?:" + given + "|" + OWN
                + ") (?:(?:also|further|both|all|only|does|\\p{L}+ly) ){0,2}"
                + "<SAY>(?: us| out)?(?<that> that|[:,])? ");
    }

    String off(String sentence) {
        String words = after(opening, sentence);
        if (hasAnyOf(words, "ccording to", "ased ", "as ", "per ")) {
            words = aside.matcher(words).replaceAll("");
        }
        Matcher says = speaker.matcher(words);
        String rest = words;
        words = says.replaceAll(
                found -> says.group("that") != null || isStatement(rest.substring(found.end())) ? "" : "$0");
        words = after(STRESS, words);
        Matcher rhetorical = RHETORICAL.matcher(words);
        if (rhetorical.matches() && isStatement(rhetorical.group(1) + ".")) {
            words = rhetorical.group(1) + ".";
        }
        return words.equals(sentence) ? sentence : Inflection.capitalised(words);
    }

    /** "Passage 2 says the mill burned" has one, and "Passage 2 says how the mill burned" has none. */
    private static boolean isStatement(String words) {
        return !words.matches("(?i)(?:wh\\w+|how|if|nothing) .*")
                && Wording.isClause(Inflection.capitalised(words.replaceFirst(", (?:while|whereas|and|but) .*", ".")));
    }

    private static boolean hasAnyOf(String words, String... cues) {
        return List.of(cues).stream().anyMatch(words::contains);
    }

    private static String after(Pattern frame, String words) {
        Matcher found = frame.matcher(words);
        return found.lookingAt() && found.end() < words.length() ? words.substring(found.end()) : words;
    }

    /** Where it names its passages by their numbers. */
    static List<Gist.Pointer> pointers(String sentence) {
        return POINTER.matcher(sentence)
                .results()
                .map(MatchResult::group)
                .map(words -> new Gist.Pointer(
                        words,
                        NUMBER.matcher(words).results().map(Frames::number).toList()))
                .toList();
    }

    private static String number(MatchResult found) {
        int ordinal = ORDINALS.indexOf(found.group().toLowerCase(Locale.ROOT));
        return ordinal < 0 ? found.group() : String.valueOf(ordinal + 1);
    }
}
