package dev.sillok.text;

import static java.util.stream.Collectors.toSet;

import java.util.Locale;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The headings, lead-ins and labels by which a source lists something in order to deny it, in English. A denying word is not
 * enough: it must be said of the list, or name it.
 */
public final class Denials {
    /** What a heading or a lead-in does to the items under it. */
    public enum Side {
        DENIES,
        /** They are facts or reasons, whatever a heading further up says. */
        ASSERTS,
        NEITHER
    }

    /** Stands for a heading that is itself denied, since what follows such a heading sets it right. */
    public static final String REBUTTAL = "Fact";

    private static final String FALSE =
            "false|untrue|incorrect|wrong|inaccurate|fake|bogus|baseless|unfounded|misleading"
                    + "|unproven|unconfirmed|unverified|unsubstantiated|unsuccessful|obsolete|outdated|out of scope|hypothetical";
    private static final String FALSEHOOD =
            "myths?|misconceptions?|hoax(?:es)?|rumou?rs?|falsehoods?|fallac(?:y|ies)|lies"
                    + "|exclusions|non-goals|to-?dos?|(?<!things |what |how |where |places )to dos?|wish ?list";
    private static final String REJECTED =
            "rejected|refused|declined|denied|dismissed|withdrawn|withdrew|retracted|abandoned|dropped"
                    + "|cancell?ed|scrapped|shelved|deferred|postponed|defeated|vetoed|discarded|discontinued|excluded|debunked|disproved|refuted"
                    + "|(?:ruled|struck|thrown|threw) out|(?:turned|voted) down|(?:decided|voted) against"
                    + "|(?:not|never)(?: yet| been| be)?+ (?:true|correct|accurate|approved|adopted|accepted|passed|agreed|funded|done|completed"
                    + "|implemented|pursued|taken forward|carried(?: out)?|upheld|confirmed|included|covered)";
    private static final String ANY = "(?:" + FALSE + "|" + FALSEHOOD + "|" + REJECTED + ")";
    private static final String TRUE =
            "(?:facts?|true|truth|reality|correct|correction|actually|approved|accepted|adopted)";
    private static final String SAYINGS =
            "(?:claim|statement|assertion|allegation|belief|assumption|report|idea|answer|figure|proposal|bid|option|scenario)s?|stories|information";
    private static final String THE_LIST =
            "(?:the following(?! (?:day|week|month|year|season|morning)s?\\b)|these|below|as follows)";

    /** What may follow the last word that matters: "by the board", "in March 2024". */
    private static final String TAIL =
            "(?: (?:by|in|at|on|as|from|for|about|under|and|or|this|last)(?: [\\w'’-]++){1,6})?\\W*+$";

    private static final Pattern WORD = words(ANY + "|fiction");

    /** The first letters of those words, so that the pattern is tried at few places. */
    private static final Set<String> OPENINGS = Pattern.compile("(?<=[|:])[a-z]{3,4}")
            .matcher(ANY + "|fiction|todo")
            .results()
            .map(MatchResult::group)
            .collect(toSet());

    private static final Pattern REJECTS = words(REJECTED + "|myth|hoax");
    private static final Pattern TRUTH = words(TRUE);
    private static final Pattern BOTH = words(TRUE + " (?:and|or)|(?:and|or) " + TRUE);
    private static final Pattern REASONS = words("reasons?|because|why|grounds|evidence");
    private static final Pattern RELATIVE = words("that|which|what|we|" + SAYINGS + "|motions|amendments|plans");
    private static final Pattern FORWARD = words(THE_LIST);

    /** "Five false claims", "Rejected proposals", "Common myths about the ferry", "Motions not carried". */
    private static final Pattern NAMES_THEM =
            Pattern.compile("(?i)\\P{L}*+(?:(?:the|some|other|common|popular|previously|top|"
                    + String.join("|", ContentWords.NUMBER_WORDS) + "|\\d++) ){0,3}(?:"
                    + "(?:" + FALSE + ")(?: (?:[\\w-]++ ){0,2}(?:" + SAYINGS + "))?"
                    + "|(?:" + REJECTED + ")(?: (?:[\\w-]++ ){0,2}(?:\\w+s|" + SAYINGS + "))?"
                    + "|(?:(?!(?:to|of|on|in|and|or|the)\\b)[\\w'’-]++ ){0,2}(?:" + FALSEHOOD
                    + ")(?: debunked| busted| list)?"
                    + ")" + TAIL);

    /** "Abandoned mines" were real, unlike abandoned plans, so a sentence under such a heading tells of them. */
    private static final Pattern REAL_THINGS = Pattern.compile(
            "(?i)\\P{L}*+(?:abandoned|dropped|deferred|discontinued|cancell?ed) (?!.*\\b(?:" + SAYINGS
                    + "|(?:plan|motion|amendment|item|change|feature|project|decision)s)\\b)(?:[\\w-]++ ){0,2}\\w+s\\W*+");

