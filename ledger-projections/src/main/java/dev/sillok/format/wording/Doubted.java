package dev.sillok.format.wording;

import static java.util.stream.Collectors.joining;

import dev.sillok.circuit.Verdict;
import dev.sillok.report.ClaimResult;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds, in a claim's wording, the words that a critic objected to, or else those that the judge found no backing for. */
public final class Doubted {
    /** The share of a claim past which marks would only repeat it. */
    private static final double NEARLY_ALL = 0.8;

    private Doubted() {}

    /** The wording, cut so that the pieces at odd places are in doubt. */
    public static List<String> pieces(ClaimResult claim) {
        String text = claim.text();
        if (!claim.checked() || claim.verdict() == Verdict.SUPPORTED) {
            return List.of(text);
        }
        BitSet marked = find(text, claim.objections().stream().map(ClaimResult.Objection::claimed));
        if (marked.isEmpty() || claim.verdict() == Verdict.PARTIAL) {
            marked.or(find(text, claim.unsupported().stream().map(ClaimResult.Unsupported::text)));
        }
        var pieces = new ArrayList<String>();
        int done = 0;
        for (int start = marked.nextSetBit(0); start >= 0; start = marked.nextSetBit(done)) {
            pieces.add(text.substring(done, start));
            done = marked.nextClearBit(start);
            pieces.add(text.substring(start, done));
        }
        pieces.add(text.substring(done));
        return pieces;
    }

    private static BitSet find(String text, Stream<String> phrases) {
        var marked = new BitSet();
        phrases.filter(phrase -> !phrase.isBlank()).forEach(phrase -> {
            Matcher found = Pattern.compile("(?<![\\p{L}\\d])" + Pattern.quote(phrase) + "(?![\\p{L}\\d])")
                    .matcher(text);
            if (found.find()) {
                marked.set(found.start(), found.end());
            }
        });
        return marked.cardinality() >= NEARLY_ALL * text.length() ? new BitSet() : marked;
    }

    /** Such pieces as plain text. */
    static String bracketed(List<String> pieces) {
        return IntStream.range(0, pieces.size())
                .mapToObj(at -> at % 2 == 0 ? pieces.get(at) : "⟦" + pieces.get(at) + "⟧")
                .collect(joining())
                .replace("⟧ ⟦", " ");
    }
}
