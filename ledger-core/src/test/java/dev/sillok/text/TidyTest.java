package dev.sillok.text;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TidyTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "It reads cells[0].",
                "It reads stop_ids[2].",
                "It adds x[1] to the sum.",
                "It is in row[1] of the output.",
                "Scores run over [0, 1].",
                "Scores lie in the interval [1, 5]."
            })
    void anIndexOrAnIntervalReachesTheJudge(String text) {
        assertThat(Tidy.of(text + "[3]")).isEqualTo(text);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "It is at risk[1].",
                "It is 40 m[2].",
                "It froze in winter[1] and thawed.",
                "It has range [1, 2]."
            })
    void aMarkerDoesNot(String text) {
        assertThat(Tidy.of(text)).doesNotContain("[");
    }
}
