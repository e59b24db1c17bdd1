package dev.sillok.circuit;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sillok.circuit.Retriever.Query;
import dev.sillok.circuit.Retriever.Reach;
import dev.sillok.snapshot.Atom;
import dev.sillok.snapshot.CodePoints;
import dev.sillok.snapshot.Imprint;
import dev.sillok.snapshot.Layout;
import dev.sillok.snapshot.Snapshot;
import dev.sillok.snapshot.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ScoredSentencesTest {
    /** Each sentence is three characters that spell its score. The last of the first source leans on its first. */
    private static final List<Snapshot> SOURCES =
            List.of(source(0, "0.0 0.3 0.9", List.of(0)), source(1, "0.8 0.7 0.0", List.of()));

    private final List<String> scored = new ArrayList<>();
    private final Retriever.Index index = Retriever.scoring((statement, sentence) -> {
                scored.add(sentence);
                return Double.parseDouble(sentence);
            })
            .index(SOURCES);

    @Test
    void aPassageIsInTheSourcesOrderWithItsContextAndQuotesOnlyItsBestSentences() {
        var passage = index.search(query(Reach.BEST_SOURCE, 100, 0)).get(0);

        assertThat(words(passage.spans())).isEqualTo("0.0 0.3 0.9");
        assertThat(words(passage.key())).isEqualTo("0.9");
    }

    @Test
    void eachReachPutsItsOwnPassagesTogether() {
        assertThat(found(query(Reach.JOINED, 6, 0))).containsExactly("0.0 0.9 0.8");
        assertThat(found(query(Reach.EACH_SENTENCE, 100, 0.75))).containsExactly("0.0 0.9", "0.8");
        assertThat(found(new Query("s", Reach.IN_FULL, 100, 1, 0, Set.of(), Set.of(1))))
                .containsExactly("0.8 0.7 0.0");
    }

    @Test
    void skippedSourcesAndWeakScoresGiveNoPassage() {
        assertThat(found(query(Reach.BEST_SOURCE, 100, 0).without(Set.of(0)))).containsExactly("0.8 0.7");
        assertThat(found(query(Reach.BEST_SOURCE, 100, 0).without(Set.of(0, 1))))
                .isEmpty();
        assertThat(found(query(Reach.BEST_SOURCE, 100, 0.95))).isEmpty();
    }

    @Test
    void aSentenceIsScoredOnceForAllTheSearchesOfAStatement() {
        Stream.of(Reach.values()).forEach(reach -> index.search(query(reach, 100, 0)));

        assertThat(scored).hasSize(6);
    }

    private static Query query(Reach reach, int characters, double coverage) {
        return new Query("s", reach, characters, 5, coverage, Set.of(), null);
    }

    private List<String> found(Query query) {
        return index.search(query).stream()
                .map(passage -> words(passage.spans()))
                .toList();
    }

    private static String words(List<Span> spans) {
        return spans.stream()
                .map(span -> SOURCES.get(span.snapshot()).slice(span))
                .collect(joining(" "));
    }

    private static Snapshot source(int number, String text, List<Integer> lastContext) {
        var atoms = List.of(new Atom(0, 3, List.of()), new Atom(4, 7, List.of()), new Atom(8, 11, lastContext));
        return new Snapshot(number, Imprint.of("s" + number, null), new CodePoints(text), atoms, Layout.NONE);
    }
}
