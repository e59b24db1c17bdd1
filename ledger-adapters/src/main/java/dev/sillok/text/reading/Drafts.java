package dev.sillok.text.reading;

import dev.sillok.ledger.Refusal;
import dev.sillok.record.manuscript.Skip;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.SortedMap;
import java.util.TreeMap;

/** The claims and skipped stretches that have been found so far. */
final class Drafts implements Styling.Skips {
    private static final int CLAIM_CHARACTERS = 10_000;
    static final int CITATIONS = 200;
    private static final int COUNT = 100_000;

    /** Headings and lead-ins are repeated in claims, so the claims may be longer than their report. */
    private static final int CHARACTERS = 20_000_000;

    /** Its markers may still grow, as a later citation can cover it. */
    record Draft(String text, int start, int end, boolean reworded, List<Marker> markers) {}

    final List<Draft> claims = new ArrayList<>();
    private final SortedMap<Integer, Stretch> skipped = new TreeMap<>();
    private final Places places;
    private long characters;

    private record Stretch(int start, int end, Skip.Reason reason) {}

    Drafts(Places places) {
        this.places = places;
    }

    /** Counts a claim's words, or a lead-in's, against the limits. */
    void count(String text, int at) {
        characters += text.length();
        check(text.codePointCount(0, text.length()), CLAIM_CHARACTERS, "characters in a sentence", at);
        check(characters, CHARACTERS, "characters of claims", at);
    }

    void claim(String text, ReportSentence sentence) {
        count(text, sentence.start());
        check(claims.size() + 1L, COUNT, "claims", sentence.start());
        boolean reworded =
                !text.equals(sentence.text()) || sentence.markers().stream().anyMatch(marker -> marker.frame() != null);
        var draft = new Draft(text, sentence.start(), sentence.end(), reworded, new ArrayList<>());
        claims.add(draft);
        cite(draft, sentence.markers());
    }

    /** Gives these citations to each claim from this one on that has none. */
    void cover(int first, List<Marker> markers) {
        claims.subList(first, claims.size()).stream()
                .filter(claim -> claim.markers().isEmpty())
                .forEach(claim -> cite(claim, markers));
    }

    void cite(Draft claim, List<Marker> markers) {
        claim.markers().addAll(markers);
        check(
                claim.markers().stream()
                        .mapToLong(marker -> marker.references().size())
                        .sum(),
                CITATIONS,
                "citations for a claim",
                claim.start());
    }

    @Override
    public void skip(int start, int end, Skip.Reason reason) {
        skipped.merge(start, new Stretch(start, end, reason), (one, other) -> one.end() >= other.end() ? one : other);
        check(skipped.size(), COUNT, "skipped passages", start);
    }

    /** In order. One that lies within another, as a comment does in a heading, is left out. */
    List<Skip> skips() {
        var skips = new ArrayList<Skip>();
        int covered = 0;
        for (Stretch stretch : skipped.values()) {
            int start = Math.max(stretch.start(), covered);
            if (stretch.end() > start) {
                skips.add(new Skip(places.of(start, stretch.end()), stretch.reason()));
                covered = stretch.end();
            }
        }
        return skips;
    }

    void check(long count, int limit, String unit, int at) {
        if (count > limit) {
            throw new Refusal(String.format(
                    Locale.ROOT,
                    "line %d: over the limit of %,d %s",
                    places.of(at, at + 1).line(),
                    limit,
                    unit));
        }
    }
}
