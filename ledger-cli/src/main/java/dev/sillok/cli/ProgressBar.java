package dev.sillok.cli;

import dev.sillok.report.output.Escapes;
import dev.sillok.run.Progress;

/** Draws long work on stderr: in place for a person, and as a line now and then for a log. */
final class ProgressBar implements Progress {
    private static final int WIDTH = 24;
    private static final long MEGABYTE = 1_000_000;

    private final Terminal terminal;
    private String step = "";
    private long shown = -1;

    ProgressBar(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public synchronized void update(String what, long done, long total) {
        if (total == 0) {
            return;
        }
        long notch = done * (terminal.interactive() ? 200 : 4) / total;
        if (what.equals(step) && notch <= shown) {
            return;
        }
        step = what;
        shown = notch;
        int filled = (int) Math.min(WIDTH, done * WIDTH / total);
        String amount = total < MEGABYTE ? done + "/" + total : done / MEGABYTE + "/" + total / MEGABYTE + " MB";
        String line = "%s [%s%s] %s"
                .formatted(Escapes.terminal(what), "#".repeat(filled), ".".repeat(WIDTH - filled), amount);
        terminal.err().print(terminal.interactive() ? "\r" + line + (done < total ? "" : "\n") : line + "\n");
    }
}
