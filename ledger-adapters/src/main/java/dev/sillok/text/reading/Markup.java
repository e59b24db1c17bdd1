package dev.sillok.text.reading;

import dev.sillok.text.blocks.Block;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A block while its markup is being taken out. Characters are overwritten and never moved, so every offset holds. Each
 * pass sees what the passes before it have left.
 */
final class Markup {
    static final char GONE = '\0';

    /** What a citation leaves for later passes to see. */
    static final char CITED = '\1';

    /** Opens a link whose text is kept. {@link #CITED} closes it. */
    static final char LINK = '\2';

    /** Stands for the name in "Ferro (2021)", which is kept. */
    private static final char AUTHOR = '\3';

    /** A link whose text is kept, with its offsets in the block. */
    record Link(int start, int textStart, int textEnd, int end, List<Reference> references) {}

    final Block block;
    final List<Marker> markers = new ArrayList<>();
    private final NavigableMap<Integer, Link> links = new TreeMap<>();

    /** The words that were taken off with a citation, by where they start in the report. */
    private final NavigableMap<Integer, Marker.Frame> frames = new TreeMap<>();

    private final char[] seen;
    private final char[] kept;
    private @Nullable String view;

    Markup(Block block) {
        this.block = block;
        this.kept = block.text()
                .replace(CITED, ' ')
                .replace(LINK, ' ')
                .replace(AUTHOR, ' ')
                .toCharArray();
        this.seen = kept.clone();
    }

    void each(Pattern pattern, Consumer<Matcher> pass) {
        Matcher found = pattern.matcher(seen());
        while (found.find()) {
            pass.accept(found);
        }
    }

    void eraseAll(Pattern pattern) {
        each(pattern, found -> erase(found.start(), found.end()));
    }

    String seen() {
        if (view == null) {
            view = new String(seen);
        }
        return view;
    }

    /** As much of this stretch as lies in the block. */
    String seen(int from, int to) {
        int start = Math.max(0, from);
        return new String(seen, start, Math.min(to, seen.length) - start);
    }

    char kept(int at) {
        return kept[at];
    }

    String kept(int from, int to) {
        return new String(kept, from, to - from).replace(String.valueOf(GONE), "");
    }

    void erase(int from, int to) {
        overwrite(from, to, GONE, GONE);
    }

    void replace(int from, int to, String shorter) {
        erase(from, to);
        shorter.getChars(0, shorter.length(), kept, from);
        shorter.getChars(0, shorter.length(), seen, from);
    }

    /** Keeps characters, and hides them from later passes. */
    void shield(int from, int to) {
        Arrays.fill(seen, from, to, '§');
        view = null;
    }

    void cite(int from, int to, List<Reference> references) {
        overwrite(from, to, CITED, GONE);
        markers.add(new Marker(block.start() + from, block.start() + to, references));
    }

    /** A link whose text is part of its sentence. */
    void link(int from, int textStart, int textEnd, int to, List<Reference> references) {
        overwrite(from, textStart, LINK, GONE);
        overwrite(textEnd, to, CITED, GONE);
        markers.add(new Marker(block.start() + from, block.start() + to, references));
        links.put(from, new Link(from, textStart, textEnd, to, references));
    }

    /** Those whose text is still kept, in order. */
    List<Link> links() {
        return List.copyOf(links.values());
    }

    void takeOff(Link link) {
        overwrite(link.start, link.end, CITED, GONE);
        links.remove(link.start);
    }

    void author(int from, int to) {
        Arrays.fill(seen, from, to, AUTHOR);
        view = null;
    }

    /** Takes off words that hold citations, and say nothing else. */
    void frame(int from, int to, boolean opens) {
        erase(from, to);
        frames.put(block.start() + from, new Marker.Frame(block.start() + from, block.start() + to, opens));
    }

    /** The markers, each with the frame that it stood in. */
    Stream<Marker> framed() {
        return markers.stream().map(marker -> {
            var frame = frames.floorEntry(marker.end() - 1);
            return frame == null || frame.getValue().end() < marker.end()
                    ? marker
                    : new Marker(marker.start(), marker.end(), marker.references(), frame.getValue());
        });
    }

    private void overwrite(int from, int to, char forPasses, char forReaders) {
        Arrays.fill(seen, from, to, forPasses);
        Arrays.fill(kept, from, to, forReaders);
        view = null;
    }
}
