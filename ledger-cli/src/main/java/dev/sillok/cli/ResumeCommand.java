package dev.sillok.cli;

import dev.sillok.Sillok;
import dev.sillok.report.RunReport;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "resume",
        description = {"Finish a run that was cut off.", "The model is asked nothing twice."},
        footer = {"", "Example: sillok resume latest"})
final class ResumeCommand extends JudgingCommand {
    @Parameters(paramLabel = "RUN", description = RUN)
    String run = "";

    @Override
    RunReport issue(Sillok sillok) {
        return sillok.finish(run);
    }
}
