package dev.sillok.server.viewer;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sillok.circuit.Stance;
import dev.sillok.snapshot.CodePoints;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;

class SourceTextTest {
    private static final String TEXT = "𠮷 ferry 😀 sails. ".repeat(3);

    @Property(tries = 200, seed = "1")
    void eachLetterIsShownOnceAndWithTheGravestQuoteThatCoversIt(
            @ForAll @Size(max = 6) List<@IntRange(max = 40) Integer> starts) {
        List<SourceText.Cover> covers = starts.stream()
                .map(start -> new SourceText.Cover(
                        start, start + 1 + start % 9, start % 2 == 0 ? Stance.SUPPORTS : Stance.CONTRADICTS, 1))
                .toList();

        List<SourceText.Piece> pieces = SourceText.cut(new CodePoints(TEXT), covers);

        assertThat(pieces.stream().map(SourceText.Piece::words).collect(joining()))
                .isEqualTo(TEXT);
        assertThat(pieces.stream().map(SourceText.Piece::start)).containsAll(starts);
        for (SourceText.Piece piece : pieces) {
            IntStream.range(piece.start(), piece.start() + new CodePoints(piece.words()).length())
                    .forEach(at -> {
                        List<Stance> there = covers.stream()
                                .filter(cover -> cover.start() <= at && at < cover.end())
                                .map(SourceText.Cover::stance)
                                .toList();
                        assertThat(piece.stance())
                                .isEqualTo(
                                        there.contains(Stance.CONTRADICTS)
                                                ? Stance.CONTRADICTS
                                                : there.stream().findAny().orElse(null));
                    });
        }
    }

    @Test
    void aVeryLongTextIsFoldedAwayFromItsQuotesAndSaysByHowMuch() {
        int length = SourceText.LONGEST_WHOLE + 1;

        List<SourceText.Piece> pieces = SourceText.cut(
                new CodePoints("x".repeat(length)),
                List.of(new SourceText.Cover(300_000, 300_010, Stance.SUPPORTS, 1)));

        int shown = pieces.stream().mapToInt(piece -> piece.words().length()).sum();
        assertThat(shown).isEqualTo(4 * SourceText.KEPT + 10);
        assertThat(shown + pieces.stream().mapToInt(SourceText.Piece::folded).sum())
                .isEqualTo(length);
    }
}
