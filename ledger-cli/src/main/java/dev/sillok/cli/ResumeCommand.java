package dev.sillok.cli;

import dev.sillok.Sillok;
import dev.sillok.report.Report;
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

    /** A run of answers ends under the gate that it was opened with, unless another is given. */
    @Override
    Exit exit(Sillok sillok, RunReport report, Output out) {
        return report instanceof Report check
                        && check.answers() != null
                        && !gate.policy().isSet()
                ? ShareOptions.exit(sillok.answers().hold(check, check.answers().gate()), terminal())
                : super.exit(sillok, report, out);
    }
}
