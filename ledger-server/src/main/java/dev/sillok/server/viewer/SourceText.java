package dev.sillok.server.viewer;

import dev.sillok.circuit.Stance;
import dev.sillok.report.ClaimResult;
import dev.sillok.snapshot.CodePoints;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A source's whole text, cut at each end of every quote that a claim has from it. */
final class SourceText {
    /** In a longer text, what lies far from every quote is folded away. In code points, as are all offsets here. */
    static final int LONGEST_WHOLE = 500_000;

    static final int KEPT = 2_000;

    /**
     * @param stance the gravest of the quotes that cover it, if any does
     * @param claim the number of a claim that quotes it with that stance
     * @param folded how much was left out after it
     */
    record Piece(int start, String words, @Nullable Stance stance, int claim, int folded) {}

    /** A quote, and the number of its claim. */
    record Cover(int start, int end, Stance stance, int claim) {}

    private static final List<Stance> GRAVEST_FIRST = List.of(Stance.CONTRADICTS, Stance.SUPPORTS, Stance.NEUTRAL);

    final String id;
    /** None, if the text has been redacted or withheld. */
    final List<Piece> pieces;

    SourceText(String id, @Nullable String text, List<ClaimResult> claims) {
        this.id = id;
        var covers = new ArrayList<Cover>();
        for (int index = 0; index < claims.size(); index++) {
            int number = index + 1;
            quotes(claims.get(index))
                    .forEach(quote -> covers.add(new Cover(quote.start(), quote.end(), quote.stance(), number)));
        }
        this.pieces = text == null ? List.of() : cut(new CodePoints(text), covers);
    }

    boolean isQuotedBy(ClaimResult claim) {
        return quotes(claim).findAny().isPresent();
    }

    private Stream<ClaimResult.Quote> quotes(ClaimResult claim) {
        return Stream.concat(claim.quotes().stream(), Stream.ofNullable(claim.nearest()))
                .filter(quote -> quote.source().equals(id));
    }

    static List<Piece> cut(CodePoints text, List<Cover> covers) {
        var pieces = new ArrayList<Piece>();
        var ahead = new PriorityQueue<>(Comparator.comparingInt(Cover::start));
        ahead.addAll(covers);
        var open = new PriorityQueue<Cover>(Comparator.comparingInt(cover -> GRAVEST_FIRST.indexOf(cover.stance())));
        for (int start = 0, end; start < text.length(); start = end) {
            while (!ahead.isEmpty() && ahead.element().start() <= start) {
                open.add(ahead.remove());
            }
            while (!open.isEmpty() && open.element().end() <= start) {
                open.remove();
            }
            Cover top = open.peek();
            end = Math.min(
                    ahead.isEmpty() ? text.length() : ahead.element().start(), top == null ? text.length() : top.end());
            if (top != null) {
                pieces.add(new Piece(start, text.slice(start, end), top.stance(), top.claim(), 0));
            } else if (text.length() > LONGEST_WHOLE && end - start > 3 * KEPT) {
                pieces.add(new Piece(start, text.slice(start, start + KEPT), null, 0, end - start - 2 * KEPT));
                pieces.add(new Piece(end - KEPT, text.slice(end - KEPT, end), null, 0, 0));
            } else {
                pieces.add(new Piece(start, text.slice(start, end), null, 0, 0));
            }
        }
        return pieces;
    }
}
