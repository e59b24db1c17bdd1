package dev.sillok.text.sentences;

import com.ibm.icu.text.BreakIterator;
import com.ibm.icu.text.UnicodeSet;
import com.ibm.icu.util.ULocale;
import dev.sillok.circuit.Decomposer;
import dev.sillok.snapshot.Atom;
import dev.sillok.text.ContentWords;
import dev.sillok.text.Names;
import dev.sillok.text.sentences.Blocks.Block;
import dev.sillok.text.sentences.Blocks.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Cuts a text into sentences, headings and table rows. The context of each is its heading, its table's caption and
 * header, and the sentence that its opening pronoun points back to or the question that it answers.
 */
public final class Sentences implements Decomposer {
    /** In UTF-16 units. A longer sentence is cut, so that a few always fit in a judge's window. */
    private static final int LONGEST = 600;

    private static final int LONGEST_HEADING = 150;

    private static final UnicodeSet STOPS =
            new UnicodeSet("[[:Sentence_Terminal:][\\n-\\r\\u0085\\u2028\\u2029]]").freeze();

    private static final Pattern ABBREVIATION =
            Pattern.compile("(?<![\\p{L}\\d'’°])(?:Mrs?|Ms|Dr|Prof|St|Mt|Ft|Gen|Col|Lt"
                    + "|Sgt|Capt|Sen|Rep|Gov|Rev|Hon|Mfg|Dept|Univ|vs?|cf|approx|ca|e\\.g|i\\.e)\\.\\s+$");

    /** These may also end a sentence, so what follows decides. */
    private static final Pattern DOUBTFUL =
            Pattern.compile("(?<![\\p{L}\\d'’°])(?:\\p{Lu}|[ap]\\.m|Nos?|no|Figs?|Vol|pp?|Art"
                    + "|Inc|Ltd|Co|Corp|Bros|Jr|Sr|al|Jan|Feb|Mar|Apr|Aug|Sept?|Oct|Nov|Dec|Rs)\\.\\s+$");

    private static final Pattern OPENER =
            Pattern.compile("(?:The|This|That|These|It|Its|He|She|They|We|In|On|At|But|An?|However)[ ,]");
    private static final Pattern MARKERS = Pattern.compile("(?:\\[\\^?\\d{1,3}]){1,20}\\s*");
    private static final Pattern POINTS_BACK =
            Pattern.compile("(?i)(?:[^,.]{0,40}, )?(?:it|its|he|his|she|her|they|their"
                    + "|this|these|that|those|both|such|the (?:former|latter))\\b");

    @Override
    public String version() {
        return "sentences"; // The rules number, which the run adds, is its version.
    }

    @Override
    public List<Atom> decompose(String text) {
        Cutter cutter = new Cutter(text);
        Blocks.of(text).forEach(cutter::cut);
        return List.copyOf(cutter.atoms);
    }

    /** The most atoms that a text can be cut into, counted without cutting it. */
    public static int atMost(String text) {
        int count = 1 + text.length() / (LONGEST / 2);
        for (int at = 1; at < text.length(); at++) {
            int mark = text.codePointBefore(at);
            char next = text.charAt(at);
            boolean goesOn = next == mark || next == '\n' || next == '\r' || (mark == '.' && Character.isDigit(next));
            count += STOPS.contains(mark) && !goesOn ? 1 : 0;
        }
        return count;
    }

