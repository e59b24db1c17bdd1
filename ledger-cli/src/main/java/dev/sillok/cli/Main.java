package dev.sillok.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sillok.Settings;
import java.io.PrintWriter;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Help;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.UsageMessageSpec;
import picocli.CommandLine.Option;

/** The {@code sillok} command. */
@Command(
        name = "sillok",
        customSynopsis = "sillok COMMAND [OPTIONS]",
        description = {"Checks claims against their sources, and records each step in a signed ledger."},
        optionListHeading = "%nOptions:%n",
        commandListHeading = "",
        versionProvider = Main.Version.class,
        footer = {
            "",
            "Example: sillok check report.md --sources sources/",
            "`sillok COMMAND --help` has each command's options and an example."
        },
        exitCodeListHeading = "%nExit codes:%n",
        exitCodeList = {
            "0:ran to the end, and any gate passed",
            "1:a gate failed, the ledger does not verify, or a replay differs",
            "2:bad input or configuration; nothing was recorded",
            "3:incomplete: a claim failed, a row was rejected, nothing was checked, or content is missing"
        })
public final class Main {
    static {
        // Spares each start picocli's search of every jar for Groovy, and its converters for types that no option has.
        System.setProperty("picocli.disable.closures", "true");
        System.setProperty("picocli.converters.excludes", "java.sql.*,java.time.*");
    }

    @Mixin
    final Globals globals = new Globals();

    @Option(
            names = {"-V", "--version"},
            versionHelp = true,
            description = "Show the version.")
    boolean version;

    final Terminal terminal;

    /** Applied to each command's settings before its options are. */
    final Consumer<Settings> setup;

    private Main(Terminal terminal, Consumer<Settings> setup) {
        this.terminal = terminal;
        this.setup = setup;
    }

    public static void main(String[] args) {
        System.exit(run(Terminal.ofProcess(), settings -> {}, args));
    }

    static int run(Terminal terminal, Consumer<Settings> setup, String... args) {
        var failures = new Failures(terminal);
        String[] words = args.length == 0 || args[0].equals("help") ? asHelp(args) : args;
        try {
            int code = parser(terminal, setup, words)
                    .setOut(new PrintWriter(terminal.out(), true, UTF_8))
                    .setColorScheme(Help.defaultColorScheme(terminal.colour() ? Help.Ansi.ON : Help.Ansi.OFF))
                    .setParameterExceptionHandler((e, unused) -> failures.usage(e))
                    .setExecutionExceptionHandler((e, command, parsed) -> failures.exit(e))
                    .execute(words);
            // A script whose command has come out empty must not pass.
            return args.length == 0 ? Exit.BAD_INPUT.code() : code;
        } catch (OutOfMemoryError e) {
            return failures.exit(e);
        }
    }

    /** {@code sillok} and {@code sillok help merge list} are other ways to write {@code --help}. */
    private static String[] asHelp(String[] args) {
        return Stream.concat(Stream.of(args).skip(1), Stream.of("--help")).toArray(String[]::new);
    }

    /** A parser for these arguments. It knows only the commands that they name. */
    static CommandLine parser(Terminal terminal, Consumer<Settings> setup, String... args) {
        var line = new CommandLine(new Main(terminal, setup));
        line.getHelpSectionMap().put(UsageMessageSpec.SECTION_KEY_COMMAND_LIST, Commands::list);
        Commands.add(line, List.of(args)::contains);
        line.setExpandAtFiles(false) // A claim may begin with @, and must not read a file.
                .setOverwrittenOptionsAllowed(true);
        Converters.register(line);
        return line;
    }

    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"sillok " + Main.class.getPackage().getImplementationVersion()};
        }
    }
}