    private static final Pattern ACCOUNTING =
            words("deferred (?:income )?(?:tax(?:es)?|revenues?|costs|charges|compensation)|discontinued operations");
    private static final Pattern EXCLUDES = words("exclusions|exclude[sd]|not (?:cover|include)(?:e?d)?");
    private static final Pattern CONDITION = Pattern.compile("(?i)\\P{L}*+(?:if|when|unless)\\b[^,]*+");

    /** "Proposals that were rejected", "Ideas we dropped". */
    private static final Pattern DESCRIBES_THEM =
            Pattern.compile("(?i)\\P{L}*+(?:[\\w'’-]++ ){0,3}?(?:(?!was |is |has )\\w+s|what)(?: (?:that|which))?"
                    + "(?: (?:we|they|the \\w++|are|were|was|is|have|has|been|all|later|considered (?:and|but))){0,5} (?:"
                    + FALSE + "|" + REJECTED + ")" + TAIL);

    /** "The following claims are false", "The board rejected these", "The following false claims". */
    private static final Pattern ANNOUNCES = Pattern.compile(
            "(?i)\\b" + THE_LIST + "\\b.{0,100}?\\b(?:is|are|was|were|been|proved|be|as)(?: \\w++){0,2}? " + ANY + "\\b"
                    + "|\\b(?:" + REJECTED + ")(?: all| each| both)?(?: of)? " + THE_LIST + "\\b"
                    + "|\\b" + THE_LIST + "(?: \\w++)? " + ANY + "\\b"
                    + "|\\b(?:none|neither) of (?:the \\w++ )?" + THE_LIST + "\\b");

    /** "Three plans were rejected:", "The board rejected:", "It is not true that:". Of one thing, it would lead in to reasons. */
    private static final Pattern LEADS_IN =
            Pattern.compile("(?i)\\b(?:are|were|have been)(?: \\w++){0,3}? " + ANY + "(?: (?:" + SAYINGS + "))?" + TAIL
                    + "|\\b" + ANY + " (?:\\w++ ){0,3}that\\W*+$"
                    + "|(?<!\\bis|\\bwas|\\bbeen|'s) (?:" + REJECTED + ")(?: (?:\\w++ ){1,2}\\w+s)?:\\W*+$");

    private static final String NOT =
            "(?:\\b(?:not|cannot)|n['’]t)\\b(?! (?:only|just|limited|forget|miss|exhaustive|necessarily)\\b)";

    /** A negation that the items complete: "The policy does not cover:", "What we don't do", "It has no:". */
    private static final Pattern OPEN_NEGATION = Pattern.compile("(?i)" + NOT + "(?: [\\w-]++){1,3}:\\W*+$"
            + "|" + NOT + "(?: [\\w-]++){1,4} " + THE_LIST + "\\b|\\b" + THE_LIST + "\\b[^,;]{0,60}" + NOT
            + "|^\\P{L}*+(?:(?:what|things|\\w+s (?:that|which))\\b[^,;:?]{0,40}|\\w+s )?" + NOT + " \\w++" + TAIL
            + "|(?:\\b(?:do|does|did|must|may|shall|should|will|can) ?not|n['’]t):\\W*+$"
            + "|\\b(?:no|never|without|excludes?|excluding|lacks?|unavailable):\\W*+$");

    private static final String LABEL = "(?:(?:the|an?|common|popular|mostly|completely) )?(?:" + ANY
            + "|fiction)(?: (?:" + SAYINGS + "))?(?: ?#?\\d{1,2})?";
    private static final String MARKUP = "[^\\p{L}]{0,12}";
    private static final Pattern ONLY_LABEL =
            Pattern.compile("(?i)" + MARKUP + "(?:" + LABEL + "|" + TRUE + "|claim|question|answer)\\W{0,4}");
    /** "Retracted:" marks a whole paper, which is a finding of its own. */
    private static final Pattern LABELLED = Pattern.compile(
            "(?i)^" + MARKUP + "(?!retracted)" + LABEL + "[*_]{0,2}(?::|]|\\)| [-–—] )[*_ ]{0,3}(?=\\W{0,3}\\w)"
                    + "|(?: [-–—] | ?[(\\[])[*_]{0,2}(?!fiction)" + LABEL + "\\W{0,4}$");

    private static final Pattern AFFIRMED = Pattern.compile("(?i)" + MARKUP + "(?:(?:the|in) )?(?:" + TRUE
            + "|reasons?)(?: is| ?#?\\d{1,2})?[*_]{0,2}(?:[:,]| [-–—] |\\W{0,3}$)");
    private static final Pattern RULING = Pattern.compile(
            "(?i)" + MARKUP + "(?:(?:our )?(?:verdict|rating|ruling|status|decision|outcome|result|answer)\\W{1,5}"
                    + LABEL + "\\W{0,4}|" + LABEL + "[*_]{0,2}[.!)][*_]{0,2})");