    /** Where each sentence of a paragraph ends, with the spaces after it. The paragraph must have no line breaks. */
    public static List<Integer> ends(String flat) {
        BreakIterator breaks = BreakIterator.getSentenceInstance(ULocale.ROOT);
        breaks.setText(flat);
        var ends = new ArrayList<Integer>();
        int start = 0;
        for (int next = breaks.next(); next != BreakIterator.DONE; next = breaks.next()) {
            int end = afterMarkers(flat, next);
            if (end > start && (end == flat.length() || endsSentence(flat, start, end))) {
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

    private static boolean endsSentence(String flat, int start, int end) {
        String tail = flat.substring(Math.max(start, end - 16), end);
        if (ABBREVIATION.matcher(tail).find() || (end - start < 6 && tail.matches("\\s*\\d+\\.\\s+"))) {
            return false;
        }
        return !DOUBTFUL.matcher(tail).find()
                || OPENER.matcher(flat).region(end, flat.length()).lookingAt();
    }

    private static final class Cutter {
        private final String text;

        private final List<Atom> atoms = new ArrayList<>();
        private List<Integer> heading = List.of();
        private List<Integer> table = List.of();
        private String previous = "";

        /** The last sentence under this heading that named its own subject, or -1. */
        private int antecedent = -1;

        /** One position in both units, carried forward so that counting stays linear. */
        private int unit;

        private int codePoint;

        Cutter(String text) {
            this.text = text;
        }

        void cut(Block block) {
            int first = atoms.size();
            boolean brief = block.end() - block.start() <= LONGEST_HEADING;
            if (block.kind() == Kind.HEADING && brief) {
                add(block.start(), block.end(), List.of());
                heading = atoms.size() > first ? List.of(first) : List.of();
                antecedent = -1;
            } else if (block.kind() == Kind.TABLE_HEADER) {
                boolean captioned = antecedent == first - 1 && first > 0 && previous.length() <= LONGEST_HEADING;
                List<Integer> above = captioned ? with(heading, antecedent) : heading;
                add(block.start(), block.end(), above);
                table = atoms.size() > first ? with(above, first) : above;
            } else if (block.kind() == Kind.TABLE_ROW) {
                add(block.start(), block.end(), table);
            } else {
                prose(block);
            }
        }

        private void prose(Block block) {
            // ICU ends a sentence at every line break, and these are only wrapping.
            String flat = text.substring(block.start(), block.end())
                    .replace('\n', ' ')
                    .replace('\r', ' ');
            int start = 0;
            for (int end : ends(flat)) {
                sentence(block.start() + start, block.start() + end);
                start = end;
            }
        }

        private void sentence(int start, int end) {
            int first = atoms.size();
            String words = text.substring(start, end).strip();
            boolean pointsBack =
                    antecedent >= 0 && (POINTS_BACK.matcher(words).lookingAt() || Names.opensWithStandIn(words));
            List<Integer> context = heading;
            if (antecedent >= 0 && ContentWords.isQuestion(previous) && !ContentWords.isQuestion(words)) {
                context = with(heading, first - 1);
            } else if (pointsBack) {
                context = with(heading, antecedent);
            }
            add(start, end, context);
            if (!pointsBack && atoms.size() > first) {
                antecedent = first;
            }
        }

        private void add(int from, int to, List<Integer> context) {
            for (int start = from; start < to; ) {
                int end = to - start <= LONGEST ? to : pause(start);
                String piece = text.substring(start, end);
                if (piece.codePoints().anyMatch(Character::isLetterOrDigit)) {
                    previous = piece.strip();
                    int first = start + piece.length() - piece.stripLeading().length();
                    atoms.add(new Atom(offset(first), offset(first + previous.length()), context));
                }
                start = end;
            }
        }

        /** Where to cut an over-long sentence: at its strongest pause, and never inside a character. */
        private int pause(int start) {
            String window = text.substring(start, start + LONGEST);
            for (String mark : List.of(". ", "; ", ", ", "，", "、", " ")) {
                int at = window.lastIndexOf(mark);
                if (at > LONGEST / 2) {
                    return start + at + mark.length();
                }
            }
            return start + LONGEST - (Character.isHighSurrogate(window.charAt(LONGEST - 1)) ? 1 : 0);
        }

        private int offset(int at) {
            codePoint += text.codePointCount(unit, at);
            unit = at;
            return codePoint;
        }

        private static List<Integer> with(List<Integer> context, int atom) {
            return Stream.concat(context.stream(), Stream.of(atom)).toList();
        }
    }
}
