package dev.sillok.text.discourse;

import static dev.sillok.text.discourse.Frames.OPENER;
import static dev.sillok.text.discourse.Frames.OWN;
import static dev.sillok.text.discourse.Metadiscourse.pattern;

import com.google.common.base.Suppliers;
import dev.sillok.record.manuscript.Skip.Reason;
import dev.sillok.text.ContentWords;
import dev.sillok.text.blocks.Wording;
import dev.sillok.text.grammar.Parse;
import dev.sillok.text.grammar.Tag;
import java.util.List;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Tells a statement from a remark: a courtesy, a signpost, words about the report, or an abstention. A remark is known by
 * who does what in it, and is one only if no fact rides along.
 */
public final class Remarks {
    private static final Supplier<Remarks> OF_REPORTS = Suppliers.memoize(() -> new Remarks(false));
    private static final Supplier<Remarks> OF_REPLIES = Suppliers.memoize(() -> new Remarks(true));

    private static final int LONGEST = 600;
    private static final int MOST_PEELS = 4;

    private static final String HELPERS =
            "(?:'ll|'ve|'m|'d|'re| (?:will|shall|have|am|is|are|be|can|would|now|also|first|then|next|to|need|going|like|happy|glad|try|aims?|seeks?|do|one|more|\\p{L}+ly))*+";

    private static final Pattern INTERJECTION = pattern(
            "(?:(?:that(?:'s| is)|what) an? |of |(?:best|kind) (?=regards|wishes))?(?:sure(?: thing)?|certainly|absolutely|course|ok(?:ay)?|alright|hello|hi|hey|thanks?|cheers|sincerely|regards|wishes|sorry|no problem"
                    + "|(?:happy|glad) to|got it|understood|(?:very |really )?(?:great|good|excellent|interesting)(?= question|!))\\b");

    private static final Pattern COURTESY = pattern(
            OPENER
                    + "(?:(?:please |just )?(?:let me know|tell me|say (?:the word|so)\\W*$|(?:feel free|do(?:n't| not) hesitate) to (?:ask|let me|reach out(?! to))"
                    + ")|(?:I |we )?hope(?:fully,?)? (?:th\\w+|you|it)|thank(?:s| you) for|(?:I'm |I am )?sorry|I apologi[sz]e|(?:good|best of) luck(?! (?!with|[oi]n\\b|to|and|out)\\w)"
                    + "|(?:enjoy(?: your)?|happy|have a) (?:\\w++ )?\\w++(?: with \\w++)?!|as an AI|I (?:now |still |also )?(?:need|have) (?:\\w++ ){0,3}(?:information|details|data)|(?:I'm |I am )?(?:happy|glad) to (?:<TREAT>|<COURTESY>|dig)|that(?:'s| is) (?:all|it)(?: for now)?\\W*$|this is not (?:\\w++ ){1,3}advice|(?:if|should) you .{0,160}, (?:I(?:'m|'d|'ll| am| can| would| will)|(?:please |just )?(?:let me know|feel free to (?:ask|let)|ask\\W*$)))");

    private static final Pattern SIGNPOST =
            pattern(OPENER + "(?:(?:in " + OWN + ",? (?:we|you)|I|let(?: me|'s| us)|we(?='ll| will| now| shall))"
                    + HELPERS + " (?:<TREAT>|see|learn|show|do|continue|keep(?= (?:it|this|things|\\w+ing)\\b))"
                    + "|" + OWN + HELPERS
                    + " (?:<TREAT>|(?:show|highlight|illustrate)s?(?= (?:the|how|what|key) )|organi[sz]ed|structured|divided|based|intended|meant|for|not|was \\w+(?:ed|en))"
                    + "|(?:here|below)(?:'s| is| are|,? you(?:'ll| will| can) find)|the following (?:is|are)|read on|(?:for (?:\\w++ ){0,3}\\w++, )?(?:see|refer to|consider) (?:the (?:references|sources|<TEXT>)(?: for | below|\\W*$)|"
                    + OWN
                    + ")|.{1,80} (?:is|are|be) (?:\\w+ly )?(?:<TREAT>|<SAY>) (?:in (?:more )?detail )?(?:below|above|later|next|at the end|in "
                    + OWN + ")\\W*$)");

    private static final Pattern ANNOUNCES = pattern(
            OPENER
                    + "(?:here|below|the following)(?:'s| is| are) (?:(?:an?|the) (?:\\w++ )?<TEXT> of )?(?:(?:some|a few|several)(?: of)? )?");

    private static final Pattern AGAIN = pattern(OPENER + "(?:it|the <TEXT>)(?= )");
    private static final Pattern ITSELF = pattern(OPENER + "(?:" + OWN + "|it|the <TEXT>) ");

    private static final String CANNOT =
            "(?:do(?:es)?|did|can|could)(?: ?not|n?'t) (?:\\p{L}+ly |seem to |appear to )?";

