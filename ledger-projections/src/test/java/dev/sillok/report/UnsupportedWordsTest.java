package dev.sillok.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sillok.ledger.Text;
import dev.sillok.snapshot.CodePoints;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UnsupportedWordsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            🚋 It has a **dining** car.      | dining car                 | dining** car
            A fare is $4, or 30% off.       | $4;30%                     | $4;30%
            The scar on the car             | car                        | car
            It has a bar.                   | The Orlow tram has a bar   | has a bar
            Red doors, and red seats        | doors;red                  | doors;red
            Yes.                            | The tram has a bar         | Yes.
            """)
    void phrasesAreFoundInTheWordsAsTheyWereWritten(String written, String phrases, String found) {
        var text = new CodePoints("🙂 " + written);

        var places = UnsupportedWords.in(
                written, 2, Stream.of(phrases.split(";")).map(Text::of).toList());

        assertThat(places).map(words -> text.slice(words.start(), words.end())).containsExactly(found.split(";"));
    }
}
