package dev.sillok.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.sillok.format.Format;
import dev.sillok.format.WholeReport;
import dev.sillok.ledger.Refusal;
import dev.sillok.ledger.files.Io;
import dev.sillok.report.RunReport;
import dev.sillok.report.output.JsonOutput;
import java.io.BufferedOutputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Where a command's result goes. A file is not touched until there is a result to put in it. */
final class Output implements AutoCloseable {
    private final Terminal terminal;
    private final Format format;
    private final Path file;
    private @Nullable OutputStream stream;

    Output(Terminal terminal, Format format, @Nullable Path file) {
        this.terminal = terminal;
        this.format = format;
        this.file = requireNonNullElse(file, Terminal.STANDARD);
    }

    /** Refuses, before any work, a file that cannot be written or that would destroy what the command reads. */
    void check(List<Path> kept, List<Path> inputs) {
        if (file.equals(Terminal.STANDARD)) {
            return;
        }
        Path folder = file.toAbsolutePath().getParent();
        if (folder == null
                || Files.isDirectory(file)
                || !Files.isDirectory(folder)
                || !Files.isWritable(Files.exists(file) ? file : folder)) {
            throw new Refusal("--output: cannot write " + file);
        }
        Path real = Files.isRegularFile(file) ? real(file) : real(folder).resolve(file.getFileName());
        if (kept.stream().anyMatch(place -> Files.exists(place) && real.startsWith(real(place)))) {
            throw new Refusal("--output: " + file + " is inside the ledger, or among its keys and pins");
        }
        if (Files.exists(file)
                && inputs.stream().anyMatch(input -> Files.exists(input) && real.startsWith(real(input)))) {
            throw new Refusal("--output: " + file + " is one of the inputs");
        }
    }

    private static Path real(Path path) {
        return Files.isRegularFile(path) || Files.isDirectory(path) ? Io.get("find", path, path::toRealPath) : path;
    }

    Format format() {
        return format;
    }

    boolean isJson() {
        return format == Format.JSON;
    }

    /** @param all whether to list supported claims, and findings past the first thousand of a group */
    void report(RunReport report, boolean all) {
        boolean painted = format == Format.TEXT && terminal.colour() && file.equals(Terminal.STANDARD);
        Consumer<byte[]> out =
                painted ? bytes -> write(Colours.paint(new String(bytes, UTF_8)).getBytes(UTF_8)) : this::write;
        if (all) {
            WholeReport.write(report, format, out);
        } else {
            out.accept(format.render(report));
        }
    }

    /** Whether a person is reading the result where the messages go. */
    boolean isOnScreen() {
        return format == Format.TEXT && file.equals(Terminal.STANDARD) && terminal.interactive() && terminal.colour();
    }

    void print(Object json, String text) {
        write((isJson() ? JsonOutput.pretty(json) : text).getBytes(UTF_8));
    }

    /** A line for each value, as JSON Lines or as text. */
    <T> void lines(Stream<T> values, Function<T, String> text) {
        write(new byte[0]);
        values.forEachOrdered(
                value -> write((isJson() ? JsonOutput.line(value) : text.apply(value) + "\n").getBytes(UTF_8)));
    }

    void write(byte[] bytes) {
        io(() -> {
            if (stream == null) {
                stream = new BufferedOutputStream(
                        file.equals(Terminal.STANDARD) ? terminal.out() : Files.newOutputStream(file));
            }
            stream.write(bytes);
        });
    }

    private void io(Io.Action action) {
        try {
            Io.run("write to", file.equals(Terminal.STANDARD) ? Path.of("standard output") : file, action);
        } catch (UncheckedIOException e) {
            throw "Broken pipe".equals(requireNonNull(e.getCause()).getMessage()) ? new Unread() : e;
        }
    }

    /** So that the result stands before what is said about it on stderr. */
    void flush() {
        if (stream != null) {
            io(stream::flush);
        }
    }

    @Override
    public void close() {
        flush();
        if (stream != null && !file.equals(Terminal.STANDARD)) {
            io(stream::close);
        }
    }

    /** Whoever was reading has stopped, as {@code head} does. */
    static final class Unread extends RuntimeException {}
}
