package dev.sillok.text.sentences;

import com.ibm.icu.text.BreakIterator;
import com.ibm.icu.text.UnicodeSet;
import com.ibm.icu.util.ULocale;
import dev.sillok.circuit.Decomposer;
import dev.sillok.snapshot.Atom;
import dev.sillok.snapshot.Unsaid;
import dev.sillok.text.blocks.SpeakerLabel;
import dev.sillok.text.blocks.Wording;
import dev.sillok.text.grammar.FullStops;
import dev.sillok.text.grammar.Lexicon;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The built-in decomposer: it cuts a text into sentences, headings and table rows. */
public final class Sentences implements Decomposer {

    private static final UnicodeSet STOPS =
            new UnicodeSet("[[:Sentence_Terminal:][\\n-\\r\\u0085\\u2028\\u2029]]").freeze();

    private static final Pattern LINE = Pattern.compile("[^>\\h\\v\\uFEFF]\\V*+");
    private static final Pattern MARKERS = Pattern.compile("(?:\\[\\^?\\d{1,3}]){1,20}\\s*");

    @Override
    public String version() {
        return "sentences"; // The rules number, which the run adds, is its version.
    }

    @Override
    public List<Atom> decompose(String text) {
        return Cutter.cut(text);
    }

    /** The most atoms that a text can be cut into, counted without cutting it. */
    public static int atMost(String text) {
        int count = 1 + text.length() / (Atoms.LONGEST / 2);
        for (int at = 1; at < text.length(); at++) {
            int mark = text.codePointBefore(at);
            char next = text.charAt(at);
            boolean goesOn = next == mark || next == '\n' || next == '\r' || (mark == '.' && Character.isDigit(next));
            count += STOPS.contains(mark) && !goesOn ? 1 : 0;
        }
        // A speaker's name is an atom too.
        return count
                + (int) LINE.matcher(Unsaid.blanked(text).replace('\u00A0', ' '))
                        .results()
                        .filter(line -> SpeakerLabel.of(line.group())
                                .filter(label -> label.end() < line.group().length())
                                .isPresent())
                        .count();
    }

    /** Where each sentence of a paragraph ends, with the spaces after it. The paragraph must have no line breaks. */
    public static List<Integer> ends(String flat) {
        BreakIterator breaks = BreakIterator.getSentenceInstance(ULocale.ROOT);
        breaks.setText(flat);
        var ends = new ArrayList<Integer>();
        var stops = new FullStops();
        int start = 0;
        for (int next = breaks.next(); next != BreakIterator.DONE; next = breaks.next()) {
            int end = afterMarkers(flat, next);
            if (end > start && (end == flat.length() || endsSentence(flat, start, end, stops))) {
                ends.add(end);
                start = end;
            }
        }
        return ends;
    }

    /** Citation markers after a full stop belong to the sentence before them. */
    private static int afterMarkers(String flat, int end) {
        Matcher markers = MARKERS.matcher(flat).region(flat.charAt(end - 1) == '[' ? end - 1 : end, flat.length());
        return markers.lookingAt() ? markers.end() : end;
    }

    /** A full stop may be an abbreviation's, a list number's, or a name's, as in ".NET". */
    private static boolean endsSentence(String flat, int start, int end, FullStops stops) {
        int stop = end - 1;
        while (stop > start && Character.isWhitespace(flat.charAt(stop))) {
            stop--;
        }
        if (flat.charAt(stop) != '.') {
            return flat.charAt(stop) != '!'
                    || !endsAName(
                            flat.substring(Math.max(start, stop - FullStops.REACH), stop),
                            flat.substring(end, Math.min(flat.length(), end + FullStops.REACH)));
        }
        String before = flat.substring(Math.max(start, stop - FullStops.REACH), stop);
        if (stop == end - 1
                ? before.isEmpty() || !Character.isLetterOrDigit(before.charAt(before.length() - 1))
                : isListNumber(before)) {
            return false;
        }
        return stops.endsSentence(before, flat.substring(end, Math.min(flat.length(), end + FullStops.REACH)), stop);
    }

    /** In "sponsored by Zing! Mobile and two charities", one side of the mark is no sentence. */
    private static boolean endsAName(String before, String after) {
        String word = before.substring(before.lastIndexOf(' ') + 1);
        return word.matches("\\p{Lu}\\p{Ll}++")
                && (word.equals(before)
                        ? !Lexicon.isCommon(word.toLowerCase(Locale.ROOT))
                        : Wording.hasVerb(before)
                                && after.matches("[^.!?]*+\\..*")
                                && !Wording.hasVerb(after.split("\\.", 2)[0]));
    }

    private static boolean isListNumber(String before) {
        return before.length() < 4 && before.strip().chars().allMatch(Character::isDigit);
    }
}
