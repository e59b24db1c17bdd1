package dev.sillok.cli;

import dev.sillok.Sillok;
import dev.sillok.report.views.RunSummary;
import java.util.List;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;

@Command(
        name = "runs",
        description = "List the runs, finished or not, oldest first.",
        footer = {"", "Example: sillok runs --format json"})
final class RunsCommand extends Subcommand {
    @Override
    Exit run(Sillok sillok, Output out) {
        List<RunSummary> runs = sillok.runs();
        out.print(runs, runs.stream().map(run -> run.text() + "\n").collect(Collectors.joining()));
        return Exit.OK;
    }
}
