package dev.sillok.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sillok.Settings;
import java.io.PrintWriter;
import java.util.function.Consumer;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The {@code sillok} command. */
@Command(
        name = "sillok",
        description = "Checks claims against their sources, and keeps the whole path as a signed, append-only ledger.",
        synopsisSubcommandLabel = "COMMAND",
        versionProvider = Main.Version.class,
        subcommands = {
            CheckCommand.class,
            TraceCommand.class,
            RiskCommand.class,
            DemoCommand.class,
            ResumeCommand.class,
            CancelCommand.class,
            RecheckCommand.class,
            DiffCommand.class,
            RunsCommand.class,
            ReportCommand.class,
            ReplayCommand.class,
            RespondCommand.class,
            WaiveCommand.class,
            LogCommand.class,
            WhyCommand.class,
            VerifyCommand.class,
            CheckpointCommand.class,
            ProveCommand.class,
            ExportCommand.class,
            ImportCommand.class,
            ActorCommand.class,
            ForkCommand.class,
            RedactCommand.class,
            CoherenceCommand.class,
            ExtractCommand.class,
            RecordingCommand.class,
            MergeCommand.class,
            LineageCommand.class,
            ReadCommand.class,
            GatesCommand.class,
            ScoreCommand.class,
            CompareCommand.class,
            HeadToHeadCommand.class,
            ServeCommand.class,
            WorkerCommand.class,
            TokenCommand.class,
            McpCommand.class
        },
        footer = {"", "Example: sillok check claims.jsonl --sources sources/"},
        exitCodeListHeading = "%nExit codes:%n",
        exitCodeList = {
            "0:ran to the end, and any gate passed",
            "1:a gate failed, the ledger does not verify, or a replay differs",
            "2:bad input or configuration; nothing was recorded",
            "3:incomplete: a claim failed, a row was rejected, nothing was checked, or content is missing"
        })
public final class Main {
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
        CommandLine line = new CommandLine(new Main(terminal, setup))
                .setExpandAtFiles(false) // A claim may begin with @, and must not read a file.
                .setOverwrittenOptionsAllowed(true)
                .setOut(new PrintWriter(terminal.out(), true, UTF_8))
                .setParameterExceptionHandler((e, unused) -> failures.usage(e))
                .setExecutionExceptionHandler((e, command, parsed) -> failures.exit(e));
        Converters.register(line);
        try {
            return line.execute(args);
        } catch (OutOfMemoryError e) {
            return failures.exit(e);
        }
    }

    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"sillok " + Main.class.getPackage().getImplementationVersion()};
        }
    }
}
