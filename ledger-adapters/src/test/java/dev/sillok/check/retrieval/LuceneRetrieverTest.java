package dev.sillok.check.retrieval;

import static dev.sillok.circuit.Retriever.Reach.BEST_SOURCE;
import static dev.sillok.circuit.Retriever.Reach.EACH_SENTENCE;
import static dev.sillok.circuit.Retriever.Reach.JOINED;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sillok.circuit.Retriever.Passage;
import dev.sillok.circuit.Retriever.Query;
import dev.sillok.circuit.Retriever.Reach;
import dev.sillok.snapshot.Span;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LuceneRetrieverTest {
    private static final String FACT = "The Ostrabeck footbridge is 86 metres long.";
    private static final String WRONG = "The Ostrabeck footbridge is 140 metres long.";

    @ParameterizedTest
    @ValueSource(ints = {0, 9_000, 20_000})
    void aFactIsFoundAnywhereInALongSourceAndThePassageStaysShort(int before) {
        Shelf shelf =
                Shelf.of("Ostrabeck has a footbridge club.", minutes(before) + FACT + " " + minutes(20_000 - before));
        Passage passage = search(shelf, WRONG, BEST_SOURCE, 0).get(0);

        assertThat(quotes(shelf, passage.key())).containsExactly(FACT);
        assertThat(passage.spans().stream()
                        .mapToInt(span -> span.end() - span.start())
                        .sum())
                .isLessThanOrEqualTo(1000);
    }

    @Test
    void aSourceThatWasNotAdmittedIsNeitherFoundNorCounted() {
        Shelf shelf = Shelf.of("The pier is new.", "The ferry is new.", "The pier is old. ".repeat(50));
        var query = new Query("pier ferry", BEST_SOURCE, 1000, 5, 0, Set.of(), null);
        var retriever = new LuceneRetriever();
        try (var all = retriever.index(shelf.snapshots().values());
                var admitted = retriever.index(shelf.snapshots().headMap(2).values())) {
            assertThat(quotes(shelf, all.search(query).get(0).spans())).containsExactly("The ferry is new.");
            assertThat(quotes(shelf, admitted.search(query).get(0).spans())).containsExactly("The pier is new.");
        }
    }

    @Test
    void aSkippedSourceGivesWayToTheNext() {
        Shelf shelf = Shelf.of(FACT, "The footbridge is long.");
        try (var index = new LuceneRetriever().index(shelf.snapshots().values())) {
            assertThat(index.search(new Query(FACT, BEST_SOURCE, 1000, 5, 0, Set.of(0), null))
                            .get(0)
                            .spans())
                    .extracting(Span::snapshot)
                    .containsOnly(1);
        }
    }

    @Test
    void nothingIsOfferedBelowTheCoverageAskedFor() {
        assertThat(search(Shelf.of("The footbridge is closed."), FACT, BEST_SOURCE, 0.6))
                .isEmpty();
        assertThat(search(Shelf.of("", "Gulls cry."), FACT, BEST_SOURCE, 0)).isEmpty();
    }

    @Test
    void aJoinedPassageDrawsOnSeveralSources() {
        Shelf shelf = Shelf.of("The library opened in 2019.", "Gulls cry.", "The library has a garden.");

        assertThat(search(shelf, "The library opened in 2019 and has a garden.", JOINED, 0.9)
                        .get(0)
                        .spans())
                .extracting(Span::snapshot)
                .containsExactly(0, 2);
    }

    @Test
    void aPronounIsReadWithItsAntecedentButQuotedAlone() {
        Shelf shelf = Shelf.of(minutes(50) + "The Marigold is new. It carries 240 passengers. " + minutes(50));
        Passage passage = search(shelf, "The Marigold carries 420 passengers.", BEST_SOURCE, 0)
                .get(0);

        assertThat(quotes(shelf, passage.spans()))
                .containsSequence("The Marigold is new.", "It carries 240 passengers.");
        assertThat(quotes(shelf, passage.key())).containsExactly("It carries 240 passengers.");
    }

    @Test
    void aReportIsNeverWeighedWithoutItsDenial() {
        Shelf shelf = Shelf.of("Some say the Tessel mine closed. That is false.");

        assertThat(quotes(
                        shelf,
                        search(shelf, "The Tessel mine closed.", EACH_SENTENCE, 0.65)
                                .get(0)
                                .spans()))
                .endsWith("That is false.");
    }

    @Test
    void aHeadingIsQuotedAloneOnlyIfItHasAllTheWords() {
        String heading = "# Halvard results for 2024";
        String loss = "Halvard posted a net loss for 2024.";
        Shelf shelf = Shelf.of(heading + "\n\nRevenue grew. " + loss);

        assertThat(quotes(
                        shelf,
                        search(shelf, "Halvard was profitable in 2024.", BEST_SOURCE, 0)
                                .get(0)
                                .key()))
                .contains(loss);
        assertThat(quotes(
                        shelf,
                        search(shelf, "Halvard has results for 2024.", BEST_SOURCE, 0)
                                .get(0)
                                .key()))
                .containsExactly(heading);
    }

    @Test
    void reprintsCannotCrowdOutOneDissenter() {
        Shelf shelf = Shelf.of(Stream.concat(Collections.nCopies(100, FACT).stream(), Stream.of(WRONG))
                .toArray(String[]::new));

        assertThat(search(shelf, FACT, EACH_SENTENCE, 0.65))
                .map(passage -> shelf.quote(passage.key().get(0)))
                .containsExactly(FACT, WRONG, FACT);
    }

    @Test
    void aSentenceThatCountsSomethingElseIsNoRivalToTheVeryStatement() {
        String stated = "The Harlow railway line has 12 bridges.";
        String other = "The Harlow railway line has 14 bridges.";
        Shelf shelf = Shelf.of(stated + " The Harlow railway line has 3 tunnels. " + other);

        assertThat(search(shelf, stated, EACH_SENTENCE, 0.65))
                .map(passage -> shelf.quote(passage.key().get(0)))
                .containsExactly(stated, other);
    }

    @Test
    void theFieldsOfOneGroupAreReadTogether() {
        String days = Stream.of("Monday", "Tuesday", "Wednesday", "Thursday", "Friday")
                .map(day -> "- Open " + day + ": 9 to 5\n")
                .collect(joining());
        Shelf shelf = Shelf.of(minutes(100) + "\n\n- Staff count: 4\n" + days);

        assertThat(quotes(
                        shelf,
                        search(shelf, "Monday to Friday", BEST_SOURCE, 0).get(0).spans()))
                .contains("- Open Wednesday: 9 to 5", "- Open Thursday: 9 to 5");
    }

    @Test
    void aPassageThatLacksManyOfTheWordsTakesInWhatStandsNear() {
        String before = "Everyone was let in for nothing.";
        Shelf shelf = Shelf.of(minutes(100) + before + " It rained. The fair came on Sunday. " + minutes(100));

        assertThat(quotes(
                        shelf,
                        search(shelf, "Entry to the fair was free.", BEST_SOURCE, 0)
                                .get(0)
                                .spans()))
                .contains(before);
        assertThat(quotes(
                        shelf,
                        search(shelf, "The fair came on Sunday.", BEST_SOURCE, 0)
                                .get(0)
                                .spans()))
                .doesNotContain(before);
    }

    private static List<Passage> search(Shelf shelf, String statement, Reach reach, double coverage) {
        try (var index = new LuceneRetriever().index(shelf.snapshots().values())) {
            return index.search(new Query(statement, reach, 1000, 5, coverage, Set.of(), null));
        }
    }

    private static List<String> quotes(Shelf shelf, List<Span> spans) {
        return spans.stream().map(shelf::quote).toList();
    }

    private static String minutes(int items) {
        return IntStream.range(0, items)
                .mapToObj(item -> "The Ostrabeck choir asked for chair K" + item + ". ")
                .collect(joining());
    }
}
