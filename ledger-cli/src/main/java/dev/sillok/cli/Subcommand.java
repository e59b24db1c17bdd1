package dev.sillok.cli;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.sillok.Settings;
import dev.sillok.Sillok;
import dev.sillok.format.Format;
import dev.sillok.ledger.Refusal;
import dev.sillok.ledger.Words;
import java.nio.file.Path;
import java.time.InstantSource;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** Opens the ledger and the output around one command's work. */
abstract class Subcommand implements Callable<Integer> {
    static final String RUN = "A run's id, a unique prefix of it, or latest.";
    static final String ALL =
            "Also list supported claims, each unchecked one, and findings past the first 1,000 of a subject and relation.";

    /** What a shell reports for a program whose reader has gone. */
    private static final int SIGPIPE = 141;

    @Spec
    @Nullable
    CommandSpec spec;

    abstract Exit run(Sillok sillok, Output out);

    /** For a command with settings of its own. */
    void configure(Settings settings) {}

    /** The files and folders that the command reads, which its output must not replace. */
    List<Path> inputs() {
        return List.of();
    }

    /** The first is the default. */
    List<Format> formats() {
        return List.of(Format.TEXT, Format.JSON);
    }

    @Override
    public final Integer call() {
        Globals globals = main().globals;
        Format format = requireNonNullElse(globals.format, formats().get(0));
        if (!formats().contains(format)) {
            throw new Refusal("--format: only a report comes as %s; this command prints %s"
                    .formatted(Words.of(format), Words.join(formats())));
        }
        var settings = new Settings(terminal().environment())
                .progress(new ProgressBar(terminal(), InstantSource.system()))
                .notices(this::note);
        Optional.ofNullable(globals.ledger).ifPresent(settings::ledger);
        Optional.ofNullable(globals.actor).ifPresent(settings::actor);
        main().setup.accept(settings);
        configure(settings);
        try (Sillok sillok = settings.open();
                var out = new Output(terminal(), format, globals.output)) {
            out.check(
                    Stream.concat(sillok.folder().stream(), settings.custody().stream())
                            .toList(),
                    inputs());
            return run(sillok, out).code();
        } catch (Output.Unread e) {
            return SIGPIPE;
        }
    }

    final void note(String notice) {
        terminal().say("note: " + notice);
    }

    final Terminal terminal() {
        return main().terminal;
    }

    private Main main() {
        return (Main) requireNonNull(spec).root().userObject();
    }
}
