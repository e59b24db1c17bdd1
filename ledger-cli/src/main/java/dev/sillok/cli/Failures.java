package dev.sillok.cli;

import dev.sillok.ledger.Damage;
import dev.sillok.ledger.MissingContent;
import dev.sillok.ledger.Refusal;
import dev.sillok.ledger.Unavailable;
import dev.sillok.ledger.transparency.Malformed;
import dev.sillok.ledger.transparency.Unproven;
import dev.sillok.ledger.witness.WitnessFailure;
import java.io.UncheckedIOException;
import java.nio.file.InvalidPathException;
import java.util.concurrent.CancellationException;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/** Turns what went wrong into one message and an exit code. */
final class Failures {
    /** A database's URL with a password in it, which a message about a misplaced argument would repeat. */
    private static final Pattern DATABASE =
            Pattern.compile("(?is)(postgres(?:ql)?:/++)(?=\\S{0,2000}?(?:@|password=)).*");

    private final Terminal terminal;

    Failures(Terminal terminal) {
        this.terminal = terminal;
    }

    int usage(CommandLine.ParameterException e) {
        say(
                String.valueOf(e.getMessage())
                        .replaceFirst("^Unmatched (arguments?) (at|from) index \\d+", "Unexpected $1"),
                Exit.BAD_INPUT);
        if (e instanceof CommandLine.UnmatchedArgumentException unknown) {
            if (e.getCommandLine().getParent() == null) {
                Commands.add(e.getCommandLine(), name -> true);
            }
            unknown.getSuggestions().stream().findFirst().ifPresent(near -> terminal.say("Did you mean " + near + "?"));
        }
        terminal.say("See `" + e.getCommandLine().getCommandSpec().qualifiedName() + " --help`.");
        return Exit.BAD_INPUT.code();
    }

    int exit(Throwable e) {
        if (e instanceof Refusal || e instanceof Malformed || e instanceof InvalidPathException) {
            return say(e.getMessage(), Exit.BAD_INPUT);
        }
        if (e instanceof Damage || e instanceof Unproven) {
            return say(e.getMessage(), Exit.FAILED);
        }
        if (e instanceof WitnessFailure failure) {
            return say(e.getMessage(), failure.kind() == WitnessFailure.Kind.DIVERGED ? Exit.FAILED : Exit.INCOMPLETE);
        }
        if (e instanceof MissingContent
                || e instanceof UncheckedIOException
                || e instanceof Unavailable
                || e instanceof CancellationException) {
            return say(e.getMessage(), Exit.INCOMPLETE);
        }
        if (e instanceof OutOfMemoryError) {
            return say("out of memory; JAVA_OPTS=-Xmx8g gives it more", Exit.INCOMPLETE);
        }
        String where = Stream.of(e.getStackTrace())
                .filter(frame -> frame.getClassName().startsWith("dev.sillok."))
                .findFirst()
                .map(frame -> " (" + frame.getFileName() + ", line " + frame.getLineNumber() + ")")
                .orElse("");
        return say("internal error: " + e + where, Exit.INCOMPLETE);
    }

    private int say(@Nullable String message, Exit exit) {
        terminal.say("sillok: " + DATABASE.matcher(String.valueOf(message)).replaceAll("$1…"));
        return exit.code();
    }
}
