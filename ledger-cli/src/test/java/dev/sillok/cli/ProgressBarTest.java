package dev.sillok.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.time.Instant;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ProgressBarTest {
    private Instant now = Instant.EPOCH;

    /** @param steps each a second, and how many of 1,000 are done by then */
    private String drawn(boolean interactive, int[][] steps) {
        var err = new ByteArrayOutputStream();
        var terminal = new Terminal(
                Map.of(),
                InputStream.nullInputStream(),
                OutputStream.nullOutputStream(),
                new PrintStream(err, true, UTF_8),
                interactive,
                false);
        var bar = new ProgressBar(terminal, () -> now);
        for (int[] step : steps) {
            now = Instant.ofEpochSecond(step[0]);
            bar.update("Checking", step[1], 1_000);
        }
        return err.toString(UTF_8).replaceAll(" \\[[#.]+]", "");
    }

    @Test
    void aLogGetsALineAMinuteWithTheTimeThatIsLeft() {
        assertThat(drawn(false, new int[][] {{0, 0}, {30, 5}, {60, 10}, {600, 500}, {900, 950}, {950, 1_000}})
                        .lines())
                .containsExactly(
                        "Checking 0/1000",
                        "Checking 10/1000, about 1 h 39 min left",
                        "Checking 500/1000, about 10 min left",
                        "Checking 950/1000, about 48 s left",
                        "Checking 1000/1000");
    }

    @Test
    void aTerminalGetsNoEarlyGuessAndKeepsNothingOfALongerLine() {
        assertThat(drawn(true, new int[][] {{0, 0}, {1, 100}, {5, 500}, {10, 1_000}})
                        .split("\r"))
                .containsExactly(
                        "",
                        "Checking 0/1000",
                        "Checking 100/1000",
                        "Checking 500/1000, about 6 s left",
                        "Checking 1000/1000" + " ".repeat(15) + "\n");
    }
}
