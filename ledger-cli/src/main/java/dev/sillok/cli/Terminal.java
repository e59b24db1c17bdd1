package dev.sillok.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sillok.ledger.Refusal;
import dev.sillok.ledger.files.Io;
import dev.sillok.ledger.transparency.Malformed;
import dev.sillok.ledger.transparency.SignedCheckpoint;
import dev.sillok.report.output.Escapes;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Map;
import picocli.CommandLine.Help.Ansi;

/**
 * The process's surroundings. Output is UTF-8 whatever the locale, so that a report's bytes are the same everywhere.
 *
 * @param interactive whether a person is watching, so that progress can be drawn in place
 * @param colour whether standard output is a terminal whose user has not set {@code NO_COLOR}
 */
record Terminal(
        Map<String, String> environment,
        InputStream in,
        OutputStream out,
        PrintStream err,
        boolean interactive,
        boolean colour) {
    static final Path STANDARD = Path.of("-");

    @SuppressWarnings("SystemConsoleNull") // Where a JDK always has one, picocli asks whether it is a terminal.
    static Terminal ofProcess() {
        return new Terminal(
                System.getenv(),
                System.in,
                new FileOutputStream(FileDescriptor.out),
                new PrintStream(new FileOutputStream(FileDescriptor.err), true, UTF_8),
                Boolean.getBoolean("sillok.terminal"), // The launcher can tell whether stderr is one, and Java cannot.
                // Under Git Bash, picocli alone would take a pipe for a terminal.
                System.console() != null && Ansi.AUTO.enabled());
    }

    /** A message may quote users' text, which must not steer the terminal. */
    void say(String message) {
        err.println(Escapes.spelt(message));
    }

    /** A small file, or standard input. It reads one byte past the limit, for its parser to refuse. */
    byte[] read(Path file, int limit) {
        try {
            return file.equals(STANDARD) ? Io.get("read", file, () -> in.readNBytes(limit + 1)) : Io.read(file, limit);
        } catch (UncheckedIOException e) {
            throw new Refusal(String.valueOf(e.getMessage()), e);
        }
    }

    SignedCheckpoint checkpoint(Path file) {
        try {
            return SignedCheckpoint.parse(read(file, SignedCheckpoint.MAX_BYTES));
        } catch (Malformed e) {
            throw new Refusal(file + ": " + e.getMessage(), e);
        }
    }
}
