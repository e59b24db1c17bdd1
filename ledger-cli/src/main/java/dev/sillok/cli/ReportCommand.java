package dev.sillok.cli;

import dev.sillok.Sillok;
import dev.sillok.report.At;
import dev.sillok.report.Report;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "report",
        description = "Project a run's report. Writes nothing to the ledger.",
        footer = {"", "Example: sillok report latest --format md --output report.md"})
final class ReportCommand extends Subcommand {
    @Parameters(paramLabel = "RUN", description = RUN)
    String run = "";

    @Option(
            names = "--at",
            paramLabel = "WHEN",
            description = "A position, a time, or latest (default: where the run closed).")
    @Nullable
    At at;

    @Mixin
    Gate gate = new Gate();

    @Override
    boolean printsReport() {
        return true;
    }

    @Override
    Exit run(Sillok sillok, Output out) {
        Report report = at == null ? sillok.report(run) : sillok.report(run, at);
        out.report(report);
        out.flush();
        // A look back at a run in progress has done what was asked, unless it is to pass a gate.
        return at != null && !report.closed() && gate.failOn.isEmpty() ? Exit.OK : gate.judge(report, terminal());
    }
}