    private static final Pattern IGNORANCE =
            pattern(OPENER + "(?:(?:I(?: am|'m| was)? |it is )?(?:unable|not able) to |I " + CANNOT + "|" + CANNOT
                    + "(?=answer|be ))" + "(?:be )?(?:<SAY>|answer|know|determine|provide|give|verify|see|help|have)|"
                    + OPENER + "I(?:'m| am) not (?:sure|certain)|I have no ");

    /** These say that something is unknown, which is a claim unless it is said of what the writer was given. */
    private static final Pattern UNKNOWN = pattern(
            OPENER
                    + "(?:it(?: is|'s) (?:(?:not possible|impossible|difficult|hard) to (?:say|tell|know|determine|answer|provide|give)|unclear|not (?:clear|<SAY>))"
                    + "|(?:there(?: is|'s| are) )?(?:no|not enough|insufficient|limited) (?:\\w++ )?(?:information|mention|details?|indication|answer|data|context)"
                    + "|(?:unknown|n/a|not (?:<SAY>|known|provided))\\W*$|.{1,120} (?:(?:is|are|was|were)(?: not|n't) (?:\\p{L}+ly )?(?:mentioned|specified|stated|discussed)|can(?:not|'t) be (?:answered|determined)))");

    private static final Pattern JOINT = Pattern.compile(
            "(?:[!:;,] | ?[—–] ?| - )(?:(?:but|and|so|although|though|however|only that|just that),? )?| but ");

    /** What asserts, or takes for granted, within a remark. */
    private static final Pattern RIDER = pattern(
            ", (?:which|who|whose|where)\\b| (?-i:\\p{Lu})\\w++, (?:an?|the) (?![^.]*\\band\\b)|\\b(?:because|although|though|whereas|despite)\\b");

    /** Where another clause may begin. */
    private static final Pattern TACKED_ON =
            Pattern.compile("(?:,| and| as| while| so) (?=(?:the|it|they|there|\\p{Lu}\\S*+) )");

    /** A figure that is no year, no part of a name, and no count of the text's own words or parts. */
    private static final Pattern FIGURE = pattern(
            "(?<![\\p{L}\\d.,-])(?<!passage |context )(?<!(?-i:\\p{Lu})\\p{L}{0,20} )(?!(?:19|20)\\d\\d\\b|\\d++[ -](?:\\w++ )?(?:words?|sentences?|sections|parts|steps|tips|ways|points|reasons|examples))\\d++(?!\\p{Lu})|[$€£]\\d|\\d%");

    private static final Pattern PERSONAL = Pattern.compile("\\bI\\b|(?i)\\b(?:me|you|your|let)\\b");

    private final boolean reply;
    private final Frames frames;
    private final Pattern given;
    private final Pattern silence;
    private final Pattern contents;

    private Remarks(boolean reply) {
        this.reply = reply;
        this.frames = new Frames(reply);
        this.given = pattern("\\b" + frames.given);
        this.contents = pattern(OPENER + "(?:" + frames.given
                + " (?:also )?<TREAT> (?:\\w++ ){0,3}?(?:information|details|instructions|guidance|steps|tips|<TEXT>) (?:on|about|of|for|to|regarding)|"
                + Frames.NUMBERED + ":$)");
        this.silence = pattern(OPENER + "(?:(?:none|neither) of " + frames.given + "|" + frames.given
                + " (?:also |\\p{L}+ly )?(?:" + CANNOT + "(?:<SAY>|<TREAT>|have|make|name|identify)"
                + "|\\w++ (?:nothing|no)\\b|lacks?|(?:is|are) (?:silent|insufficient|unclear|(?:not |ir|un)(?:relevant|related|enough)))"
                + "|.{1,120} (?:is|are|was|were)(?: not|n't) (?:\\p{L}+ly )?(?:<SAY>|<TREAT>|available) (?:in|by) "
                + frames.given + ")");
    }

    /** @param reply whether the text answers a question from contexts */
    public static Remarks of(boolean reply) {
        return (reply ? OF_REPLIES : OF_REPORTS).get();
    }

    /** @param cited whether it has a citation, by which its writer shows that it is meant to state something */
    public Gist gist(String sentence, boolean cited) {
        return peeled(sentence, cited, reply || given.matcher(sentence).find(), MOST_PEELS);
    }

    /** Whether a sentence goes on about the report from the one before it, as "It also covers fares." does. */
    public boolean goesOn(String before, String sentence) {
        Matcher again = AGAIN.matcher(sentence);
        return again.lookingAt()
                && isOfItself(before)
                && gist("This report" + sentence.substring(again.end()), false).skipped() != null;
    }

    /** Whether the report is its subject. */
    public boolean isOfItself(String remark) {
        return ITSELF.matcher(remark).lookingAt();
    }

    /** The rest of a sentence, as one of its own. */
    public static String asSentence(String rest) {
        return Inflection.capitalised(rest);
    }

    /** What a signpost says that its items are, as "Here are the ports that it serves:" does. Empty if it does not say. */
    public String announced(String signpost) {
        Matcher here = ANNOUNCES.matcher(signpost);
        String items = here.lookingAt() ? signpost.substring(here.end()) : "";
        return isMeta(items) || given.matcher(items).find() ? "" : Inflection.capitalised(items);
    }

