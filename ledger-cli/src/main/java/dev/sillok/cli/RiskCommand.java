package dev.sillok.cli;

import dev.sillok.Sillok;
import dev.sillok.input.CaseFiles;
import dev.sillok.run.Submission;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "risk",
        description = "Assess a claim's provenance in one pass, with all of its case's sources in hand.",
        footer = {"", "Example: sillok risk case.json"})
final class RiskCommand extends TracingCommand {
    @Parameters(paramLabel = "CASE", description = "A case file, or - for standard input.")
    Path file = Path.of("");

    @Override
    List<Path> inputs() {
        return List.of(file);
    }

    @Override
    Submission submission(Sillok sillok) {
        return CaseFiles.read(file, terminal().in()).inOnePass();
    }
}
