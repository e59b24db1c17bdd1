package dev.sillok.check.provenance;

import dev.sillok.snapshot.Atom;
import dev.sillok.snapshot.Snapshot;
import dev.sillok.snapshot.Span;
import dev.sillok.text.ContentWords;
import dev.sillok.text.Quantities;
import dev.sillok.text.Quantity;
import dev.sillok.text.Tidy;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * The sentence in which a source comes closest to a claim, whatever it says of it.
 *
 * @param share how much of the claim's matter it has, a figure of the claimed kind counting as a word
 */
record ClosestSentence(Span span, double share) {
    private static final double SPEAKS_TO_IT = 0.5;

    /** The words and figures to look for. */
    record Matter(Set<String> stems, List<Quantity> figures) {
        static Matter of(String claim) {
            Set<String> stems = new LinkedHashSet<>(ContentWords.stems(claim));
            stems.removeIf(ContentWords::isFigure);
            return new Matter(stems, Quantities.of(claim));
        }

        /** @param toBeat a sentence that could not pass this share is not read for its figures */
        double share(String sentence, double toBeat) {
            double all = Math.max(1, stems.size() + Math.min(1, figures.size()));
            long words = ContentWords.stems(sentence).stream()
                    .filter(stems::contains)
                    .count();
            boolean figure = !figures.isEmpty()
                    && (words + 1) / all > toBeat
                    && Quantities.of(sentence).stream()
                            .anyMatch(given -> figures.stream().anyMatch(given::isComparableTo));
            return (words + (figure ? 1 : 0)) / all;
        }
    }

    static Optional<ClosestSentence> in(Snapshot source, Matter matter) {
        ClosestSentence best = null;
        for (Atom atom : source.atoms()) {
            double toBeat = best == null ? 0 : best.share;
            double share = matter.share(withoutLinks(source.slice(source.span(atom))), toBeat);
            if (share > toBeat) {
                best = new ClosestSentence(source.span(atom), share);
            }
        }
        return Optional.ofNullable(best);
    }

    boolean speaksToIt() {
        return share >= SPEAKS_TO_IT;
    }

    /** A URL often repeats the words of the story that it leads to. */
    static String withoutLinks(String sentence) {
        String tidy = Tidy.of(sentence);
        return tidy.contains("://") ? tidy.replaceAll("https?://\\S+", "") : tidy;
    }
}
