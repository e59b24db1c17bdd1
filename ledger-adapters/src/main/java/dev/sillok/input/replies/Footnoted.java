package dev.sillok.input.replies;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.sillok.input.files.InputPlace;
import dev.sillok.input.files.Limits;
import dev.sillok.input.replies.Reply.Span;
import dev.sillok.record.manuscript.Place;
import dev.sillok.record.manuscript.Skip;
import dev.sillok.snapshot.CodePoints;
import dev.sillok.text.reading.SetAside;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A reply with its citations written into it as footnotes. A marker goes where a claim ends, and never where the vendor's
 * span does, which may be inside a word, a link or a table's rule, or several sentences on.
 */
final class Footnoted {
    /** What a model writes where a citation is to go, when the citation's span is just that. */
    private static final Pattern TOKEN =
            Pattern.compile("\\[\\^?\\d{1,3}]|【[^【】]{0,200}+】|\\uE200[^\\uE201]{0,200}+\\uE201");

    private static final Pattern LINK =
            Pattern.compile("\\s?\\(?\\[.{0,500}]\\(<?(?<page>http[^\\s?#]++)\\S{0,2000}+\\s?");
    private static final int LONGEST_MARKER = 3_000;

    /** @param exact whether it stands for its own claim, and for none before it */
    private record Note(Target target, boolean exact) {}

    /** Where the reasoning now stands, and where the reply breaks off. */
    final List<SetAside> setAside = new ArrayList<>();

    private final Reply reply;
    private final CodePoints source;
    private final String prefix;

    /** The ends of the claims, and of the lead-ins that they hang on, by their starts. */
    private final NavigableMap<Integer, Integer> sentences = new TreeMap<>();

    private final Map<Target, String> labels = new LinkedHashMap<>();
    private final NavigableMap<Integer, Set<Note>> notes = new TreeMap<>();
    private final NavigableMap<Integer, Integer> tokens = new TreeMap<>();

    /** For each marker that stands for one sentence, where that ends. */
    private final Map<Integer, Integer> exact = new HashMap<>();

    private final StringBuilder text = new StringBuilder();
    private int length;
    private int markers;

    /** @param sentences those that the reply is read into with no citations */
    Footnoted(Reply reply, Stream<Place> sentences) {
        this.reply = reply;
        this.source = new CodePoints(reply.text());
        this.prefix = freePrefix(source.toString());
        sentences.forEach(place -> this.sentences.merge(place.start(), place.end(), Math::max));
        reply.citations.forEach(this::place);
        writeText();
        if (reply.stopped != null) {
            setAside.add(new SetAside(length, length, Skip.Reason.CUT_OFF));
        }
        reply.numbered.forEach((number, target) -> writeEntry("[" + number + "]", target));
        labels.forEach((target, label) -> writeEntry(label, target));
    }

    String text() {
        return text.toString();
    }

    /** Whether a marker may be a claim's, which it is not if it was written for a later sentence alone. */
    boolean mayCover(Place marker, Place claim) {
        return exact.getOrDefault(marker.start(), 0) <= claim.end();
    }

    /** The reply may have footnotes of its own. */
    private static String freePrefix(String text) {
        int longest = Pattern.compile("(?i)\\[\\^(s{1,20}+)\\d")
                .matcher(text)
                .results()
                .mapToInt(own -> own.group(1).length())
                .max()
                .orElse(0);
        return "[^" + "s".repeat(longest + 1);
    }

    private void place(Reply.Citation citation) {
        Span span = citation.span();
        String words = span == null || span.end() - span.start() > LONGEST_MARKER
                ? ""
                : source.slice(span.start(), span.end());
        var link = LINK.matcher(words);
        if (link.matches()
                && citation.target().address().startsWith(link.group("page").replaceFirst(">?\\){1,2}$", ""))) {
            return; // The text has this link already.
        }
        labels.computeIfAbsent(citation.target(), unused -> prefix + (labels.size() + 1) + "]");
        if (span == null) {
            return;
        }
        if (TOKEN.matcher(words).matches()) {
            tokens.put(span.start(), span.end());
            note(span.start(), new Note(citation.target(), false));
        } else if (span.start() == span.end()) {
            var sentence = sentences.lowerEntry(span.start());
            boolean follows = sentence != null && !hasWords(sentence.getValue(), span.start());
            note(follows ? requireNonNull(sentence).getValue() : span.start(), new Note(citation.target(), false));
        } else {
            int first = requireNonNullElse(sentences.floorKey(span.start()), span.start());
            sentences.subMap(first, span.end()).forEach((start, end) -> {
                if (hasWords(Math.max(start, span.start()), Math.min(end, span.end()))) {
                    note(end, new Note(citation.target(), true));
                }
            });
        }
    }

    /** A span that begins with the stop of the sentence before does not cite that one. */
    private boolean hasWords(int start, int end) {
        return start < end && source.slice(start, end).codePoints().anyMatch(Character::isLetterOrDigit);
    }

    private void note(int at, Note note) {
        notes.computeIfAbsent(at, unused -> new LinkedHashSet<>()).add(note);
        InputPlace.NONE.check(++markers, Limits.COUNT, "cited sentences in a reply");
    }

    private void writeText() {
        var thoughts = new TreeMap<Integer, Integer>();
        reply.reasoning.forEach(span -> thoughts.put(span.start(), span.end()));
        var stops = new TreeSet<>(notes.keySet());
        stops.addAll(thoughts.keySet());
        int done = 0;
        for (int stop : stops) {
            write(source.slice(done, Math.max(done, stop)));
            done = Math.max(done, tokens.getOrDefault(stop, stop));
            int end = length;
            for (Note note : notes.getOrDefault(stop, Set.of())) {
                if (note.exact()) {
                    exact.put(length, end);
                }
                write(requireNonNull(labels.get(note.target())));
            }
            if (thoughts.containsKey(stop)) {
                setAside.add(new SetAside(length, length + thoughts.get(stop) - stop, Skip.Reason.REASONING));
            }
        }
        write(source.slice(done, source.length()));
    }

    /** A marker with no entry dangles. */
    private void writeEntry(String label, Target target) {
        if (!target.equals(Target.MISSING)) {
            write("\n\n" + label + ": " + target.link());
        }
    }

    private void write(String words) {
        text.append(words);
        length += words.codePointCount(0, words.length());
    }
}
