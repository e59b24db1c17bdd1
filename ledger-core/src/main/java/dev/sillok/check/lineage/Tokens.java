package dev.sillok.check.lineage;

import dev.sillok.snapshot.FrontMatter;
import dev.sillok.snapshot.Layout;
import dev.sillok.snapshot.Locators;
import dev.sillok.snapshot.Snapshot;
import dev.sillok.snapshot.Span;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The words of a text after its front matter, found in one pass and hashed without regard to case or accents. A URL is one word,
 * and so is each letter of a script that has no spaces. Offsets are UTF-16 units until {@link #span} converts them.
 */
final class Tokens {

    /** How far a sentence is followed each way, in a text that has no full stops. */
    static final int SENTENCE_WORDS = 60;

    private static final Cues SCHEMES = new Cues("http https www doi dx 10");
    private static final String STOPS = ".!?…。！？۔؟।";

    record Extent(int start, int end) {}

    final String text;
    private final Snapshot snapshot;
    private final BitSet urls = new BitSet();
    /** The hyperlinks, each under its first word. */
    private final Map<Integer, Extent> links = new HashMap<>();

    private boolean spaced = true;
    private int count;
    private int[] starts;
    private int[] ends;
    private int[] hashes;
    private int[] sentences;

    Tokens(Snapshot snapshot) {
        this.snapshot = snapshot;
        text = snapshot.text().toString();
        int room = text.length() / 4 + 4;
        starts = new int[room];
        ends = new int[room];
        hashes = new int[room];
        sentences = new int[room];

        char[] units = text.toCharArray();
        for (int at = FrontMatter.after(text); at < text.length(); ) {
            int letter = Character.codePointAt(units, at);
            at = Letters.startsWord(letter) ? read(units, at) : at + Character.charCount(letter);
        }
        for (Layout.Link link : snapshot.layout().links()) {
            var extent = new Extent(
                    snapshot.text().unitAt(link.start()), snapshot.text().unitAt(link.end()));
            int found = Arrays.binarySearch(starts, 0, count, extent.start());
            // A link may begin inside a word, or hold none.
            links.putIfAbsent(Math.min(found >= 0 ? found : -found - 1, count - 1), extent);
        }
    }

    int count() {
        return count;
    }

    int start(int word) {
        return starts[word];
    }

    int end(int word) {
        return ends[word];
    }

    int hash(int word) {
        return hashes[word];
    }

    String word(int word) {
        return text.substring(starts[word], ends[word]);
    }

    int weight(int word) {
        return spaced ? Letters.WORD : Letters.weight(text.codePointAt(starts[word]));
    }

    /** Whether every word has the full weight. */
    boolean isSpaced() {
        return spaced;
    }

    boolean isCapital(int word) {
        return Character.isUpperCase(text.codePointAt(starts[word]));
    }

    boolean isFigure(int word) {
        return Character.isDigit(text.charAt(starts[word]));
    }

    boolean isUrl(int word) {
        return urls.get(word);
    }

    /** The hyperlink that begins at this word, or the word itself if it is a URL. */
    @Nullable
    Extent link(int word) {
        Extent link = links.isEmpty() ? null : links.get(word);
        return link == null && isUrl(word) ? new Extent(starts[word], ends[word]) : link;
    }

    String locator(Span span) {
        return snapshot.locator(span);
    }

    IntStream urls() {
        return urls.stream();
    }

    /** The first word of this word's sentence or line. */
    int opener(int word) {
        return sentences[word];
    }

    int closer(int word) {
        int last = word;
        while (last + 1 < count && sentences[last + 1] == sentences[word] && last - word < SENTENCE_WORDS) {
            last++;
        }
        return last;
    }

    /** Whether a full stop or its like follows, as it does in prose and does not in a menu or a headline. */
    boolean isStopped(int word) {
        int next = word + 1 < count ? starts[word + 1] : text.length();
        for (int at = ends[word]; at < next; at++) {
            if (STOPS.indexOf(text.charAt(at)) >= 0) {
                return true;
            }
        }
        return false;
    }

    Span span(int start, int end) {
        boolean narrow = snapshot.text().length() == text.length();
        int first = narrow ? start : text.codePointCount(0, start);
        return new Span(snapshot.number(), first, first + text.codePointCount(start, end));
    }

    /** The sentence around a word, or as much of a very long one as is near it. */
    Span sentence(int word) {
        int first = Math.max(sentences[word], word - SENTENCE_WORDS);
        int last = closer(word);
        int start = starts[first];
        while (start > 0 && starts[first] - start < 2 && "([\"“".indexOf(text.charAt(start - 1)) >= 0) {
            start--;
        }
        int end = ends[last];
        while (end < text.length() && end - ends[last] < 3 && (STOPS + ")]\"”").indexOf(text.charAt(end)) >= 0) {
            end++;
        }
        return span(start, end);
    }

    private int read(char[] units, int start) {
        int hash = 0;
        int end = start;
        // The common letters take one look-up each; the next loop takes the rest.
        for (int bare; end < units.length && (bare = Letters.common(units[end])) > 0; end++) {
            hash = Letters.mix(hash, bare);
        }
        boolean alone = end == start && Letters.weight(text.codePointAt(start)) < Letters.WORD;
        spaced &= !alone;
        while (end < units.length
                && (end == start || (!alone && Letters.continuesWord(Character.codePointAt(units, end))))) {
            int letter = Character.codePointAt(units, end);
            hash = Letters.extend(hash, letter);
            end += Character.charCount(letter);
        }
        int url = SCHEMES.has(hash) ? Locators.urlEnd(text, start) : 0;
        if (url > 0) {
            urls.set(count);
            end = url;
            hash = text.substring(start, end).hashCode();
        }
        append(start, end, hash);
        return end;
    }

    private void append(int start, int end, int hash) {
        if (count == starts.length) {
            starts = Arrays.copyOf(starts, 2 * count);
            ends = Arrays.copyOf(ends, 2 * count);
            hashes = Arrays.copyOf(hashes, 2 * count);
            sentences = Arrays.copyOf(sentences, 2 * count);
        }
        starts[count] = start;
        ends[count] = end;
        hashes[count] = hash;
        sentences[count] = count == 0 || opensSentence(start) ? count : sentences[count - 1];
        count++;
    }

    private boolean opensSentence(int start) {
        int gap = ends[count - 1];
        if (start == gap || (start == gap + 1 && text.charAt(gap) == ' ')) {
            return false;
        }
        boolean lower = Character.isLowerCase(text.charAt(start));
        // "Dr. Voss" and "J. Voss" end nothing.
        boolean shortened = isCapital(count - 1) && gap - starts[count - 1] <= 2;
        int lines = 0;
        boolean stopped = false;
        for (int at = gap; at < start; at++) {
            char mark = text.charAt(at);
            lines += mark == '\n' ? 1 : 0;
            stopped |= STOPS.indexOf(mark) >= 0 && (mark > 0x7F || (at + 1 < start && !shortened));
        }
        return lines > 1 || (!lower && (stopped || lines > 0));
    }
}
