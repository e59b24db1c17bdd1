package dev.sillok.cli;

import dev.sillok.Sillok;
import dev.sillok.audit.LogFilter;
import dev.sillok.audit.LogLine;
import dev.sillok.audit.Narrator;
import java.time.Instant;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "log",
        description = "List who asserted what and when, oldest first.",
        footer = {"", "Example: sillok log --run latest --by critic --type verdict_reached"})
final class LogCommand extends Subcommand {
    @Option(names = "--run", paramLabel = "RUN", description = RUN)
    @Nullable
    String run;

    @Option(names = "--by", paramLabel = "ACTOR", description = "Only what this actor signed.")
    @Nullable
    String by;

    @Option(
            names = "--type",
            paramLabel = "TYPE",
            split = ",",
            description = "Only these types. As text, seals are listed only if named here.")
    Set<String> types = new HashSet<>();

    @Option(
            names = "--since",
            paramLabel = "TIME",
            converter = Converters.Start.class,
            description = "From this time, in UTC unless it says otherwise.")
    @Nullable
    Instant since;

    @Option(
            names = "--until",
            paramLabel = "TIME",
            converter = Converters.Through.class,
            description = "Up to and including this time.")
    @Nullable
    Instant until;

    @Override
    Exit run(Sillok sillok, Output out) {
        Narrator narrator = sillok.audit().narrator();
        Stream<LogLine> lines = sillok.audit().log(new LogFilter(run, by, types, since, until));
        out.lines(
                out.isJson() || !types.isEmpty() ? lines : lines.filter(line -> line.payload() != null),
                line -> line.text(narrator));
        return Exit.OK;
    }
}