    private Gist peeled(String sentence, boolean cited, boolean ofMaterial, int peels) {
        String words = frames.off(sentence);
        Matcher joint = JOINT.matcher(words).region(0, Math.min(words.length(), peels == 0 ? 0 : LONGEST));
        while (joint.find()) {
            String head = words.substring(0, joint.start());
            String tail = Inflection.capitalised(words.substring(joint.end()));
            Reason first = kind(head, ofMaterial);
            Reason second = kind(tail, ofMaterial);
            if (first != null
                    && !tail.isEmpty()
                    && (second != null
                            || isPolite(head)
                            || (first == Reason.ABSTENTION && joint.group().contains("but"))
                            || standsApart(head, joint.group(), words.substring(joint.end())))) {
                Gist rest = peeled(tail, cited, ofMaterial, peels - 1);
                return rest.skipped() != null && first == Reason.ABSTENTION ? new Gist(words, first, List.of()) : rest;
            } else if (first != null
                    && joint.group().equals(": ")
                    && ANNOUNCES.matcher(head).lookingAt()) {
                String label = announced(head);
                return new Gist(
                        label.isEmpty() ? tail : label + words.substring(joint.start()),
                        null,
                        Frames.pointers(sentence));
            } else if (second != null
                    && !isPolite(tail)
                    && Wording.isClause(head)
                    && !head.matches("(?i)(?:if|when|should) .*")) {
                return new Gist(
                        Inflection.capitalised(head.replaceFirst("^(?:Although|Though|While) ", "")) + ".",
                        null,
                        Frames.pointers(sentence.replace(words.substring(joint.end()), "")));
            }
        }
        Reason kind = kind(words, ofMaterial);
        boolean vouched = cited
                && (kind == Reason.NO_CLAIM
                        ? !isEmpty(words) && !COURTESY.matcher(words).lookingAt()
                        : !ofMaterial);
        return new Gist(words, vouched ? null : kind, Frames.pointers(sentence));
    }

    private @Nullable Reason kind(String words, boolean ofMaterial) {
        if (words.length() > LONGEST) {
            return null;
        }
        if (IGNORANCE.matcher(words).lookingAt()
                || (ofMaterial
                        && (silence.matcher(words).lookingAt()
                                || UNKNOWN.matcher(words).lookingAt()))) {
            return RIDER.matcher(words).find() ? null : Reason.ABSTENTION;
        }
        boolean remark = COURTESY.matcher(words).lookingAt()
                || SIGNPOST.matcher(words).lookingAt()
                || (ofMaterial && contents.matcher(words).lookingAt());
        return (remark && !hasRider(words)) || isEmpty(words) ? Reason.NO_CLAIM : null;
    }

    /** "How the mayor stole the budget" takes it for granted that she did, and "why fares are high" that they are. */
    private static boolean hasRider(String words) {
        String topic = words.replaceFirst("(?i)^.*?(?=\\b(?:how|why|that|when|after|since)\\b|$)", "");
        return RIDER.matcher(words).find()
                || FIGURE.matcher(words).find()
                || TACKED_ON
                        .matcher(words)
                        .region(0, words.length() - topic.length())
                        .results()
                        .map(joint -> words.substring(joint.end()))
                        .anyMatch(rest -> !isMeta(rest) && Wording.isClause(Inflection.capitalised(rest)))
                || (!isMeta(topic)
                        && (topic.regionMatches(true, 0, "why", 0, 3)
                                || Parse.tags(topic).contains(Tag.VBD)));
    }

    /** It has no word about the world. */
    private boolean isEmpty(String words) {
        return isPolite(words) || isAboutTheTalk(words);
    }

    private boolean isAboutTheTalk(String words) {
        Matcher material = given.matcher(words);
        return material.lookingAt()
                ? isMeta(words.substring(material.end())) && Wording.isClause(words)
                : PERSONAL.matcher(words).find()
                        && isMeta(words)
                        && !ContentWords.of(words).isEmpty();
    }

    private static boolean isMeta(String words) {
        return ContentWords.of(words).stream().allMatch(word -> Metadiscourse.anyHas(word.text()));
    }

    /** "Sure", "Great question" and "Thanks for asking" are, and "Good", "Free" and "Help needed" are not. */
    private static boolean isPolite(String words) {
        return INTERJECTION.matcher(words).lookingAt() && isMeta(words);
    }

    /** A signpost often lists its topics, so after one a comma parts off nothing, and "and" only a clause that plainly is one. */
    private static boolean standsApart(String head, String joint, String tail) {
        boolean listing = joint.matches(", (?:and )?") && SIGNPOST.matcher(head).lookingAt();
        Parse parse = Parse.of(Inflection.capitalised(tail));
        return !tail.matches("(?:wh(?:ich|o|ose|ere)|with|including) .*")
                && (listing
                        ? joint.contains("and")
                                && parse.isClause()
                                && tail.matches("(?:the|it|they|there|\\p{Lu}\\S+) .*")
                        : parse.isClause()
                                || parse.root()
                                        .filter(verb -> verb.tag() == Tag.VB && verb.index() <= 1)
                                        .isPresent());
    }
}
