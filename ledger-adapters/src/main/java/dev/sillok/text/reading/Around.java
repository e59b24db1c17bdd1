package dev.sillok.text.reading;

import static dev.sillok.text.grammar.Tag.CC;
import static dev.sillok.text.grammar.Tag.CD;
import static dev.sillok.text.grammar.Tag.DT;
import static dev.sillok.text.grammar.Tag.HYPH;
import static dev.sillok.text.grammar.Tag.IN;
import static dev.sillok.text.grammar.Tag.JJ;
import static dev.sillok.text.grammar.Tag.JJR;
import static dev.sillok.text.grammar.Tag.MD;
import static dev.sillok.text.grammar.Tag.OPEN;
import static dev.sillok.text.grammar.Tag.POS;
import static dev.sillok.text.grammar.Tag.PRPS;
import static dev.sillok.text.grammar.Tag.STOP;
import static dev.sillok.text.grammar.Tag.TO;
import static dev.sillok.text.grammar.Tag.WDT;
import static dev.sillok.text.grammar.Tag.WP;
import static dev.sillok.text.grammar.Tag.WRB;

import com.google.common.collect.Lists;
import dev.sillok.text.grammar.Parse;
import dev.sillok.text.grammar.Tag;
import dev.sillok.text.grammar.Word;
import java.util.List;
import java.util.regex.Pattern;

/**
 * The words on each side of what may be a citation, which show whether its sentence needs it.
 *
 * @param before the nearest first
 */
record Around(List<Word> before, List<Word> after) {
    private static final int BACK = 400;
    private static final int AHEAD = 60;
    private static final Pattern EARLIER =
            Pattern.compile("(?s)^.*(?:\\p{Ll}{2}|[\\d)%\\]])[.!?][\"”)]? ++(?=\\p{Lu})");

    /** @param standIn what the tagger reads in its place */
    static Around of(Markup markup, int from, int to, String standIn) {
        String left = EARLIER.matcher(
                        markup.kept(Math.max(0, from - BACK), from).replace("*", ""))
                .replaceFirst("");
        String right = markup.kept(to, Math.min(markup.block.text().length(), to + AHEAD))
                .replace("*", "");
        List<Word> words = Parse.of(left + " " + standIn + " " + right).words();
        return new Around(
                Lists.reverse(words.stream()
                        .filter(word -> word.end() <= left.length())
                        .toList()),
                words.stream()
                        .filter(word -> word.start() > left.length() + standIn.length())
                        .toList());
    }

    /** Whether the word so many places back, from 0, is one of these. Before the first there is a stop. */
    boolean follows(int back, Tag... any) {
        return List.of(any).contains(back < before.size() ? before.get(back).tag() : STOP);
    }

    boolean precedes(int ahead, Tag... any) {
        return List.of(any).contains(ahead < after.size() ? after.get(ahead).tag() : STOP);
    }

    boolean followsVerb() {
        return !before.isEmpty() && before.get(0).tag().isVerb();
    }

    /** Empty at the start of the text. */
    String word(int back) {
        return back < before.size() ? before.get(back).text() : "";
    }

    /** Empty at the end of the text. */
    String next(int ahead) {
        return ahead < after.size() ? after.get(ahead).text() : "";
    }

    /** Whether the sentence has had a verb with a tense, leaving out so many of the nearest words. */
    boolean hasHadVerb(int but) {
        return before.stream().skip(but).anyMatch(word -> word.tag().isFinite());
    }

    /** Whether the word before it cannot end a phrase, as "of" and "the" cannot. */
    boolean isAwaited() {
        return follows(0, IN, TO, DT, PRPS, POS, CC, MD, OPEN, WDT, WP, WRB);
    }

    /** Whether the phrase before it opens with a determiner or a count, as "the old pier" does and "pier" does not. */
    boolean isDetermined() {
        int back = 0;
        while (back < before.size() && (before.get(back).tag().isNoun() || follows(back, JJ, JJR, HYPH))) {
            back++;
        }
        return back > 0 && follows(back, DT, PRPS, POS, CD);
    }
}
