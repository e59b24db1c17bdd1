package dev.sillok.cli;

import dev.sillok.Sillok;
import dev.sillok.ledger.Words;
import dev.sillok.record.export.Export;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "export",
        description = "Write a bundle, which anyone can verify and replay offline.",
        footer = {"", "Example: sillok export bundle/ --run latest"})
final class ExportCommand extends Subcommand {
    @Parameters(paramLabel = "DIR", description = "A new or empty folder.")
    Path folder = Path.of("");

    @Option(
            names = "--run",
            paramLabel = "RUN",
            description = "Include the text of this run only. Every entry still goes in.")
    @Nullable
    String run;

    @Option(
            names = "--until",
            paramLabel = "RUN",
            description = "End with this run, so that the release that decided it can execute it.")
    @Nullable
    String until;

    @Override
    Exit run(Sillok sillok, Output out) {
        Export.Summary summary = sillok.audit().export(folder, run, until);
        String withheld = summary.withheld() == 0 ? "" : ", and withheld " + Words.count(summary.withheld(), "blob");
        out.print(
                summary,
                "Exported %s and %s, with the text of %s%s.\n"
                        .formatted(
                                Words.count(summary.entries(), "entry"),
                                Words.count(summary.blobs(), "blob"),
                                Words.count(summary.runs(), "run"),
                                withheld));
        return Exit.OK;
    }
}
