package dev.sillok.cli;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Help;
import picocli.CommandLine.Model.UsageMessageSpec;

/** Every command, under the heading that the help lists it by. */
enum Commands {
    CHECKING(
            "Check",
            CheckCommand.class,
            AnswersCommand.class,
            ClaimsCommand.class,
            TraceCommand.class,
            RiskCommand.class,
            RecheckCommand.class,
            ResumeCommand.class,
            CancelCommand.class,
            DemoCommand.class),
    READING(
            "Read and answer a run",
            RunsCommand.class,
            ReportCommand.class,
            WhyCommand.class,
            DiffCommand.class,
            RespondCommand.class,
            WaiveCommand.class,
            RecordingCommand.class),
    SOURCES(
            "Look into sources and structured claims",
            ReadCommand.class,
            LineageCommand.class,
            ExtractCommand.class,
            CoherenceCommand.class,
            MergeCommand.class),
    AUDITING(
            "Audit",
            LogCommand.class,
            ReplayCommand.class,
            VerifyCommand.class,
            CheckpointCommand.class,
            ProveCommand.class,
            ExportCommand.class),
    KEEPING("Keep the ledger", ActorCommand.class, ImportCommand.class, ForkCommand.class, RedactCommand.class),
    EVALUATING("Evaluate", GatesCommand.class, ScoreCommand.class, CompareCommand.class, HeadToHeadCommand.class),
    SERVING("Serve", ServeCommand.class, McpCommand.class, TokenCommand.class, WorkerCommand.class),
    SHELL("For the shell", CompletionCommand.class);

    private final String heading;

    @SuppressWarnings("ImmutableEnumChecker") // List.of gives an immutable list.
    private final List<Class<?>> members;

    Commands(String heading, Class<?>... members) {
        this.heading = heading;
        this.members = List.of(members);
    }

    /** Adds only the commands that are wanted, because reading the options of them all would double the start-up. */
    static void add(CommandLine root, Predicate<String> wanted) {
        Stream.of(values())
                .flatMap(group -> group.members.stream())
                .filter(type -> wanted.test(about(type).name())
                        && !root.getSubcommands().containsKey(about(type).name()))
                .map(CommandLine::new)
                .forEach(command -> root.addSubcommand(tidy(command)));
    }

    /** Its help names no option twice, and lists them as they are declared, with those of every command last. */
    private static CommandLine tidy(CommandLine command) {
        command.getCommandSpec().usageMessage().abbreviateSynopsis(true).sortOptions(false);
        // An example that was wrapped could not be pasted.
        command.getHelpSectionMap()
                .put(
                        UsageMessageSpec.SECTION_KEY_FOOTER,
                        help -> String.join(
                                        System.lineSeparator(),
                                        help.commandSpec().usageMessage().footer())
                                + System.lineSeparator());
        command.getSubcommands().values().forEach(Commands::tidy);
        return command;
    }

    static String list(Help help) {
        var list = new StringBuilder();
        for (Commands group : values()) {
            list.append(help.createHeading("%n" + group.heading + ":%n"));
            for (Class<?> type : group.members) {
                Command command = about(type);
                list.append("  ")
                        .append(help.colorScheme().commandText(command.name()))
                        .append(" ".repeat(14 - command.name().length()))
                        .append(command.description()[0])
                        .append(System.lineSeparator());
            }
        }
        return list.toString();
    }

    private static Command about(Class<?> type) {
        return type.getAnnotation(Command.class);
    }
}
