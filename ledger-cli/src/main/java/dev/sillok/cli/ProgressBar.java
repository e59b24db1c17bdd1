package dev.sillok.cli;

import dev.sillok.report.output.Escapes;
import dev.sillok.run.Progress;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;

/** Draws long work on stderr: in place for a person, and as a line now and then for a log. */
final class ProgressBar implements Progress {
    private static final int WIDTH = 24;
    private static final long MEGABYTE = 1_000_000;

    /** An estimate from less work than this would be a guess. */
    private static final Duration SETTLED = Duration.ofSeconds(3);

    private static final Duration LOG_EVERY = Duration.ofMinutes(1);

    private final Terminal terminal;
    private final InstantSource clock;
    private String step = "";
    private long shown = -1;
    private Instant began = Instant.MIN;
    private Instant drawn = Instant.MIN;
    private long first;
    private int length;

    ProgressBar(Terminal terminal, InstantSource clock) {
        this.terminal = terminal;
        this.clock = clock;
    }

    @Override
    public synchronized void update(String what, long done, long total) {
        if (total == 0) {
            return;
        }
        long notch = done * (terminal.interactive() ? 200 : 4) / total;
        Instant now = clock.instant();
        if (!what.equals(step)) {
            began = now;
            first = done;
        } else if (notch <= shown
                && (done == total || now.isBefore(drawn.plus(terminal.interactive() ? SETTLED : LOG_EVERY)))) {
            return;
        }
        drawn = now;
        step = what;
        shown = notch;
        int filled = (int) Math.min(WIDTH, done * WIDTH / total);
        String amount = total < MEGABYTE ? done + "/" + total : done / MEGABYTE + "/" + total / MEGABYTE + " MB";
        String line = "%s [%s%s] %s%s"
                .formatted(
                        Escapes.terminal(what),
                        "#".repeat(filled),
                        ".".repeat(WIDTH - filled),
                        amount,
                        left(now, done, total));
        String over = " ".repeat(Math.max(0, length - line.length())); // What is left of a longer line.
        length = done < total ? line.length() : 0;
        terminal.err().print(terminal.interactive() ? "\r" + line + over + (done < total ? "" : "\n") : line + "\n");
    }

    private String left(Instant now, long done, long total) {
        Duration taken = Duration.between(began, now);
        if (done <= first || done >= total || taken.compareTo(SETTLED) < 0) {
            return "";
        }
        long seconds = taken.multipliedBy(total - done).dividedBy(done - first).toSeconds() + 1;
        long minutes = Math.round(seconds / 60.0);
        return ", about "
                + (seconds < 90
                        ? seconds + " s"
                        : minutes < 90 ? minutes + " min" : minutes / 60 + " h " + minutes % 60 + " min")
                + " left";
    }
}
