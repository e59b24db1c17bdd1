package dev.sillok.text.reading;

import static java.util.Comparator.comparingInt;

import dev.sillok.text.blocks.Block;
import dev.sillok.text.sentences.Sentences;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What is left of a block once its markup is gone, with the way back to where each character stood. */
final class Cleaned {
    private static final String STOPS = ".!?。！？";
    private static final Pattern NEW_SENTENCE = Pattern.compile("[.!?][\"”’)]?(?<next> )[\"“]?[\\p{Lu}\\d]");

    /** A quotation is kept whole, so that it can be compared with its source. */
    private static final Pattern ENCLOSED = Pattern.compile(
            "(?<![^\\s(])\"(?=\\S)[^\"]{1,400}+\"|“[^“”]{1,400}+”|「[^「」]{1,400}+」|(?<=[\\p{L}\\d,] )\\([^()]{1,400}+\\)");

    private static final Pattern GOES_ON = Pattern.compile("[!?][\"”’)]? (?=\\p{Ll}++\\b)");

    /** A sentence may open with a name such as "eBay". */
    private static final Pattern BRAND = Pattern.compile("\\p{Ll}{4}\\. (?=\\p{Ll}{1,2}\\p{Lu})");

    /** "No." is short for "number" only before one. */
    private static final Pattern DENIAL = Pattern.compile("\\bNo\\. (?=\\p{Lu}\\p{Ll}*+[ ,'’])");

    /** @param at how much of the text comes before it */
    private record Placed(Marker marker, int at) {}

    private final Block block;
    private final StringBuilder text = new StringBuilder();
    private final int[] origins;
    private final Deque<Placed> placed = new ArrayDeque<>();

    Cleaned(Markup markup) {
        this.block = markup.block;
        this.origins = new int[block.text().length()];
        var waiting = new ArrayDeque<>(
                markup.framed().sorted(comparingInt(this::anchor)).toList());
        boolean spaced = false;
        boolean cited = false;
        for (int at = 0; at < origins.length; at++) {
            char next = markup.kept(at);
            if (Character.isWhitespace(next) || Character.isSpaceChar(next)) {
                spaced = true;
            } else if (next != Markup.GONE) {
                if (!text.isEmpty() && (cited ? isSpaceDue(next, spaced) : spaced)) {
                    append(' ', at);
                }
                append(next, at);
                spaced = false;
                cited = false;
            }
            while (!waiting.isEmpty() && anchor(waiting.peek()) == block.start() + at + 1) {
                placed.add(new Placed(waiting.remove(), text.length()));
                cited = true;
            }
        }
    }

    /** Where a marker counts as standing: in the sentence that its frame opens, and at the end if it is outside the block. */
    private int anchor(Marker marker) {
        Marker.Frame frame = marker.frame();
        int end = frame != null && frame.opens() ? frame.end() + 1 : marker.end();
        return end > block.start() && end <= block.end() ? end : block.end();
    }

    /** Where a marker stood: none in "rose [1].", and one in "rose.[1]Fares". */
    private boolean isSpaceDue(char next, boolean spaced) {
        return ".,;:!?)。，".indexOf(next) < 0
                && (spaced || (".!?".indexOf(text.charAt(text.length() - 1)) >= 0 && Character.isLetterOrDigit(next)));
    }

    private void append(char next, int at) {
        origins[text.length()] = at;
        text.append(next);
    }

    List<ReportSentence> sentences() {
        if (text.isEmpty()) {
            List<Marker> markers = placed.stream().map(Placed::marker).toList();
            return markers.isEmpty()
                    ? List.of()
                    : List.of(new ReportSentence("", block.start(), block.end(), markers, markers));
        }
        var sentences = new ArrayList<ReportSentence>();
        int start = 0;
        for (int end : ends()) {
            sentences.add(sentence(start, text.charAt(end - 1) == ' ' ? end - 1 : end));
            start = end;
        }
        return sentences;
    }

    /** A stop beside a citation ends its sentence, even after "vitamin D" or "Inc". */
    private SortedSet<Integer> ends() {
        var ends = new TreeSet<>(Sentences.ends(text.toString()));
        ENCLOSED.matcher(text)
                .results()
                .forEach(inside -> ends.subSet(inside.start() + 1, inside.end()).clear());
        GOES_ON.matcher(text).results().forEach(mark -> ends.remove(mark.end()));
        BRAND.matcher(text).results().forEach(brand -> ends.add(brand.end()));
        DENIAL.matcher(text).results().forEach(denial -> ends.add(denial.end()));
        Matcher stop = NEW_SENTENCE.matcher(text);
        for (Placed marker : placed) {
            int at =
                    marker.at() > 0 && STOPS.indexOf(text.charAt(marker.at() - 1)) >= 0 ? marker.at() - 1 : marker.at();
            if (stop.region(at, text.length()).lookingAt()) {
                ends.add(stop.end("next"));
            }
        }
        return ends;
    }

    private ReportSentence sentence(int from, int to) {
        int lastWord = to;
        while (lastWord > from && !Character.isLetterOrDigit(text.codePointBefore(lastWord))) {
            lastWord--;
        }
        var markers = new ArrayList<Marker>();
        var closing = new ArrayList<Marker>();
        int start = origins[from];
        int end = origins[to - 1] + 1;
        while (start > 0 && "*_`[\\".indexOf(block.text().charAt(start - 1)) >= 0) {
            start--;
        }
        while (!placed.isEmpty() && placed.peek().at() <= to) {
            Placed next = placed.remove();
            markers.add(next.marker());
            Marker.Frame frame = next.marker().frame();
            if (frame != null) {
                start = Math.min(start, frame.start() - block.start());
                end = Math.max(end, frame.end() - block.start());
            }
            if (next.at() >= lastWord) {
                closing.add(next.marker());
            }
            if (next.marker().start() - block.start() < end) {
                end = Math.max(end, next.marker().end() - block.start());
            }
        }
        while (end < origins.length && "*_`".indexOf(block.text().charAt(end)) >= 0) {
            end++;
        }
        return new ReportSentence(
                text.substring(from, to), block.start() + start, block.start() + end, markers, closing);
    }
}
