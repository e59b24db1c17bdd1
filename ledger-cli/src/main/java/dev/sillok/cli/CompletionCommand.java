package dev.sillok.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.sillok.Sillok;
import java.util.Locale;
import java.util.regex.Pattern;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Command;

@Command(
        name = "completion",
        description = {
            "Print a script that completes commands in bash and zsh.",
            "To use it, put `source <(sillok completion)` in ~/.bashrc or ~/.zshrc."
        },
        footer = {"", "Example: sillok completion --output sillok.bash"})
final class CompletionCommand extends Subcommand {
    /** An option's choices, which picocli spells as Java's constants. */
    private static final Pattern CONSTANTS = Pattern.compile("(?<=_option_args=\\()[A-Z_\" ]+");

    @Override
    Exit run(Sillok sillok, Output out) {
        CommandLine root = requireNonNull(spec).root().commandLine();
        Commands.add(root, name -> true);
        String script = AutoComplete.bash(root.getCommandName(), root);
        out.write(CONSTANTS
                .matcher(script)
                .replaceAll(found -> found.group().toLowerCase(Locale.ROOT))
                .getBytes(UTF_8));
        return Exit.OK;
    }
}
