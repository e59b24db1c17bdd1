package dev.sillok.check.lineage;

import dev.sillok.record.LineageEvent.Edge.Kind;
import dev.sillok.snapshot.Locators;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds a news agency's credit: in a dateline, in a byline or after the last sentence. */
final class Credits {
    private static final String AGENCY = "(?:[Tt]he )?(?<name>" + Attributions.CAPITALS + "|dpa)";

    /** "LONDON, May 3 (Reuters) -". The form itself says that the name is an agency's. */
    private static final Pattern DATELINE = Pattern.compile("[*_]{0,2}(?<place>\\p{Lu}[\\p{L}\\d.,'/ -]{1,60}+)?\\("
            + AGENCY + "(?:/[\\w ]{1,20})?\\)[*_]{0,2}(?<dash> {0,2}(?:[—–―:]|--?\\s))?");
    /** "By Ann Lee, Associated Press". Most names here are people's, so it has to look like an agency's. */
    private static final Pattern BYLINE =
            Pattern.compile("[*_]{0,2}(?:B[Yy]:? (?:[^\\n,|/]{1,60}+[,|/] ?)?|(?:Copyright|©)[ ©\\d]{0,12}+)?" + AGENCY
                    + "[*_]{0,2}(?:[ \\t]*+(?:\\R|$)|\\.| [—–|-])");

    private static final Pattern SIGN_OFF = Pattern.compile("(?:[—–―(]|\\s--?) ?" + AGENCY + "\\)?\\.?\\s*+$");
    /** "With files from Reuters", or "The Associated Press contributed to this report". */
    private static final Pattern SHARE = Pattern.compile("[*_]{0,2}(?<lead>(?:With (?:files|reporting|material)"
            + "|Includes (?:reporting|material)|Material) (?:from|by) )?" + AGENCY + "(?<verb> contributed\\b)?");

    private static final Pattern TRADE = Pattern.compile("(?i)(?:wire|wires|\\bpress|\\bnews agency|\\bnews service)$");
    private static final Pattern PLACE = Pattern.compile("\\p{Lu}{3}|\\d|^(?:\\p{Lu}\\S*+ ){1,3}$");
    private static final int HEAD_WORDS = 80;
    private static final int TAIL_WORDS = 30;

    private Credits() {}

    static void find(Tokens tokens, Mentions mentions) {
        int count = tokens.count();
        for (int word = 0; word < count; word++) {
            boolean head = word < HEAD_WORDS;
            if (tokens.opener(word) == word && (head || word >= count - TAIL_WORDS)) {
                opening(tokens, word, head, mentions);
            }
        }
        if (count > 0) {
            int from = tokens.start(Math.max(0, count - 7));
            Matcher signOff = SIGN_OFF.matcher(tokens.text).region(from, tokens.text.length());
            if (signOff.find() && (isAgency(signOff.group("name")) || isSignature(tokens, signOff))) {
                credit(count - 1, signOff, mentions);
            }
        }
    }

    private static void opening(Tokens tokens, int word, boolean head, Mentions mentions) {
        int start = tokens.start(word);
        int from = start > 0 && tokens.text.charAt(start - 1) == '(' ? start - 1 : start;
        Matcher dateline = DATELINE.matcher(tokens.text).region(from, tokens.text.length());
        if (head && dateline.lookingAt() && isDateline(dateline)) {
            credit(word, dateline, mentions);
            return;
        }
        Matcher byline = BYLINE.matcher(tokens.text).region(start, tokens.text.length());
        if (byline.lookingAt() && isAgency(byline.group("name"))) {
            credit(word, byline, mentions);
            return;
        }
        Matcher share = SHARE.matcher(tokens.text).region(start, tokens.text.length());
        if (share.lookingAt()
                && (share.group("lead") != null || share.group("verb") != null)
                && isAgency(share.group("name"))) {
            mentions.add(word, share.start("name"), share.end("name"), Kind.CITES, true);
        }
    }

    private static boolean isDateline(Matcher dateline) {
        String place = dateline.group("place");
        boolean placed = place == null || PLACE.matcher(place).find();
        return placed && (dateline.group("dash") != null || isAgency(dateline.group("name")));
    }

    /** Initials after the last full stop, as in "… on Monday. — NWA". */
    private static boolean isSignature(Tokens tokens, Matcher signOff) {
        int last = tokens.count() - 1;
        String name = signOff.group("name");
        return last > 0
                && tokens.isStopped(last - 1)
                && name.length() >= 2
                && name.length() <= 5
                && name.chars().allMatch(Character::isUpperCase);
    }

    private static boolean isAgency(String name) {
        return Locators.isWire(name)
                || (name.length() > 5 && TRADE.matcher(name).find());
    }

    private static void credit(int word, Matcher credit, Mentions mentions) {
        mentions.add(word, credit.start("name"), credit.end("name"), Kind.REPRINTS, true);
    }
}