    private static final int LONGEST_RULING = 50;

    private Denials() {}

    /** @param fragment whether the item is no sentence of its own, and so completes these words */
    public static Side of(String words, boolean fragment) {
        if (announces(words) && !BOTH.matcher(words).find()) {
            return Side.DENIES;
        }
        if (REASONS.matcher(words).find() || affirms(words)) {
            return Side.ASSERTS;
        }
        if (isTopic(words, fragment) || CONDITION.matcher(words).matches()) {
            return Side.NEITHER;
        }
        boolean denies = (isSpokenOf(words)
                        && (NAMES_THEM.matcher(words).matches()
                                || DESCRIBES_THEM.matcher(words).matches()
                                || LEADS_IN.matcher(words).find()))
                || ((fragment || FORWARD.matcher(words).find())
                        && !words.endsWith("?")
                        && OPEN_NEGATION.matcher(words).find());
        return denies ? Side.DENIES : Side.NEITHER;
    }

    /** A headline that reports a denial, such as "Sailings cancelled in storm", denies nothing under it. */
    public static Side ofTitle(String title, boolean fragment) {
        boolean names = isSpokenOf(title)
                && (NAMES_THEM.matcher(title).matches()
                        || (DESCRIBES_THEM.matcher(title).matches()
                                && RELATIVE.matcher(title).find()));
        return names && !affirms(title) && !isTopic(title, fragment) ? Side.DENIES : Side.NEITHER;
    }

    /** "Floods are not covered", under "Exclusions", says what its heading says. Under "Myths" it would be one. */
    public static boolean restates(String item, String governor) {
        return EXCLUDES.matcher(governor).find() && EXCLUDES.matcher(item).find();
    }

    /** Whether it points to what follows and denies it. With a full stop, "these" points back. */
    public static boolean announces(String sentence) {
        return mayPointForward(sentence)
                && ANNOUNCES.matcher(sentence).find()
                && !REASONS.matcher(sentence).find();
    }

    /** Whether it is nothing but a word that rates a statement, such as "Myth" or "Fact". */
    public static boolean isLabel(String words) {
        return ONLY_LABEL.matcher(words).matches();
    }

    /** "Myth: …" or "… (false)". */
    public static boolean isLabelled(String sentence) {
        boolean marked = Stream.of(":", "(", "[", "–", "—", " - ").anyMatch(sentence::contains);
        return marked && isSpokenOf(sentence) && LABELLED.matcher(sentence).find();
    }

    public static String withoutLabel(String sentence) {
        return LABELLED.matcher(sentence).replaceAll("");
    }

    /** "Fact: …" or "In fact, …". */
    public static boolean isAffirmed(String sentence) {
        return AFFIRMED.matcher(sentence).lookingAt();
    }

    /** "Verdict: false", which is on the words before it. */
    public static boolean isRuling(String sentence) {
        return sentence.length() <= LONGEST_RULING && RULING.matcher(sentence).matches();
    }

    /** Whether a table's cell says that the rest of its row is not so. */
    public static boolean rejectsRow(String header, String cell) {
        return isRuling(header + ": " + cell) || REJECTS.matcher(cell).matches();
    }

    /** Whether any of its words denies or rejects. */
    public static boolean isSpokenOf(String text) {
        String lower = text.toLowerCase(Locale.ROOT);
        Matcher word = WORD.matcher(lower);
        for (int i = 0; i + 3 <= lower.length(); i++) {
            if (Character.isLetter(lower.charAt(i)) && (i == 0 || !Character.isLetter(lower.charAt(i - 1)))) {
                int end = i + 1;
                while (end < Math.min(i + 4, lower.length()) && Character.isLetter(lower.charAt(end))) {
                    end++;
                }
                if (OPENINGS.contains(lower.substring(i, end))
                        && word.region(i, lower.length()).lookingAt()) {
                    return true;
                }
            }
        }
        return (lower.contains("to do") || lower.contains("to-do"))
                && word.reset().find();
    }

    private static boolean isTopic(String words, boolean fragment) {
        return ACCOUNTING.matcher(words).find()
                || (!fragment && REAL_THINGS.matcher(words).matches());
    }

    private static boolean mayPointForward(String sentence) {
        String lower = sentence.toLowerCase(Locale.ROOT);
        return lower.contains("follow") || lower.contains("below") || (lower.contains("these") && !lower.endsWith("."));
    }

    private static boolean affirms(String words) {
        return TRUTH.matcher(words).find()
                && TRUTH.matcher(WORD.matcher(words).replaceAll("")).find();
    }

    private static Pattern words(String choices) {
        return Pattern.compile("(?i)\\b(?:" + choices + ")\\b");
    }
}
