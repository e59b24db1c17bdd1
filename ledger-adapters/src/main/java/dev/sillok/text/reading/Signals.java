package dev.sillok.text.reading;

import dev.sillok.text.blocks.Wording;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Takes off the words that only hand a sentence to its citation: "Ferro (2021) found that", "According to [3]," and "as
 * shown in [3]". A source seldom speaks of itself by name, so with them a true claim would find no support.
 */
final class Signals {
    private static final String GAP = "[\\x00 ]*+";
    private static final String ONE = "(?:(?:(?:[Tt]he )?\\x03++|\\p{Lu}[\\p{L}'’-]++ et al\\.)" + GAP + ")?\\x01++";
    private static final String WHO = ONE + "(?:" + GAP + ",?" + GAP + "(?:and )?" + ONE + "){0,20}+\\x00*+";

    /** Each says that its subject holds what follows, as "denied" and "asked" do not. */
    private static final String HOLDS =
            "(?:(?:has|have|had) )?(?:(?:also|\\p{Ll}+ly)(?<!(?:wrong|false|mistaken|incorrect|erroneous|hard)ly) )?"
                    + "(?:finds?|found|says?|said|writes?|wrote|shown|point(?:s|ed)? out|(?:show|report|confirm|explain|record|document|suggest|claim|mention|reveal)(?:s|ed)?"
                    + "|(?:not|stat|observ|conclud|demonstrat|indicat|estimat|argu|calculat|determin)e[sd]?)";

    private static final String AS = "(?:according to|per|as (?:\\p{Ll}++(?<=ed|wn|nd|en) )?(?:in|by|at|per)|based on) "
            + WHO + "|as " + WHO + " " + HOLDS;

    private static final Pattern OPENING = Pattern.compile("(?:^|[.!?:][\\x00\"”)]*+(?:\\x01++\\x00*+)? )" + GAP
            + "(?<frame>(?:(?:In (?:an?|their|his|her) (?:\\p{Ll}++ ){0,2}?(?:study|paper|survey|review|report|article|analysis)|\\p{Lu}\\p{Ll}++), )?(?:(?i:"
            + AS + "|in " + WHO + "(?=,)),?"
            + "|(?:(?:An?|The) (?:\\p{Ll}++ ){1,2}?(?:by|in) )?" + WHO + " " + HOLDS
            + "(?:(?: \\p{Ll}+ly)? that\\b|:|(?<bare>))) " + GAP
            + ")(?=[^\\s\\x01])");

    private static final Pattern CLOSING = Pattern.compile("(?<=[^\\s,;.!?:])(?<frame>(?:,? (?:" + AS
            + ")|[,;] (?:see(?: also)?|cf\\.) " + WHO + "))(?=[.;!?]|\\s*+$)");

    /** A citation is no part of a claim, and would leave its preposition with nothing to govern. */
    private static final Pattern STRANDED =
            Pattern.compile("(?<=\\p{L})(?<frame> (?:at|via|from|in) " + WHO + ")(?=[.;]|\\s*+$| with )");

    private static final Pattern REPORTING = Pattern.compile(GAP + HOLDS + "\\b");
    private static final int LONGEST = 300;

    private Signals() {}

    static void takeOff(Markup markup) {
        if (markup.markers.isEmpty()) {
            return;
        }
        markup.each(OPENING, found -> {
            if (found.group("bare") == null || opensAClause(markup, found)) {
                markup.frame(found.start("frame"), found.end(), true);
                String next = markup.seen(found.end(), found.end() + 2);
                if (next.matches("\\p{Ll}\\P{Lu}?")) {
                    markup.replace(found.end(), found.end() + 1, String.valueOf(Character.toUpperCase(next.charAt(0))));
                }
            }
        });
        markup.each(CLOSING, found -> markup.frame(found.start(), found.end(), false));
        markup.each(STRANDED, found -> {
            if (governsIt(markup, found)) {
                markup.frame(found.start(), found.end(), false);
            }
        });
    }

    /** Whether the words open with a verb such as "found", which shows that a work is their subject. */
    static boolean reports(String words) {
        return REPORTING.matcher(words).lookingAt();
    }

    /** As "found the dam is leaking" does, and "found a leak" does not. */
    private static boolean opensAClause(Markup markup, Matcher found) {
        int end = Math.min(markup.block.text().length(), found.end() + LONGEST);
        String rest = markup.kept(found.end(), end).split("(?<=[.!?]) ", 2)[0];
        return !rest.matches("(?:\\S++ ){0,3}(?:that|wh(?:ich|o|y|ether|at|en|ere)|how) .*") && Wording.isClause(rest);
    }

    /** Before a marker the word may end its sentence, as in "the port that it sails from [3]". */
    private static boolean governsIt(Markup markup, Matcher found) {
        return markup.seen(found.start() - 2, found.start() + 4).matches("(?:ed|wn) in ")
                || markup.block
                        .text()
                        .substring(found.start(), found.end())
                        .matches("(?is) \\w++ [\\[<]?(?:https?:|www\\.).*");
    }
}
