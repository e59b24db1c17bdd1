package dev.sillok.coherence.extraction;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.sillok.record.coherence.StructuredClaim.Extent;
import dev.sillok.snapshot.Atom;
import dev.sillok.snapshot.Imprint;
import dev.sillok.snapshot.Span;
import dev.sillok.text.Quotation;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * As much of a source as one call reads.
 *
 * @param line the source's line on which it starts
 * @param context the source's title and opening, and what comes just before, which say who is speaking and of whom
 * @param sentences where each begins within the text, and last the text's length
 */
public record Piece(Span span, String source, int line, String context, String text, NavigableSet<Integer> sentences) {
    /** Dense prose of this length fills most of a reply of 8,192 tokens. */
    private static final int MOST_CHARACTERS = 4_000;

    private static final int CONTEXT_CHARACTERS = 400;

    /** Cuts between sentences, and within one only if it is longer than a piece. No character is left out. */
    public static List<Piece> of(int snapshot, Imprint imprint, String text, List<Atom> atoms) {
        NavigableSet<Integer> cuts = cuts(text, atoms);
        var pieces = new ArrayList<Piece>();
        int codePoint = 0;
        int line = 1;
        for (int start = 0, end; start < text.length(); start = end) {
            int from = start;
            int last = requireNonNull(cuts.floor(start + MOST_CHARACTERS));
            end = last > start ? last : whole(text, start + MOST_CHARACTERS);
            String own = text.substring(start, end);
            var sentences = new TreeSet<>(List.of(0, own.length()));
            cuts.subSet(start, end).forEach(cut -> sentences.add(cut - from));
            var span = new Span(snapshot, codePoint, codePoint + own.codePointCount(0, own.length()));
            if (!own.isBlank()) {
                pieces.add(new Piece(span, imprint.id(), line, context(imprint.title(), text, start), own, sentences));
            }
            codePoint = span.end();
            line += lineBreaks(own);
        }
        return pieces;
    }

    /** Atoms count code points, and strings UTF-16 units. */
    private static NavigableSet<Integer> cuts(String text, List<Atom> atoms) {
        var cuts = new TreeSet<>(List.of(0, text.length()));
        int unit = 0;
        int codePoint = 0;
        for (Atom atom : atoms) {
            unit = text.offsetByCodePoints(unit, atom.start() - codePoint);
            codePoint = atom.start();
            cuts.add(unit);
        }
        return cuts;
    }

    private static String context(@Nullable String title, String text, int start) {
        int opening = whole(text, Math.min(start, CONTEXT_CHARACTERS));
        int before = whole(text, Math.max(opening, start - CONTEXT_CHARACTERS));
        return (requireNonNullElse(title, "") + "\n" + text.substring(0, opening) + (before > opening ? " […] " : "")
                        + text.substring(before, start))
                .strip();
    }

    /** The nearest offset that splits no character. */
    private static int whole(String text, int offset) {
        return offset > 0 && Character.isHighSurrogate(text.charAt(offset - 1)) ? offset - 1 : offset;
    }

    private static int lineBreaks(String text) {
        return (int) text.chars().filter(c -> c == '\n').count();
    }

    /** The whole sentences that a quote touches. */
    String sentencesOf(Quotation quote) {
        return text.substring(
                requireNonNull(sentences.floor(quote.start())), requireNonNull(sentences.ceiling(quote.end())));
    }

    Extent extentOf(Quotation quote) {
        return new Extent(
                span.start() + text.codePointCount(0, quote.start()),
                span.start() + text.codePointCount(0, quote.end()));
    }

    int lineOf(Quotation quote) {
        return line + lineBreaks(text.substring(0, quote.start()));
    }
}
