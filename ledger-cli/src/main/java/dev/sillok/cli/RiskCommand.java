package dev.sillok.cli;

import dev.sillok.Sillok;
import dev.sillok.input.CaseFiles;
import dev.sillok.report.Report;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "risk",
        description = {
            "Assess a claim's provenance in one pass.",
            "All of its case's sources are in hand from the start."
        },
        footer = {"", "Example: sillok risk case.json"})
final class RiskCommand extends JudgingCommand {
    @Parameters(paramLabel = "CASE", description = "A case file, or - for standard input.")
    Path file = Path.of("");

    @Option(names = "--subject", paramLabel = "NAME", description = "The actor whose claim this is.")
    @Nullable
    String subject;

    @Override
    List<Path> inputs() {
        return List.of(file);
    }

    @Override
    Report issue(Sillok sillok) {
        return sillok.check(CaseFiles.read(file, terminal().in()).inOnePass(), subject);
    }
}
