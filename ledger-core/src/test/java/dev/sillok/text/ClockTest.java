package dev.sillok.text;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ClockTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Open 09:00-21:30.         | Open 9 AM-9:30 PM.
            From 12:0 to 0:0          | From 12 PM to 12 AM
            Until 24:00               | Until 12 AM
            At 7:30 pm, or at 19:45   | At 7:30 pm, or at 7:45 PM
            Logged 19:36:12, won 3:1  | Logged 19:36:12, won 3:1
            """)
    void timesAreRestatedAndNothingElse(String given, String restated) {
        assertThat(Clock.inTwelveHours(given)).isEqualTo(restated);
    }

    @ParameterizedTest
    @CsvSource({"Dinner is at 7:30, false", "Open 7:30 to 14:00, true", "Shuts at 0:30, true", "At 12:30 pm, false"})
    void onlyAnHourThatTheShorterClockLacksShowsTheLongerOne(String text, boolean shows) {
        assertThat(Clock.hasTwentyFourHours(text)).isEqualTo(shows);
    }
}
